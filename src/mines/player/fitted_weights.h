#pragma once

#include "mines/player/weights.h"

namespace surefoot::mines {

/// The weights that the player uses. `./dev fit` prints a replacement for this definition.
inline constexpr Weights kFittedWeights{
    .base = 1.029,
    .clearing = 0.269,
    .rootOfSharpness = 0.0219,
    .reserve = 0.0394,
    .rootOfReserve = -0.029,
    .nextLoss = 0.152,
    .leastRiskIfStuck = 0.483,
    .stuckBase = 0.0587,
    .stuckNextLoss = 0.964,
    .stuckDoubt = 0.0231,
    .stuckLateDoubt = 0.0364,
    .stuckSecondRisk = 0.59,
    .firstOwedRisk = 0.58,
    .firstFlipRisk = -0.899,
    .firstRisk = 0.156,
    .firstEarlyRisk = -0.121,
    .safeFlipShare = 0.0362,
    .safeAwayFromFrontier = 0.0476,
    .safeLateMines = 0.00423,
    .safeLateInterior = -0.0086,
    .safeSharpness = -0.0186,
    .safeUnknownNeighbours = -0.00164,
    .laterSafeMove = -0.00239,
    .laterOwedRisk = 0.475,
};

} // namespace surefoot::mines

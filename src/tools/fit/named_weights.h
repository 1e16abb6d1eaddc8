#pragma once

#include "mines/player/weights.h"

#include <array>
#include <string>
#include <string_view>

namespace surefoot::fit {

struct NamedWeight {
    std::string_view name;
    double mines::Weights::*member;
};

constexpr auto kNamedWeights = std::to_array<NamedWeight>({
    {"base", &mines::Weights::base},
    {"clearing", &mines::Weights::clearing},
    {"rootOfSharpness", &mines::Weights::rootOfSharpness},
    {"reserve", &mines::Weights::reserve},
    {"rootOfReserve", &mines::Weights::rootOfReserve},
    {"nextLoss", &mines::Weights::nextLoss},
    {"leastRiskIfStuck", &mines::Weights::leastRiskIfStuck},
    {"stuckBase", &mines::Weights::stuckBase},
    {"stuckNextLoss", &mines::Weights::stuckNextLoss},
    {"stuckDoubt", &mines::Weights::stuckDoubt},
    {"stuckLateDoubt", &mines::Weights::stuckLateDoubt},
    {"stuckSecondRisk", &mines::Weights::stuckSecondRisk},
    {"firstOwedRisk", &mines::Weights::firstOwedRisk},
    {"firstFlipRisk", &mines::Weights::firstFlipRisk},
    {"firstRisk", &mines::Weights::firstRisk},
    {"firstEarlyRisk", &mines::Weights::firstEarlyRisk},
    {"safeFlipShare", &mines::Weights::safeFlipShare},
    {"safeAwayFromFrontier", &mines::Weights::safeAwayFromFrontier},
    {"safeLateMines", &mines::Weights::safeLateMines},
    {"safeLateInterior", &mines::Weights::safeLateInterior},
    {"safeSharpness", &mines::Weights::safeSharpness},
    {"safeUnknownNeighbours", &mines::Weights::safeUnknownNeighbours},
    {"laterSafeMove", &mines::Weights::laterSafeMove},
    {"laterOwedRisk", &mines::Weights::laterOwedRisk},
});
static_assert(sizeof(mines::Weights) == kNamedWeights.size() * sizeof(double),
              "Every weight needs a row in kNamedWeights");

/// The C++ definition of these weights, as mines/player/fitted_weights.h has it.
std::string definitionOf(const mines::Weights& weights);

} // namespace surefoot::fit

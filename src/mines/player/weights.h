#pragma once

namespace surefoot::mines {

/// The factors by which PositionEvaluator multiplies what it measures. They are fitted together,
/// and mean little one by one.
///
/// Sharpness is near 1 for a tile whose number would speak only of the frontier. Doubt is the
/// summed variance of the frontier's tiles. Lateness rises to 1 as the interior runs out, and
/// earliness falls from 1 as the first tiles are opened.
struct Weights {
    // The worth of a position at the end of a line.

    /// What any position is worth.
    double base = 0;
    /// The chance that a safe tile opens an area, times the real position's least risk.
    double clearing = 0;
    /// The square root of the safe tiles' summed sharpness.
    double rootOfSharpness = 0;
    /// The reserve of low-risk guesses, and its square root.
    double reserve = 0;
    double rootOfReserve = 0;
    /// What the best next guess's promise lacks of 1.
    double nextLoss = 0;
    /// The least risk, where no tile is safe.
    double leastRiskIfStuck = 0;

    // The loss if play gets stuck there. It is taken off, divided by one more than the safe tiles.

    /// What any such position loses.
    double stuckBase = 0;
    /// What the best next guess's promise lacks of 1.
    double stuckNextLoss = 0;
    /// The doubt added to the frontier, and the same times lateness.
    double stuckDoubt = 0;
    double stuckLateDoubt = 0;
    /// The second least risk, times the chance that no safe tile opens an area.
    double stuckSecondRisk = 0;

    // The bonus for a guess in the real position.

    /// The part of its risk that coin flips would take anyway.
    double firstOwedRisk = 0;
    /// Its risk as a tile of a coin flip, times the least risk.
    double firstFlipRisk = 0;
    /// Its risk, and the same times earliness.
    double firstRisk = 0;
    double firstEarlyRisk = 0;

    // More of that bonus, which is multiplied by the chance that the guess is safe.

    /// The share of its risk that it has as a tile of a coin flip.
    double safeFlipShare = 0;
    /// The least risk, if it touches no tile of the frontier.
    double safeAwayFromFrontier = 0;
    /// The known mines around it, times lateness.
    double safeLateMines = 0;
    /// Lateness, if it touches no number.
    double safeLateInterior = 0;
    /// Its sharpness.
    double safeSharpness = 0;
    /// Its unknown neighbours.
    double safeUnknownNeighbours = 0;

    // The bonus for a move further down a line.

    /// What a safe move gets.
    double laterSafeMove = 0;
    /// The part of a guess's risk that coin flips would take anyway.
    double laterOwedRisk = 0;
};

} // namespace surefoot::mines

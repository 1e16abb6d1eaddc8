#pragma once

#include "mines/coach/argument.h"
#include "mines/coach/hint.h"

#include <stop_token>
#include <unordered_map>

namespace surefoot::mines {

/// Works out the deductions by which a person gets to one tile: as few rounds as possible, and in
/// each the easiest that will do.
class Reasoner {
public:
    /// A deduction, with the hint that tells it. The hint has its name, but no proof yet.
    struct Step {
        Deduction deduction;
        Hint hint;
    };

    /// It leaves `proved` as it finds it.
    Reasoner(ProvedTiles& proved, std::stop_token stop) : proved_(proved), stop_(std::move(stop)) {}

    /// Each step comes after those that it needs, and the last decides the tile. Empty if the tile
    /// is proved already, or no way was found.
    std::vector<Step> stepsTo(int tile);

private:
    bool advance(int tile, Argument& argument, const Budget& budget);
    void applySingles(int tile);
    bool applyPairs(int tile);
    std::vector<Step> named(std::vector<Deduction> deductions) const;
    void apply(Step step);
    void markNeeded(int tile, std::vector<bool>& needed);

    ProvedTiles& proved_;
    std::stop_token stop_;
    /// The numbers that can bear on the tile.
    std::vector<int> clues_;
    std::vector<Step> steps_;
    /// For each tile that those decided, the place of the first to do so.
    std::unordered_map<int, std::size_t> decidedBy_;
};

/// Why a tile is safe or a mine, as hints with their proofs. Each may take as known the right flags
/// and the tiles of those before it. Empty if the tile cannot be proved.
std::vector<Hint> explainTile(const Position& position, const Odds& odds, int tile,
                              const std::stop_token& stop = {});

} // namespace surefoot::mines

#include "mines/player/coin_flips.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace surefoot::mines {
namespace {

constexpr std::size_t kLongestChain = 32;
constexpr int kMostMissingMines = 3;
/// A shape is not counted if its tiles' own chances make it seem less likely than this.
constexpr double kLeastFlipChance = 0.002;
constexpr double kRounding = 1e-9;

/// A tile of a chain. Either all the tiles of side +1 are mines, or all those of side -1.
struct Link {
    Cell cell = 0;
    int side = 0;
};

void growChain(const Knowledge& knowledge, std::vector<Link>& chain) {
    for (std::size_t next = 0; next < chain.size() && chain.size() < kLongestChain; ++next) {
        const Link link = chain[next];
        forEachBit(knowledge.openAround(link.cell), [&](int toClue) {
            const Cell clue = knowledge.neighbour(link.cell, toClue);
            const Ring others = knowledge.unknownAround(clue) & ~(1U << opposite(toClue));
            if (ringSize(others) == 1) {
                const Cell partner = knowledge.neighbour(clue, std::countr_zero(others));
                if (std::ranges::find(chain, partner, &Link::cell) == chain.end()) {
                    chain.push_back({partner, -link.side});
                }
            }
        });
    }
}

bool flipsUnseen(const Knowledge& knowledge, std::span<const Link> chain) {
    const auto sideOf = [&](Cell cell) {
        const auto link =
            std::find_if(chain.begin(), chain.end(), [&](Link l) { return l.cell == cell; });
        return link == chain.end() ? 0 : link->side;
    };
    int surplus = 0;
    for (const Link link : chain) {
        surplus += link.side;
        for (int direction = 0; direction < 8; ++direction) {
            const Cell witness = knowledge.neighbour(link.cell, direction);
            const Fact fact = knowledge.fact(witness);
            if (fact == Fact::Mine || fact == Fact::Outside || sideOf(witness) != 0) {
                continue;
            }
            int change = 0;
            forEachBit(knowledge.unknownAround(witness),
                       [&](int around) { change += sideOf(knowledge.neighbour(witness, around)); });
            if (change != 0) {
                return false;
            }
        }
    }
    return surplus == 0;
}

/// The tiles of a flip, mined and safe by turns, and the tiles that could tell its two ways apart.
struct Pattern {
    std::span<const Point> tiles;
    std::span<const Point> witnesses;
};

constexpr std::array<Point, 2> kAcross{{{0, 0}, {1, 0}}};
constexpr std::array<Point, 6> kAcrossEnds{{{-1, -1}, {-1, 0}, {-1, 1}, {2, -1}, {2, 0}, {2, 1}}};
constexpr std::array<Point, 2> kDown{{{0, 0}, {0, 1}}};
constexpr std::array<Point, 6> kDownEnds{{{-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {0, 2}, {1, 2}}};
constexpr std::array<Point, 4> kBlock{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
constexpr std::array<Point, 4> kBlockCorners{{{-1, -1}, {2, -1}, {-1, 2}, {2, 2}}};
constexpr std::array<Pattern, 3> kFlipPatterns{
    {{kAcross, kAcrossEnds}, {kDown, kDownEnds}, {kBlock, kBlockCorners}}};

} // namespace

std::optional<Cell> findCertainFlip(const Situation& situation) {
    std::vector<Link> chain;
    for (const Cell cell : situation.frontier()) {
        if (std::abs(situation.risk(cell) - 0.5) < kRounding) {
            chain.assign(1, {cell, 1});
            growChain(situation.knowledge(), chain);
            if (flipsUnseen(situation.knowledge(), chain)) {
                return cell;
            }
        }
    }
    return std::nullopt;
}

/// A pattern at one place on the board.
struct PossibleFlips::Shape {
    /// False unless it could be a flip and `anchor` is its first tile on the frontier.
    bool place(const Situation& situation, const Pattern& pattern, Cell origin, Cell anchor) {
        const Knowledge& knowledge = situation.knowledge();
        tiles.clear();
        missing.clear();
        for (const Point offset : pattern.tiles) {
            const Cell cell = knowledge.shifted(origin, offset);
            if (knowledge.fact(cell) != Fact::Unknown ||
                (cell < anchor && !situation.isInterior(cell))) {
                return false;
            }
            tiles.push_back(cell);
        }
        for (const Point offset : pattern.witnesses) {
            const Cell cell = knowledge.shifted(origin, offset);
            if (knowledge.fact(cell) == Fact::Open) {
                return false;
            }
            if (knowledge.fact(cell) == Fact::Unknown) {
                missing.push_back(cell);
            }
        }
        return missing.size() <= kMostMissingMines;
    }

    std::vector<Cell> tiles;
    /// The witnesses that are not known to be mines.
    std::vector<Cell> missing;
};

void PossibleFlips::find(const Situation& situation, FrontierCounter& frontier, Budget& budget) {
    stakes_.assign(situation.knowledge().cellCount(), {});
    freeGuess_.reset();
    if (!situation.knowledge().grid().isSquare()) { // The patterns are those of squares.
        return;
    }
    Shape shape;
    for (const Cell cell : situation.frontier()) {
        for (const Pattern& pattern : kFlipPatterns) {
            for (const Point offset : pattern.tiles) {
                const Cell origin = situation.knowledge().shifted(cell, {-offset.x, -offset.y});
                if (shape.place(situation, pattern, origin, cell)) {
                    weigh(situation, shape, frontier, budget);
                }
            }
        }
        if (freeGuess_ || budget.isSpent()) {
            return;
        }
    }
}

void PossibleFlips::weigh(const Situation& situation, const Shape& shape, FrontierCounter& frontier,
                          Budget& budget) {
    double rough = 1;
    for (const Cell cell : shape.tiles) {
        rough = std::min(rough, situation.risk(cell));
    }
    for (const Cell cell : shape.missing) {
        rough *= situation.risk(cell);
    }
    if (rough < kLeastFlipChance || !chargeForCopy(situation.knowledge(), budget)) {
        return;
    }
    trial_ = situation.knowledge();
    for (std::size_t index = 0; index < shape.tiles.size(); ++index) {
        trial_.settle(shape.tiles[index], index % 2 == 0 ? Fact::Mine : Fact::Safe);
    }
    for (const Cell cell : shape.missing) {
        trial_.settle(cell, Fact::Mine);
    }
    if (frontier.take(trial_, budget) != FrontierCounter::Outcome::Counted) {
        return;
    }
    const auto share = static_cast<double>(frontier.layoutCount().layouts / situation.layouts());
    for (const Cell cell : shape.tiles) {
        stakes_[cell].inside += share;
        if (share > situation.risk(cell) * (1 - kRounding)) {
            freeGuess_ = cell;
        }
    }
    for (const Cell cell : shape.missing) {
        stakes_[cell].hiding += share;
    }
}

} // namespace surefoot::mines

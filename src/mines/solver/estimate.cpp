#include "mines/solver/estimate.h"

#include "mines/solver/weigher.h"

#include <algorithm>
#include <cmath>

// A part that can be charted is weighed whole. The rest is cut into square blocks, and each block
// is weighed from just the clues in and around it. Leaving clues out makes a chance vaguer, but not
// wrong: it is the true chance for one who sees only those. One prior stands for the mine count.

namespace surefoot::mines {
namespace {

/// How the tangled parts are cut up.
struct Look {
    int blockSide = 0;
    /// How far beyond a block its clues are taken.
    int margin = 0;
    std::int64_t stepsOfBlock = 0;
};
constexpr Look kFirstLook{4, 1, 2000};
/// The second look reaches as far as the number of blocks allows. A wider margin gains very little.
constexpr int kSecondBlockSide = 6;
constexpr std::int64_t kStepsOfSecondLook = 24'000'000;
constexpr std::int64_t kLeastStepsForMarginOfTwo = 4000;
constexpr std::int64_t kLeastStepsForMarginOfThree = 30'000;

/// Every part may take so much, and in the second round it may draw on the spare steps too.
constexpr std::int64_t kStepsOfBox = 30;
constexpr std::int64_t kSpareSteps = 10'000'000;

/// How far to each side of the prior a part is weighed.
constexpr double kPriorSpread = 0.05;
constexpr double kLeastChance = 1e-6;

/// A tile's log odds as a straight line in the prior, which can so be tuned without counting again.
struct Belief {
    double base = 0;
    double slope = 1;

    double chanceAt(double prior) const { return 1 / (1 + std::exp(-base - slope * prior)); }
};

class Estimator {
public:
    Estimator(Knowledge& knowledge, const Budget& budget)
        : knowledge_(knowledge), budget_(budget), beliefs_(knowledge.cellCount()) {}

    std::vector<double> run() {
        settleSimply();
        tunePrior();
        // The first round proves what is cheap to prove, which breaks parts up, and finds the
        // prior.
        weighWholeParts(0);
        weighBlocks(tangledBlocks(kFirstLook.blockSide), kFirstLook);
        tunePrior();

        weighWholeParts(kSpareSteps);
        const std::vector<Point> blocks = tangledBlocks(kSecondBlockSide);
        const std::int64_t steps = kStepsOfSecondLook / (std::ssize(blocks) + 1);
        if (steps >= kLeastStepsForMarginOfTwo) {
            weighBlocks(blocks,
                        {kSecondBlockSide, steps >= kLeastStepsForMarginOfThree ? 3 : 2, steps});
        }
        tunePrior();

        std::vector<double> chances(beliefs_.size());
        forEachUnknown([&](Cell cell) {
            chances[cell] =
                std::clamp(beliefs_[cell].chanceAt(prior_), kLeastChance, 1 - kLeastChance);
        });
        return chances;
    }

private:
    bool isOver() const { return knowledge_.isContradictory() || budget_.isCancelled(); }

    /// A budget of so many steps, which stops when the caller's does.
    Budget allowance(std::int64_t steps) const {
        Budget budget = budget_;
        budget.spend(budget.left() - steps);
        return budget;
    }

    template <typename Visit>
    void forEachUnknown(Visit&& visit) const {
        for (Cell cell = 0; cell < knowledge_.cellCount(); ++cell) {
            if (knowledge_.fact(cell) == Fact::Unknown) {
                visit(cell);
            }
        }
    }

    void settleSimply() {
        do {
            knowledge_.applySingles();
        } while (!knowledge_.isContradictory() && knowledge_.applyPair());
    }

    /// Marks the tiles of the parts that are too tangled for that.
    void weighWholeParts(std::int64_t spareSteps) {
        tangled_.assign(knowledge_.cellCount(), false);
        finder_.beginRound(knowledge_);
        for (const Cell clue : knowledge_.clues()) {
            if (finder_.hasSeen(clue) || isOver()) {
                continue;
            }
            finder_.find(knowledge_, clue, charted_.part);
            Budget budget = allowance(kStepsOfBox * std::ssize(charted_.part.boxes) + spareSteps);
            if (!weigh(budget, [](Cell cell) { return std::pair(cell, true); })) {
                for (const Cell cell : charted_.part.cells) {
                    tangled_[cell] = true;
                }
            }
            spareSteps = std::clamp<std::int64_t>(budget.left(), 0, spareSteps);
        }
        settleSimply();
    }

    /// The top left tile of each block that holds a tangled one.
    std::vector<Point> tangledBlocks(int side) const {
        std::vector<Point> corners;
        for (int y = 0; y < knowledge_.grid().height; y += side) {
            for (int x = 0; x < knowledge_.grid().width; x += side) {
                bool isTangled = false;
                forEachTangled({x, y}, side, [&](Point) { isTangled = true; });
                if (isTangled) {
                    corners.push_back({x, y});
                }
            }
        }
        return corners;
    }

    template <typename Visit>
    void forEachTangled(Point corner, int side, Visit&& visit) const {
        for (int y = corner.y; y < std::min(knowledge_.grid().height, corner.y + side); ++y) {
            for (int x = corner.x; x < std::min(knowledge_.grid().width, corner.x + side); ++x) {
                const Cell cell = knowledge_.cellOf({x, y});
                if (tangled_[cell] && knowledge_.fact(cell) == Fact::Unknown) {
                    visit(Point{x, y});
                }
            }
        }
    }

    void weighBlocks(const std::vector<Point>& corners, const Look& look) {
        for (std::size_t block = 0; block < corners.size() && !isOver(); ++block) {
            weighBlock(corners[block], look);
            settleSimply();
        }
    }

    /// An Outside cell for a place off the board. A torus has none.
    Cell cellAt(Point tile) const {
        const Grid grid = knowledge_.grid();
        if (grid.kind == GridKind::Torus) {
            return knowledge_.cellOf(grid.wrapped(tile));
        }
        return grid.contains(tile) ? knowledge_.cellOf(tile) : 0;
    }

    /// The tiles from `first` to `last`, and the clues among them that touch no tile beyond.
    Knowledge cutOut(Point first, Point last) const {
        const GridKind kind = knowledge_.grid().kind;
        const Grid crop{last.x - first.x + 1, last.y - first.y + 1,
                        kind == GridKind::Torus ? GridKind::Square : kind};
        Knowledge cut(BoardSize{crop, 0});
        for (int tile = 0; tile < crop.tileCount(); ++tile) {
            const Point at = crop.pointOf(tile);
            const Cell cell = cellAt({first.x + at.x, first.y + at.y});
            const bool inside = std::min(at.x, at.y) >= crop.reach() &&
                                at.x + crop.reach() < crop.width &&
                                at.y + crop.reach() < crop.height;
            if (inside && knowledge_.isClue(cell)) {
                cut.open(cut.cellOf(at), knowledge_.need(cell));
            } else if (knowledge_.fact(cell) != Fact::Unknown) {
                cut.settle(cut.cellOf(at), Fact::Outside);
            }
        }
        return cut;
    }

    /// Where that is too much work, the tiles keep the beliefs that they had.
    void weighBlock(Point corner, const Look& look) {
        // It reaches off the board, so that the clues on its edge are inside.
        const Grid grid = knowledge_.grid();
        const int reach = std::max(look.margin, grid.reach()) + grid.reach();
        const int off = grid.kind == GridKind::Torus ? reach : grid.reach();
        Point first{std::max(-off, corner.x - reach), std::max(-off, corner.y - reach)};
        first.y -= grid.kind == GridKind::Hex ? first.y & 1 : 0; // Odd rows must stay odd.
        const Point last{std::min(grid.width - 1 + off, corner.x + look.blockSide - 1 + reach),
                         std::min(grid.height - 1 + off, corner.y + look.blockSide - 1 + reach)};
        const Knowledge cut = cutOut(first, last);
        const auto placeOf = [&](Cell local) {
            const Point tile{cut.pointOf(local).x + first.x, cut.pointOf(local).y + first.y};
            const Cell cell = cellAt(tile);
            return std::pair(cell, Grid{look.blockSide, look.blockSide}.contains(
                                       {tile.x - corner.x, tile.y - corner.y}));
        };
        blockFinder_.beginRound(cut);
        forEachTangled(corner, look.blockSide, [&](Point tile) {
            const Cell local = cut.cellOf({tile.x - first.x, tile.y - first.y});
            if (blockFinder_.hasSeen(local)) {
                return;
            }
            Part& part = charted_.part;
            blockFinder_.find(cut, cut.neighbour(local, std::countr_zero(cut.openAround(local))),
                              part);
            // Charted from its rim, a part has fewer clues half finished than from its middle.
            rimFinder_.beginRound(cut);
            rimFinder_.find(cut, std::ranges::min(part.clues, {}, &Part::Clue::cell).cell, part);
            Budget budget = allowance(look.stepsOfBlock);
            weigh(budget, placeOf);
        });
    }

    /// Settles what the part just found proves, and keeps its beliefs. `placeOf` gives each of its
    /// cells on the whole board, and whether its belief is wanted. False if it is too tangled.
    template <typename PlaceOf>
    bool weigh(Budget& budget, PlaceOf placeOf) {
        if (!builder_.build(charted_.part, charted_.diagram, budget)) {
            return false;
        }
        if (charted_.diagram.isEmpty()) {
            knowledge_.markContradictoryAt(placeOf(charted_.part.clues.front().cell).first);
            return true;
        }
        const std::vector<double> low = weigher_.logOdds(charted_, prior_ - kPriorSpread);
        const std::vector<double> high = weigher_.logOdds(charted_, prior_ + kPriorSpread);
        for (std::size_t box = 0; box < low.size(); ++box) {
            for (const Cell local : charted_.part.cellsOf(charted_.part.boxes[box])) {
                const auto [cell, wanted] = placeOf(local);
                if (std::isinf(low[box])) {
                    // A cut from a narrow torus may hold a tile twice.
                    if (knowledge_.fact(cell) == Fact::Unknown) {
                        knowledge_.settle(cell, low[box] > 0 ? Fact::Mine : Fact::Safe);
                    }
                } else if (wanted) {
                    const double slope = (high[box] - low[box]) / (2 * kPriorSpread);
                    beliefs_[cell] = {(low[box] + high[box]) / 2 - slope * prior_, slope};
                }
            }
        }
        return true;
    }

    /// By Newton's method, until the chances add up to the mines that are left.
    void tunePrior() {
        constexpr double kBound = Weigher::kMostPrior - kPriorSpread;
        double step = 1;
        for (int tries = 0; tries < 30 && !isOver() && std::abs(step) > 1e-6; ++tries) {
            double missing = knowledge_.minesLeft();
            double rate = 0;
            forEachUnknown([&](Cell cell) {
                const double chance = beliefs_[cell].chanceAt(prior_);
                missing -= chance;
                rate += beliefs_[cell].slope * chance * (1 - chance);
            });
            step = rate > 1e-6 ? std::clamp(missing / rate, -1.0, 1.0) : 0;
            prior_ = std::clamp(prior_ + step, -kBound, kBound);
        }
    }

    Knowledge& knowledge_;
    const Budget& budget_;
    std::vector<Belief> beliefs_;
    std::vector<bool> tangled_;
    /// The log odds of a mine on a tile that touches no clue.
    double prior_ = 0;
    PartFinder finder_;
    PartFinder blockFinder_;
    PartFinder rimFinder_;
    DiagramBuilder builder_;
    ChartedPart charted_;
    Weigher weigher_;
};

} // namespace

std::vector<double> estimateChances(Knowledge& knowledge, const Budget& budget) {
    return Estimator(knowledge, budget).run();
}

} // namespace surefoot::mines

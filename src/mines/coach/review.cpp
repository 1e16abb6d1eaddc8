#include "mines/coach/review.h"

#include "mines/player/situation.h"
#include "mines/solver/odds.h"

#include <algorithm>

namespace surefoot::mines {
namespace {

/// The share of layouts with a mine on any of the tiles; empty past the budget.
std::optional<Verdict> jointVerdict(Knowledge knowledge, const std::vector<int>& tiles,
                                    Budget budget) {
    FrontierCounter frontier;
    if (frontier.take(knowledge, budget) != FrontierCounter::Outcome::Counted) {
        return std::nullopt;
    }
    const WideFloat all = frontier.layoutCount().layouts;
    for (const int tile : tiles) {
        if (knowledge.fact(knowledge.cellOf(tile)) == Fact::Unknown) {
            knowledge.settle(knowledge.cellOf(tile), Fact::Safe);
        }
    }
    const FrontierCounter::Outcome outcome = frontier.take(knowledge, budget);
    if (outcome == FrontierCounter::Outcome::Counted) {
        return Verdict{1 - static_cast<double>(frontier.layoutCount().layouts / all),
                       Fact::Unknown};
    }
    return outcome == FrontierCounter::Outcome::Impossible ? std::optional(Verdict{1, Fact::Mine})
                                                           : std::nullopt;
}

/// It tells a proof from a chance that merely rounds to 0 or 1.
std::pair<double, int> riskOf(Verdict verdict) {
    return {verdict.mineChance,
            verdict.fact == Fact::Safe ? 0 : (verdict.fact == Fact::Mine ? 2 : 1)};
}

/// Of the least risky, the nearest. The search goes outwards, and ends once a safe tile is nearer
/// than any that is left.
template <typename VerdictOf>
Point safestTile(Grid grid, Point near, VerdictOf verdictOf) {
    Point safest = near;
    std::pair least{std::pair{2.0, 0}, 0};
    const auto offer = [&](Point tile) {
        if (const Verdict verdict = grid.contains(tile) ? verdictOf(tile) : Verdict{0, Fact::Open};
            verdict.fact != Fact::Open &&
            std::pair(riskOf(verdict), squaredDistance(tile, near)) < least) {
            least = {riskOf(verdict), squaredDistance(tile, near)};
            safest = tile;
        }
    };
    for (int rows = 0; rows < grid.height &&
                       (least.first != riskOf({0, Fact::Safe}) || rows * rows < least.second);
         ++rows) {
        for (int x = 0; x < grid.width; ++x) {
            offer({x, near.y - rows});
            offer({x, near.y + rows});
        }
    }
    return safest;
}

class Reviewer {
public:
    Reviewer(const Position& position, std::stop_token stop)
        : position_(position), knowledge_(position), stop_(std::move(stop)) {}

    void learn(const Change& change) {
        for (const int tile : change.opened) {
            knowledge_.open(knowledge_.cellOf(tile), position_.number(tile));
        }
    }

    ReviewedMove judge(const std::vector<int>& tiles, Point near) {
        // Most moves follow from the numbers nearby, and need no look at the whole board.
        Budget budget(kDefaultBudget, stop_);
        for (const Logic hardest : {Logic::TwoNumbers, Logic::Chain}) {
            Budget allowance = budget;
            deducer_.settleAll(knowledge_, allowance, hardest);
            if (std::all_of(tiles.begin(), tiles.end(), [&](int tile) {
                    return knowledge_.fact(knowledge_.cellOf(tile)) == Fact::Safe;
                })) {
                return {};
            }
        }

        // Counting from what is known already spares reading the whole position again.
        Budget forCounting = budget;
        knowledge_.clues(); // Weeded once here, and not again in every copy.
        const Knowledge& counted = situation_.assume(knowledge_);
        if (situation_.count(frontier_, forCounting) == FrontierCounter::Outcome::Counted) {
            return judgeBy(tiles, near, true, [&](Point tile) {
                const Cell cell = counted.cellOf(tile);
                const Fact fact = counted.fact(cell);
                return Verdict{fact == Fact::Unknown ? situation_.risk(cell)
                                                     : (fact == Fact::Mine ? 1 : 0),
                               fact};
            });
        }
        const Odds odds = analyzer_.analyze(position_, budget).value();
        return judgeBy(tiles, near, odds.exact,
                       [&](Point tile) { return odds.tiles[position_.grid().indexOf(tile)]; });
    }

private:
    template <typename VerdictOf>
    ReviewedMove judgeBy(const std::vector<int>& tiles, Point near, bool exact,
                         VerdictOf verdictOf) const {
        Verdict verdict{0, Fact::Safe};
        for (const int tile : tiles) {
            const Verdict each = verdictOf(position_.grid().pointOf(tile));
            verdict = riskOf(each) > riskOf(verdict) ? each : verdict;
        }
        if (verdict.fact == Fact::Safe) {
            return {};
        }
        if (verdict.fact == Fact::Unknown && tiles.size() > 1) {
            const std::optional<Verdict> joint =
                jointVerdict(knowledge_, tiles, Budget(kDefaultBudget, stop_));
            exact = exact && joint;
            verdict = joint.value_or(verdict);
        }

        Point safest = safestTile(position_.grid(), near, verdictOf);
        if (const Grid grid = position_.grid(); position_.isOpen(grid.indexOf(near))) {
            grid.forEachNeighbour(grid.indexOf(near), [&](int tile) {
                if (position_.isFlagged(tile) && verdictOf(grid.pointOf(tile)).fact == Fact::Safe) {
                    safest = grid.pointOf(tile);
                }
            });
        }
        const bool hadSafeTile = verdictOf(safest).fact == Fact::Safe;
        const Judgement guess = hadSafeTile ? Judgement::NeedlessGuess : Judgement::ForcedGuess;
        return {.judgement = verdict.fact == Fact::Mine ? Judgement::CertainMine : guess,
                .mineChance = verdict.mineChance,
                .lowestChance = verdictOf(safest).mineChance,
                .safestTile = safest,
                .hadSafeTile = hadSafeTile,
                .hadWrongFlag =
                    hadSafeTile && position_.isFlagged(position_.grid().indexOf(safest)),
                .exact = exact};
    }

    const Position& position_;
    Knowledge knowledge_;
    std::stop_token stop_;
    Deducer deducer_;
    FrontierCounter frontier_;
    Situation situation_;
    Analyzer analyzer_;
};

} // namespace

std::vector<ReviewedMove> review(const Game& game, std::size_t first, const std::stop_token& stop) {
    std::vector<ReviewedMove> reviewed;
    reviewEach(game, first, stop, [&](const ReviewedMove& move) { reviewed.push_back(move); });
    return reviewed;
}

void reviewEach(const Game& game, std::size_t first, const std::stop_token& stop,
                const std::function<void(const ReviewedMove&)>& take) {
    Game replay = game.after(first);
    Reviewer reviewer(replay.position(), stop);
    for (std::size_t place = first; place < game.moves().size() && !stop.stop_requested();
         ++place) {
        const Move& move = game.moves()[place];
        if (const std::vector<int> tiles = tilesTriedBy(move, replay.position()); !tiles.empty()) {
            const bool promisedSafe = replay.phase() == Phase::Ready && replay.layout()->start();
            ReviewedMove reviewed =
                promisedSafe ? ReviewedMove{} : reviewer.judge(tiles, move.tile);
            reviewed.move = place;
            take(reviewed);
        }
        reviewer.learn(replay.apply(move));
    }
}

} // namespace surefoot::mines

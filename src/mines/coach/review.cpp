#include "mines/coach/review.h"

#include "mines/solver/odds.h"

#include <algorithm>

namespace surefoot::mines {
namespace {

std::vector<int> tilesTriedBy(const Move& move, const Position& position) {
    const int centre = position.grid().indexOf(move.tile);
    std::vector<int> tiles;
    if (move.action == Action::Dig) {
        tiles.push_back(centre);
    } else if (move.action == Action::Chord) {
        position.grid().forEachNeighbour(centre, [&](int tile) {
            if (position.isDiggable(tile)) {
                tiles.push_back(tile);
            }
        });
    }
    return tiles;
}

/// The share of layouts with a mine on any of the tiles; empty past the budget.
std::optional<Verdict> jointVerdict(Knowledge knowledge, const std::vector<int>& tiles,
                                    Budget budget) {
    Survey survey;
    if (survey.take(knowledge, budget) != Survey::Outcome::Counted) {
        return std::nullopt;
    }
    const WideFloat all = survey.census().layouts;
    for (const int tile : tiles) {
        if (knowledge.fact(knowledge.cellOf(tile)) == Fact::Unknown) {
            knowledge.settle(knowledge.cellOf(tile), Fact::Safe);
        }
    }
    const Survey::Outcome outcome = survey.take(knowledge, budget);
    if (outcome == Survey::Outcome::Counted) {
        return Verdict{1 - static_cast<double>(survey.census().layouts / all), Fact::Unknown};
    }
    return outcome == Survey::Outcome::Impossible ? std::optional(Verdict{1, Fact::Mine})
                                                  : std::nullopt;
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

        const Odds odds = analyzer_.analyze(position_, budget).value();
        const auto risk = [&](int tile) {
            return std::pair(odds.tiles[tile].mineChance, odds.tiles[tile].fact != Fact::Safe);
        };
        const int worst = *std::max_element(tiles.begin(), tiles.end(),
                                            [&](int a, int b) { return risk(a) < risk(b); });
        Verdict verdict = odds.tiles[worst];
        if (verdict.fact == Fact::Safe) {
            return {};
        }
        bool exact = odds.exact;
        if (verdict.fact == Fact::Unknown && tiles.size() > 1) {
            const std::optional<Verdict> joint = jointVerdict(knowledge_, tiles, budget);
            exact = exact && joint;
            verdict = joint.value_or(verdict);
        }

        const int safest = safestTile(odds, near);
        const Judgement guess =
            odds.hasSafeTile() ? Judgement::NeedlessGuess : Judgement::ForcedGuess;
        return {.judgement = verdict.fact == Fact::Mine ? Judgement::CertainMine : guess,
                .mineChance = verdict.mineChance,
                .lowestChance = odds.tiles[safest].mineChance,
                .safestTile = position_.grid().pointOf(safest),
                .hadSafeTile = odds.hasSafeTile(),
                .exact = exact};
    }

private:
    int safestTile(const Odds& odds, Point near) const {
        const auto rank = [&](int tile) {
            const Verdict verdict = odds.tiles[tile];
            return std::tuple(verdict.fact == Fact::Open, verdict.fact != Fact::Safe,
                              verdict.mineChance,
                              squaredDistance(position_.grid().pointOf(tile), near));
        };
        int safest = 0;
        for (int tile = 1; tile < position_.grid().tileCount(); ++tile) {
            safest = rank(tile) < rank(safest) ? tile : safest;
        }
        return safest;
    }

    const Position& position_;
    Knowledge knowledge_;
    std::stop_token stop_;
    Deducer deducer_;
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

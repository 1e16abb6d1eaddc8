#include "mines/coach/study.h"

#include "mines/coach/reasoner.h"

#include <algorithm>

namespace surefoot::mines {
namespace {

/// A slip lands within this share of a tile from the one that was meant, or comes this soon after
/// the click before, too soon for a decision.
constexpr int kSlipReach = kPointerUnits / 4;
constexpr Milliseconds kLatestHastySlip = 200;

/// Follows what a player must have known, whether or not they flagged it: all that single numbers
/// prove, and the harder steps that their moves have needed.
class PlayerKnowledge {
public:
    PlayerKnowledge(const Position& position, const std::stop_token& stop)
        : proved_(position), reasoner_(proved_, stop), used_(position.grid().tileCount()) {
        applySingles(proved_.clues());
    }

    void learn(const Change& change) {
        std::vector<int> changed = change.opened;
        for (const int tile : change.opened) {
            proved_.forEachNumberAround(tile, [&](int clue) { changed.push_back(clue); });
        }
        applySingles(std::move(changed));
    }

    /// The hardest step that is new on the way to this tile. With `keep`, it is known from now on.
    std::optional<Idea> ideaFor(int tile, bool keep) {
        if (!proved_.isUnknown(tile)) {
            return oneNumberFor(tile);
        }
        std::optional<Idea> hardest;
        std::vector<int> changed;
        for (const auto& [deduction, hint] : reasoner_.stepsTo(tile)) {
            hardest = std::max(hardest, std::optional(hint.naming->idea));
            if (keep) {
                apply(deduction, changed);
            }
        }
        applySingles(std::move(changed));
        return hardest;
    }

private:
    void apply(const Deduction& deduction, std::vector<int>& changed) {
        for (const Fact fact : {Fact::Safe, Fact::Mine}) {
            for (const int tile : fact == Fact::Safe ? deduction.safe : deduction.mines) {
                proved_.set(tile, fact);
                proved_.forEachNumberAround(tile, [&](int clue) { changed.push_back(clue); });
            }
        }
    }

    void applySingles(std::vector<int> changed) {
        while (!changed.empty()) {
            const int clue = changed.back();
            changed.pop_back();
            apply(deduceFromOne(clue, proved_), changed);
        }
    }

    /// A dig beside a number that has its mines also needed those of them that no move had yet.
    Idea oneNumberFor(int tile) {
        if (proved_.fact(tile) == Fact::Mine) {
            return ideaOf(Pattern::AllMines);
        }
        std::optional<std::vector<int>> fewest;
        proved_.forEachNumberAround(tile, [&](int clue) {
            std::vector<int> unused;
            int mines = 0;
            proved_.grid().forEachNeighbour(clue, [&](int other) {
                mines += proved_.fact(other) == Fact::Mine ? 1 : 0;
                if (proved_.fact(other) == Fact::Mine && !used_[other]) {
                    unused.push_back(other);
                }
            });
            if (mines == proved_.position().number(clue) &&
                (!fewest || unused.size() < fewest->size())) {
                fewest = std::move(unused);
            }
        });
        if (!fewest) { // An earlier move's step proved it too.
            return {Family::OneNumber};
        }
        for (const int mine : *fewest) {
            used_[mine] = true;
        }
        return ideaOf(fewest->empty() ? Pattern::AllSafe : Pattern::AllMines);
    }

    ProvedTiles proved_;
    Reasoner reasoner_;
    /// The mines that a move has leant on.
    std::vector<bool> used_;
};

class Student {
public:
    Student(const Replay& replay, const Game& game, std::size_t first, const std::stop_token& stop)
        : replay_(replay),
          moves_(game.moves()),
          shown_(game.after(first)),
          knowledge_(shown_.position(), stop),
          stop_(stop) {
        for (const Move& move : shown_.moves()) {
            lastDig_ =
                move.action == Action::Dig || move.action == Action::Chord ? move.time : lastDig_;
        }
    }

    StudiedMove study(const ReviewedMove& reviewed) {
        while (shown_.moves().size() < reviewed.move) {
            knowledge_.learn(shown_.apply(moves_[shown_.moves().size()]));
        }
        const Move& move = moves_[reviewed.move];
        StudiedMove studied{reviewed};
        studied.time = timeBetween(replay_, std::exchange(lastDig_, move.time), move.time);
        if (shown_.phase() == Phase::Ready || reviewed.judgement == Judgement::ForcedGuess) {
            return studied;
        }
        const Grid grid = shown_.grid();
        const bool isProved = reviewed.judgement == Judgement::Proved;
        std::vector<int> tiles = tilesTriedBy(move, shown_.position());
        if (!isProved) {
            const Odds odds =
                analyzer_.analyze(shown_.position(), Budget(kDefaultBudget, stop_)).value();
            std::erase_if(tiles, [&](int tile) { return odds.tiles[tile].fact != Fact::Mine; });
            if (tiles.empty() && reviewed.hadSafeTile) {
                tiles = {grid.indexOf(*reviewed.safestTile)};
            }
            studied.meant = tileMeantBy(reviewed.move, odds);
        }
        // A mistake shows that earlier steps were not remembered, so it starts from the board
        // alone.
        std::optional<PlayerKnowledge> afresh;
        PlayerKnowledge& knowledge =
            isProved ? knowledge_ : afresh.emplace(shown_.position(), stop_);
        for (const int tile : tiles) {
            const std::optional<Idea> idea = knowledge.ideaFor(tile, isProved);
            if (idea && (!studied.idea || isHarder(*idea, *studied.idea))) {
                studied.idea = idea;
                studied.subject = grid.pointOf(tile);
            }
        }
        return studied;
    }

private:
    /// Within one number, finding a mine is the work, and the rest follows.
    static bool isHarder(Idea one, Idea other) {
        return one.family == Family::OneNumber && other.family == Family::OneNumber ? one < other
                                                                                    : one > other;
    }

    std::optional<Point> tileMeantBy(std::size_t place, const Odds& odds) const {
        const Move& move = moves_[place];
        const Grid grid = shown_.grid();
        if (move.action != Action::Dig) {
            return std::nullopt;
        }
        const Point pointer = pointerAt(replay_.trail, move.time).value_or(pointerOn(move.tile));
        const bool isHasty =
            !replay_.trail.empty() && move.time - moves_[place - 1].time <= kLatestHastySlip;
        std::optional<Point> meant;
        std::int64_t nearest = kPointerUnits / 2 + (isHasty ? kPointerUnits / 2 : kSlipReach) + 1;
        grid.forEachNeighbour(grid.indexOf(move.tile), [&](int tile) {
            const Point centre = pointerOn(grid.pointOf(tile));
            const std::int64_t across = std::abs(std::int64_t{pointer.x} - centre.x);
            const std::int64_t down = std::abs(std::int64_t{pointer.y} - centre.y);
            // From a tile's very middle, as by the keys, only a side can be slipped over.
            const std::int64_t distance = std::max(across, down) + (across == down ? 1 : 0);
            if (odds.tiles[tile].fact == Fact::Safe && shown_.position().isDiggable(tile) &&
                distance < nearest) {
                nearest = distance;
                meant = grid.pointOf(tile);
            }
        });
        return meant;
    }

    const Replay& replay_;
    const std::vector<Move>& moves_;
    Game shown_;
    PlayerKnowledge knowledge_;
    std::stop_token stop_;
    Analyzer analyzer_;
    Milliseconds lastDig_ = 0;
};

} // namespace

std::vector<StudiedMove> study(const Replay& replay, const Game& game, std::size_t first,
                               const std::stop_token& stop) {
    std::vector<StudiedMove> moves;
    studyEach(replay, game, first, stop, [&](const StudiedMove& move) { moves.push_back(move); });
    return moves;
}

void studyEach(const Replay& replay, const Game& game, std::size_t first,
               const std::stop_token& stop, const std::function<void(const StudiedMove&)>& take) {
    Student student(replay, game, first, stop);
    reviewEach(game, first, stop, [&](const ReviewedMove& move) { take(student.study(move)); });
}

std::vector<std::size_t> longestThinks(const std::vector<StudiedMove>& moves, std::size_t most) {
    constexpr int kTimesTheUsual = 3;
    constexpr Milliseconds kShortestLongThink = 500;
    const auto thinkingAt = [&](std::size_t place) { return moves[place].time.thinking(); };
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < moves.size(); ++place) {
        if (!moves[place].isMistake() && moves[place].time.pause == 0) {
            places.push_back(place);
        }
    }
    std::ranges::stable_sort(places, std::greater(), thinkingAt);
    const Milliseconds usual = places.empty() ? 0 : thinkingAt(places[places.size() / 2]);
    std::erase_if(places, [&](std::size_t place) {
        return thinkingAt(place) < std::max(kShortestLongThink, kTimesTheUsual * usual);
    });
    places.resize(std::min(places.size(), most));
    return places;
}

} // namespace surefoot::mines

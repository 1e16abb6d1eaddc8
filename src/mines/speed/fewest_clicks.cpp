#include "mines/speed/fewest_clicks.h"

#include "mines/rules/game.h"
#include "mines/speed/chord_sweep.h"
#include "mines/speed/zini.h"

namespace surefoot::mines {
namespace {

/// Plays a choice of chords, a connected group at a time. Any click that would be idle is left out.
class ChordPlayer {
public:
    ChordPlayer(const Layout& layout, const BoardParts& parts, const ChordSet& chorded)
        : grid_(layout.grid()), chorded_(chorded), game_(withoutStart(layout)) {
        const int start = grid_.indexOf(layout.start().value_or(Point()));
        if (layout.start() && (parts.isZero(start) || chorded[start] != 0)) {
            digAndChord(start);
        }
        for (int tile = 0; tile < grid_.tileCount(); ++tile) {
            if (parts.isZero(tile) || chorded[tile] != 0) {
                digAndChord(tile);
            }
        }
        // By columns, and every other one upwards, which is a short way for the pointer.
        for (int x = 0; x < grid_.width; ++x) {
            for (int y = 0; y < grid_.height; ++y) {
                if (const Point tile{x, x % 2 == 0 ? y : grid_.height - 1 - y};
                    parts.isLone(grid_.indexOf(tile))) {
                    game_.apply({Action::Dig, tile});
                }
            }
        }
    }

    const std::vector<Move>& moves() const { return game_.moves(); }

private:
    void digAndChord(int first) {
        for (play(Action::Dig, first); !pending_.empty();) {
            const int tile = pending_.back();
            pending_.pop_back();
            bool opensAny = false;
            grid_.forEachNeighbour(tile, [&](int other) {
                opensAny = opensAny ||
                           (!game_.layout()->hasMine(other) && !game_.position().isOpen(other));
            });
            grid_.forEachNeighbour(tile, [&](int other) {
                if (opensAny && game_.layout()->hasMine(other)) {
                    play(Action::Flag, other);
                }
            });
            play(Action::Chord, tile);
        }
    }

    void play(Action action, int tile) {
        for (const int opened : game_.apply({action, grid_.pointOf(tile)}).opened) {
            if (chorded_[opened] != 0) {
                pending_.push_back(opened);
            }
        }
    }

    Grid grid_;
    const ChordSet& chorded_;
    Game game_;
    /// Open, and yet to be chorded.
    std::vector<int> pending_;
};

/// Makes the choice within an area the best for that outside it. False if it could not.
bool improve(const Layout& layout, const BoardParts& parts, ChordSet& chorded, Point first,
             Point last, Budget& budget) {
    const auto tiles = cheapestChords(chordChoiceOf(layout, parts, chorded, first, last), budget);
    if (!tiles) {
        return false;
    }
    for (int y = first.y; y <= last.y; ++y) {
        std::fill_n(chorded.begin() + layout.grid().indexOf({first.x, y}), last.x - first.x + 1, 0);
    }
    for (const int tile : *tiles) {
        chorded[tile] = 1;
    }
    return true;
}

/// Starts from the better ZiNi, and improves on it in overlapping squares.
ChordSet goodChords(const Layout& layout, const BoardParts& parts, Budget& budget) {
    constexpr int kSide = 12;
    const Grid grid = layout.grid();
    ChordSet chorded(grid.tileCount());
    const std::array greedy{ziniMoves(layout), humanZiniMoves(layout)};
    for (const Move& move : greedy[greedy[1].size() < greedy[0].size() ? 1 : 0]) {
        chorded[grid.indexOf(move.tile)] |= move.action == Action::Chord ? 1 : 0;
    }
    if (!grid.isSquare()) {
        return chorded;
    }
    for (const int shift : {0, kSide / 3, 2 * kSide / 3}) {
        for (int y = -shift; y < grid.height; y += kSide) {
            for (int x = -shift; x < grid.width && budget.spend(grid.tileCount() / 2 + 100'000);
                 x += kSide) {
                improve(layout, parts, chorded, grid.clamped({x, y}),
                        grid.clamped({x + kSide - 1, y + kSide - 1}), budget);
            }
        }
    }
    return chorded;
}

} // namespace

FewestClicks fewestClicks(const Layout& layout, const std::stop_token& stop, std::int64_t work) {
    // Choosing an order takes the square of this.
    constexpr int kMostTilesSwept = 10'000;
    const Grid grid = layout.grid();
    const BoardParts parts(layout);
    ChordSet chorded(grid.tileCount());
    Budget budget(work / 2, stop);
    const bool exact =
        grid.isSquare() && grid.tileCount() <= kMostTilesSwept &&
        improve(layout, parts, chorded, {}, {grid.width - 1, grid.height - 1}, budget);
    if (!exact) {
        budget = Budget(work / 2, stop);
        chorded = goodChords(layout, parts, budget);
    }
    return {ChordPlayer(layout, parts, chorded).moves(), exact};
}

} // namespace surefoot::mines

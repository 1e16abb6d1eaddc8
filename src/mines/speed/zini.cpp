#include "mines/speed/zini.h"

#include "mines/rules/game.h"
#include "mines/speed/board_parts.h"

#include <queue>
#include <utility>

namespace surefoot::mines {
namespace {

class GreedyPlayer {
public:
    GreedyPlayer(const Layout& layout, bool isHuman)
        : grid_(layout.grid()),
          parts_(layout),
          isHuman_(isHuman),
          gains_(grid_.tileCount(), -1),
          game_(withoutStart(layout)) {}

    std::vector<Move> run() {
        for (int opening = 0; isHuman_ && opening < parts_.openingCount(); ++opening) {
            play(Action::Dig, parts_.firstZeroOf(opening));
        }
        for (int tile = 0; tile < grid_.tileCount(); ++tile) {
            weigh(tile);
        }
        for (int next = 0; !game_.isOver() && next < grid_.tileCount();) {
            if (!best_.empty()) {
                const auto [gain, lateness] = best_.top();
                best_.pop();
                if (const int tile = tileByColumns(-lateness); gain == gains_[tile]) {
                    chord(tile);
                }
            } else if (const int tile = tileByColumns(next++);
                       parts_.isZero(tile) || parts_.isLone(tile)) {
                play(Action::Dig, tile);
            }
        }
        return game_.moves();
    }

private:
    int tileByColumns(int place) const {
        return grid_.indexOf({place / grid_.height, place % grid_.height});
    }

    int gainOf(int tile) const {
        const Position& shown = game_.position();
        int gain = !shown.isOpen(tile) && parts_.isRim(tile) ? -2 : -1;
        grid_.forEachNeighbour(tile, [&](int other) {
            if (shown.isDiggable(other)) {
                gain += parts_.isLone(other) ? 1 : (game_.layout()->hasMine(other) ? -1 : 0);
            }
        });
        parts_.forEachOpeningAt(
            tile, [&](int opening) { gain += shown.isOpen(parts_.firstZeroOf(opening)) ? 0 : 1; });
        return gain;
    }

    void weigh(int tile) {
        if (!parts_.isNumber(tile) || (isHuman_ && !game_.position().isOpen(tile))) {
            return;
        }
        const int gain = gainOf(tile);
        if (std::exchange(gains_[tile], gain) != gain && gain >= 0) {
            const Point place = grid_.pointOf(tile);
            best_.emplace(gain, -(place.x * grid_.height + place.y));
        }
    }

    void chord(int tile) {
        play(Action::Dig, tile);
        grid_.forEachNeighbour(tile, [&](int other) {
            if (game_.layout()->hasMine(other)) {
                play(Action::Flag, other);
            }
        });
        play(Action::Chord, tile);
    }

    void play(Action action, int tile) {
        const auto weighAround = [this](int changed) {
            grid_.forEachNeighbour(changed, [this](int other) { weigh(other); });
        };
        const Change change = game_.apply({action, grid_.pointOf(tile)});
        for (const int opened : change.opened) {
            weigh(opened);
            if (!parts_.isRim(opened)) {
                weighAround(opened);
            }
        }
        if (change.marked) {
            weighAround(tile);
        }
    }

    Grid grid_;
    BoardParts parts_;
    bool isHuman_;
    std::vector<int> gains_;
    /// A gain, and the negated place by columns. Those that are out of date are passed over.
    std::priority_queue<std::pair<int, int>> best_;
    Game game_;
};

} // namespace

std::vector<Move> ziniMoves(const Layout& layout) {
    return GreedyPlayer(layout, false).run();
}

std::vector<Move> humanZiniMoves(const Layout& layout) {
    return GreedyPlayer(layout, true).run();
}

} // namespace surefoot::mines

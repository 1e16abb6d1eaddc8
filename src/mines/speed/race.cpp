#include "mines/speed/race.h"

#include <array>

namespace surefoot::mines {

Layout boardToRace(const Replay& replay) {
    const Game game = replay.played();
    Layout board = *game.layout();
    if (game.openedCount() > 0) {
        board.setStart(std::ranges::find(game.moves(), Action::Dig, &Move::action)->tile);
    }
    return board;
}

Ghost::Ghost(const Rival& rival, const Layout& board)
    : time_(std::max<Milliseconds>(1, rival.time)),
      safeTiles_(board.grid().tileCount() - board.mineCount()) {
    if (rival.replay) {
        progress_.emplace(*rival.replay);
    } else if (board.start()) {
        firstOpened_ =
            static_cast<int>(Game(board).apply({Action::Dig, *board.start()}).opened.size());
    }
}

int Ghost::openedAt(Milliseconds time) const {
    if (progress_) {
        return progress_->openedAt(time);
    }
    return firstOpened_ +
           static_cast<int>((safeTiles_ - firstOpened_) * std::min(time, time_) / time_);
}

std::optional<Milliseconds> Ghost::leadAt(Milliseconds time, int opened) const {
    const std::optional<Milliseconds> theirs =
        progress_
            ? progress_->timeToOpen(opened)
            : time_ * std::max(0, opened - firstOpened_) / std::max(1, safeTiles_ - firstOpened_);
    return theirs ? std::optional(*theirs - time) : std::nullopt;
}

std::vector<RacePart> compareRace(const Replay& ours, const Replay& theirs) {
    const Grid grid = ours.layout.grid();
    const bool isWide = grid.width >= grid.height;
    const auto partsAlong = [](int side, int most) { return std::clamp(side / 4, 1, most); };
    const Grid cut{partsAlong(grid.width, isWide ? 4 : 3), partsAlong(grid.height, isWide ? 3 : 4)};
    const auto partOf = [&](Point tile) {
        return cut.indexOf({tile.x * cut.width / grid.width, tile.y * cut.height / grid.height});
    };
    struct Spent {
        Milliseconds whole = 0;
        Milliseconds longest = 0;
        Milliseconds before = 0;
    };
    std::vector<std::array<Spent, 2>> spent(cut.tileCount());
    std::vector<bool> isUnfinished(cut.tileCount());
    for (const int side : {0, 1}) {
        const Game game = (side == 0 ? ours : theirs).played();
        Milliseconds before = 0;
        for (const Move& move : game.moves()) {
            if (move.action == Action::Dig || move.action == Action::Chord) {
                Spent& here = spent[partOf(move.tile)][side];
                const Milliseconds taken = move.time - before;
                here = taken > here.longest ? Spent{here.whole, taken, before} : here;
                here.whole += taken;
                before = move.time;
            }
        }
        for (int tile = 0; tile < grid.tileCount(); ++tile) {
            if (!game.position().isOpen(tile) && !game.layout()->hasMine(tile)) {
                isUnfinished[partOf(grid.pointOf(tile))] = true;
            }
        }
    }
    const auto cornerOf = [&](Point part) {
        return Point{(part.x * grid.width + cut.width - 1) / cut.width,
                     (part.y * grid.height + cut.height - 1) / cut.height};
    };
    std::vector<RacePart> parts;
    for (int part = 0; part < cut.tileCount(); ++part) {
        const auto& [own, other] = spent[part];
        const Point place = cut.pointOf(part);
        const Point next = cornerOf({place.x + 1, place.y + 1});
        if (!isUnfinished[part]) {
            parts.push_back({cornerOf(place),
                             {next.x - 1, next.y - 1},
                             own.whole,
                             other.whole,
                             (own.whole > other.whole ? own : other).before});
        }
    }
    std::ranges::stable_sort(parts, std::greater(), &RacePart::gain);
    return parts;
}

} // namespace surefoot::mines

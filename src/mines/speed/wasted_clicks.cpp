#include "mines/speed/wasted_clicks.h"

#include "mines/speed/board_parts.h"

namespace surefoot::mines {

std::vector<std::size_t> wastedClicks(const Replay& replay) {
    const Layout layout = *replay.played().layout();
    const Grid grid = layout.grid();
    const BoardParts parts(layout);
    Game game(replay.layout, replay.flooding);
    // For each tile, the click that opened it, or that first flagged it.
    std::vector<std::optional<std::size_t>> doneBy(grid.tileCount());
    std::vector<bool> isNeeded(replay.clicks.size());
    for (std::size_t place = 0; place < replay.clicks.size(); ++place) {
        const Move& click = replay.clicks[place];
        const bool isFirstDig = game.phase() == Phase::Ready;
        const Change change = game.apply(click);
        for (const int tile : change.opened) {
            doneBy[tile] = place;
            isNeeded[place] = isNeeded[place] || isFirstDig || !parts.isRim(tile);
        }
        if (change.marked && click.action == Action::Flag && !doneBy[grid.indexOf(click.tile)]) {
            doneBy[grid.indexOf(click.tile)] = place;
        }
    }
    std::vector<std::size_t> wasted;
    for (std::size_t place = replay.clicks.size(); place-- > 0;) {
        if (!isNeeded[place]) {
            wasted.push_back(place);
        } else if (replay.clicks[place].action == Action::Chord) {
            const int centre = grid.indexOf(replay.clicks[place].tile);
            isNeeded[doneBy[centre].value_or(place)] = true;
            grid.forEachNeighbour(centre, [&](int tile) {
                if (layout.hasMine(tile)) {
                    isNeeded[doneBy[tile].value_or(place)] = true;
                }
            });
        }
    }
    std::ranges::reverse(wasted);
    return wasted;
}

Replay replayOfMoves(const Layout& layout, std::vector<Move> moves, Milliseconds interval) {
    Replay replay{.layout = layout, .clicks = std::move(moves), .time = -interval};
    replay.layout.setStart(replay.clicks.front().tile);
    for (Move& click : replay.clicks) {
        click.time = replay.time += interval;
        replay.trail.push_back({click.time, pointerOn(click.tile)});
    }
    return replay;
}

} // namespace surefoot::mines

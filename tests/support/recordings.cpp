#include "support/recordings.h"

#include "mines/coach/redraw.h"
#include "mines/solver/odds.h"

namespace surefoot::test {

using namespace mines;

namespace {

Point anyTile(Random& random, Grid grid) {
    return grid.pointOf(random.below(grid.tileCount()));
}

/// Mostly right, but with wrong flags, useless clicks and now and then a dig on a mine.
Move carelessMove(Random& random, const Game& game) {
    const Point point = anyTile(random, game.grid());
    const int tile = game.grid().indexOf(point);
    if (game.position().isOpen(tile)) {
        return {random.below(4) == 0 ? Action::Dig : Action::Chord, point};
    }
    const bool marks = game.layout()->hasMine(tile) ? random.below(12) > 0 : random.below(3) == 0;
    return {marks ? Action::Flag : Action::Dig, point};
}

std::vector<Mouse> buttonsFor(Action action, Random& random) {
    if (action == Action::Dig) {
        return {Mouse::LeftDown, Mouse::LeftUp};
    }
    if (action != Action::Chord) {
        return {Mouse::RightDown, Mouse::RightUp};
    }
    const std::array<std::vector<Mouse>, 3> chords{
        {{Mouse::LeftDown, Mouse::RightDown, Mouse::LeftUp, Mouse::RightUp},
         {Mouse::RightDown, Mouse::LeftDown, Mouse::RightUp, Mouse::LeftUp},
         {Mouse::MiddleDown, Mouse::MiddleUp}}};
    return chords[random.below(3)];
}

} // namespace

Recording randomRecording(Random& random, BoardSize size, bool questions, int mostClicks) {
    const Point start = anyTile(random, size.grid);
    Recording recording{randomLayout(size, start, FirstClick::Safe, random), questions};
    Game game(recording.layout, Flooding::SparesFlags);
    Move move{Action::Dig, start};
    while (!game.isOver() && std::ssize(recording.clicks) < mostClicks) {
        const int tile = size.grid.indexOf(move.tile);
        if (move.action == Action::Flag && game.position().isFlagged(tile)) {
            move.action = questions ? Action::Question : Action::Unmark;
        } else if (move.action == Action::Flag && game.position().isQuestioned(tile)) {
            move.action = Action::Unmark;
        }
        const Point pixel{move.tile.x * kUsualCellSize + 1 + random.below(kUsualCellSize - 1),
                          move.tile.y * kUsualCellSize + random.below(kUsualCellSize)};
        for (const Mouse button : buttonsFor(move.action, random)) {
            recording.events.push_back({button, move.time, pixel});
        }
        recording.events.push_back({Mouse::Move, move.time, {pixel.x - 1, pixel.y}});
        game.apply(recording.clicks.emplace_back(move));

        move = carelessMove(random, game);
        move.time = recording.clicks.back().time + 10 * random.below(60);
    }
    return recording;
}

Replay randomReplay(Random& random) {
    const Grid grid{2 + random.below(9), 1 + random.below(9)};
    Replay replay{randomLayout({grid, random.below(grid.tileCount() / 3 + 1)},
                               anyTile(random, grid), FirstClick::Safe, random)};
    if (random.below(4) == 0) {
        replay.layout.setStart(std::nullopt);
    }
    const bool forgiving = random.below(2) == 0;
    const bool hasTrail = random.below(2) == 0;
    Game game(replay.layout);
    for (int left = 1 + random.below(200); left > 0 && !game.isOver(); --left) {
        Move move = carelessMove(random, game);
        move.time = replay.time;
        const bool running = game.phase() == Phase::Playing;
        if (move.action == Action::Flag) {
            move.action = std::array{Action::Flag, Action::Flag, Action::Flag, Action::Question,
                                     Action::Unmark}[random.below(5)];
        } else if (move.action == Action::Dig && !running && random.below(4) > 0) {
            move.action = Action::Flag; // For the first flood to meet.
        }
        if (forgiving && running && game.layout()->hasMine(grid.indexOf(move.tile))) {
            move.redrawn = redrawToForgive(*game.layout(), game.position(), move.tile, random,
                                           Budget(kDefaultBudget));
            move.action = move.redrawn.empty() ? move.action : Action::Dig;
        }
        if (hasTrail) {
            replay.trail.push_back({move.time, {random.below(800) - 50, random.below(700) - 50}});
        }
        game.apply(replay.clicks.emplace_back(move));
        if (game.phase() == Phase::Playing) {
            replay.time += random.below(random.below(20) == 0 ? 200'000 : 600);
        }
    }
    return replay;
}

} // namespace surefoot::test

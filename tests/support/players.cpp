#include "support/players.h"

#include "mines/solver/generator.h"

#include <cmath>

namespace surefoot::test {

using namespace mines;

std::optional<Hint> hintAt(const Position& position, Point near) {
    return findHint(position, Analyzer().analyze(position).value(), near);
}

Move moveFor(const Hint& hint, Grid grid) {
    return {hint.kind == Hint::Kind::Flag ? Action::Flag : Action::Dig, grid.pointOf(hint.tile)};
}

Replay playWith(const Habits& habits, BoardSize size, Random& random) {
    const Point start = size.grid.pointOf(random.below(size.grid.tileCount()));
    Replay replay{generate({size, start}, Random(random.next())).value().layout};
    Game game(replay.layout);
    game.apply(replay.clicks.emplace_back(Move{Action::Dig, start}));
    while (!game.isOver()) {
        const Hint hint = hintAt(game.position(), game.moves().back().tile).value();
        const Idea idea = hint.naming->idea;
        Move move = moveFor(hint, size.grid);
        const double luck = std::exp2(random.below(201) / 100.0 - 1);
        // A mine that a number shows at a glance takes no time.
        replay.time += idea.pattern == Pattern::AllMines
                           ? 0
                           : std::llround(static_cast<double>(habits.thinking(idea)) * luck);
        move.time = replay.time;
        if (random.below(100) < habits.carelessness(idea)) {
            move.action = Action::Dig;
        }
        game.apply(move);
        if (habits.flags || move.action != Action::Flag) {
            replay.clicks.push_back(move);
        }
    }
    return replay;
}

mines::Replay withPointer(mines::Replay replay) {
    replay.trail = {{0, pointerOn(replay.clicks.front().tile)}};
    for (const Move& click : replay.clicks) {
        const PointerSample from = replay.trail.back();
        const Point to = pointerOn(click.tile);
        for (Milliseconds time = from.time + 10; time < click.time; time += 10) {
            const auto along = [&](int first, int last) {
                return static_cast<int>(first + (last - first) * (time - from.time) /
                                                    (click.time - from.time));
            };
            replay.trail.push_back({time, {along(from.place.x, to.x), along(from.place.y, to.y)}});
        }
        replay.trail.push_back({click.time, to});
    }
    return replay;
}

} // namespace surefoot::test

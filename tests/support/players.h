#pragma once

#include "mines/coach/hint.h"
#include "mines/rules/replay.h"

#include <functional>

namespace surefoot::test {

/// Null where there is nothing to do.
std::optional<mines::Hint> hintAt(const mines::Position& position, Point near = {});
mines::Move moveFor(const mines::Hint& hint, Grid grid);

/// A simulated player who always takes the easiest step.
struct Habits {
    /// Its thinking for an idea, which chance then varies from a half to double.
    std::function<Milliseconds(mines::Idea)> thinking = [](mines::Idea) { return 600; };
    /// How often in a hundred it gets an idea wrong, and digs a mine of it.
    std::function<int(mines::Idea)> carelessness = [](mines::Idea) { return 0; };
    bool flags = true;
};

/// One no-guess game of that player.
mines::Replay playWith(const Habits& habits, mines::BoardSize size, Random& random);

/// Gives it a pointer that glides from click to click, sampled as often as a real mouse is.
mines::Replay withPointer(mines::Replay replay);

} // namespace surefoot::test

#pragma once

#include "mines/rules/game.h"
#include "mines/rules/numbers.h"

#include <cstdint>

namespace surefoot::mines {

enum class Ground : std::uint8_t { Closed, Pressed, Open, Blasted, Hit };

enum class TileFigure : std::uint8_t {
    None,
    Number,
    Flag,
    Question,
    Start,
    Mine,
    WrongFlag,
    Flower,
};

/// What a tile shows, apart from any theme.
struct TileLook {
    Ground ground = Ground::Closed;
    TileFigure figure = TileFigure::None;
    std::uint8_t number = 0;
    /// Makes a number faint, or marks it. Only the comforts set it.
    NumberState numberState = NumberState::Unfinished;

    bool operator==(const TileLook&) const = default;
    bool isRaised() const { return ground == Ground::Closed || ground == Ground::Pressed; }
};

TileLook openLook(int number);
/// What a tile shows now. Mines show only once the game is over.
TileLook lookOf(const Game& game, int tile);
/// What a tile showed before it opened, or before the game ended.
TileLook coveredLookOf(const Game& game, int tile);

/// A fixed number for a tile that picks among variants of its art without a visible pattern.
unsigned scatter(Point tile);

} // namespace surefoot::mines

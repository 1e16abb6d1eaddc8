#pragma once

#include "mines/rules/move.h"
#include "mines/rules/position.h"

#include <optional>
#include <vector>

namespace surefoot::mines {

/// What a player did to a tile, whatever the device.
enum class Gesture {
    /// A left click or a tap with the shovel.
    Click,
    /// A tap with the flag: marks, and chords on a number.
    FlagClick,
    /// The open key, which always chords on a number and never lifts a flag.
    Open,
    Mark,
    Chord,
};

struct Controls {
    bool clickChords = true;
    bool clickLiftsFlag = true;
    bool questionMarks = false;

    bool operator==(const Controls&) const = default;
};

/// The action that a gesture on `tile` stands for, if any.
std::optional<Action> interpret(Gesture gesture, Point tile, const Position& position,
                                Controls controls);

/// The tiles that look pressed while the gesture is held.
std::vector<int> pressedBy(Gesture gesture, Point tile, const Position& position,
                           Controls controls);

} // namespace surefoot::mines

#pragma once

#include "mines/formats/community/mouse_player.h"

namespace surefoot::test {

/// A game as the community's programs record it, with what it should be read as.
struct Recording {
    mines::Layout layout;
    bool questions = false;
    /// They begin with a dig at 0, and come on whole hundredths, which every format can hold.
    std::vector<mines::MouseEvent> events;
    std::vector<mines::Move> clicks;
};

/// A careless player's game, which is won, lost or left after `mostClicks`.
Recording randomRecording(Random& random, mines::BoardSize size, bool questions, int mostClicks);

/// The same player by our own rules: with or without a start and a trail, and at times forgiven.
mines::Replay randomReplay(Random& random);

} // namespace surefoot::test

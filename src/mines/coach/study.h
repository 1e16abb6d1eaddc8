#pragma once

#include "mines/coach/idea.h"
#include "mines/coach/move_time.h"
#include "mines/coach/review.h"

namespace surefoot::mines {

/// A dig or chord, with what it took and what there is to learn from it.
struct StudiedMove : ReviewedMove {
    /// For a proved move, the hardest step that it needed and that no earlier move had needed. For
    /// a mistake, the same for `subject`. Empty for a forced guess, and for a promised first dig.
    std::optional<Idea> idea;
    /// The tile that the idea decides: one that was opened, the mine, or the safe tile.
    std::optional<Point> subject;
    /// For a slip of the hand: the proved tile beside it that was meant.
    std::optional<Point> meant;
    MoveTime time;

    bool isMistake() const {
        return judgement == Judgement::NeedlessGuess || judgement == Judgement::CertainMine;
    }
};

/// Every dig and chord from move `first` on. `game` is the replay, played. It is cut short if it is
/// asked to stop.
std::vector<StudiedMove> study(const Replay& replay, const Game& game, std::size_t first = 0,
                               const std::stop_token& stop = {});
/// The same, handing each over as soon as it is ready.
void studyEach(const Replay& replay, const Game& game, std::size_t first,
               const std::stop_token& stop, const std::function<void(const StudiedMove&)>& take);

/// The places among `moves` of up to `most` that took far longer than the others, longest first.
std::vector<std::size_t> longestThinks(const std::vector<StudiedMove>& moves, std::size_t most);

} // namespace surefoot::mines

#pragma once

#include "mines/speed/game_progress.h"

#include <string>

namespace surefoot::mines {

/// Whom a game is played against.
struct Rival {
    /// In UTF-8.
    std::string name;
    Milliseconds time = 0;
    /// They had a hint, the odds or an undo.
    bool assisted = false;
    /// A code for chat has none.
    std::optional<Replay> replay;

    bool operator==(const Rival&) const = default;
};

/// The board on which a replay is raced: the mines as they lay in the end, from its first dig.
Layout boardToRace(const Replay& replay);

/// How far a rival is at any time. It tells only counts of tiles, and never which.
class Ghost {
public:
    /// One with no replay goes at an even pace.
    Ghost(const Rival& rival, const Layout& board);

    int openedAt(Milliseconds time) const;
    /// How much sooner than the rival the player has opened so many tiles, or later if negative.
    /// Empty if the rival never got so far.
    std::optional<Milliseconds> leadAt(Milliseconds time, int opened) const;

private:
    std::optional<GameProgress> progress_;
    Milliseconds time_;
    /// By the first dig, and in all.
    int firstOpened_ = 0;
    int safeTiles_;
};

/// A part of the board, and the time that two players spent on the moves there.
struct RacePart {
    Point first;
    Point last;
    Milliseconds ours = 0;
    Milliseconds theirs = 0;
    /// Just before our slowest move there, or theirs if we were quicker.
    Milliseconds moment = 0;

    Milliseconds gain() const { return theirs - ours; }
};

/// Cuts the board in up to 4x3 parts, the greatest gain first. The time up to a dig or chord goes
/// to the part in which it lies, so the gains add up to the difference in time. Parts that one of
/// the two left unfinished are left out.
std::vector<RacePart> compareRace(const Replay& ours, const Replay& theirs);

} // namespace surefoot::mines

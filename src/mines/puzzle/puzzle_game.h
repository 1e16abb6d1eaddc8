#pragma once

#include "mines/puzzle/short_steps.h"

#include <map>
#include <memory>
#include <optional>

namespace surefoot::mines {

/// A puzzle in play. Only a move that is proved is made: any other counts as a mistake.
class PuzzleGame {
public:
    /// All that is kept of it between runs.
    struct Progress {
        TileSet opened;
        TileSet flagged;
        /// A colour from 1 up, by tile.
        std::map<int, int> pencilMarks;
        int mistakes = 0;
        int hints = 0;

        bool operator==(const Progress&) const = default;
    };

    struct Attempt {
        int tile = 0;
        bool asMine = false;
    };

    /// What the progress says that is not so of this puzzle is left out.
    PuzzleGame(Puzzle puzzle, const Progress& progress);

    const Puzzle& puzzle() const { return *puzzle_; }
    const PuzzleState& state() const { return state_; }
    Progress progress() const;
    bool isInDoubt(int tile) const { return state_.clues().count.tiles.contains(tile); }
    /// With no mistake and no hint so far.
    bool isClean() const { return mistakes_ == 0 && hints_ == 0; }

    /// For a tile in doubt. Returns the tiles that changed, or nothing after a mistake.
    std::optional<std::vector<int>> play(Attempt attempt);
    /// Opens the other tiles of a number or total that has its mines, or flags them if it needs
    /// all.
    std::vector<int> finishClue(int id);
    /// A colour of 0, or the one that is there, rubs the mark out.
    void pencil(int tile, int colour);
    void noteHint() { ++hints_; }

    /// Marks that are only supposed, and count for nothing. The same mark again takes it back.
    void suppose(Attempt attempt);
    void dropSuppositions() { supposed_.clear(); }
    /// True for a mine.
    const std::map<int, bool>& supposed() const { return supposed_; }
    /// The ids of the clues that those marks leave no way to meet.
    std::vector<int> brokenClues() const;

    /// The shortest there is, and of those a dig near `tile`. Empty once it is solved.
    std::optional<ShortStep> nextStep(int tile) const;
    /// For an attempt that was a mistake: a step that proves the opposite, if that can be proved.
    std::optional<ShortStep> refutation(Attempt attempt) const;
    /// Or else the mines of a layout that fits every clue, and in which the attempt is wrong.
    std::optional<TileSet> counterexample(Attempt attempt) const;

private:
    /// With no clue to spare. The tile is proved.
    ShortStep stepProving(Attempt attempt) const;

    std::shared_ptr<const Puzzle> puzzle_;
    PuzzleState state_;
    std::map<int, int> pencilMarks_;
    std::map<int, bool> supposed_;
    int mistakes_ = 0;
    int hints_ = 0;
};

} // namespace surefoot::mines

#pragma once

#include "mines/page/shown_board.h"
#include "mines/puzzle/puzzle_game.h"
#include "mines/puzzle/puzzle_sheet.h"

namespace surefoot::mines {

/// A puzzle on the board: its moves, pencil marks and suppositions, its hints, and the reason for a
/// mistake.
class PuzzleBoard : public QObject {
    Q_OBJECT

public:
    explicit PuzzleBoard(const PageContext& context);

    void start(const Puzzle& puzzle, const PuzzleGame::Progress& progress);
    void stop();
    /// Null without one.
    const PuzzleGame* game() const { return game_ ? &*game_ : nullptr; }
    const PuzzleSheet& sheet() const { return *sheet_; }
    ShownBoard& shown() { return shown_; }

    /// With a colour from 1 up, a click makes a pencil mark.
    void setPencil(int colour);
    int pencil() const { return pencil_; }
    /// On the highlighted tile.
    void markWithPencil(int colour);
    void setSupposing(bool supposing);
    bool isSupposing() const { return isSupposing_; }
    /// The first call shows where to look, the next the proof a step at a time, and the last plays
    /// it.
    void advanceHint();
    bool showsHint() const { return hint_.has_value(); }

    /// Empty while there is nothing to say beyond how far the puzzle is.
    std::optional<Notice> notice();
    /// Draws all that has changed.
    void refresh();

signals:
    void changed();
    /// Something that is kept between runs has changed.
    void progressed();
    void solved();

private:
    void take(Gesture gesture, Point place);
    void play(PuzzleGame::Attempt attempt);
    void showMove(int id, const std::vector<int>& tiles);
    void forgetAdvice();
    void explainMistake();
    Notice mistakeNotice();
    QString placesOf(const std::vector<int>& ids) const;
    Decor decor() const;
    Annotations annotations() const;

    SoundPlayer& sound_;
    MinesModel model_;
    Coach coach_;
    ShownBoard shown_;
    std::optional<PuzzleGame> game_;
    std::optional<PuzzleSheet> sheet_;
    int pencil_ = 0;
    bool isSupposing_ = false;
    std::optional<ShortStep> hint_;
    /// The last move, if it was one, and a layout in which it is wrong once that was asked for.
    std::optional<PuzzleGame::Attempt> mistake_;
    std::optional<TileSet> counterexample_;
};

} // namespace surefoot::mines

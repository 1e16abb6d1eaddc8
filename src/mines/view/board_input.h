#pragma once

#include "mines/view/board_view.h"
#include "mines/view/mouse_gestures.h"
#include "presentation/click_guard.h"
#include "presentation/key_map.h"
#include "presentation/touch_gestures.h"

#include <QObject>

class QKeyEvent;
class QMouseEvent;

namespace surefoot::mines {

/// Turns the view's mouse, key and touch events into the model's moves. At most one tile is
/// highlighted, and the keys act on that.
class BoardInput : public QObject {
    Q_OBJECT

public:
    BoardInput(MinesModel& model, BoardScene& scene, BoardView& view);

    void setControls(Controls controls) { controls_ = controls; }
    void setComforts(Comforts comforts);
    void setKeys(const KeyMap& keys) { keys_ = keys; }
    /// Makes a click or tap flag where it would dig.
    void setFlagging(bool flagging) { flagging_ = flagging; }
    /// Has each move put to `admits` first, which may keep it from the model.
    void setFilter(std::function<bool(const Move&)> admits) { admits_ = std::move(admits); }
    /// Hands every gesture to `paint` in place of the model, also for each tile that a drag enters.
    void setPainter(std::function<void(Gesture, Point, bool continues)> paint) {
        paint_ = std::move(paint);
    }
    /// Hands every gesture to `handle` in place of the model, just when it would have been a move.
    void setHandler(std::function<void(Gesture, Point)> handle) { handle_ = std::move(handle); }
    /// Takes no moves, as on a finished board.
    void setLocked(bool locked);

    Point cursor() const { return cursor_; }
    /// Shows the cursor on the highlighted tile, and returns that.
    Point takeAim();
    /// Whether a tile is held down.
    bool isPressing() const { return pressing_; }

signals:
    void cursorMoved();
    void neighboursWanted();
    /// A click on a number set this many flags around it.
    void neighboursFlagged(int count);
    void pressingChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What highlights a tile: the pointer once it has moved, the cursor once an arrow was pressed.
    enum class Aim { None, Pointer, Cursor };

    void connectTouch();
    bool handleViewportEvent(QEvent& event);
    void pressMouse(const QMouseEvent& event);
    void releaseMouse(const QMouseEvent& event);
    void followPointer(const QMouseEvent& event);
    void moveMouse(const QMouseEvent& event);
    bool pressKey(const QKeyEvent& event);
    void actByKey(Gesture gesture);
    void moveCursor(Point to);
    void startGame();
    void cancelGestures();

    /// Goes on if the game is paused, and says whether it was.
    bool resumeIfPaused();
    bool takesMoves() const { return !locked_ && !model_.isFinished(); }
    void play(Action action, Point tile);
    std::optional<Point> highlighted() const;
    Gesture withTool(Gesture gesture) const;
    void perform(Gesture gesture, std::optional<Point> tile);
    /// Flags the neighbours of a number if the comfort applies, and says whether it did.
    bool flagNeighbours(Gesture gesture, Point tile);
    void showPointing();

    MinesModel& model_;
    BoardScene& scene_;
    BoardView& view_;
    Controls controls_;
    Comforts comforts_;
    KeyMap keys_;
    std::function<bool(const Move&)> admits_;
    std::function<void(Gesture, Point, bool)> paint_;
    std::function<void(Gesture, Point)> handle_;
    /// Of the stroke that is being painted.
    std::optional<std::pair<Gesture, Point>> stroke_;
    bool locked_ = false;
    bool flagging_ = false;
    bool pressing_ = false;

    ClickGuard guard_;
    MouseGestures mouse_;
    std::optional<QPointF> pointer_;
    /// Where a button went down that will pan if it is dragged.
    std::optional<QPointF> panFrom_;
    bool panning_ = false;
    /// The press is a Ctrl+click, which flags unless it becomes a drag.
    bool ctrlClicked_ = false;
    TouchGestures touch_;
    std::optional<QPointF> finger_;
    Grid grid_;
    Point cursor_;
    Aim aim_ = Aim::None;
};

} // namespace surefoot::mines

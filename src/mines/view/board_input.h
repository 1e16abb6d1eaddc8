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
    void setKeys(const KeyMap& keys) { keys_ = keys; }
    /// The header's switch: a click or tap flags, where it would dig.
    void setFlagging(bool flagging) { flagging_ = flagging; }

    Point cursor() const { return cursor_; }

signals:
    void cursorMoved();
    void neighboursWanted();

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
    void letGo();

    /// Goes on if the game is paused, and says whether it was.
    bool uncover();
    std::optional<Point> highlighted() const;
    Gesture withTool(Gesture gesture) const;
    void perform(Gesture gesture, std::optional<Point> tile);
    void showPointing();

    MinesModel& model_;
    BoardScene& scene_;
    BoardView& view_;
    Controls controls_;
    KeyMap keys_;
    bool flagging_ = false;

    ClickGuard guard_;
    MouseGestures mouse_;
    std::optional<QPointF> pointer_;
    /// Where a button went down that will pan if it is dragged.
    std::optional<QPointF> panGrip_;
    bool panning_ = false;
    /// The grip is a Ctrl+click, which flags unless it becomes a drag.
    bool gripFlags_ = false;
    TouchGestures touch_;
    std::optional<QPointF> finger_;
    Grid grid_;
    Point cursor_;
    Aim aim_ = Aim::None;
};

} // namespace surefoot::mines

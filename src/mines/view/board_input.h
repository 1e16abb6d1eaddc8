#pragma once

#include "mines/view/board_view.h"
#include "mines/view/mouse_gestures.h"
#include "presentation/key_map.h"
#include "presentation/touch_gestures.h"

#include <QObject>

class QKeyEvent;
class QMouseEvent;

namespace surefoot::mines {

/// Turns the view's mouse, key and touch events into the model's moves.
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
    void connectTouch();
    bool handleViewportEvent(QEvent& event);
    void pressMouse(const QMouseEvent& event);
    void followPointer(const QMouseEvent& event);
    void moveMouse(const QMouseEvent& event);
    bool pressKey(const QKeyEvent& event);
    void moveCursor(Point to);
    void startGame();
    void letGo();

    Gesture withTool(Gesture gesture) const;
    void perform(Gesture gesture, std::optional<Point> tile);
    void showPointing();

    MinesModel& model_;
    BoardScene& scene_;
    BoardView& view_;
    Controls controls_;
    KeyMap keys_;
    bool flagging_ = false;

    MouseGestures mouse_;
    std::optional<QPointF> pointer_;
    /// Where a button went down that will pan if it is dragged.
    std::optional<QPointF> panGrip_;
    bool panning_ = false;
    TouchGestures touch_;
    std::optional<QPointF> finger_;
    Grid grid_;
    Point cursor_;
    bool cursorShown_ = false;
};

} // namespace surefoot::mines

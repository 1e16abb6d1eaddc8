#pragma once

#include <QObject>
#include <QPointF>
#include <QTimer>

#include <optional>

class QTouchEvent;

namespace surefoot {

/// Turns touches into taps, drags and pinches. A tap counts the moment the finger lifts: nothing
/// waits to see whether another follows.
class TouchGestures : public QObject {
    Q_OBJECT

public:
    static constexpr int kLongPressMs = 380;

    explicit TouchGestures(QObject* parent = nullptr);

    /// How far a finger may slip, in logical pixels, before a tap becomes a drag.
    void setSlop(double slop) { slop_ = slop; }
    void handle(const QTouchEvent& event);
    void cancel();

signals:
    /// Where one finger rests that may yet become a tap, or nowhere.
    void restingChanged(std::optional<QPointF> place);
    void tapped(QPointF place);
    /// A long press, or a tap with two fingers, at the place of the first.
    void otherTapped(QPointF place);
    void dragged(QPointF by);
    void pinched(double factor, QPointF centre);

private:
    enum class State { Idle, Tap, TwoFingerTap, Moving, Spent };

    void become(State state);
    void follow(const QTouchEvent& event);

    State state_ = State::Idle;
    QTimer longPress_;
    QPointF firstPlace_;
    double slop_ = 12;
    // The fingers at the last event, or where they came down while that may still be a tap.
    int fingers_ = 0;
    QPointF centre_;
    double spread_ = 0;
};

} // namespace surefoot

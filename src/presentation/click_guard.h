#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QRectF>

#include <optional>

class QPointerEvent;

namespace surefoot {

/// Keeps from a board the clicks and taps that were not meant for it: the one that wakes an
/// inactive window, and the rest of a double click that began on a menu, a button or a cover.
class ClickGuard : public QObject {
public:
    /// Watches every press in the program, and swallows those on `board` that are slips.
    explicit ClickGuard(QObject& board);

    /// The last press on the board only dismissed something, so the rest of its double click is a
    /// slip: any that follows near it, or within `area` of the screen if that is given.
    void noteDismissal(std::optional<QRectF> area = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Press {
        /// On the screen.
        QRectF area;
        quint64 time = 0;
        /// None for a finger.
        Qt::MouseButton button = Qt::NoButton;
        /// It reached the board as a move.
        bool played = true;
    };

    bool admits(const QPointerEvent& event, bool onBoard);
    bool wakesWindow() const;

    QObject& board_;
    Press last_;
    bool inactive_ = false;
    /// Runs from the window's activation until the pointer moves or presses.
    QElapsedTimer sinceWaking_;
};

} // namespace surefoot

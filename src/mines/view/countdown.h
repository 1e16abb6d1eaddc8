#pragma once

#include "mines/view/board_view.h"
#include "presentation/theme.h"

#include <QWidget>

namespace surefoot::mines {

/// A large digit over the board, clear of the tile that the race begins on. Clicks go through it.
class Countdown : public QWidget {
public:
    explicit Countdown(BoardView& view);

    /// It hides for 0.
    void showCount(int count, Point start, const Theme& theme);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    BoardView& view_;
    int count_ = 0;
    Point start_;
    QColor fill_;
    QColor ink_;
};

} // namespace surefoot::mines

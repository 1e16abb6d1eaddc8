#pragma once

#include "presentation/theme.h"

#include <QWidget>

namespace surefoot::mines {

/// A large digit over the middle of its parent. Clicks go through it.
class Countdown : public QWidget {
public:
    explicit Countdown(QWidget& parent);

    /// It hides for 0.
    void showCount(int count, const Theme& theme);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    int count_ = 0;
    QColor fill_;
    QColor ink_;
};

} // namespace surefoot::mines

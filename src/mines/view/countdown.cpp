#include "mines/view/countdown.h"

#include <QEvent>
#include <QPainter>

namespace surefoot::mines {

Countdown::Countdown(BoardView& view) : QWidget(&view), view_(view) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    view.installEventFilter(this);
    hide();
}

void Countdown::showCount(int count, Point start, const Theme& theme) {
    start_ = start;
    count_ = count;
    fill_ = theme.panel;
    ink_ = theme.win;
    if (count > 0) {
        place();
        update();
    }
    setVisible(count > 0);
}

void Countdown::place() {
    const QRect whole = view_.rect();
    resize(QSize(1, 1) * std::min(whole.width(), whole.height()) / 3.5);
    QRect area = rect();
    area.moveCenter(whole.center());
    const QPointF start = view_.centreOf(start_);
    const double clearance = view_.tileSize();
    if (QRectF(area).marginsAdded(QMarginsF() + clearance).contains(start)) {
        if (start.y() >= whole.center().y()) {
            area.moveBottom(std::max(height(), qRound(start.y() - clearance)));
        } else {
            area.moveTop(std::min(whole.height() - height(), qRound(start.y() + clearance)));
        }
    }
    move(area.topLeft());
}

bool Countdown::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && count_ > 0) {
        place();
    }
    return false;
}

void Countdown::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double rim = width() / 24.0;
    painter.setPen(QPen(ink_, rim));
    painter.setBrush(fill_);
    painter.drawEllipse(QRectF(rect()).marginsRemoved(QMarginsF() + rim));
    QFont digits = font();
    digits.setBold(true);
    digits.setPixelSize(std::max(1, height() * 3 / 5));
    painter.setFont(digits);
    painter.drawText(rect(), Qt::AlignCenter, QString::number(count_));
}

} // namespace surefoot::mines

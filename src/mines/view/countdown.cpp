#include "mines/view/countdown.h"

#include <QEvent>
#include <QPainter>

namespace surefoot::mines {

Countdown::Countdown(QWidget& parent) : QWidget(&parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    parent.installEventFilter(this);
    hide();
}

void Countdown::showCount(int count, const Theme& theme) {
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
    const QRect whole = parentWidget()->rect();
    resize(QSize(1, 1) * std::min(whole.width(), whole.height()) / 3.5);
    move(whole.center() - rect().center());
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

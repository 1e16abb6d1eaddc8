#include "shell/widgets/buttons.h"

#include "presentation/sprites.h"
#include "shell/widgets/shapes.h"

#include <QMouseEvent>
#include <QStyle>

namespace surefoot {

IconButton::IconButton(QWidget* parent) : QToolButton(parent) {
    // The board keeps the keys; everything here is in a menu too.
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setAttribute(Qt::WA_Hover);
}

void IconButton::setGlyph(const QString& name) {
    if (std::exchange(glyph_, name) != name) {
        update();
    }
}

QSize IconButton::sizeHint() const {
    if (!isLabelled()) {
        return {36, 38};
    }
    const QFontMetrics metrics(emphasised(font(), 1));
    return {metrics.horizontalAdvance(text()) + 44, std::max(22, metrics.height() + 4)};
}

void IconButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    QColor ink = palette().windowText().color();
    const bool selected = isChecked();
    if (selected) {
        painter.setBrush(std::exchange(ink, palette().button().color()));
        painter.drawRoundedRect(QRectF(rect()).adjusted(3, 3, -3, -3), 8, 8);
    } else if (isEnabled() && (underMouse() || isDown())) {
        painter.setBrush(withOpacity(ink, isDown() ? 0.26 : 0.14));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 9, 9);
    }
    if (!isLabelled()) {
        paintIcon(painter, glyph_, QRectF(rect()).center(), 22, ink);
        return;
    }
    const QRect iconArea = style()->visualRect(layoutDirection(), rect(), {6, 0, 20, height()});
    paintIcon(painter, glyph_, QRectF(iconArea).center(), 16, ink);
    painter.setFont(emphasised(font(), 1));
    painter.setPen(ink);
    painter.drawText(rect().adjusted(29, 0, -29, 0),
                     Qt::AlignLeading | Qt::AlignVCenter | Qt::TextDontClip, text());
}

PillButton::PillButton(QWidget* parent) : QPushButton(parent) {
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true); // So that Enter presses it.
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void PillButton::setLeading(bool leading) {
    leading_ = leading;
    update();
}

QSize PillButton::sizeHint() const {
    const QFontMetrics metrics(emphasised(font(), 1.05));
    return {metrics.horizontalAdvance(text()) + 32, std::max(38, metrics.height() + 14)};
}

// The second half of a double click is not meant for the offer that the first half brought up.
void PillButton::mousePressEvent(QMouseEvent* event) {
    if (std::exchange(textWhenPressed_, text()) == text() ||
        event->type() != QEvent::MouseButtonDblClick) {
        QPushButton::mousePressEvent(event);
    }
}

void PillButton::paintEvent(QPaintEvent* /*event*/) {
    const QColor ink = (leading_ ? palette().highlightedText() : palette().windowText()).color();
    const QColor rest =
        leading_ ? palette().highlight().color() : blend(palette().window().color(), ink, 0.13);
    const double lift = isDown() ? 0.22 : (underMouse() ? 0.1 : 0);
    const QRectF area = QRectF(rect()).adjusted(2, 2, -2, -2);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(palette().windowText().color(), 3) : Qt::NoPen);
    painter.setBrush(blend(rest, ink, lift));
    painter.drawRoundedRect(area, area.height() / 2, area.height() / 2);
    painter.setFont(emphasised(font(), 1.05));
    painter.setPen(ink);
    painter.drawText(rect(), Qt::AlignCenter, text());
}

} // namespace surefoot

#include "widgets/buttons.h"

#include "presentation/sprites.h"
#include "widgets/palettes.h"
#include "widgets/shapes.h"

#include <QMouseEvent>
#include <QStyle>

namespace surefoot {
namespace {

QString spriteOf(FaceButton::Face face) {
    switch (face) {
    case FaceButton::Face::Worried:
        return "face-worried";
    case FaceButton::Face::Won:
        return "face-won";
    case FaceButton::Face::Lost:
        return "face-lost";
    case FaceButton::Face::Smile:
        break;
    }
    return "face-smile";
}

} // namespace

IconButton::IconButton(QWidget* parent) : QToolButton(parent) {
    // The board keeps the keys; everything here is in a menu too.
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setAttribute(Qt::WA_Hover);
}

void IconButton::setGlyph(const QString& name) {
    if (std::exchange(glyph_, name) != name) {
        update();
    }
}

void IconButton::setLabelled(bool labelled) {
    setToolButtonStyle(labelled ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
}

QSize IconButton::sizeHint() const {
    const int words = isLabelled() ? QFontMetrics(emphasised(font(), 1)).horizontalAdvance(text()) +
                                         scaled(*this, opensList_ ? 26 : 14)
                                   : 0;
    return {scaled(*this, 36) + words, scaled(*this, 36)};
}

void IconButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QColor ink = palette().windowText().color();
    const int inset = scaled(*this, 3);
    const QRectF plate = rect().adjusted(inset, inset, -inset, -inset);
    const int radius = scaled(*this, 8);
    if (isChecked() && currentTheme().bevelled) {
        paintWell(painter, plate, radius, palette().button().color(), {}, ink);
    } else if (isChecked()) {
        const QColor fill = std::exchange(ink, palette().window().color());
        paintWell(painter, plate, radius, fill, ink, ink);
    } else if (isEnabled() && (underMouse() || isDown())) {
        const QColor ground = palette().window().color();
        paintPlate(painter, plate, radius, blend(ground, ink, isDown() ? 0.26 : 0.14), ground, ink);
    }
    if (!isLabelled()) {
        paintIcon(painter, glyph_, QRectF(rect()).center(), scaled(*this, 21), ink);
        return;
    }
    const auto placed = [this](int left, int right) {
        return QStyle::visualRect(layoutDirection(), rect(), {left, 0, right - left, height()});
    };
    paintIcon(painter, glyph_, QRectF(placed(scaled(*this, 10), scaled(*this, 30))).center(),
              scaled(*this, 18), ink);
    const int end = width() - scaled(*this, opensList_ ? 24 : 10);
    if (opensList_) {
        paintIcon(painter, "chevron-down", QRectF(placed(end, width() - 2 * inset)).center(),
                  scaled(*this, 12), ink);
    }
    painter.setFont(emphasised(font(), 1));
    painter.setPen(ink);
    const QRect words = placed(scaled(*this, 35), end);
    painter.drawText(words, Qt::AlignLeading | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, words.width()));
}

FaceButton::FaceButton(QWidget* parent) : QToolButton(parent) {
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
}

void FaceButton::setFace(Face face) {
    if (std::exchange(face_, face) != face && currentTheme().bevelled) {
        update();
    }
}

void FaceButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    QPainter painter(this);
    if (isDown()) {
        paintWell(painter, rect(), scaled(*this, 11), theme.control, theme.backdrop,
                  theme.headerText);
    } else {
        paintControl(painter, *this, rect(), underMouse());
    }
    const QPointF centre = QRectF(rect()).center();
    if (const QString face = theme.spritePath(spriteOf(face_)); !face.isEmpty()) {
        paintSvg(painter, face, centre, scaled(*this, 32));
    } else {
        paintIcon(painter, "restart", centre, scaled(*this, 22), theme.headerText);
    }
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
    const QFontMetrics metrics(emphasised(font(), 1));
    return {metrics.horizontalAdvance(text()) + scaled(*this, 32), scaled(*this, 40)};
}

// Ignores the second half of a double click whose first half brought up another offer.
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
    const double radius = currentTheme().bevelled ? 0 : area.height() / 2;
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    paintPlate(painter, area, radius, blend(rest, ink, lift), palette().window().color(), ink);
    if (hasFocus()) {
        painter.setPen(QPen(palette().windowText().color(), 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(area, radius, radius);
    }
    QFont words = emphasised(font(), 1);
    const int room = width() - scaled(*this, 18);
    if (const int needed = QFontMetrics(words).horizontalAdvance(text()); needed > room) {
        words = emphasised(font(), std::max(0.75, 0.98 * room / needed));
    }
    painter.setFont(words);
    painter.setPen(ink);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap | Qt::TextHideMnemonic, text());
}

} // namespace surefoot

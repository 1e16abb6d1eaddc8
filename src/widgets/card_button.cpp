#include "widgets/card_button.h"

#include "presentation/sprites.h"
#include "widgets/palettes.h"
#include "widgets/shapes.h"

namespace surefoot {
namespace {

constexpr double kCardTitleScale = 1.35;
constexpr int kCardDetailLines = 3;

} // namespace

CardButton::CardButton(QWidget* parent) : QPushButton(parent) {
    setAutoDefault(true); // So that Enter presses it.
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void CardButton::setWords(const Words& words) {
    words_ = words;
    setText(words.title);
    setAccessibleDescription(words.detail + ' ' + words.standing);
    update();
}

int CardButton::wordsHeight() const {
    return QFontMetrics(emphasised(font(), kCardTitleScale)).height() +
           fontMetrics().lineSpacing() * (kCardDetailLines + 1) + scaled(*this, 22);
}

QSize CardButton::sizeHint() const {
    return {scaled(*this, 150), wordsHeight() + scaled(*this, 52)};
}

void CardButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    const auto px = [this](double length) { return scaled(*this, length); };
    const QRectF area = QRectF(rect()).adjusted(1, 1, -1, -1);
    const double radius = theme.bevelled ? 0 : px(10);
    const double lift = isDown() ? 0.18 : (underMouse() ? 0.12 : 0.06);
    QPainter painter(this);
    paintPlate(painter, area, radius, blend(theme.panel, theme.panelText, lift), theme.panel,
               theme.panelText);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus()) {
        painter.setPen(QPen(theme.accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(area, radius, radius);
    }

    const int disc = std::clamp(height() - wordsHeight() - px(24), px(34), px(68));
    int top = (height() - wordsHeight() - disc) / 2;
    const QPointF centre(width() / 2.0, top + disc / 2.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.accent);
    painter.drawEllipse(centre, disc / 2.0, disc / 2.0);
    paintIcon(painter, words_.glyph, centre, qRound(disc * 0.55), theme.accentText);

    top += disc;
    const auto write = [&](const QString& text, const QFont& font, const QColor& ink, int lines) {
        const int high = QFontMetrics(font).lineSpacing() * lines;
        const QRect room(px(10), top + px(7), width() - px(20), high);
        painter.setFont(font);
        painter.setPen(ink);
        painter.drawText(
            room, Qt::AlignCenter | Qt::TextDontClip | (lines > 1 ? Qt::TextWordWrap : 0),
            lines > 1 ? text : QFontMetrics(font).elidedText(text, Qt::ElideRight, room.width()));
        top = room.bottom() + 1;
    };
    write(words_.title, emphasised(font(), kCardTitleScale), theme.panelText, 1);
    write(words_.detail, font(), withOpacity(theme.panelText, 0.85), kCardDetailLines);
    write(words_.standing, emphasised(font(), 1), theme.win, 1);
}

} // namespace surefoot

#include "widgets/link_button.h"

#include "presentation/sprites.h"
#include "widgets/palettes.h"
#include "widgets/shapes.h"

#include <QStyle>

namespace surefoot {

LinkButton::LinkButton(QWidget* parent) : QPushButton(parent) {
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true); // So that Enter presses it.
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void LinkButton::setWords(const QString& glyph, const NamedFigure& words) {
    glyph_ = glyph;
    words_ = words;
    setText(words.name + ": " + words.value);
    setToolTip(text());
    update();
}

QSize LinkButton::sizeHint() const {
    return {scaled(*this, 120), scaled(*this, 32)};
}

void LinkButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    const QRectF area = QRectF(rect()).adjusted(1, 2, -1, -2);
    const double radius = theme.bevelled ? 0 : scaled(*this, 7);
    const double lift = isDown() ? 0.24 : (underMouse() ? 0.16 : 0.08);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme.panelText, 2) : Qt::NoPen);
    painter.setBrush(blend(theme.panel, theme.panelText, lift));
    painter.drawRoundedRect(area, radius, radius);

    const auto placed = [this](int left, int right) {
        return QStyle::visualRect(layoutDirection(), rect(), {left, 0, right - left, height()});
    };
    const int start = scaled(*this, 28);
    const int end = width() - scaled(*this, 8);
    paintIcon(painter, glyph_, QRectF(placed(scaled(*this, 2), start)).center(), scaled(*this, 15),
              theme.panelText);
    painter.setPen(theme.panelText);
    painter.setFont(emphasised(font(), 1));
    // The name gives way first, but keeps enough to be told from the others.
    const int words = end - start - scaled(*this, 5);
    const int kept = std::min(fontMetrics().horizontalAdvance(words_.name) + 1, words * 2 / 5);
    const QString value =
        painter.fontMetrics().elidedText(words_.value, Qt::ElideRight, words - kept);
    const int room = words - painter.fontMetrics().horizontalAdvance(value);
    painter.drawText(placed(start, end), Qt::AlignTrailing | Qt::AlignVCenter, value);
    painter.setFont(font());
    painter.drawText(placed(start, end), Qt::AlignLeading | Qt::AlignVCenter,
                     fontMetrics().elidedText(words_.name, Qt::ElideRight, room));
}

} // namespace surefoot

#include "widgets/streak_card.h"

#include "presentation/sprites.h"
#include "widgets/palettes.h"
#include "widgets/shapes.h"

#include <QLocale>
#include <QStyle>

namespace surefoot {

StreakCard::StreakCard(QWidget* parent) : QAbstractButton(parent) {
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void StreakCard::setStreak(const Streak& streak) {
    if (std::exchange(streak_, streak) != streak) {
        setText(streak.title);
        setToolTip(tr("Days in a row") + ": " + QLocale().toString(streak.days));
        setAccessibleDescription(streak.detail + ' ' + toolTip());
        update();
    }
}

QSize StreakCard::sizeHint() const {
    return {scaled(*this, 220), scaled(*this, 98)};
}

void StreakCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    const auto px = [this](int length) { return scaled(*this, length); };
    const auto placed = [this](QRect area) {
        return QStyle::visualRect(layoutDirection(), rect(), area);
    };
    QPainter painter(this);
    paintControl(painter, *this, rect(), underMouse());
    const QRect room = rect().adjusted(px(14), px(10), -px(14), -px(11));

    painter.setPen(theme.headerText);
    painter.setFont(emphasised(font(), 1.25));
    const QString days = QLocale().toString(streak_.days);
    const int count = painter.fontMetrics().horizontalAdvance(days);
    const QRect line(room.x(), room.y(), room.width(), px(22));
    painter.drawText(placed(line), Qt::AlignTrailing | Qt::AlignVCenter, days);
    const QRect flame(line.right() - count - px(22), line.y(), px(20), line.height());
    const QColor lit = theme.bevelled ? theme.flag : kGold;
    paintIcon(painter, "flame", QRectF(placed(flame)).center(), px(20),
              streak_.days > 0 ? lit : withOpacity(theme.headerText, 0.5));

    const auto write = [&](const QRect& area, const QString& words) {
        painter.drawText(placed(area), Qt::AlignLeading | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(words, Qt::ElideRight, area.width()));
    };
    painter.setFont(emphasised(font(), 1.1));
    write({line.topLeft(), QPoint(flame.left() - px(4), line.bottom())}, streak_.title);
    painter.setFont(font());
    write(line.translated(0, px(21)), streak_.detail);
    paintWeek(painter, {room.x(), room.bottom() - px(25), room.width(), px(26)});
}

void StreakCard::paintWeek(QPainter& painter, const QRect& row) const {
    constexpr int kDays = 7;
    const QColor ink = currentTheme().headerText;
    const int side = std::min(row.height(), row.width() / kDays - 2);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(emphasised(font(), 0.8));
    for (int place = 0; place < kDays; ++place) {
        const QDate day = streak_.today.addDays(place + 1 - kDays);
        const bool cleared = streak_.cleared.contains(day);
        const QRectF disc = QStyle::visualRect(
            layoutDirection(), row,
            {row.x() + place * (row.width() - side) / (kDays - 1), row.y(), side, side});
        painter.setPen(day == streak_.today && !cleared ? QPen(ink, scaled(*this, 2)) : Qt::NoPen);
        painter.setBrush(cleared ? kGold : withOpacity(ink, 0.13));
        painter.drawEllipse(disc);
        if (cleared) {
            paintIcon(painter, "check", disc.center(), side * 2 / 3, kOnGold);
        } else {
            painter.setPen(ink);
            painter.drawText(disc, Qt::AlignCenter,
                             QLocale().standaloneDayName(day.dayOfWeek(), QLocale::NarrowFormat));
        }
    }
}

} // namespace surefoot

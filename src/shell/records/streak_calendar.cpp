#include "shell/records/streak_calendar.h"

#include "presentation/sprites.h"
#include "widgets/shapes.h"

#include <QApplication>
#include <QBoxLayout>
#include <QTextCharFormat>
#include <QToolButton>

namespace surefoot {

StreakCalendar::StreakCalendar(QWidget* parent) : QCalendarWidget(parent) {
    setVerticalHeaderFormat(NoVerticalHeader);
    setDateEditEnabled(false); // Any letter opens that editor, and Qt leaks it if it is left open.
    for (const Qt::DayOfWeek day : {Qt::Saturday, Qt::Sunday}) {
        setWeekdayTextFormat(day, {});
    }
    // Qt always names the month first.
    auto* const month = findChild<QToolButton*>("qt_calendar_monthbutton");
    auto* const year = findChild<QToolButton*>("qt_calendar_yearbutton");
    if (month != nullptr && year != nullptr && locale().dateFormat().startsWith('y')) {
        auto* const row = static_cast<QBoxLayout*>(month->parentWidget()->layout());
        row->removeWidget(year);
        row->insertWidget(row->indexOf(month), year);
    }
    const bool mirrored = isRightToLeft();
    for (const auto& [name, leads] :
         {std::pair{"qt_calendar_prevmonth", true}, {"qt_calendar_nextmonth", false}}) {
        if (auto* const button = findChild<QToolButton*>(name)) {
            const QString glyph = leads != mirrored ? "left" : "right";
            button->setIcon(QPixmap::fromImage(renderSvg(":/icons/chevron-" + glyph + ".svg", 48,
                                                         palette().highlightedText().color())));
        }
    }
}

void StreakCalendar::setDailies(const records::Dailies& dailies) {
    dailies_ = dailies;
    updateCells();
}

void StreakCalendar::setDaysWon(const QList<QDate>& days) {
    daysWon_ = days;
    updateCells();
}

void StreakCalendar::paintCell(QPainter* painter, const QRect& cell, QDate day) const {
    painter->save();
    painter->fillRect(cell, palette().base());
    if (day.month() != monthShown()) {
        painter->restore();
        return;
    }
    const bool cleared = dailies_.value(day);
    const QPointF centre = QRectF(cell).center();
    const double radius = std::min(cell.width(), cell.height()) / 2.0 - 5;
    const QColor accent = palette().highlight().color();
    for (const int way : {-1, 1}) {
        if (cleared && dailies_.value(day.addDays(isRightToLeft() ? -way : way))) {
            painter->fillRect(
                QRectF(centre.x(), centre.y() - radius, way * cell.width() / 2.0, 2 * radius)
                    .normalized(),
                withOpacity(accent, 0.28));
        }
    }
    painter->setRenderHint(QPainter::Antialiasing);
    if (dailies_.contains(day)) {
        painter->setPen(cleared ? QPen(Qt::NoPen)
                                : QPen(palette().placeholderText(), 1.5, Qt::DashLine));
        painter->setBrush(cleared ? QBrush(accent) : QBrush());
        painter->drawEllipse(centre, radius, radius);
    }
    if (!cleared && daysWon_.contains(day)) {
        paintIcon(*painter, "check", centre + QPointF(radius, -radius) * 0.8, qRound(radius),
                  accent);
    }
    if (day == selectedDate()) {
        const bool focused = isAncestorOf(QApplication::focusWidget());
        painter->setPen(focused ? QPen(accent, 4) : QPen(palette().text(), 2));
        painter->setBrush(Qt::NoBrush);
        painter->drawEllipse(centre, radius + 3, radius + 3);
    }
    const QPalette::ColorGroup group = day > maximumDate() ? QPalette::Disabled : QPalette::Active;
    painter->setPen(palette().color(group, cleared ? QPalette::HighlightedText : QPalette::Text));
    painter->setFont(cleared || day == maximumDate() ? emphasised(font(), 1) : font());
    painter->drawText(cell, Qt::AlignCenter, locale().toString(day.day()));
    painter->restore();
}

} // namespace surefoot

#pragma once

#include "records/dailies.h"

#include <QCalendarWidget>

namespace surefoot {

/// A month of daily boards: a full disc where one was cleared, joined to its streak, and a broken
/// ring where one was only tried.
class StreakCalendar : public QCalendarWidget {
    Q_OBJECT

public:
    explicit StreakCalendar(QWidget* parent = nullptr);

    void setDailies(const records::Dailies& dailies);
    /// One that was won only after its day gets a tick.
    void setDaysWon(const QList<QDate>& days);

protected:
    void paintCell(QPainter* painter, const QRect& cell, QDate day) const override;

private:
    records::Dailies dailies_;
    QList<QDate> daysWon_;
};

} // namespace surefoot

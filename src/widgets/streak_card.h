#pragma once

#include <QAbstractButton>
#include <QDate>

namespace surefoot {

/// A challenge that comes every day, and how the player has kept up with it.
struct Streak {
    QString title;
    /// How today's stands.
    QString detail;
    /// The command that plays it.
    QString command;
    int days = 0;
    QDate today;
    /// Those of the last seven days that were cleared.
    QList<QDate> cleared;

    bool operator==(const Streak&) const = default;
};

/// A button that shows a streak, with a disc for each of the last seven days.
class StreakCard : public QAbstractButton {
    Q_OBJECT

public:
    explicit StreakCard(QWidget* parent);

    void setStreak(const Streak& streak);
    const Streak& streak() const { return streak_; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintWeek(QPainter& painter, const QRect& row) const;

    Streak streak_;
};

} // namespace surefoot

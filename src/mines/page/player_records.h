#pragma once

#include "records/async_history.h"
#include "records/dailies.h"
#include "widgets/streak_card.h"

namespace surefoot::mines {

/// What the panel shows of the history: the daily streak, and the best times of one category.
class PlayerRecords : public QObject {
    Q_OBJECT

public:
    explicit PlayerRecords(records::AsyncHistory& history);

    /// Asks the store again if this is another category.
    void follow(const records::Category& category);
    void reload();

    /// The best two, as far as there are any.
    const QList<Milliseconds>& bestTimes() const { return bestTimes_; }
    Streak streak(QDate today) const;

signals:
    void changed();

private:
    records::AsyncHistory& history_;
    records::Category category_;
    records::Dailies dailies_;
    QList<Milliseconds> bestTimes_;
};

} // namespace surefoot::mines

#include "mines/page/player_records.h"

#include "mines/page/mines_commands.h"
#include "mines/page/mines_names.h"

#include <algorithm>

namespace surefoot::mines {

PlayerRecords::PlayerRecords(records::AsyncHistory& history) : history_(history) {
    connect(&history, &records::AsyncHistory::imported, this, &PlayerRecords::reload);
}

void PlayerRecords::follow(const records::Category& category) {
    if (std::exchange(category_, category) != category) {
        bestTimes_.clear();
        reload();
    }
}

void PlayerRecords::reload() {
    if (category_.game.isEmpty()) {
        return;
    }
    using Answer = std::pair<records::Dailies, QList<records::Entry>>;
    history_.askIfStored(
        [category = category_](records::Database& database) {
            return Answer(readDailies(database), bestEntries(database, category, false, 2));
        },
        this,
        [this, category = category_](const Answer& answer) {
            if (category != category_) {
                return;
            }
            QList<Milliseconds> times;
            for (const records::Entry& entry : answer.second) {
                times << entry.time;
            }
            // Qt 6.4's == hands memcmp a null pointer for empty lists.
            const bool same = std::ranges::equal(times, bestTimes_) && answer.first == dailies_;
            bestTimes_ = times;
            dailies_ = answer.first;
            if (!same) {
                emit changed();
            }
        });
}

Streak PlayerRecords::streak(QDate today) const {
    Streak streak{MinesNames::ofDaily(), tr("A new one is waiting"), command::kDaily,
                  records::dailyStreak(dailies_, today), today};
    if (dailies_.contains(today)) {
        streak.detail = dailies_[today] ? tr("Cleared today") : tr("Not cleared yet");
    }
    for (QDate day = today.addDays(-6); day <= today; day = day.addDays(1)) {
        if (dailies_.value(day)) {
            streak.cleared << day;
        }
    }
    return streak;
}

} // namespace surefoot::mines

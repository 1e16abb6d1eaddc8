#include "mines/records/puzzle_log.h"

#include "mines/formats/campaign.h"
#include "mines/puzzle/fresh_puzzles.h"
#include "mines/records/mines_achievements.h"

#include <QDateTime>

namespace surefoot::mines {
namespace {

/// Stored. Its `value` is the mistakes, and its `time` the hints.
constexpr auto kPuzzleKind = "mines.puzzle";

} // namespace

// Nothing is ever unsolved, so an answer of the store only adds to what is known.
void PuzzleLog::reload() {
    history_.askIfStored(records::readAttempts, this,
                         [this](const QList<records::Attempt>& attempts) {
                             for (const records::Attempt& attempt : attempts) {
                                 take(attempt);
                             }
                             emit changed();
                         });
}

void PuzzleLog::noteSolved(const QString& key, int mistakes, int hints) {
    const records::Attempt attempt{
        kPuzzleKind, QDateTime::currentMSecsSinceEpoch(), key, true, hints, mistakes};
    take(attempt);
    history_.run(
        [attempt, updates = progress(), all = achievements()](records::HistoryStore& store) {
            store.save(attempt);
            QList<records::Achievement> earned;
            store.use([&](records::Database& database) {
                earned = records::applyProgress(database, updates, all);
            });
            return earned;
        },
        this,
        [this](const QList<records::Achievement>& earned) {
            for (const records::Achievement& achievement : earned) {
                emit history_.earned(achievement);
            }
        });
    emit changed();
}

void PuzzleLog::take(const records::Attempt& attempt) {
    if (attempt.kind == kPuzzleKind) {
        solved_ << attempt.item;
        if (attempt.value == 0 && attempt.time == 0) {
            clean_ << attempt.item;
        }
    }
}

QList<records::ProgressUpdate> PuzzleLog::progress() const {
    constexpr auto kBest = records::ProgressUpdate::Tally::Best;
    std::array<qint64, kChapters> byChapter{};
    qint64 all = 0;
    qint64 clean = 0;
    for (const CampaignPuzzle& each : campaign()) {
        byChapter.at(each.chapter - 1) += solved_.contains(each.id) ? 1 : 0;
        all += solved_.contains(each.id) ? 1 : 0;
        clean += clean_.contains(each.id) ? 1 : 0;
    }
    const auto days = std::ranges::count_if(
        solved_, [](const QString& key) { return key.startsWith(kDailyPuzzlePrefix); });
    return {{"puzzle-first"},
            {"puzzle-chapter", std::ranges::max(byChapter), kBest},
            {"puzzle-half", all, kBest},
            {"puzzle-all", all, kBest},
            {"puzzle-clean", clean, kBest},
            {"puzzle-daily", days, kBest},
            {"puzzle-hardest", clean_.contains(freshKey(kHardestPuzzle)) ? 1 : 0, kBest}};
}

} // namespace surefoot::mines

#include "mines/records/training_log.h"

#include "mines/records/entries.h"

namespace surefoot::mines {
namespace {

// The kinds of attempt, which are stored. docs/records.md says what their columns hold.
constexpr auto kDrillKind = "mines.drill";
constexpr auto kRushKind = "mines.rush";
constexpr auto kMistakeKind = "mines.mistake";

} // namespace

void TrainingLog::reload() {
    history_.askIfStored(records::readAttempts, this,
                         [this, noted = noted_](const QList<records::Attempt>& attempts) {
                             if (noted != noted_) { // The answer lacks what was noted meanwhile.
                                 reload();
                                 return;
                             }
                             rating_ = {};
                             drillsTried_ = 0;
                             drillSeed_ = 0;
                             rushScores_.clear();
                             unfinishedRush_.reset();
                             repetitions_.clear();
                             for (const records::Attempt& attempt : attempts) {
                                 take(attempt);
                             }
                             loaded_ = true;
                             emit changed();
                         });
}

void TrainingLog::noteDrill(std::optional<Idea> told, int drillRating, bool solved,
                            Milliseconds time) {
    note({kDrillKind, nextTime(), told ? keyOf(*told) : QString(), solved, time, drillRating});
}

void TrainingLog::noteRush(const RushState& rush) {
    note({kRushKind,
          rush.startedAt,
          {},
          rush.left <= 0,
          std::max<Milliseconds>(0, rush.left),
          rush.score});
}

void TrainingLog::noteMistake(const Stumble& stumble, bool right, bool quick, Milliseconds time) {
    note({kMistakeKind, nextTime(), stumble.key(), right, time, quick ? 1 : 0});
}

QList<Stumble> TrainingLog::dueAmong(const QList<Stumble>& stumbles) const {
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    QList<Stumble> due(stumbles.rbegin(), stumbles.rend());
    due.removeIf([&](const Stumble& stumble) {
        const Repetition repetition = repetitionOf(stumble);
        return repetition.isLearnt() || repetition.dueAt > now;
    });
    std::stable_partition(due.begin(), due.end(), [this](const Stumble& stumble) {
        return repetitionOf(stumble).showings > 0;
    });
    return due;
}

qint64 TrainingLog::nextTime() const {
    return std::max(lastAt_ + 1, QDateTime::currentMSecsSinceEpoch());
}

void TrainingLog::note(const records::Attempt& attempt) {
    ++noted_;
    take(attempt);
    history_.run(
        [attempt](records::HistoryStore& store) {
            store.save(attempt);
            return true;
        },
        this, [](bool) {});
    emit changed();
}

// Values are kept within bounds, since the file may have been damaged or edited.
void TrainingLog::take(const records::Attempt& attempt) {
    constexpr qint64 kLatest = qint64{1} << 50;
    const qint64 at = std::clamp<qint64>(attempt.at, 0, kLatest);
    const auto value = static_cast<int>(std::clamp<qint64>(attempt.value, 0, 4000));
    lastAt_ = std::max(lastAt_, at);
    if (attempt.kind == kDrillKind) {
        rating_ = ratingAfter(rating_, value, attempt.solved, !attempt.item.isEmpty());
        ++drillsTried_;
        drillSeed_ = at;
    } else if (attempt.kind == kMistakeKind) {
        repetitions_[attempt.item].answer(at, attempt.solved, value != 0);
    } else if (attempt.kind == kRushKind && attempt.solved) {
        unfinishedRush_.reset();
        rushScores_.insert(
            std::upper_bound(rushScores_.begin(), rushScores_.end(), value, std::greater()), value);
    } else if (attempt.kind == kRushKind) {
        unfinishedRush_ = {attempt.at, value,
                           std::clamp<Milliseconds>(attempt.time, 1, 10 * Rush::kLength)};
    }
}

} // namespace surefoot::mines

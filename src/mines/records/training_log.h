#pragma once

#include "mines/records/history_study.h"
#include "mines/training/training_rules.h"

namespace surefoot::mines {

/// The player's attempts at drills, rushes and their own mistakes, and all that follows from them.
class TrainingLog : public QObject {
    Q_OBJECT

public:
    struct RushState {
        qint64 startedAt = 0;
        int score = 0;
        Milliseconds left = Rush::kLength;
    };

    explicit TrainingLog(records::AsyncHistory& history) : history_(history) {}

    void reload();
    bool isLoaded() const { return loaded_; }
    /// Now, or just after the last attempt if the system's clock says otherwise.
    qint64 nextTime() const;

    const Glicko& rating() const { return rating_; }
    int drillsTried() const { return drillsTried_; }
    /// It changes with each rated drill, so an unanswered one comes back after a restart.
    std::uint64_t drillSeed() const { return drillSeed_; }
    /// `told` is the idea that the player chose to practise, if any.
    void noteDrill(std::optional<Idea> told, int drillRating, bool solved, Milliseconds time);

    /// Of the rushes that ended, best first.
    const QList<int>& rushScores() const { return rushScores_; }
    const std::optional<RushState>& unfinishedRush() const { return unfinishedRush_; }
    /// With no time left, it has ended.
    void noteRush(const RushState& rush);

    Repetition repetitionOf(const Stumble& stumble) const {
        return repetitions_.value(stumble.key());
    }
    /// Those that came back first, and then the new ones from the latest game on.
    QList<Stumble> dueAmong(const QList<Stumble>& stumbles) const;
    void noteMistake(const Stumble& stumble, bool right, bool quick, Milliseconds time);

signals:
    void changed();

private:
    void note(const records::Attempt& attempt);
    void take(const records::Attempt& attempt);

    records::AsyncHistory& history_;
    bool loaded_ = false;
    /// How many were noted in this run, by which a stale answer of the store is known.
    int noted_ = 0;
    qint64 lastAt_ = 0;
    Glicko rating_;
    int drillsTried_ = 0;
    std::uint64_t drillSeed_ = 0;
    QList<int> rushScores_;
    std::optional<RushState> unfinishedRush_;
    QHash<QString, Repetition> repetitions_;
};

} // namespace surefoot::mines

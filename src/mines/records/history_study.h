#pragma once

#include "mines/records/stored_notes.h"
#include "records/async_history.h"
#include "runtime/worker.h"

namespace surefoot::mines {

/// A move of one of the player's games that is worth a drill.
struct Stumble {
    qint64 game = 0;
    /// When its game began, or for an import with no date, the negated time that it took.
    qint64 startedAt = 0;
    std::size_t move = 0;

    /// It stays the same in another copy of the history.
    QString key() const { return QString("%1:%2").arg(startedAt).arg(move); }
};

/// Studies the stored games in the background, a few at a time, and each only once.
class HistoryStudy : public QObject {
    Q_OBJECT

public:
    explicit HistoryStudy(records::AsyncHistory& history) : history_(history) {}

    /// Goes through every game, and then has the insights and the stumbles.
    void studyAll();
    /// The names under which imported games count as the player's own. True if they have changed.
    bool setOwnNames(const QStringList& names) { return std::exchange(ownNames_, names) != names; }
    /// Only stores the notes of this game, for later.
    void studyOne(const records::Entry& entry);

    bool isBusy() const { return pass_ != nullptr; }
    int percentDone() const;
    /// Of the last pass that ended. Empty before the first.
    const std::optional<Insights>& insights() const { return insights_; }
    /// Oldest first.
    const QList<Stumble>& stumbles() const { return stumbles_; }

signals:
    void progressed();
    void finished();

private:
    struct Pass {
        QList<qint64> ids;
        qsizetype done = 0;
        InsightsBuilder builder;
        QList<Stumble> stumbles;
    };

    void goOn();
    /// Calls `done` with the games and their notes.
    void studyBatch(const QList<qint64>& ids, Worker& worker,
                    const std::function<void(const QList<GameToStudy>&)>& done);

    records::AsyncHistory& history_;
    QStringList ownNames_;
    std::unique_ptr<Pass> pass_;
    /// Games may have come or gone since this pass began.
    bool mustRepeat_ = false;
    std::optional<Insights> insights_;
    QList<Stumble> stumbles_;
    Worker passWorker_;
    Worker singleWorker_;
};

} // namespace surefoot::mines

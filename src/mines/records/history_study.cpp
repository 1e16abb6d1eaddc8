#include "mines/records/history_study.h"

namespace surefoot::mines {

void HistoryStudy::studyAll() {
    mustRepeat_ = isBusy();
    if (!mustRepeat_) {
        pass_ = std::make_unique<Pass>();
        const auto find = [names = ownNames_](records::Database& database) {
            return gamesToStudy(database, [&](const std::optional<QString>& player) {
                return !player || names.contains(*player);
            });
        };
        history_.askIfStored(find, this, [this](const QList<qint64>& ids) {
            pass_->ids = ids;
            goOn();
        });
    }
}

void HistoryStudy::studyOne(const records::Entry& entry) {
    if (entry.width * entry.height <= kMostTilesStudied) {
        studyBatch({entry.id}, singleWorker_, [](const QList<GameToStudy>&) {});
    }
}

int HistoryStudy::percentDone() const {
    return pass_ ? static_cast<int>(pass_->done * 100 / std::max<qsizetype>(1, pass_->ids.size()))
                 : 100;
}

void HistoryStudy::goOn() {
    // Few enough that a save never waits long behind them.
    constexpr qsizetype kGamesInBatch = 200;
    const QList<qint64> ids = pass_->ids.mid(pass_->done, kGamesInBatch);
    if (ids.isEmpty()) {
        const std::unique_ptr<Pass> pass = std::move(pass_);
        insights_ = pass->builder.insights();
        stumbles_ = std::move(pass->stumbles);
        if (mustRepeat_) {
            studyAll();
        }
        emit finished();
        return;
    }
    studyBatch(ids, passWorker_, [this, count = ids.size()](const QList<GameToStudy>& games) {
        for (const GameToStudy& game : games) {
            pass_->builder.add(*game.notes);
            for (const std::size_t move : game.notes->stumbles) {
                pass_->stumbles.append(
                    {game.entry.id,
                     game.entry.startedAt != 0 ? game.entry.startedAt : -game.entry.time, move});
            }
        }
        pass_->done += count;
        emit progressed();
        goOn();
    });
}

void HistoryStudy::studyBatch(const QList<qint64>& ids, Worker& worker,
                              const std::function<void(const QList<GameToStudy>&)>& done) {
    const auto store = [this, done](const QList<GameToStudy>& games) {
        if (std::ranges::any_of(
                games, [](const GameToStudy& game) { return !game.recording.start.isEmpty(); })) {
            history_.run(
                [games](records::HistoryStore& history) {
                    return history.change(
                        [&](records::Database& database) { writeNotes(database, games); });
                },
                this, [](bool) {});
        }
        done(games);
    };
    history_.ask([ids](records::Database& database) { return readForStudy(database, ids); }, this,
                 [&worker, store](const QList<GameToStudy>& read) {
                     worker.run(
                         [read](const std::stop_token& stop) {
                             QList<GameToStudy> games = read;
                             makeNotes(games, stop);
                             return games;
                         },
                         store);
                 });
}

} // namespace surefoot::mines

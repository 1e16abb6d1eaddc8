#pragma once

#include "records/history_store.h"

#include <QFileInfo>
#include <QObject>
#include <QPointer>
#include <QThread>

#include <future>

namespace surefoot::records {

using Unfinished = std::future<std::optional<StoredGame>>;

/// Waits three seconds at most for an answer, and then takes an empty one. A slow store must not
/// keep the game from showing.
template <typename Answer>
Answer awaited(std::future<Answer> answer) {
    const bool ready =
        answer.valid() && answer.wait_for(std::chrono::seconds(3)) == std::future_status::ready;
    return ready ? answer.get() : Answer();
}

/// The window's way to the store. All the work is done in order on a thread of its own, so a
/// click never waits for the disk, and a question sees every save that came before it.
class AsyncHistory : public QObject {
    Q_OBJECT

public:
    explicit AsyncHistory(QString path, QObject* parent = nullptr);
    /// Waits until all that was asked for is done.
    ~AsyncHistory() override;

    /// Calls `work(store)` on the store's thread, so `work` must own all that it reads. Then calls
    /// `done(answer)` on this thread, if `context` still exists.
    template <typename Work, typename Done>
    void run(Work work, QObject* context, Done done) {
        post([this, work = std::move(work), alive = QPointer(context), done](HistoryStore& store) {
            QMetaObject::invokeMethod(
                this,
                [answer = work(store), alive, done] {
                    if (alive) {
                        done(answer);
                    }
                },
                Qt::QueuedConnection);
        });
    }

    /// The same for `question(database)`. If the store cannot be read, the answer is an empty one.
    template <typename Question, typename Done>
    void ask(Question question, QObject* context, Done done) {
        run(
            [question = std::move(question)](HistoryStore& store) {
                std::invoke_result_t<Question, Database&> answer{};
                store.use([&](Database& database) { answer = question(database); });
                return answer;
            },
            context, std::move(done));
    }

    /// The same, but with no file yet the answer is an empty one at once, and no file is made.
    template <typename Question, typename Done>
    void askIfStored(Question question, QObject* context, Done done) {
        if (worker_ || QFileInfo::exists(path_)) {
            ask(std::move(question), context, std::move(done));
        } else {
            done(std::invoke_result_t<Question, Database&>());
        }
    }

    /// For an answer without which a game cannot be shown. With no file yet, it is an empty one
    /// that comes at once.
    template <typename Work>
    auto promise(Work work) {
        const auto answer =
            std::make_shared<std::promise<std::invoke_result_t<Work, HistoryStore&>>>();
        auto future = answer->get_future();
        if (worker_ || QFileInfo::exists(path_)) {
            post([answer, work](HistoryStore& store) { answer->set_value(work(store)); });
        } else {
            answer->set_value({});
        }
        return future;
    }

    /// Starts to look for the last unfinished game, of any kind if `game` is empty.
    Unfinished takeUnfinished(const QString& game = {}) {
        return promise([game](HistoryStore& store) { return store.takeUnfinished(game); });
    }

    const QString& path() const { return path_; }
    /// Stores the games in play, and waits three seconds at most for that. For when the process may
    /// be ended without warning.
    void flush();

signals:
    void aboutToFlush();
    /// Games of another history were added.
    void imported();
    /// The player has read the report of an import, which added replays under these names.
    void playersImported(const QStringList& names);
    /// Stored games have been given their figures.
    void measured();
    void troubled(const surefoot::records::Trouble& trouble);
    void earned(const surefoot::records::Achievement& achievement);

private:
    void post(std::function<void(HistoryStore&)> work);
    /// On the store's thread. What could not be written must not wait for another move.
    void retryLater();

    QString path_;
    QThread thread_;
    /// These three belong to the thread, which starts with the first work.
    std::unique_ptr<QObject> worker_;
    std::unique_ptr<HistoryStore> store_;
    bool willRetry_ = false;
};

} // namespace surefoot::records

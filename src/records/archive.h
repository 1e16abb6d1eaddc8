#pragma once

#include "records/vault.h"

#include <QFileInfo>
#include <QObject>
#include <QPointer>
#include <QThread>

#include <future>

namespace surefoot::records {

using Unfinished = std::future<std::optional<StoredGame>>;

/// The window's way to the store. All the work is done in order on a thread of its own, so a
/// click never waits for the disk, and a question sees every save that came before it.
class Archive : public QObject {
    Q_OBJECT

public:
    explicit Archive(QString path, QObject* parent = nullptr);
    /// Waits until all that was asked for is done.
    ~Archive() override;

    /// Calls `work(vault)` on the store's thread, so `work` must own all that it reads. Then calls
    /// `done(answer)` on this thread, if `context` still exists.
    template <typename Work, typename Done>
    void run(Work work, QObject* context, Done done) {
        post([this, work = std::move(work), alive = QPointer(context), done](Vault& vault) {
            QMetaObject::invokeMethod(
                this,
                [answer = work(vault), alive, done] {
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
            [question = std::move(question)](Vault& vault) {
                std::invoke_result_t<Question, Database&> answer{};
                vault.use([&](Database& database) { answer = question(database); });
                return answer;
            },
            context, std::move(done));
    }

    /// For an answer without which a game cannot be shown. With no file yet, it is an empty one
    /// that comes at once.
    template <typename Work>
    auto promise(Work work) {
        const auto answer = std::make_shared<std::promise<std::invoke_result_t<Work, Vault&>>>();
        auto future = answer->get_future();
        if (desk_ || QFileInfo::exists(path_)) {
            post([answer, work](Vault& vault) { answer->set_value(work(vault)); });
        } else {
            answer->set_value({});
        }
        return future;
    }

    /// Starts to look for the last unfinished game, of any kind if `game` is empty.
    Unfinished takeUnfinished(const QString& game = {}) {
        return promise([game](Vault& vault) { return vault.takeUnfinished(game); });
    }

    const QString& path() const { return path_; }
    /// Stores the games in play, and waits three seconds at most for that. For when the process may
    /// be ended without warning.
    void flush();

signals:
    void aboutToFlush();
    void troubled(const surefoot::records::Trouble& trouble);
    void earned(const surefoot::records::Achievement& achievement);

private:
    void post(std::function<void(Vault&)> work);
    /// On the store's thread. What could not be written must not wait for another move.
    void retryLater();

    QString path_;
    QThread thread_;
    /// These three belong to the thread, which starts with the first work.
    std::unique_ptr<QObject> desk_;
    std::unique_ptr<Vault> vault_;
    bool willRetry_ = false;
};

} // namespace surefoot::records

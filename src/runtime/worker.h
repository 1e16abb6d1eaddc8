#pragma once

#include <QObject>
#include <QThreadPool>

#include <memory>
#include <stop_token>

namespace surefoot {

/// Runs jobs off the window's thread. A newer job makes the older one stale: that is asked to stop,
/// may still run beside it, and has its answer dropped.
class Worker : public QObject {
public:
    explicit Worker(QObject* parent = nullptr) : QObject(parent) {}
    ~Worker() override;

    /// Calls `work(stop_token)` on another thread, so `work` must own all that it reads. Then
    /// calls `done(answer)` on this thread.
    template <typename Work, typename Done>
    void run(Work work, Done done) {
        cancel();
        pool_.start([this, stop = stop_.get_token(), work = std::move(work), done] {
            auto answer = std::make_shared<decltype(work(stop))>(work(stop));
            const auto deliver = [stop, answer, done] {
                if (!stop.stop_requested()) {
                    done(std::move(*answer));
                }
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    }

    void cancel();

private:
    std::stop_source stop_;
    QThreadPool pool_;
};

} // namespace surefoot

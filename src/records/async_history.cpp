#include "records/async_history.h"

#include <QTimer>

#include <utility>

namespace surefoot::records {

AsyncHistory::AsyncHistory(QString path, QObject* parent)
    : QObject(parent), path_(std::move(path)) {}

AsyncHistory::~AsyncHistory() {
    if (worker_) {
        QMetaObject::invokeMethod(worker_.get(), [this] {
            store_.reset();
            thread_.quit();
        });
        thread_.wait();
    }
}

void AsyncHistory::post(std::function<void(HistoryStore&)> work) {
    if (!worker_) {
        store_ = std::make_unique<HistoryStore>(path_, [this](const Trouble& trouble) {
            QMetaObject::invokeMethod(
                this, [this, trouble] { emit troubled(trouble); }, Qt::QueuedConnection);
        });
        worker_ = std::make_unique<QObject>();
        worker_->moveToThread(&thread_);
        thread_.start();
    }
    QMetaObject::invokeMethod(worker_.get(), [this, work = std::move(work)] {
        work(*store_);
        retryLater();
    });
}

void AsyncHistory::retryLater() {
    if (store_->hasUnsaved() && !std::exchange(willRetry_, true)) {
        QTimer::singleShot(1000, worker_.get(), [this] {
            willRetry_ = false;
            if (store_ && store_->hasUnsaved()) {
                store_->retry();
                retryLater();
            }
        });
    }
}

void AsyncHistory::flush() {
    emit aboutToFlush();
    if (worker_) {
        promise([](HistoryStore&) { return true; }).wait_for(std::chrono::seconds(3));
    }
}

} // namespace surefoot::records

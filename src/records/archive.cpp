#include "records/archive.h"

#include <QTimer>

#include <utility>

namespace surefoot::records {

Archive::Archive(QString path, QObject* parent) : QObject(parent), path_(std::move(path)) {}

Archive::~Archive() {
    if (desk_) {
        QMetaObject::invokeMethod(desk_.get(), [this] {
            vault_.reset();
            thread_.quit();
        });
        thread_.wait();
    }
}

void Archive::post(std::function<void(Vault&)> work) {
    if (!desk_) {
        vault_ = std::make_unique<Vault>(path_, [this](const Trouble& trouble) {
            QMetaObject::invokeMethod(
                this, [this, trouble] { emit troubled(trouble); }, Qt::QueuedConnection);
        });
        desk_ = std::make_unique<QObject>();
        desk_->moveToThread(&thread_);
        thread_.start();
    }
    QMetaObject::invokeMethod(desk_.get(), [this, work = std::move(work)] {
        work(*vault_);
        retryLater();
    });
}

void Archive::retryLater() {
    if (vault_->hasUnsaved() && !std::exchange(willRetry_, true)) {
        QTimer::singleShot(1000, desk_.get(), [this] {
            willRetry_ = false;
            if (vault_ && vault_->hasUnsaved()) {
                vault_->retry();
                retryLater();
            }
        });
    }
}

void Archive::flush() {
    emit aboutToFlush();
    if (desk_) {
        promise([](Vault&) { return true; }).wait_for(std::chrono::seconds(3));
    }
}

} // namespace surefoot::records

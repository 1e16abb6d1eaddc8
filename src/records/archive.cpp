#include "records/archive.h"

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
    QMetaObject::invokeMethod(desk_.get(), [this, work = std::move(work)] { work(*vault_); });
}

} // namespace surefoot::records

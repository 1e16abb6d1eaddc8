#include "records/archive.h"

#include <QFileInfo>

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

std::future<std::optional<StoredGame>> Archive::takeUnfinished(const QString& game) {
    const auto answer = std::make_shared<std::promise<std::optional<StoredGame>>>();
    std::future<std::optional<StoredGame>> future = answer->get_future();
    if (QFileInfo::exists(path_)) {
        post([answer, game](Vault& vault) { answer->set_value(vault.takeUnfinished(game)); });
    } else {
        answer->set_value(std::nullopt);
    }
    return future;
}

} // namespace surefoot::records

#pragma once

#include "records/archive.h"
#include "shell/records/ledger.h"

#include <QObject>

namespace Ui {
class RecordsDialog;
}

namespace surefoot {

/// The history of the records dialog: its filters, its order, and its export.
class HistoryTab : public QObject {
    Q_OBJECT

public:
    HistoryTab(Ui::RecordsDialog& ui, records::Archive& archive, const Ledger& ledger);

    void setCategories(const QList<records::Category>& categories);
    void load();
    /// Also those whose page has not come into view.
    void withChosen(std::function<void(const QList<records::Entry>&)> done);
    void exportTo(const QString& path);

private:
    Ui::RecordsDialog& ui_;
    records::Archive& archive_;
    const Ledger& ledger_;
    QList<records::Category> categories_;
    records::Selection selection_;
    /// Pages of an earlier selection are dropped.
    int loads_ = 0;
};

} // namespace surefoot

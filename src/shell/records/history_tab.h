#pragma once

#include "page/records_spec.h"
#include "records/async_history.h"

#include <QObject>

namespace Ui {
class RecordsView;
}

namespace surefoot {

/// The history of the Records page: its filters, its order, and its export.
class HistoryTab : public QObject {
    Q_OBJECT

public:
    HistoryTab(Ui::RecordsView& ui, records::AsyncHistory& history, const RecordsSpec& spec);

    void setCategories(const QList<records::Category>& categories);
    void load();
    /// Also those whose page has not come into view.
    void withChosen(std::function<void(const QList<records::Entry>&)> done);
    void exportTo(const QString& path);

private:
    /// The usual columns, and the figure that is chosen, by which it is then sorted.
    void showColumns();
    void takeRange();

    Ui::RecordsView& ui_;
    records::AsyncHistory& history_;
    const RecordsSpec& spec_;
    QList<Column> figures_;
    QList<records::Category> categories_;
    records::Selection selection_;
    /// Pages of an earlier selection are dropped.
    int loads_ = 0;
};

} // namespace surefoot

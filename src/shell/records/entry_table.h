#pragma once

#include "page/records_spec.h"

#include <QTableView>

namespace surefoot {

/// Games in rows. It asks for them a page at a time, as they come into view.
class EntryTable : public QTableView {
    Q_OBJECT

public:
    static constexpr int kPageSize = 200;

    explicit EntryTable(QWidget* parent = nullptr);

    /// A ranking keeps its order, and comes with all its rows.
    void setColumns(const QList<Column>& columns, bool ranking, bool numbered = true);
    /// Shows that it is sorted so, and tells nobody.
    void showOrder(int column, bool descending);
    void setRows(qint64 count, const QList<records::Entry>& firstPage);
    /// The next rows open at the same place, and not at the top.
    void keepPlace() { keptRow_ = std::max(0, currentIndex().row()); }
    void addPage(int page, const QList<records::Entry>& entries);
    /// Those that are loaded.
    QList<records::Entry> selectedEntries() const;
    QList<qint64> loadedIds() const;
    /// Puts these in the place of the rows with their ids.
    void renew(const QList<records::Entry>& entries);

signals:
    void pageWanted(int page);
    void orderWanted(const surefoot::Column& column, bool descending);
    void chosenChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Rows;

    void fitColumns();

    Rows* rows_;
    bool filled_ = false;
    int keptRow_ = 0;
};

} // namespace surefoot

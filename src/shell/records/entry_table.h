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

    /// A ranking is numbered from 1, and has all its rows in its first page.
    void setColumns(const QList<Column>& columns, bool ranking);
    void setRows(qint64 count, const QList<records::Entry>& firstPage);
    /// The next rows open at the same place, and not at the top.
    void keepPlace() { keptRow_ = std::max(0, currentIndex().row()); }
    void addPage(int page, const QList<records::Entry>& entries);
    /// Those that are loaded.
    QList<records::Entry> selectedEntries() const;

signals:
    void pageWanted(int page);
    void orderWanted(surefoot::records::Order order, bool descending);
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

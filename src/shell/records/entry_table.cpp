#include "shell/records/entry_table.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace surefoot {

namespace {

/// Lines a cell's text up with its heading, and leaves the focus to the row's highlight.
class RoomyCell : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyleOptionViewItem inset = option;
        inset.rect.adjust(2, 0, -2, 0);
        inset.state.setFlag(QStyle::State_HasFocus, false);
        QStyledItemDelegate::paint(painter, inset, index);
    }
};

} // namespace

class EntryTable::Rows : public QAbstractTableModel {
public:
    explicit Rows(EntryTable& table) : QAbstractTableModel(&table), table_(table) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count_; }
    int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(columns.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) { // Copying asks for the current cell even if there is none.
            return {};
        }
        if (role == Qt::TextAlignmentRole) {
            return alignmentOf(index.column());
        }
        if (role != Qt::DisplayRole) {
            return {};
        }
        if (const int page = index.row() / kPageSize; !pages_.contains(page)) {
            pages_[page] = {};
            emit table_.pageWanted(page);
        }
        const records::Entry* const entry = entryAt(index.row());
        if (entry == nullptr) {
            return {};
        }
        const auto& text = columns[index.column()].text;
        return text ? text(*entry) : QLocale().toString(index.row() + 1);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole) {
            return alignmentOf(section);
        }
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? columns[section].title
                                                                        : QVariant();
    }

    const records::Entry* entryAt(int row) const {
        const auto page = pages_.constFind(row / kPageSize);
        return page != pages_.cend() && row % kPageSize < page->size() ? &page->at(row % kPageSize)
                                                                       : nullptr;
    }

    void reset(int count, const QList<records::Entry>& firstPage) {
        beginResetModel();
        count_ = count;
        pages_ = {{0, firstPage.mid(0, kPageSize)}};
        for (int page = 1; page * kPageSize < firstPage.size(); ++page) {
            pages_[page] = firstPage.mid(page * kPageSize, kPageSize);
        }
        endResetModel();
    }

    void addPage(int page, const QList<records::Entry>& entries) {
        pages_[page] = entries;
        emit dataChanged(index(0, 0), index(count_ - 1, columnCount({}) - 1));
    }

    template <typename Visit>
    void forEachLoaded(Visit visit) {
        for (QList<records::Entry>& page : pages_) {
            std::ranges::for_each(page, visit);
        }
    }

    QList<Column> columns;

private:
    QVariant alignmentOf(int column) const {
        return (Qt::AlignVCenter | (columns[column].isFigure ? Qt::AlignRight : Qt::AlignLeft))
            .toInt();
    }

    EntryTable& table_;
    int count_ = 0;
    /// An empty one has been asked for.
    mutable QHash<int, QList<records::Entry>> pages_;
};

EntryTable::EntryTable(QWidget* parent) : QTableView(parent), rows_(new Rows(*this)) {
    setModel(rows_);
    setItemDelegate(new RoomyCell(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(40);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &EntryTable::chosenChanged);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
            [this](int column, Qt::SortOrder order) {
                emit orderWanted(rows_->columns.value(column), order == Qt::DescendingOrder);
            });
}

void EntryTable::setColumns(const QList<Column>& columns, bool ranking, bool numbered) {
    rows_->columns = ranking && numbered ? QList<Column>{{.title = "#"}} + columns : columns;
    rows_->reset(0, {});
    horizontalHeader()->setSectionsClickable(!ranking);
    horizontalHeader()->setSortIndicatorShown(!ranking);
    showOrder(0, true);
    setSelectionMode(ranking ? SingleSelection : ExtendedSelection);
}

void EntryTable::setRows(qint64 count, const QList<records::Entry>& firstPage) {
    filled_ = true;
    rows_->reset(static_cast<int>(count), firstPage);
    scrollToTop();
    fitColumns();
    setCurrentIndex(rows_->index(std::min(std::exchange(keptRow_, 0), rows_->rowCount({}) - 1), 0));
    emit chosenChanged();
}

void EntryTable::addPage(int page, const QList<records::Entry>& entries) {
    rows_->addPage(page, entries);
    emit chosenChanged();
}

QList<records::Entry> EntryTable::selectedEntries() const {
    QList<records::Entry> entries;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            if (const records::Entry* const entry = rows_->entryAt(row)) {
                entries << *entry;
            }
        }
    }
    return entries;
}

void EntryTable::showOrder(int column, bool descending) {
    const QSignalBlocker quiet(this);
    horizontalHeader()->setSortIndicator(column,
                                         descending ? Qt::DescendingOrder : Qt::AscendingOrder);
}

QList<qint64> EntryTable::loadedIds() const {
    QList<qint64> ids;
    rows_->forEachLoaded([&](const records::Entry& entry) { ids << entry.id; });
    return ids;
}

void EntryTable::renew(const QList<records::Entry>& entries) {
    QHash<qint64, records::Entry> byId;
    for (const records::Entry& entry : entries) {
        byId[entry.id] = entry;
    }
    rows_->forEachLoaded([&](records::Entry& entry) { entry = byId.value(entry.id, entry); });
    fitColumns();
    viewport()->update();
}

void EntryTable::fitColumns() {
    QList<int> needs;
    int spare = viewport()->width();
    for (int column = 0; column < rows_->columns.size(); ++column) {
        needs << std::max({sizeHintForColumn(column) + 8, horizontalHeader()->minimumSectionSize(),
                           fontMetrics().horizontalAdvance(rows_->columns[column].title) + 26});
        spare -= needs.last();
    }
    for (int column = 0; column < needs.size(); ++column) {
        const bool isRank = !rows_->columns[column].text;
        const int share = isRank ? 0 : std::max(0, spare) / static_cast<int>(needs.size() - column);
        spare -= share;
        setColumnWidth(column, needs[column] + share);
    }
}

void EntryTable::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    viewport()->update(); // Or the focus ring would scroll along.
}

void EntryTable::resizeEvent(QResizeEvent* event) {
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 7 / 4);
    QTableView::resizeEvent(event);
    fitColumns();
}

void EntryTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (hasFocus()) {
        QPainter painter(viewport());
        painter.setPen(QPen(palette().highlight(), 3));
        painter.drawRect(QRectF(viewport()->rect()));
    }
    if (filled_ && rows_->rowCount({}) == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(viewport()->rect(), Qt::AlignCenter,
                         selectionMode() == SingleSelection ? tr("No ranked games yet")
                                                            : tr("No games to show"));
    }
}

} // namespace surefoot

#include "access/accessible_grid.h"

#include "access/grid_reader.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace surefoot {
namespace {

class AccessibleTile : public QAccessibleInterface, public QAccessibleTableCellInterface {
public:
    AccessibleTile(GridReader& reader, Point tile) : reader_(&reader), tile_(tile) {}

    bool isValid() const override { return reader_ && reader_->board().grid().contains(tile_); }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(view());
    }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        return isValid() && kind == QAccessible::Name ? reader_->nameOf(tile_) : QString();
    }

    QRect rect() const override {
        return isValid() ? reader_->board().areaOf(tile_).toRect().translated(
                               view()->mapToGlobal(QPoint()))
                         : QRect();
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = isSelected() && view()->hasFocus();
        state.invalid = !isValid();
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableCellInterface
                   ? static_cast<QAccessibleTableCellInterface*>(this)
                   : nullptr;
    }

    bool isSelected() const override { return isValid() && reader_->board().cursor() == tile_; }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    int columnIndex() const override { return tile_.x; }
    int rowIndex() const override { return tile_.y; }
    int columnExtent() const override { return 1; }
    int rowExtent() const override { return 1; }
    QAccessibleInterface* table() const override { return parent(); }

private:
    QWidget* view() const { return reader_ ? static_cast<QWidget*>(reader_->parent()) : nullptr; }

    QPointer<GridReader> reader_;
    Point tile_;
};

/// A tile's interface is made when it is first asked for, so a huge board costs nothing.
class AccessibleGrid : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    AccessibleGrid(QWidget* view, GridReader& reader)
        : QAccessibleWidget(view, QAccessible::Table), reader_(&reader) {}

    ~AccessibleGrid() override {
        for (const QAccessible::Id id : std::as_const(tiles_)) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    int childCount() const override { return grid().tileCount(); }
    QAccessibleInterface* child(int index) const override {
        return index < 0 || index >= childCount()
                   ? nullptr
                   : cellAt(index / columnCount(), index % columnCount());
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* const tile = dynamic_cast<const AccessibleTile*>(child);
        return tile == nullptr ? -1 : grid().indexOf({tile->columnIndex(), tile->rowIndex()});
    }

    QAccessibleInterface* childAt(int x, int y) const override {
        const QRectF first = reader_ ? reader_->board().areaOf({0, 0}) : QRectF(0, 0, 1, 1);
        const QPointF spot =
            (widget()->mapFromGlobal(QPointF(x, y)) - first.topLeft()) / first.width();
        return cellAt(qFloor(spot.y()), qFloor(spot.x()));
    }

    QAccessibleInterface* focusChild() const override { return selectedCells().value(0); }
    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    QAccessibleInterface* cellAt(int row, int column) const override {
        if (!grid().contains({column, row})) {
            return nullptr;
        }
        QAccessible::Id& id = tiles_[{row, column}];
        if (id == 0) {
            id = QAccessible::registerAccessibleInterface(
                new AccessibleTile(*reader_, {column, row}));
        }
        return QAccessible::accessibleInterface(id);
    }

    int rowCount() const override { return grid().height; }
    int columnCount() const override { return grid().width; }
    int selectedCellCount() const override { return reader_ ? 1 : 0; }
    QList<QAccessibleInterface*> selectedCells() const override {
        return reader_ ? QList{cellAt(reader_->board().cursor().y, reader_->board().cursor().x)}
                       : QList<QAccessibleInterface*>();
    }

    // A board has no headings, and its rows and columns cannot be selected.
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    QString columnDescription(int /*column*/) const override { return {}; }
    QString rowDescription(int /*row*/) const override { return {}; }
    int selectedColumnCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    QList<int> selectedColumns() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

private:
    Grid grid() const { return reader_ ? reader_->board().grid() : Grid(); }

    QPointer<GridReader> reader_;
    mutable QHash<std::pair<int, int>, QAccessible::Id> tiles_;
};

QAccessibleInterface* makeGrid(const QString& /*className*/, QObject* object) {
    auto* const reader = object->findChild<GridReader*>({}, Qt::FindDirectChildrenOnly);
    return reader == nullptr ? nullptr : new AccessibleGrid(static_cast<QWidget*>(object), *reader);
}

} // namespace

void installAccessibleGrids() {
    QAccessible::installFactory(makeGrid); // A second time, it does nothing.
}

// Merely naming a widget makes its interface, whether or not a reader is listening.
void forgetInterfaceOf(QWidget& view) {
    QAccessible::deleteAccessibleInterface(
        QAccessible::uniqueId(QAccessible::queryAccessibleInterface(&view)));
}

} // namespace surefoot

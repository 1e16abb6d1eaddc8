#include "access/grid_reader.h"

#include "access/accessible_grid.h"
#include "access/announcer.h"

#include <QAccessible>
#include <QEvent>

namespace surefoot {
namespace {

void notify(QAccessibleInterface* about, QAccessible::Event what) {
    QAccessibleEvent event(about, what);
    QAccessible::updateAccessibility(&event);
}

} // namespace

GridReader::GridReader(QWidget& view, Board board)
    : QObject(&view), view_(view), board_(std::move(board)) {
    installAccessibleGrids();
    forgetInterfaceOf(view);
    view.installEventFilter(this);
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &GridReader::tell);
}

GridReader::~GridReader() {
    setParent(nullptr);
    forgetInterfaceOf(view_);
}

QString GridReader::placeOf(Point tile) {
    return tr("row %L1, column %L2").arg(tile.y + 1).arg(tile.x + 1);
}

QString GridReader::nameOf(Point tile) const {
    return tr("%1, %2", "a tile's state, and its place").arg(board_.stateOf(tile), placeOf(tile));
}

void GridReader::refresh() {
    if (QAccessible::isActive()) {
        soon_.start(0);
    }
}

void GridReader::announce(const QString& text) {
    if (QAccessible::isActive()) {
        pending_ << text;
        soon_.start(0);
    }
}

void GridReader::readNeighbours(bool diagonals) {
    const QString ways[] = {
        tr("up left: %1"), tr("up: %1"),        tr("up right: %1"), tr("left: %1"),      {},
        tr("right: %1"),   tr("down left: %1"), tr("down: %1"),     tr("down right: %1")};
    QStringList parts;
    for (int way = 0; way < std::ssize(ways); ++way) {
        const Point tile{board_.cursor().x + way % 3 - 1, board_.cursor().y + way / 3 - 1};
        if (!ways[way].isEmpty() && (diagonals || way % 2 == 1) && board_.grid().contains(tile)) {
            parts << ways[way].arg(board_.stateOf(tile));
        }
    }
    announce(parts.join("; "));
}

bool GridReader::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        toldCursor_.reset();
        refresh();
    }
    return false;
}

void GridReader::tell() {
    QAccessibleInterface* const table = QAccessible::queryAccessibleInterface(&view_);
    if (std::exchange(toldGrid_, board_.grid()) != board_.grid()) {
        QAccessibleTableModelChangeEvent reset(&view_,
                                               QAccessibleTableModelChangeEvent::ModelReset);
        QAccessible::updateAccessibility(&reset);
        toldCursor_.reset();
    }
    const Point cursor = board_.cursor();
    QAccessibleInterface* const cell = table->child(toldGrid_.indexOf(cursor));
    const bool moved = std::exchange(toldCursor_, cursor) != cursor;
    const bool renamed = std::exchange(toldName_, nameOf(cursor)) != nameOf(cursor);
    QStringList news = std::exchange(pending_, {});
    if (cell == nullptr) {
        return;
    }
    if (moved && view_.hasFocus()) {
        notify(cell, QAccessible::Focus);
    } else if (renamed) {
        notify(cell, QAccessible::NameChanged);
        if (view_.hasFocus()) { // Orca passes over a cell's new name.
            news.prepend(board_.stateOf(cursor));
        }
    }
    if (!news.isEmpty()) {
        proclaim(view_, news.join('\n'));
    }
}

void announce(QWidget& view, const QString& text) {
    auto* const reader = view.findChild<GridReader*>({}, Qt::FindDirectChildrenOnly);
    if (reader != nullptr && view.focusProxy() == nullptr) {
        reader->announce(text);
    } else if (QAccessible::isActive()) {
        proclaim(view, text);
    }
}

} // namespace surefoot

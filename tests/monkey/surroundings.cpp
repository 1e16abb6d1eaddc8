#include "monkey/monkey.h"

namespace surefoot::test {

void Monkey::pass(Milliseconds time) {
    for (; time > 0; time -= 500) {
        w_->pass(std::min<Milliseconds>(time, 500));
        if (arcade::Session* const arcade = session()) {
            arcade->advance();
        }
        if (Playback* const replay = page().replay()) {
            replay->advance();
        }
    }
}

void Monkey::passTime() {
    if (oneIn(25)) {
        w_->now += 3'600'000; // The machine slept.
    }
    pass(1 + random_.below(oneIn(10) ? 90'000 : 1500));
}

void Monkey::resize() {
    QWidget& window = QApplication::activePopupWidget() != nullptr ? w_->window : top();
    const QPoint size = anyPlace(oneIn(6) ? QRect(1, 1, 1900, 1100) : QRect(1, 1, 900, 700));
    window.resize(size.x(), size.y());
}

void Monkey::goAway() {
    if (oneIn(2)) {
        QWidget other;
        other.show();
        other.activateWindow();
        QCoreApplication::processEvents();
        passTime();
    } else {
        const Qt::WindowStates state = w_->window.windowState();
        w_->window.setWindowState(state | Qt::WindowMinimized);
        QCoreApplication::processEvents();
        passTime();
        w_->window.setWindowState(oneIn(4) ? state ^ Qt::WindowMaximized : state);
    }
}

void Monkey::read(QAccessibleInterface* part, int depth) {
    if (part == nullptr || !part->isValid()) {
        return;
    }
    part->text(QAccessible::Name);
    part->text(QAccessible::Description);
    part->text(QAccessible::Value);
    part->parent();
    const QPoint place = anyPlace(part->rect());
    if (part->state().invisible || depth == 0) {
        return;
    }
    part->childAt(place.x(), place.y());
    part->focusChild();
    if (QAccessibleTableInterface* const table = part->tableInterface();
        table != nullptr && !part->object()->inherits("QAbstractItemView")) {
        const QPoint tile = anyPlace({0, 0, table->columnCount(), table->rowCount()});
        QAccessibleInterface* const cell = table->cellAt(tile.y(), tile.x());
        require(cell != nullptr && part->child(part->indexOfChild(cell)) == cell &&
                    !cell->text(QAccessible::Name).isEmpty(),
                "every tile has a place and a name");
        require(!table->selectedCells().contains(nullptr), "the cursor is on the board");
        heldTiles_ << QAccessible::uniqueId(cell);
        ++seen_["tables read"];
    }
    const int count = part->childCount();
    for (int child = 0; child < std::min(count, 20); ++child) {
        read(part->child(count > 20 ? random_.below(count) : child), depth - 1);
    }
}

void Monkey::readScreen() {
    // A screen reader may ask about a tile of a board that is long gone.
    for (const QAccessible::Id id : std::exchange(heldTiles_, {})) {
        read(QAccessible::accessibleInterface(id), 0);
    }
    read(QAccessible::queryAccessibleInterface(&top()), 10);
}

} // namespace surefoot::test

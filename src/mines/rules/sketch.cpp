#include "mines/rules/sketch.h"

#include "mines/rules/game.h"

namespace surefoot::mines {
namespace {

void paint(Position& position, int tile, Brush brush) {
    if (brush == Brush::Flag || brush == Brush::Mine) {
        position.flag(tile);
    } else if (brush < Brush::Covered) {
        position.open(tile, static_cast<int>(brush));
    } else {
        position.close(tile);
    }
}

void paint(Layout& layout, int tile, Brush brush) {
    const Point place = layout.grid().pointOf(tile);
    if (brush != Brush::Flag && brush != Brush::Mine) {
        layout.setMine(tile, false);
        layout.setStart(brush == Brush::Start ? place : layout.start());
    } else if (layout.mineCount() + 1 < layout.grid().tileCount()) {
        layout.setMine(tile, true);
        layout.setStart(layout.start() == place ? std::nullopt : layout.start());
    }
}

} // namespace

BoardSize sizeOf(const Sketch& sketch) {
    return std::visit([](const auto& board) { return board.size(); }, sketch);
}

Position shownOf(const Sketch& sketch) {
    const auto* const layout = std::get_if<Layout>(&sketch);
    if (layout == nullptr) {
        return std::get<Position>(sketch);
    }
    Position shown(layout->size());
    for (int tile = 0; tile < shown.grid().tileCount(); ++tile) {
        layout->hasMine(tile) ? shown.flag(tile) : shown.open(tile, layout->number(tile));
    }
    return shown;
}

Sketch painted(Sketch sketch, Point tile, Brush brush) {
    std::visit([&](auto& board) { paint(board, board.grid().indexOf(tile), brush); }, sketch);
    return sketch;
}

Brush togglingBrush(const Sketch& sketch, Point tile) {
    return shownOf(sketch).isFlagged(sizeOf(sketch).grid.indexOf(tile)) ? Brush::Covered
                                                                        : Brush::Flag;
}

Sketch resized(const Sketch& sketch, BoardSize size) {
    const Position old = shownOf(sketch);
    const auto* const layout = std::get_if<Layout>(&sketch);
    Sketch result = layout != nullptr
                        ? Sketch(Layout(size.grid))
                        : Position({size.grid, std::min(size.mines, size.grid.tileCount())});
    for (int tile = 0; tile < old.grid().tileCount(); ++tile) {
        const Point place = old.grid().pointOf(tile);
        Brush brush = old.isOpen(tile) ? static_cast<Brush>(old.number(tile))
                                       : (old.isFlagged(tile) ? Brush::Flag : Brush::Covered);
        brush = layout != nullptr && layout->start() == place ? Brush::Start : brush;
        if (size.grid.contains(place)) {
            result = painted(std::move(result), place, brush);
        }
    }
    return result;
}

Sketch ofOtherKind(const Sketch& sketch) {
    if (const auto* const layout = std::get_if<Layout>(&sketch)) {
        Game game(*layout);
        if (layout->start()) {
            game.apply({Action::Dig, *layout->start()});
        }
        return game.position();
    }
    const auto& position = std::get<Position>(sketch);
    Layout layout(position.grid());
    for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
        paint(layout, tile, position.isFlagged(tile) ? Brush::Mine : Brush::Safe);
    }
    return layout;
}

Sketch cleared(const Sketch& sketch) {
    return std::holds_alternative<Layout>(sketch) ? Sketch(Layout(sizeOf(sketch).grid))
                                                  : Position(sizeOf(sketch));
}

} // namespace surefoot::mines

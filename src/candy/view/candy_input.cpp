#include "candy/view/candy_input.h"

#include <QtMath>

namespace surefoot::candy {
namespace {

constexpr double kDragToSwap = 0.4;

std::optional<int> tileAt(QPointF spot) {
    const Point tile{qFloor(spot.x()), qFloor(spot.y())};
    return kTrayGrid.contains(tile) ? std::optional(kTrayGrid.indexOf(tile)) : std::nullopt;
}

} // namespace

void CandyInput::press(QPointF spot) {
    cursorShown_ = false;
    pointer_ = spot;
    hover_ = tileAt(spot);
    pressedAt_ = hover_ ? std::optional(spot) : std::nullopt;
    cursor_ = hover_.value_or(cursor_);
}

void CandyInput::move(std::optional<QPointF> spot) {
    if (std::exchange(pointer_, spot) != spot && !session_.clock().isPaused()) {
        hover_ = spot ? tileAt(*spot) : std::nullopt;
        cursorShown_ = cursorShown_ && !hover_;
        cursor_ = hover_.value_or(cursor_);
    }
    if (!pressedAt_ || !spot || !isFruit(tray()[*tileAt(*pressedAt_)])) {
        return;
    }
    const QPointF way = *spot - *pressedAt_;
    const bool sideways = std::abs(way.x()) > std::abs(way.y());
    const double along = sideways ? way.x() : way.y();
    if (std::abs(along) >= kDragToSwap) {
        const QPointF from = *std::exchange(pressedAt_, std::nullopt);
        picked_.reset();
        if (const auto to =
                tileAt(from + (sideways ? QPointF(1, 0) : QPointF(0, 1)) * (along > 0 ? 1 : -1))) {
            session_.play(swapping({*tileAt(from), *to}));
        }
    }
}

void CandyInput::release(QPointF spot) {
    move(spot);
    const std::optional<QPointF> from = std::exchange(pressedAt_, std::nullopt);
    if (!from || !hover_) {
        return;
    }
    // A press on candy is taken back by letting go away from its group.
    const int pressed = *tileAt(*from);
    const std::vector<int> group = groupAt(tray(), pressed);
    if (!isCandy(tray()[pressed]) || std::count(group.begin(), group.end(), *hover_) > 0) {
        choose(pressed);
    }
}

void CandyInput::choose(int tile) {
    const std::optional<int> before = std::exchange(picked_, std::nullopt);
    if (isCandy(tray()[tile])) {
        session_.play(crushing(tile));
    } else if (!isFruit(tray()[tile])) {
        return;
    } else if (before && areSideBySide(*before, tile)) {
        session_.play(swapping({*before, tile}));
    } else if (before != tile) {
        picked_ = tile;
    }
}

void CandyInput::step(Point way) {
    const Point from = kTrayGrid.pointOf(picked_.value_or(cursor_));
    cursor_ = kTrayGrid.indexOf(kTrayGrid.clamped({from.x + way.x, from.y + way.y}));
    cursorShown_ = true;
    if (const std::optional<int> fruit = std::exchange(picked_, std::nullopt)) {
        session_.play(swapping({*fruit, cursor_}));
    }
}

void CandyInput::act() {
    // With no tile highlighted, a key only shows the cursor.
    if (const std::optional<int> tile = pointedAt()) {
        choose(*tile);
    } else {
        cursorShown_ = true;
    }
}

bool CandyInput::dropPick() {
    pressedAt_.reset();
    return std::exchange(picked_, std::nullopt).has_value();
}

} // namespace surefoot::candy

#include "mines/training/layout_changes.h"

#include "mines/coach/shapes.h"

#include <algorithm>
#include <map>

namespace surefoot::mines {
namespace {

constexpr int kMostTries = 64;

/// Whether the mines under the undecided tiles, a bit for each tile, give every number its need.
bool meetsNumbers(const Shape& shape, unsigned mines) {
    return std::ranges::all_of(shape.numbers, [&](const Shape::Number& number) {
        int around = 0;
        for (std::size_t place = 0; place < shape.tiles.size(); ++place) {
            const bool touches = squaredDistance(shape.tiles[place].place, number.place) <= 2;
            around += touches && (mines >> place & 1) != 0 ? 1 : 0;
        }
        return around == number.need;
    });
}

unsigned drawMinesOf(const Shape& shape, Random& random) {
    for (;;) {
        unsigned mines = 0;
        for (std::size_t place = 0; place < shape.tiles.size(); ++place) {
            const Shape::Mark mark = shape.tiles[place].mark;
            if (mark == Shape::Mark::Mine ||
                (mark == Shape::Mark::Undecided && random.below(2) == 0)) {
                mines |= 1U << place;
            }
        }
        if (meetsNumbers(shape, mines)) {
            return mines;
        }
    }
}

/// Whether each tile that the shape covers has a mine. Empty if it does not fit there.
std::map<int, bool> placeShape(const Shape& shape, int knownMines, const Layout& layout,
                               Random& random) {
    const Grid grid = layout.grid();
    const Point first = grid.pointOf(random.below(grid.tileCount()));
    const auto placed = [&](Point place) {
        return Point{first.x + place.x - shape.numbers.front().place.x,
                     first.y + place.y - shape.numbers.front().place.y};
    };
    std::map<int, bool> fixed;
    const unsigned mines = drawMinesOf(shape, random);
    for (std::size_t place = 0; place < shape.tiles.size(); ++place) {
        if (const Point point = placed(shape.tiles[place].place); !shape.tiles[place].isExtra) {
            if (!grid.contains(point) ||
                isKeptClear(grid, point, *layout.start(), FirstClick::Opening)) {
                return {};
            }
            fixed[grid.indexOf(point)] = (mines >> place & 1) != 0;
        }
    }
    for (const Shape::Number& number : shape.numbers) {
        if (!grid.contains(placed(number.place))) {
            return {};
        }
        fixed[grid.indexOf(placed(number.place))] = false;
    }
    std::vector<int> around;
    for (const Shape::Number& number : shape.numbers) {
        grid.forEachNeighbour(grid.indexOf(placed(number.place)), [&](int tile) {
            if (fixed.emplace(tile, false).second &&
                !isKeptClear(grid, grid.pointOf(tile), *layout.start(), FirstClick::Opening)) {
                around.push_back(tile);
            }
        });
    }
    for (; knownMines > 0 && !around.empty(); --knownMines) {
        fixed[around[random.below(static_cast<int>(around.size()))]] = true;
    }
    return fixed;
}

} // namespace

void moveMine(Layout& layout, FirstClick firstClick, Random& random) {
    const Grid grid = layout.grid();
    const bool staysNear = random.below(2) == 0;
    for (int tries = 0; tries < kMostTries; ++tries) {
        const int from = random.below(grid.tileCount());
        if (!layout.hasMine(from)) {
            continue;
        }
        Point to = grid.pointOf(staysNear ? from : random.below(grid.tileCount()));
        to.x += random.below(3) - 1;
        to.y += random.below(3) - 1;
        if (grid.contains(to) && !layout.hasMine(grid.indexOf(to)) &&
            !isKeptClear(grid, to, *layout.start(), firstClick)) {
            layout.setMine(from, false);
            layout.setMine(grid.indexOf(to), true);
            return;
        }
    }
}

bool plantPattern(Layout& layout, Pattern pattern, Random& random) {
    const Pattern plain = plainPatternOf(pattern);
    const std::span<const Shape> turns = turnsOf(pattern);
    if (turns.empty() || pattern == Pattern::SplitTwo) {
        return false;
    }
    int knownMines = plain != pattern ? 1 : 0;
    if (reducedPatternOf(plain) == plain) {
        knownMines = random.below(5);
    }
    std::map<int, bool> fixed;
    for (int tries = 0; tries < kMostTries && fixed.empty(); ++tries) {
        fixed = placeShape(turns[random.below(8)], knownMines, layout, random);
    }
    Layout changed = layout;
    for (const auto& [tile, mine] : fixed) {
        changed.setMine(tile, mine);
    }
    const Grid grid = layout.grid();
    for (int tries = 0; changed.mineCount() != layout.mineCount(); ++tries) {
        if (tries == 8 * kMostTries) {
            return false;
        }
        if (const int tile = random.below(grid.tileCount());
            !fixed.contains(tile) &&
            !isKeptClear(grid, grid.pointOf(tile), *layout.start(), FirstClick::Opening)) {
            changed.setMine(tile, changed.mineCount() < layout.mineCount());
        }
    }
    layout = std::move(changed);
    return true;
}

} // namespace surefoot::mines

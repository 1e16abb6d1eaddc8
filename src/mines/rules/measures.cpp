#include "mines/rules/measures.h"

#include <cmath>
#include <utility>

namespace surefoot::mines {
namespace {

std::optional<double> ratioOf(std::int64_t part, std::int64_t whole, double scale) {
    if (whole <= 0) {
        return std::nullopt;
    }
    return scale * static_cast<double>(part) / static_cast<double>(whole);
}

} // namespace

std::optional<double> Measures::bbbvPerSecond() const {
    return ratioOf(solved, time, 1000);
}

std::optional<double> Measures::efficiency() const {
    return ratioOf(solved, clicks, 100);
}

std::optional<Milliseconds> Measures::estimatedTime() const {
    const std::optional<double> estimate = ratioOf(bbbv, solved, static_cast<double>(time));
    return estimate && time > 0 ? std::optional<Milliseconds>(std::llround(*estimate))
                                : std::nullopt;
}

int bbbv(const Layout& layout) {
    return static_cast<int>(measureBoard(layout, Position(layout.size())).bbbv);
}

Measures measureBoard(const Layout& layout, const Position& position) {
    const Grid grid = layout.grid();
    std::vector<std::uint8_t> inOpening(grid.tileCount());
    std::vector<int> pending;
    Measures measures;
    for (int first = 0; first < grid.tileCount(); ++first) {
        if (inOpening[first] || !layout.isZero(first)) {
            continue;
        }
        bool whole = position.isOpen(first);
        inOpening[first] = 1;
        for (pending = {first}; !pending.empty();) {
            const int zero = pending.back();
            pending.pop_back();
            grid.forEachNeighbour(zero, [&](int tile) {
                whole = whole && position.isOpen(tile);
                if (std::exchange(inOpening[tile], 1) == 0 && layout.isZero(tile)) {
                    pending.push_back(tile);
                }
            });
        }
        ++measures.bbbv;
        measures.solved += whole ? 1 : 0;
    }
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        const int lone = inOpening[tile] ^ 1;
        measures.bbbv += lone & (layout.hasMine(tile) ? 0 : 1);
        measures.solved += lone & (position.isOpen(tile) ? 1 : 0);
    }
    return measures;
}

} // namespace surefoot::mines

#include "mines/solver/pocket.h"

#include <cstring>

namespace surefoot::mines {

PocketFinder::PocketFinder(const Knowledge& knowledge)
    : knowledge_(knowledge), cells_(knowledge.cellCount()), fresh_(knowledge.cellCount()) {
    for (int y = 0; y < knowledge.grid().height; ++y) {
        std::fill_n(&fresh_[knowledge.cellOf({0, y})], knowledge.grid().width, 1);
    }
    for (unsigned ring = 0; ring < stepsOf_.size(); ++ring) {
        int* step = stepsOf_[ring].data();
        forEachBit(ring, [&](int direction) { *step++ = knowledge.neighbour(0, direction); });
    }
}

// On a dense board nearly all of the generator's time is spent here. So eight cells are always
// written, without a branch, and only the fresh ones are kept.
void PocketFinder::find(Cell first) {
    std::uint8_t* const fresh = fresh_.data();
    Cell* const cells = cells_.data();
    const Steps steps = stepsOf_.back();
    doors_.clear();
    cells[0] = first;
    fresh[first] = 0;
    std::size_t count = 1;
    for (std::size_t next = 0; next < count; ++next) {
        const Cell cell = cells[next];
        if (knowledge_.fact(cell) == Fact::Mine && knowledge_.openAround(cell) != 0) {
            doors_.push_back(cell);
            continue;
        }
        if (!knowledge_.grid().isSquare()) {
            for (int direction = 0; direction < 8; ++direction) {
                cells[count] = knowledge_.neighbour(cell, direction);
                const std::uint8_t isFresh = std::exchange(fresh[cells[count]], 0);
                count += isFresh;
            }
            continue;
        }
        unsigned ring = 0;
        for (int direction = 7; direction >= 0; --direction) {
            ring += ring + fresh[cell + steps[direction]];
            fresh[cell + steps[direction]] = 0;
        }
        Steps reached = stepsOf_[ring];
        for (Cell& each : reached) {
            each += cell;
        }
        std::memcpy(cells + count, reached.data(), sizeof reached);
        count += ringSize(static_cast<Ring>(ring));
    }
    cellCount_ = count;
    for (const Cell cell : this->cells()) {
        fresh[cell] = 1;
    }
}

} // namespace surefoot::mines

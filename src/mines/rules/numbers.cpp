#include "mines/rules/numbers.h"

namespace surefoot::mines {
namespace {

int unopenedAround(const Position& position, int tile) {
    int unopened = 0;
    position.grid().forEachNeighbour(
        tile, [&](int other) { unopened += position.isOpen(other) ? 0 : 1; });
    return unopened;
}

} // namespace

bool showsNumber(const Position& position, int tile) {
    return position.isOpen(tile) && position.number(tile) > 0;
}

NumberState numberStateOf(const Position& position, int tile) {
    if (!showsNumber(position, tile)) {
        return NumberState::Unfinished;
    }
    const int flags = position.flagsAround(tile);
    if (flags > position.number(tile)) {
        return NumberState::TooManyFlags;
    }
    const bool finished = flags == position.number(tile) && flags == unopenedAround(position, tile);
    return finished ? NumberState::Finished : NumberState::Unfinished;
}

std::vector<int> neighboursToFlag(const Position& position, int tile) {
    std::vector<int> tiles;
    if (showsNumber(position, tile) && unopenedAround(position, tile) == position.number(tile)) {
        position.grid().forEachNeighbour(tile, [&](int other) {
            if (position.isDiggable(other)) {
                tiles.push_back(other);
            }
        });
    }
    return tiles;
}

} // namespace surefoot::mines

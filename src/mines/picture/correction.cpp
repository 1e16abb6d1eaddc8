#include "mines/picture/correction.h"

#include "mines/picture/rule_breaks.h"

namespace surefoot::mines {

std::vector<int> tilesToCorrect(const Position& position, const std::vector<int>& looks, int tile,
                                Brush brush) {
    const auto readingOf = [&](int each) {
        return std::pair(position.isOpen(each) ? position.number(each) : -1,
                         position.isFlagged(each));
    };
    std::vector<int> alike;
    Sketch corrected = position;
    for (int other = 0; other < position.grid().tileCount(); ++other) {
        if (looks[other] == looks[tile] && readingOf(other) == readingOf(tile)) {
            alike.push_back(other);
            corrected = painted(std::move(corrected), position.grid().pointOf(other), brush);
        }
    }
    const bool isOwnMove = position.isDiggable(tile) &&
                           (brush == Brush::Flag ? alike.size() > 8
                                                 : countRuleBreaks(std::get<Position>(corrected)) >
                                                       countRuleBreaks(position));
    return isOwnMove ? std::vector{tile} : alike;
}

} // namespace surefoot::mines

#include "mines/view/tile_look.h"

namespace surefoot::mines {

TileLook openLook(int number) {
    return {Ground::Open, number > 0 ? TileFigure::Number : TileFigure::None,
            static_cast<std::uint8_t>(number)};
}

TileLook lookOf(const Game& game, int tile) {
    const Position& position = game.position();
    if (position.isOpen(tile)) {
        return openLook(position.number(tile));
    }
    if (game.phase() == Phase::Won) {
        return {Ground::Closed, TileFigure::Flower};
    }
    if (game.phase() == Phase::Lost) {
        const bool mine = game.layout()->hasMine(tile);
        if (position.isFlagged(tile)) {
            return {Ground::Closed, mine ? TileFigure::Flag : TileFigure::WrongFlag};
        }
        if (mine) {
            return {game.hasExploded(tile) ? Ground::Hit : Ground::Blasted, TileFigure::Mine};
        }
    }
    return coveredLookOf(game, tile);
}

TileLook coveredLookOf(const Game& game, int tile) {
    if (game.position().isFlagged(tile)) {
        return {Ground::Closed, TileFigure::Flag};
    }
    if (game.position().isQuestioned(tile)) {
        return {Ground::Closed, TileFigure::Question};
    }
    const bool isStart = game.phase() == Phase::Ready && game.layout() &&
                         game.layout()->start() == game.grid().pointOf(tile);
    return {Ground::Closed, isStart ? TileFigure::Start : TileFigure::None};
}

unsigned scatter(Point tile) {
    unsigned hash =
        static_cast<unsigned>(tile.x) * 0x9e3779b1U + static_cast<unsigned>(tile.y) * 0x85ebca77U;
    hash = (hash ^ (hash >> 15)) * 0x2c1b3c6dU;
    return (hash ^ (hash >> 13)) >> 8;
}

} // namespace surefoot::mines

#include "mines/player/player.h"

#include "mines/rules/game.h"
#include "mines/solver/odds.h"

namespace surefoot::mines {

std::optional<Point> bestTile(const Position& position, int /*effort*/,
                              const std::stop_token& stop) {
    const std::optional<Odds> odds = Analyzer().analyze(position, Budget(kDefaultBudget, stop));
    std::optional<int> best;
    for (int tile = 0; odds && tile < position.grid().tileCount(); ++tile) {
        const Verdict verdict = odds->tiles[tile];
        if (verdict.fact == Fact::Safe) {
            return position.grid().pointOf(tile);
        }
        if (verdict.fact == Fact::Unknown &&
            (!best || verdict.mineChance < odds->tiles[*best].mineChance)) {
            best = tile;
        }
    }
    return best ? std::optional(position.grid().pointOf(*best)) : std::nullopt;
}

Point bestStart(Grid grid, FirstClick firstClick) {
    return firstClick == FirstClick::Safe ? Point{0, 0} : grid.clamped({3, 3});
}

bool wins(const Layout& layout, int effort) {
    Game game(layout);
    for (std::optional<Point> tile = layout.start(); !game.isOver();
         tile = bestTile(game.position(), effort)) {
        game.apply({Action::Dig, *tile});
    }
    return game.phase() == Phase::Won;
}

} // namespace surefoot::mines

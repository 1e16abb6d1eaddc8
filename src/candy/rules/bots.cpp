#include "candy/rules/bots.h"

#include "candy/rules/planner.h"

namespace surefoot::candy {
namespace {

Input moveBy(Bot bot, const Game& game, Random& random) {
    if (bot == Bot::LookAhead) {
        return plan(game).first;
    }
    const std::vector<Swap> swaps = legalSwaps(game.tray());
    if (swaps.empty()) {
        return crushing(bestCrush(game.tray()).value().tiles.front());
    }
    return swapping(bot == Bot::Greedy ? bestSwap(game.tray()).value()
                                       : swaps[random.below(static_cast<int>(swaps.size()))]);
}

std::string nameOfTile(int tile) {
    const Point place = kTrayGrid.pointOf(tile);
    return {static_cast<char>('a' + place.x), static_cast<char>('1' + place.y)};
}

} // namespace

std::vector<Input> playOut(Game& game, Bot bot, Random& random) {
    std::vector<Input> moves;
    while (!game.isOver()) {
        game.apply(moves.emplace_back(moveBy(bot, game, random)));
        game.forgetEvents();
    }
    return moves;
}

std::string textOf(const std::vector<Input>& moves) {
    std::string text;
    for (const Input move : moves) {
        const std::optional<Swap> swap = swapOf(move);
        text += text.empty() ? "" : " ";
        text += swap ? nameOfTile(swap->from) + nameOfTile(swap->to) : nameOfTile(move.value);
    }
    return text;
}

std::vector<Input> movesOf(std::string_view text) {
    const auto tileAt = [&](std::size_t place) {
        return kTrayGrid.indexOf({text[place] - 'a', text[place + 1] - '1'});
    };
    std::vector<Input> moves;
    for (std::size_t place = 0; place < text.size();) {
        const bool isSwap = place + 2 < text.size() && text[place + 2] != ' ';
        moves.push_back(isSwap ? swapping({tileAt(place), tileAt(place + 2)})
                               : crushing(tileAt(place)));
        place += isSwap ? 5 : 3;
    }
    return moves;
}

} // namespace surefoot::candy

#include "candy/rules/planner.h"

#include <algorithm>

namespace surefoot::candy {
namespace {

constexpr std::size_t kBeamWidth = 16;

struct PlanNode {
    Game game;
    Plan plan;
};

Outlook outlookOf(Game game) {
    const int standing = game.progress();
    // A level is won early only by the player's own crushes, after each of which the fruit falls.
    while (game.level() && !game.isOver()) {
        const std::optional<Crush> best = bestCrush(game.tray());
        if (!best) {
            break;
        }
        game.apply(crushing(best->tiles.front()));
    }
    if (!game.isOver()) {
        game.finish();
    }
    return {std::max(standing, game.progress()), game.isWon() ? game.swapsLeft().value_or(0) : 0,
            game.tally().score};
}

std::vector<Input> swapsOn(const Tray& tray) {
    std::vector<Input> moves;
    for (const Swap swap : legalSwaps(tray)) {
        moves.push_back(swapping(swap));
    }
    return moves;
}

std::vector<Input> crushesOn(const Tray& tray) {
    std::vector<Input> moves;
    for (const std::vector<int>& group : candyGroups(tray)) {
        moves.push_back(crushing(group.front()));
    }
    return moves;
}

PlanNode nodeAfter(Game game, Input move, Input first) {
    game.apply(move);
    const Outlook outlook = outlookOf(game);
    return {std::move(game), {first, outlook}};
}

std::vector<PlanNode> childrenOf(const std::vector<PlanNode>& nodes,
                                 std::vector<Input> (*movesOn)(const Tray&)) {
    std::vector<PlanNode> children;
    for (const PlanNode& node : nodes) {
        for (const Input move :
             node.game.isOver() ? std::vector<Input>() : movesOn(node.game.tray())) {
            children.push_back(nodeAfter(node.game, move, node.plan.first));
        }
    }
    return children;
}

/// The best few, each tray once. Among equals the earlier stays first.
std::vector<PlanNode> beamOf(std::vector<PlanNode> nodes) {
    std::vector<PlanNode*> order;
    order.reserve(nodes.size());
    for (PlanNode& node : nodes) {
        order.push_back(&node);
    }
    std::stable_sort(order.begin(), order.end(), [](const PlanNode* a, const PlanNode* b) {
        return a->plan.outlook > b->plan.outlook;
    });
    std::vector<PlanNode> beam;
    for (PlanNode* const node : order) {
        const auto isSame = [&](const PlanNode& kept) {
            return kept.game.tray() == node->game.tray();
        };
        if (beam.size() < kBeamWidth && std::ranges::none_of(beam, isSame)) {
            beam.push_back(std::move(*node));
        }
    }
    return beam;
}

} // namespace

Plan plan(const Game& game, std::optional<Input> first) {
    const Game seen = game.asSeen();
    std::vector<PlanNode> swapped;
    std::vector<PlanNode> crushed;
    std::vector<Input> moves = swapsOn(seen.tray());
    std::ranges::copy(crushesOn(seen.tray()), std::back_inserter(moves));
    for (const Input move : first ? std::vector{*first} : moves) {
        (swapOf(move) ? swapped : crushed).push_back(nodeAfter(seen, move, move));
    }
    std::optional<Plan> best;
    const auto narrow = [&](std::vector<PlanNode>& nodes) {
        nodes = beamOf(std::move(nodes));
        if (!nodes.empty() && (!best || nodes.front().plan.outlook > best->outlook)) {
            best = nodes.front().plan;
        }
    };
    // Lines that have just crushed have a beam of their own, since what they gain shows only later.
    for (int swaps = 1; swaps <= kPlannedSwaps; ++swaps) {
        std::ranges::move(childrenOf(crushed, swapsOn), std::back_inserter(swapped));
        narrow(swapped);
        narrow(crushed); // After the swaps, so that a swap wins a tie.
        if (swaps < kPlannedSwaps) {
            crushed = childrenOf(swapped, crushesOn);
            narrow(crushed);
            swapped = childrenOf(swapped, swapsOn);
        }
    }
    return best.value();
}

Effect effectOf(const Game& game, Input move) {
    using enum Effect::Reason;
    const Tray& before = game.tray();
    Game played = game.asSeen();
    played.apply(move);
    const std::optional<Swap> swap = swapOf(move);
    if (!swap) {
        const Crush crush = crushAt(before, move.value);
        const auto candyOn = [](const Tray& tray) {
            return static_cast<int>(std::ranges::count_if(tray, isCandy));
        };
        const auto taken =
            std::ranges::count_if(crush.tiles, [&](int tile) { return isCandy(before[tile]); });
        const int cascade =
            std::max(0, candyOn(played.tray()) - candyOn(before) + static_cast<int>(taken));
        Effect effect{move,           cascade > 0 ? FallMakesCandy : MakesRoom,
                      crush.points(), cascade,
                      Special::None,  crush.tiles};
        effect.reason = legalSwaps(before).empty() && cascade == 0 ? NoSwapLeft : effect.reason;
        effect.reason = played.isWon() ? WinsLevel : effect.reason;
        return effect;
    }
    // In a game of its own, since the last swap of this one would crush what it made.
    Game free(0, Mode::Zen, Difficulty::Easy, before, game.chutes() ? Rules::Second : Rules::First);
    free.apply(move);
    const Tray& after = free.tray();
    Effect effect{.move = move, .points = standingWorth(after) - standingWorth(before)};
    std::size_t mostJoined = 0;
    for (int tile = 0; tile < kTileCount; ++tile) {
        if (isCandy(after[tile]) && !isCandy(before[tile])) {
            const std::vector<int> group = groupAt(after, tile);
            const auto joined = std::ranges::count_if(candyGroups(before), [&](const auto& old) {
                return std::ranges::count(group, old.front()) > 0;
            });
            mostJoined = std::max<std::size_t>(mostJoined, joined);
            effect.tiles.push_back(tile);
            effect.count = std::max(effect.count, static_cast<int>(group.size()));
            effect.special = std::max(effect.special, specialOf(after[tile]));
        }
    }
    effect.reason = mostJoined > 1 ? JoinsCandies : (mostJoined == 1 ? GrowsCandy : StartsCandy);
    effect.reason = effect.special != Special::None ? MakesSpecial : effect.reason;
    effect.reason = played.isWon() ? WinsLevel : effect.reason;
    return effect;
}

} // namespace surefoot::candy

#include "support/bots.h"

#include <cstdlib>
#include <limits>

namespace surefoot::test {
namespace {

/// Low for a well that is flat, low and free of holes.
int untidiness(const blocks::Well& well) {
    int cost = 0;
    int before = 0;
    for (int x = 0; x < blocks::kWellWidth; ++x) {
        int height = 0;
        int filled = 0;
        for (int y = 0; y < blocks::Well::kRows; ++y) {
            height = well.isFilled({x, y}) ? y + 1 : height;
            filled += well.isFilled({x, y}) ? 1 : 0;
        }
        cost += 3 * height + 14 * (height - filled) + (x == 0 ? 0 : 2 * std::abs(height - before));
        before = height;
    }
    return cost;
}

} // namespace

std::vector<Input> blocksMoves(const blocks::Game& game) {
    using blocks::Command;
    int least = std::numeric_limits<int>::max();
    std::vector<Input> best;
    for (int turns = 0; turns < 4; ++turns) {
        for (int shift = -5; shift <= 5; ++shift) {
            std::vector<Input> inputs(turns, inputOf(Command::TurnRight));
            const Command sideways = shift < 0 ? Command::Left : Command::Right;
            for (int step = 0; step < std::abs(shift); ++step) {
                inputs.insert(inputs.end(), {inputOf(sideways), inputOf(sideways, 0)});
            }
            inputs.push_back(inputOf(Command::HardDrop));
            blocks::Game trial = game;
            for (const Input input : inputs) {
                trial.apply(input);
            }
            if (const int cost = untidiness(trial.well()); cost < least) {
                least = cost;
                best = std::move(inputs);
            }
        }
    }
    return best;
}

Input candyMove(const candy::Game& game, std::size_t patience) {
    const std::vector<int> largest = candy::largestCandy(game.tray());
    const std::optional<candy::Swap> swap = candy::bestSwap(game.tray());
    return swap && largest.size() < patience ? swapping(*swap) : candy::crushing(largest.at(0));
}

} // namespace surefoot::test

#include "candy/rules/level.h"

#include <algorithm>
#include <numeric>

namespace surefoot::candy {
namespace {

/// Strawberries, oranges, bananas, pears, blueberries and grapes.
constexpr Goal order(std::array<int, kFruitCount> counts) {
    return {Goal::Kind::Order, counts};
}
constexpr Goal oneCandy(int size) {
    return {Goal::Kind::OneCandy, {}, size};
}
constexpr Goal kCrates{Goal::Kind::Crates};

// clang-format off
constexpr std::array<LevelDesign, kLevelCount> kLevelDesigns{{
    {"......./......./......./......./......./......./.......", order({9, 0, 0, 0, 0, 0}), Difficulty::Easy, 12},
    {"......./......./......./......./......./......./.......", oneCandy(15), Difficulty::Easy, 12},
    {"......./......./......./..#.#../......./......./.#...#.", kCrates, Difficulty::Easy, 12},
    {" ..... /......./......./......./......./......./ ..... ", order({0, 9, 0, 0, 9, 0}), Difficulty::Easy, 14},
    {"......./......./......./......./......./......./#######", kCrates, Difficulty::Easy, 14},
    {"......./......./......./......./......./......./.......", oneCandy(20), Difficulty::Easy, 14},
    {" .. .. /......./......./......./ ..... /  ...  /   .   ", order({15, 0, 0, 0, 0, 0}), Difficulty::Easy, 16},
    {"......./......./..###../..###../..###../......./.......", kCrates, Difficulty::Easy, 14},
    {"  ...  / ..... /......./......./......./ ..... /  ...  ", oneCandy(20), Difficulty::Easy, 14},
    {"......./......./......./... .../......./......./.......", order({0, 0, 12, 12, 0, 12}), Difficulty::Easy, 15},
    {"#.....#/......./......./......./......./......./#.....#", kCrates, Difficulty::Medium, 12},
    {"  ...  /  ...  /......./......./......./  ...  /  ...  ", order({0, 14, 0, 0, 0, 14}), Difficulty::Medium, 20},
    {"......./......./......./..   ../......./......./.......", oneCandy(20), Difficulty::Medium, 14},
    {"......./......./......./...#.../..###../.#####./#######", kCrates, Difficulty::Medium, 18},
    {"... .../... .../... .../......./... .../... .../... ...", order({12, 0, 12, 0, 12, 0}), Difficulty::Medium, 16},
    {".. . ../......./......./......./......./......./ ..... ", oneCandy(24), Difficulty::Medium, 16},
    {"......./.#...#./......./.#...#./......./.#...#./... ...", kCrates, Difficulty::Medium, 10},
    {"   .   /  ...  / ..... /......./......./......./.......", order({0, 0, 0, 24, 0, 0}), Difficulty::Medium, 22},
    {"......./......./ ..... /  ...  / ..... /......./.......", oneCandy(22), Difficulty::Medium, 16},
    {"......./......./......./......./#######/#######/#######", kCrates, Difficulty::Medium, 20},
    {"......./......./..   ../..   ../......./......./.......", order({10, 10, 10, 10, 10, 10}), Difficulty::Hard, 20},
    {"... .../......./#.....#/##...##/#.....#/......./... ...", kCrates, Difficulty::Hard, 11},
    {"......./......./.. . ../......./.. . ../......./.......", oneCandy(24), Difficulty::Hard, 18},
    {"..   ../..   ../......./......./......./ ..... /  ...  ", order({0, 0, 18, 0, 0, 18}), Difficulty::Hard, 26},
    {"#.....#/#.....#/#.....#/#.....#/#.....#/#.....#/#######", kCrates, Difficulty::Hard, 22},
    {".....  /...... /......./......./......./ ....../  .....", oneCandy(26), Difficulty::Hard, 20},
    {"......./......./......./ ..... /  ...  /  #.#  / ##### ", kCrates, Difficulty::Hard, 24},
    {" ..... /......./.. . ../......./......./..   ../ ..... ", order({20, 0, 0, 20, 20, 0}), Difficulty::Hard, 28},
    {"......./......./......./......./......./......./.......", oneCandy(32), Difficulty::Hard, 22},
    {". ... ./......./......./......./#.#.#.#/#######/ ##### ", kCrates, Difficulty::Hard, 16},
}};
// clang-format on

} // namespace

Tray Level::frame() const {
    Tray tray{};
    for (int tile = 0; tile < kTileCount; ++tile) {
        if (const char symbol = rows[tile + tile / kTrayGrid.width]; symbol != '.') {
            tray[tile] = symbol == '#' ? kCrate : kNoTile;
        }
    }
    return tray;
}

int Level::amount() const {
    return goal.kind == Goal::Kind::Crates
               ? static_cast<int>(std::ranges::count(rows, '#'))
               : std::accumulate(goal.order.begin(), goal.order.end(), goal.size);
}

int Level::swapsFor(int stars) const {
    return swaps - (swaps - par) * (stars - 1) / 2;
}

int Level::starsFor(int swapsMade) const {
    int stars = 3;
    while (stars > 0 && swapsMade > swapsFor(stars)) {
        --stars;
    }
    return stars;
}

Level levelNumbered(int number) {
    return {kLevelDesigns.at(number - 1), kLevelDeals.at(number - 1)};
}

} // namespace surefoot::candy

#include "mines/puzzle/fresh_puzzles.h"

namespace surefoot::mines {
namespace {

/// Cuts the corners and a few holes, the same on the left as on the right.
TileSet cutShape(Grid grid, Random& random) {
    TileSet missing;
    const auto cut = [&](Point tile) {
        missing.insert(grid.indexOf(tile));
        const int mirrored =
            grid.width - 1 - tile.x - (grid.kind == GridKind::Hex ? tile.y % 2 : 0);
        missing.insert(grid.indexOf({mirrored < 0 ? tile.x : mirrored, tile.y}));
    };
    const int top = random.below(grid.width / 3 + 1);
    const int bottom = random.below(grid.width / 3 + 1);
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        const Point at = grid.pointOf(tile);
        const bool juts = grid.kind == GridKind::Hex && at.y % 2 == 1 && at.x == grid.width - 1;
        if (juts || at.x + at.y < top || at.x + grid.height - 1 - at.y < bottom) {
            cut(at);
        }
    }
    for (int holes = random.below(grid.width / 3); holes > 0; --holes) {
        cut({2 + random.below(grid.width / 2 - 1), 2 + random.below(grid.height - 4)});
    }
    return missing;
}

} // namespace

Recipe freshRecipe(int difficulty, std::optional<GridKind> kind, std::optional<BoardSize> size,
                   Random& random) {
    constexpr std::array kKinds{GridKind::Square, GridKind::Square, GridKind::Hex,
                                GridKind::Knight};
    Recipe recipe{.reach = {std::max(2, difficulty), difficulty > 2}};
    if (size) {
        recipe.size = *size;
    } else {
        const GridKind chance = kKinds[random.below(difficulty > 2 ? 4 : 3)];
        const Grid grid{5 + difficulty, std::min(9, 5 + difficulty), kind.value_or(chance)};
        recipe.missing = grid.kind == GridKind::Torus ? TileSet() : cutShape(grid, random);
        recipe.size = {grid,
                       (grid.tileCount() - recipe.missing.size()) * (24 + 2 * difficulty) / 100};
        recipe.leastStalls = difficulty;
    }
    recipe.mutePercent = difficulty == 1 ? 0 : 5 * difficulty + random.below(15);
    const int totals = difficulty == 1 ? 0 : random.below(4);
    recipe.hasLines = totals % 2 == 1;
    recipe.regions = totals >= 2 ? std::min(difficulty + 1, Total::kMostRegions) : 0;
    return recipe;
}

std::optional<MadePuzzle> dailyPuzzle(std::int64_t day, const std::stop_token& stop) {
    using enum DailyKind;
    constexpr std::uint64_t kDailyPuzzleSeed = 0x70757a7a6c65;
    constexpr std::array kDifficulties{2, 2, 3, 3, 3, 3, 4};
    const auto kind = static_cast<DailyKind>(day % 7);
    Random random(kDailyPuzzleSeed, day);
    Recipe recipe = freshRecipe(
        kDifficulties[day % 7],
        kind == Hex ? GridKind::Hex : (kind == Knight ? GridKind::Knight : GridKind::Square), {},
        random);
    recipe.mutePercent = kind == Plain ? 0 : (kind == Mute ? 35 : 20);
    recipe.hasLines = kind == Lines || kind == Everything;
    recipe.regions = kind == Regions || kind == Everything ? 4 : 0;
    recipe.needsTotals = recipe.hasLines || recipe.regions > 0;
    return makePuzzle(recipe, random, kFreshPuzzleWork, stop);
}

} // namespace surefoot::mines

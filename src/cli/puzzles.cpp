#include "cli/puzzles.h"

#include "cli/commands.h"
#include "cli/output.h"
#include "cli/shared_flags.h"
#include "core/parallel.h"
#include "mines/formats/campaign.h"
#include "mines/formats/puzzle_text.h"
#include "mines/formats/size_flags.h"
#include "mines/puzzle/fresh_puzzles.h"
#include "mines/rules/keys.h"
#include "runtime/key_text.h"

namespace surefoot::cli {
namespace {

using namespace mines;

class Puzzles {
    Q_DECLARE_TR_FUNCTIONS(surefoot::cli::Puzzles)
};

QJsonObject puzzleJson(const Puzzle& puzzle) {
    const Grid grid = puzzle.grid();
    QJsonArray totals;
    for (const Total& total : puzzle.totals) {
        totals << QJsonObject{
            {"kind", std::array{"row", "column", "region"}[static_cast<int>(total.kind)]},
            {"tiles", tilesJson(total.tiles.list(), grid)},
            {"mines", (total.tiles & puzzle.mines()).size()}};
    }
    return {{"grid", keyText(kGridKeys, grid.kind)},
            {"width", grid.width},
            {"height", grid.height},
            {"mines", puzzle.layout.mineCount()},
            {"rows", QJsonArray::fromStringList(puzzleRows(puzzle))},
            {"given", tilesJson(puzzle.given.list(), grid)},
            {"mute", tilesJson(puzzle.mute.list(), grid)},
            {"totals", totals},
            {"stalls", countStalls(puzzle).value()}};
}

void runCampaign(const Options& options) {
    for (const CampaignPuzzle& each : campaign()) {
        if (options.has("json")) {
            QJsonObject object = puzzleJson(each.puzzle);
            object["id"] = each.id;
            object["chapter"] = each.chapter;
            print(object);
        } else {
            print(each.id + ' ' + puzzleText(each.puzzle) + '\n');
        }
    }
}

} // namespace

void declarePuzzles(Options& options) {
    options.add("puzzle", Puzzles::tr("Make puzzles. They need no --size."));
    options.add("difficulty", Puzzles::tr("Of a puzzle, from 1 to 5. The default is 3."), "N");
}

void generatePuzzles(const Options& options) {
    for (const char* const flag : {"start", "mode", "grade", "first-click", "pattern", "bbbv"}) {
        if (options.has(flag)) {
            throw UsageError(Puzzles::tr("A puzzle has no --%1.").arg(flag));
        }
    }
    const std::uint64_t seed = seedOption(options);
    const auto count =
        static_cast<std::int64_t>(options.number("count", 1, 1'000'000'000).value_or(1));
    const auto difficulty =
        static_cast<int>(options.number("difficulty", 1, kHardestPuzzle).value_or(3));
    const auto stalls = static_cast<int>(options.number("stalls", 0, 1'000'000).value_or(0));
    const std::optional<GridKind> kind = gridOption(options);
    const std::optional<BoardSize> size = sizeOption(options, kind);
    if (size && (size->grid.tileCount() > TileSet::kMostTiles ||
                 size->mines + 2 > size->grid.tileCount())) {
        throw InputError(
            Puzzles::tr("A puzzle has up to %1 tiles, and at least two of them are safe.")
                .arg(TileSet::kMostTiles));
    }
    produceInOrder(
        count, threadsOption(options),
        [&](std::int64_t index, const std::stop_token& stop) {
            Random random(seed, index);
            Recipe recipe = freshRecipe(difficulty, kind.value_or(GridKind::Square), size, random);
            recipe.leastStalls = std::max(recipe.leastStalls, stalls);
            return makePuzzle(recipe, random, kFreshPuzzleWork, stop);
        },
        [&](const std::optional<MadePuzzle>& made) {
            if (!made) {
                throw InputError(
                    Puzzles::tr("No such puzzle was found. Ask for less, or change the size."));
            }
            options.has("json") ? print(puzzleJson(made->puzzle))
                                : print(puzzleText(made->puzzle) + '\n');
        });
}

Command campaignCommand() {
    return {"campaign", Puzzles::tr("Print the puzzles of the campaign."), [](Options&) {},
            runCampaign};
}

} // namespace surefoot::cli

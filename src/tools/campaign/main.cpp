#include "core/parallel.h"
#include "mines/formats/campaign.h"
#include "mines/formats/puzzle_text.h"
#include "mines/puzzle/maker.h"

#include <QFile>
#include <QMap>

#include <iostream>

namespace {

using namespace surefoot;
using namespace surefoot::mines;

/// For a chapter's first puzzle and its last.
struct Ramp {
    int first = 0;
    int last = 0;

    int at(int place) const { return first + (last - first) * place / (kPuzzlesInChapter - 1); }
};

struct Chapter {
    bool isKnight = false;
    Ramp clues;
    Ramp mutePercent;
    Ramp leastStalls;
    bool hasLines = false;
    int regions = 0;
    bool needsCount = false;
    /// From shapes.txt. Those whose names begin with "hex" are of hexagons.
    const char* shapes = nullptr;
};

constexpr std::array<Chapter, kChapters> kPlan{{
    {false,
     {1, 1},
     {0, 0},
     {0, 0},
     false,
     0,
     false,
     "box4x3 pebble steps plus ell cup house heart bridge boat fir whale"},
    {false,
     {2, 2},
     {0, 0},
     {1, 7},
     false,
     0,
     false,
     "box4x3 box5x4 diamond coin tee zigzag bell shield mushroom crown cat butterfly"},
    {false,
     {2, 3},
     {22, 36},
     {1, 7},
     false,
     0,
     false,
     "box4 steps ring arrow fish egg moon mug ghost key lantern owl"},
    {false,
     {2, 3},
     {15, 30},
     {1, 7},
     true,
     0,
     false,
     "box4 box5 ell house hourglass flag twins window rocket umbrella ladder castle"},
    {false,
     {2, 3},
     {0, 25},
     {1, 8},
     false,
     0,
     false,
     "hex2 hex-rhomb hex-ring hex-bow hex3 hex-drop hex-peak hex-fish hex-star hex4 hex-hive "
     "hex-flake"},
    {false,
     {2, 4},
     {25, 35},
     {1, 8},
     false,
     4,
     false,
     "box4 coin heart egg windmill apple turtle duck snail star clover flower"},
    {true,
     {2, 3},
     {0, 20},
     {1, 8},
     false,
     0,
     false,
     "box4 box5 box6x5 coin shield hourglass pawn crown rook frame octagon horse"},
    {false,
     {3, 4},
     {25, 35},
     {6, 9},
     false,
     0,
     true,
     "box6x5 box6 ring cup bell mushroom mug twins anchor spade trophy oak"},
    {false,
     {4, 5},
     {28, 40},
     {6, 10},
     false,
     0,
     false,
     "box6x5 egg window moon fish apple ghost rook duck cat clover ship"},
    {false,
     {4, 5},
     {35, 45},
     {6, 11},
     true,
     4,
     false,
     "box6 windmill hex3 flag frame hex-peak turtle hex4 star octagon sun mountain"},
}};

constexpr int kPuzzles = kChapters * kPuzzlesInChapter;

Recipe recipeOf(int number, const QMap<QString, QStringList>& shapes) {
    constexpr int kStallsInLastThird = 6;
    constexpr int kFirstChapterWithCount = 7;
    const int place = number % kPuzzlesInChapter;
    const Chapter& chapter = kPlan.at(number / kPuzzlesInChapter);
    const QString name = QString(chapter.shapes).section(' ', place, place);
    const QStringList rows = shapes[name];
    const GridKind kind = chapter.isKnight
                              ? GridKind::Knight
                              : (name.startsWith("hex") ? GridKind::Hex : GridKind::Square);
    const QString tiles = rows.join(QString());
    Recipe recipe{
        // Where single numbers must do, denser mines would need many tiles to be given.
        .size = {{static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), kind},
                 static_cast<int>(tiles.count('#')) *
                     (chapter.clues.last == 1 ? 22 : 28 + number % 3 * 3) / 100},
        // The longest steps come in from the middle of a chapter.
        .reach = {chapter.clues.at(std::min(2 * place, kPuzzlesInChapter - 1)),
                  number / kPuzzlesInChapter >= kFirstChapterWithCount},
        .mutePercent = chapter.mutePercent.at(place),
        .hasLines = chapter.hasLines && (chapter.regions == 0 || place % 3 != 1),
        .regions = std::min(chapter.regions, 2 + place / 2),
        .leastStalls = std::max(chapter.leastStalls.at(place),
                                3 * number >= 2 * kPuzzles ? kStallsInLastThird : 0),
        .needsCount = chapter.needsCount};
    recipe.needsTotals = recipe.hasLines || recipe.regions > 0;
    for (int tile = 0; tile < tiles.size(); ++tile) {
        if (tiles[tile] != '#') {
            recipe.missing.insert(tile);
        }
    }
    return recipe;
}

/// More work steers a puzzle to harder steps, so it grows through a chapter, and through the
/// campaign.
std::int64_t workFor(int number) {
    const std::int64_t place = number % kPuzzlesInChapter;
    const std::int64_t chapter = number / kPuzzlesInChapter;
    return (60'000 + 70'000 * place * place) * (1 + chapter) * (chapter >= 7 ? 2 : 1) +
           (3 * number >= 2 * kPuzzles ? 30'000'000 : 0);
}

} // namespace

// Prints resources/puzzles/campaign.txt, and on standard error how each puzzle is solved.
int main(int argc, char* argv[]) {
    constexpr std::uint64_t kSeed = 120;
    QFile file(argc == 2 ? argv[1] : "");
    if (argc != 2 || !file.open(QFile::ReadOnly | QFile::Text)) {
        std::cerr << "Usage: surefoot-campaign SHAPES\n";
        return 2;
    }
    QMap<QString, QStringList> shapes;
    for (const QString& block : QString(file.readAll()).split("\n\n")) {
        shapes[block.section('\n', 0, 0)] = block.section('\n', 1).split('\n', Qt::SkipEmptyParts);
    }
    int number = 0;
    int failed = 0;
    produceInOrder(
        kPuzzles, static_cast<int>(std::thread::hardware_concurrency()),
        [&](std::int64_t place, const std::stop_token&) {
            return makePuzzle(recipeOf(static_cast<int>(place), shapes), Random(kSeed, place),
                              workFor(static_cast<int>(place)));
        },
        [&](const std::optional<MadePuzzle>& made) {
            const std::string id = std::to_string(number / kPuzzlesInChapter + 1) + '-' +
                                   std::to_string(number % kPuzzlesInChapter + 1);
            ++number;
            if (!made) {
                std::cerr << id << ": none was found\n";
                ++failed;
                return;
            }
            std::cout << id << ' ' << puzzleText(made->puzzle).toStdString() << '\n';
            std::cerr << id << ": " << made->puzzle.tiles.size() << " tiles, "
                      << made->puzzle.given.size() << " given, " << made->puzzle.totals.size()
                      << " totals, " << made->stalls << " stalls, steps of ";
            for (const int length : made->solution.lengths) {
                std::cerr << length;
            }
            std::cerr << '\n';
        });
    return failed > 0 ? 1 : 0;
}

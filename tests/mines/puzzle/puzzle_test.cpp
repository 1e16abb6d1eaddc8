#include "mines/formats/campaign.h"
#include "mines/formats/puzzle_text.h"
#include "mines/puzzle/fresh_puzzles.h"
#include "mines/puzzle/puzzle_sheet.h"
#include "support/brute_force.h"
#include "support/proof_check.h"

#include <QCryptographicHash>
#include <QDate>
#include <QTest>

using namespace surefoot;
using namespace surefoot::mines;

namespace {

/// Every layout that agrees with what is seen when `open` is open, as a bit for each tile.
std::vector<unsigned> layoutsFitting(const Puzzle& puzzle, unsigned open) {
    const auto bitsOf = [](const std::vector<int>& tiles) {
        unsigned bits = 0;
        for (const int tile : tiles) {
            bits |= 1U << tile;
        }
        return bits;
    };
    std::vector<unsigned> sums{bitsOf(puzzle.tiles.list())};
    for (const Total& total : puzzle.totals) {
        sums.push_back(bitsOf(total.tiles.list()));
    }
    for (const int tile : (puzzle.tiles - puzzle.mute).list()) {
        sums.push_back((open >> tile & 1) != 0 ? bitsOf(test::touching(puzzle.grid(), tile)) : 0);
    }
    const unsigned truth = bitsOf(puzzle.mines().list());
    const unsigned covered = sums.front() & ~open;
    std::vector<unsigned> layouts;
    for (unsigned layout = covered; layout != 0; layout = (layout - 1) & covered) {
        if (std::ranges::all_of(sums, [&](unsigned sum) {
                return std::popcount(layout & sum) == std::popcount(truth & sum);
            })) {
            layouts.push_back(layout);
        }
    }
    return layouts;
}

/// Plays by hints alone, and returns the first fault.
QString faultInHints(const Puzzle& puzzle) {
    PuzzleGame game(puzzle, {});
    const PuzzleSheet sheet(puzzle);
    while (!game.state().isSolved()) {
        const std::optional<ShortStep> step = game.nextStep(0);
        if (!step || std::ssize(step->clues) > kMostCluesInStep) {
            return "no short step";
        }
        const Position position = sheet.positionOf(game.state());
        if (const std::string fault = test::faultInProof(sheet.hintOf(*step, position), position);
            !fault.empty()) {
            return QString::fromStdString(fault);
        }
        if (!game.play({step->tiles.list().front(), step->areMines})) {
            return "a hint was a mistake";
        }
    }
    return {};
}

QByteArray signatureOf(const QString& text) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

} // namespace

class PuzzleTest : public QObject {
    Q_OBJECT

private slots:
    void aMoveCountsJustWhenTheBruteForceProvesIt() {
        int mistakes = 0;
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            Recipe recipe{.size = {{4, 4, static_cast<GridKind>(seed % 4)}, 5},
                          .mutePercent = 30,
                          .hasLines = seed % 3 == 0,
                          .regions = seed % 5 / 2};
            recipe.missing.insert(random.below(16));
            PuzzleGame game(makePuzzle(recipe, random, 30'000).value().puzzle, {});
            const Puzzle& puzzle = game.puzzle();
            while (!game.state().isSolved()) {
                unsigned open = 0;
                for (const int tile : game.state().opened().list()) {
                    open |= 1U << tile;
                }
                const std::vector<unsigned> layouts = layoutsFitting(puzzle, open);
                const std::vector<int> doubted = game.state().clues().count.tiles.list();
                const PuzzleGame::Attempt attempt{
                    doubted[random.below(static_cast<int>(doubted.size()))], random.below(3) == 0};
                const auto agreeing = std::ranges::count_if(layouts, [&](unsigned layout) {
                    return ((layout >> attempt.tile & 1) != 0) == attempt.asMine;
                });
                QCOMPARE(game.refutation(attempt).has_value(), agreeing == 0);
                if (const std::optional<TileSet> other = game.counterexample(attempt)) {
                    unsigned layout = 0;
                    for (const int tile : (*other | game.state().flagged()).list()) {
                        layout |= 1U << tile;
                    }
                    QVERIFY(std::ranges::count(layouts, layout) == 1 &&
                            other->contains(attempt.tile) != attempt.asMine);
                }
                if (const std::optional<ShortStep> step = game.refutation(attempt);
                    step && puzzle.grid().kind != GridKind::Torus) {
                    const PuzzleSheet sheet(puzzle);
                    const Position position = sheet.positionOf(game.state());
                    QCOMPARE(test::faultInProof(sheet.hintOf(*step, position), position), "");
                }
                QCOMPARE(game.play(attempt).has_value(), agreeing == std::ssize(layouts));
                QVERIFY(game.progress().mistakes < 2000);
            }
            mistakes += game.progress().mistakes;
        }
        QVERIFY(mistakes > 200);
    }

    void hintsAloneFinishTheCampaign() {
        QCOMPARE(campaign().size(), kChapters * kPuzzlesInChapter);
        for (int place = 0; const CampaignPuzzle& each : campaign()) {
            QCOMPARE(each.id + faultInHints(each.puzzle), each.id);
            QVERIFY2(countStalls(each.puzzle).value() >= (place++ < 80 ? 0 : 6),
                     qPrintable(each.id));
        }
    }

    // Progress is stored under a puzzle's id, so a released one never changes. Nor does a day's.
    void theCampaignAndTheDailyPuzzlesArePinned() {
        QString all;
        for (const CampaignPuzzle& each : campaign()) {
            all += each.id + puzzleText(each.puzzle);
        }
        QString week;
        for (QDate day(2027, 1, 4); day.day() < 11; day = day.addDays(1)) {
            const Puzzle puzzle = dailyPuzzle(day.toJulianDay()).value().puzzle;
            QCOMPARE(faultInHints(puzzle), "");
            QCOMPARE(puzzle.grid().kind == GridKind::Hex, day.dayOfWeek() == Qt::Thursday);
            week += puzzleText(puzzle);
        }
        QCOMPARE(signatureOf(all) + ' ' + signatureOf(week), "daca95f7fe2afe33 2e277ac789c45187");
    }

    void threePuzzlesAreOpenAndHalfAChapterOpensTheNext() {
        QCOMPARE(openPuzzles({}), (QSet<QString>{"1-1", "1-2", "1-3"}));
        const QSet<QString> solved{"1-2", "1-3", "1-4", "1-5", "1-6", "1-7"};
        QCOMPARE(openPuzzles(solved) - solved,
                 (QSet<QString>{"1-1", "1-8", "1-9", "2-1", "2-2", "2-3"}));
    }

    void versionOneOfTheTextsReads() {
        const QString text = "1 hex _o*/.?!/*.. r1 c2 g1,2,4";
        const Puzzle puzzle = puzzleOf(text).value();
        QCOMPARE(puzzleText(puzzle), text);
        QCOMPARE(puzzleRows(puzzle), (QStringList{"_.*", "...", "*.."}));
        QCOMPARE(puzzle.given.list(), (std::vector{1, 5}));
        QCOMPARE(puzzle.mute.list(), (std::vector{4, 5}));
        QCOMPARE(puzzle.totals[1].tiles.list(), (std::vector{2, 5, 8}));
        for (const char* const bad : {"2 hex o*", "1 cube o*", "1 hex o*/.", "1 hex o* r4",
                                      "1 hex _o* g0", "1 torus o*", "1 hex o* r0 r0"}) {
            QVERIFY2(!puzzleOf(bad), bad);
        }
        const PuzzleGame game(puzzle, progressOf("1:2:3:oofo2.o"));
        QCOMPARE(progressText(game.progress()), "1:2:3:.ofo2o");
    }

    void aSuppositionShowsTheClueThatItBreaks() {
        PuzzleGame game(puzzleOf("1 square o*/..").value(), {});
        game.suppose({2, true});
        QVERIFY(game.brokenClues().empty());
        game.suppose({3, true});
        QCOMPARE(game.brokenClues(), (std::vector{0, Clue::kCount}));
        game.suppose({3, true});
        QVERIFY(game.brokenClues().empty() && game.isClean());
    }
};

QTEST_GUILESS_MAIN(PuzzleTest)
#include "puzzle_test.moc"

#include "mines/formats/any_file.h"
#include "mines/formats/file_bytes.h"
#include "runtime/languages.h"
#include "support/boards.h"
#include "support/input_errors.h"
#include "support/recordings.h"
#include "support/round_trip.h"

#include <QDir>
#include <QTemporaryDir>

#include <map>

using namespace surefoot;
using namespace surefoot::mines;

namespace {

Replay throughEvf(const Replay& replay) {
    return std::get<Replay>(readAnyBytes(writeAnyBytes("a.evf", replay), "a.evf").content);
}

/// Counts what makes a game hard to write, so that the test knows that it has met it.
void countHardships(const Replay& replay, std::map<QString, int>& seen) {
    Game game(replay.layout);
    for (const Move& click : replay.clicks) {
        const Position before = game.position();
        const Change change = game.apply(click);
        const int centre = game.grid().indexOf(click.tile);
        for (const int tile : change.opened) {
            if (before.isFlagged(tile)) {
                const bool beside = game.grid().areNeighbours(tile, centre);
                ++seen[click.action == Action::Dig ? "a dig floods a flag"
                       : beside                    ? "a chord floods its own flag"
                                                   : "a chord floods a far flag"];
            }
        }
        seen["a redraw"] += change.isEmpty() || click.redrawn.empty() ? 0 : 1;
        seen["a redirected dig"] += change.move.tile != click.tile ? 1 : 0;
        seen["a question mark"] += change.marked && click.action == Action::Question ? 1 : 0;
    }
    seen["a win at once"] += game.phase() == Phase::Won && replay.time == 0 ? 1 : 0;
    ++seen[std::array{"no dig", "unfinished", "a win", "a loss"}[static_cast<int>(game.phase())]];
}

} // namespace

class WritingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { useLanguage("en"); }

    void keepsTheBoardTheTimeAndTheOutcome() {
        std::map<QString, int> seen;
        for (int seed = 0; seed < 6000; ++seed) {
            Random random(seed);
            const Replay replay = test::randomReplay(random);
            countHardships(replay, seen);
            try {
                test::checkRoundTrips(replay);
            } catch (const std::logic_error& broken) {
                QFAIL(qPrintable(QString("Seed %1: %2").arg(seed).arg(broken.what())));
            }
        }
        QCOMPARE(seen.size(), 11U);
        for (const auto& [hardship, count] : seen) {
            QVERIFY2(count >= 5, qPrintable(hardship));
        }
    }

    void writesTheBytesThatOtherProgramsExpect() {
        QCOMPARE(writeAnyBytes("a.MBF", test::layoutOf({"*.S", "..*"})).toHex(' '),
                 "03 02 00 02 00 00 02 01");
        const Replay replay{
            test::layoutOf({"S*."}),
            Flooding::OpensFlags,
            {{Action::Chord, {1, 0}}, {Action::Dig, {2, 0}}, {Action::Dig, {2, 0}, 300}},
            {{0, {-9, 9}}, {10, {500, 0}}},
            300};
        const QByteArray header = QByteArray::fromHex("04 90 00 01 03 0001 10 0000 0002 0000012c") +
                                  "XX" + QByteArray(16, 0) + "Surefoot" +
                                  QByteArray::fromHex("00 000000 0000 40 0000");
        const QByteArray events =
            QByteArray::fromHex("02 00 0008 0008  03 00 0000 0000  01 0a 0028 0008  ff 0122"
                                "02 00 fff8 fff8  03 00 0000 0000  00 0000");
        QCOMPARE(writeAnyBytes("a.evf", replay).toHex(' '), (header + events).toHex(' '));
    }

    void carriesThePathAndTheUselessClicks() {
        const Replay replay{test::layoutOf({"S*.."}),
                            Flooding::SparesFlags,
                            {{Action::Dig, {0, 0}},
                             {Action::Chord, {0, 0}, 10},
                             {Action::Flag, {0, 0}, 20},
                             {Action::Dig, {0, 0}, 70'000}},
                            {{0, {4, 8}}, {15, {100, 60}}, {20, {60, 0}}},
                            80'000};
        QVERIFY(throughEvf(replay) == replay);
    }

    void dropsAPathThatIsTooLong() {
        Replay replay{test::layoutOf({"S*."}), Flooding::OpensFlags, {{Action::Dig, {0, 0}}}};
        for (; replay.time < kLargestFile / 6; ++replay.time) {
            replay.trail.push_back(
                {replay.time, pointerOn({static_cast<int>(replay.time % 2), 0})});
        }
        const Replay copy = throughEvf(replay);
        QCOMPARE(copy.time, replay.time);
        QCOMPARE(copy.trail.size(), 1U);
    }

    void holdsTheLargestBoard() {
        Random random(1);
        const Layout layout =
            randomLayout({{255, 255}, 65'000}, {254, 254}, FirstClick::Safe, random);
        QVERIFY(throughEvf({layout, Flooding::OpensFlags, {{Action::Dig, {0, 0}}}}).layout ==
                layout);
    }

    void refusesWithTheReasonAndKeepsTheOldFile() {
        const QTemporaryDir folder;
        const Layout layout = test::layoutOf({"S*."});
        const Replay wide{Layout({256, 1}), Flooding::OpensFlags, {{Action::Dig, {0, 0}}}};
        const Replay endless{layout, Flooding::OpensFlags, wide.clicks, {}, Milliseconds{1} << 32};
        const QString mbf = folder.filePath("a.mbf");
        writeAnyFile(mbf, layout);

        VERIFY_REFUSED(writeAnyFile(mbf, wide), "a.mbf: The MBF format holds sides up to 255");
        VERIFY_REFUSED(writeAnyFile(mbf, Position({{2, 2}, 1})), "A position cannot be converted");
        const QString evf = folder.filePath("a.evf");
        VERIFY_REFUSED(writeAnyFile(evf, wide), "this board is 256×1");
        VERIFY_REFUSED(writeAnyFile(evf, endless), "too long");
        VERIFY_REFUSED(writeAnyFile(evf, layout), "no moves to put in a replay. Use .mbf or .txt");
        VERIFY_REFUSED(writeAnyFile(folder.filePath("a.avf"), layout), "must end in .txt");
        VERIFY_REFUSED(writeAnyFile(folder.filePath("no/a.txt"), layout), "cannot be written");

        QCOMPARE(readFileBytes(mbf).toHex(), "030100010100");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"a.mbf"});
    }
};

QTEST_GUILESS_MAIN(WritingTest)
#include "writing_test.moc"

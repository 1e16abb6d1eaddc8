#include "mines/formats/any_file.h"
#include "mines/formats/position_code.h"
#include "mines/formats/share_code.h"
#include "mines/page/puzzles/map_button.h"
#include "mines/page/puzzles/puzzles_page.h"
#include "mines/records/recording.h"
#include "support/input_errors.h"
#include "support/test_window.h"

#include <QSignalSpy>
#include <QtWidgets>

using namespace surefoot;
using namespace surefoot::mines;

namespace {

/// The window, behind the Puzzles door.
struct Puzzler : test::TestWindow {
    explicit Puzzler(const Settings& settings = {}, const QString& home = {})
        : TestWindow({.settings = settings}, home) {
        key(Qt::Key_F7);
    }

    PuzzleBoard& board() { return static_cast<PuzzlesPage&>(window.switcher().page()).board(); }
    const PuzzleGame& puzzle() { return *board().game(); }
    void clickOn(int id, Qt::MouseButton button = Qt::LeftButton) {
        card();
        const BoardView& shown = board().shown().view;
        const PuzzleSheet& sheet = board().sheet();
        QTest::mouseClick(
            window.windowHandle(), button, {},
            shown.viewport()->mapTo(
                &window, shown.centreOf(sheet.grid().pointOf(sheet.placeOf(id))).toPoint()));
    }
};

/// The column's total decides its mine, and nothing yet where the row's lies.
Settings withSmallPuzzle(const QString& progress = "1:0:0:") {
    return {kPuzzleOpen("fresh-1"), kFreshPuzzles("1 square o..*/*... r0 c0"),
            kPuzzlesBegun({"fresh-1=" + progress})};
}

} // namespace

class PuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void aCleanSolveEarnsAStarAndOpensAnother() {
        const QTemporaryDir home;
        {
            Puzzler w({}, home.path());
            QSignalSpy earned(&w.asyncHistory, &records::AsyncHistory::earned);
            QVERIFY(!w.child<MapButton>("puzzle-1-4").isEnabled());
            w.key(Qt::Key_Return);
            QTRY_VERIFY(w.board().game() != nullptr);
            while (const std::optional<ShortStep> step = w.puzzle().nextStep(0)) {
                const PuzzleGame::Progress before = w.puzzle().progress();
                w.clickOn(step->tiles.list().front(),
                          step->areMines ? Qt::RightButton : Qt::LeftButton);
                QVERIFY(w.puzzle().progress() != before);
            }
            QCOMPARE(w.notice().words.glyph, "star");
            QTRY_COMPARE(earned.size(), 1);
            QTest::qWait(750); // A card ignores Enter at first.
            w.key(Qt::Key_Return);
            QTRY_COMPARE(w.store.load()[kPuzzleOpen], "1-2");
        }
        Puzzler w({}, home.path());
        QTRY_COMPARE(w.child<MapButton>("puzzle-1-1").state(), MapButton::State::Clean);
        QVERIFY(w.child<MapButton>("puzzle-1-4").isEnabled());
    }

    void aGuessIsAMistakeWithAReasonAndGivesNothingAway() {
        Puzzler w(withSmallPuzzle());
        w.clickOn(2);
        w.clickOn(2);
        QCOMPARE(w.notice().words.title, "That was not proved");
        QVERIFY(w.puzzle().isInDoubt(2) && w.puzzle().progress().mistakes == 1);
        w.click(*w.offer("Why?"));
        QVERIFY(w.notice().words.detail.contains("could be either"));
        w.clickOn(4);
        w.click(*w.offer("Why?"));
        QCOMPARE(w.notice().words.title, "This tile is a mine");
        w.key(Qt::Key_Escape);
        w.clickOn(Clue::kFirstTotal + 1);
        QVERIFY(w.puzzle().state().flagged().contains(4));
        QCOMPARE(w.store.load()[kPuzzlesBegun], QStringList{"fresh-1=1:2:0:o...f"});
    }

    void enterBelongsToAHintAndTheDoorLeadsToTheMap() {
        Puzzler w(withSmallPuzzle());
        w.key(Qt::Key_Right);
        w.key(Qt::Key_H);
        const NoticeWords first = w.notice().words;
        QTest::qWait(750); // A card ignores Enter at first.
        w.key(Qt::Key_Return);
        QVERIFY(w.notice().words != first && w.puzzle().progress().mistakes == 0);
        w.key(Qt::Key_F7);
        QVERIFY(w.board().game() == nullptr);
    }

    void startingAgainKeepsAFreshPuzzle() {
        Puzzler w(withSmallPuzzle("1:2:0:o...f"));
        const Puzzle before = w.puzzle().puzzle();
        w.key(Qt::Key_F2);
        QTRY_VERIFY(w.window.findChild<QDialog*>());
        for (QPushButton* const button :
             w.window.findChild<QDialog*>()->findChildren<QPushButton*>()) {
            if (button->text() == "Start again") {
                button->click();
            }
        }
        QTRY_VERIFY(w.board().game() != nullptr && w.puzzle().progress().mistakes == 0);
        QVERIFY(w.puzzle().puzzle() == before);
    }

    void pencilMarksLastAndSuppositionsDoNot() {
        Puzzler w(withSmallPuzzle("1:0:0:o.2"));
        w.click(w.child<QAbstractButton>("puzzleTool3"));
        w.clickOn(3);
        w.key(Qt::Key_Down);
        w.key(Qt::Key_1);
        QCOMPARE(w.puzzle().progress().pencilMarks, (std::map<int, int>{{2, 2}, {3, 3}, {7, 1}}));
        w.key(Qt::Key_S);
        w.clickOn(4);
        QCOMPARE(w.notice().words.title, "That cannot be");
        w.key(Qt::Key_Escape);
        QVERIFY(w.puzzle().supposed().empty() && w.puzzle().isClean() && w.puzzle().isInDoubt(4));
    }

    void theHintKeyFinishesAFreshAndADailyPuzzle() {
        Puzzler w;
        for (const char* const button : {"puzzle-fresh-2", "puzzle-daily-"}) {
            w.click(w.child<MapButton>(button));
            QTRY_VERIFY(w.board().game() != nullptr);
            for (int presses = 0; presses < 2000 && !w.puzzle().state().isSolved(); ++presses) {
                w.card();
                w.key(Qt::Key_H);
            }
            QCOMPARE(w.notice().words.glyph, "check");
            QCOMPARE(w.figure("Mistakes"), "0");
            w.key(Qt::Key_Escape);
            QTRY_VERIFY(w.child<MapButton>(button).isVisible());
        }
        QCOMPARE(w.child<MapButton>("puzzle-daily-").state(), MapButton::State::Solved);
    }

    void anotherGridIsPlayedStoredAndShared_data() {
        QTest::addColumn<GridKind>("kind");
        for (const auto& [kind, key] : std::span(kGridKeys).subspan(1)) {
            QTest::newRow(key.data()) << kind;
        }
    }

    void anotherGridIsPlayedStoredAndShared() {
        QFETCH(const GridKind, kind);
        test::TestWindow w({.settings = {kGrid(kind)}});
        const Grid grid{9, 9, kind};
        QCOMPARE(w.game().grid(), grid);
        w.view().scrollTorus(kind == GridKind::Torus ? Point{2, -3} : Point());
        w.click({4, 4});
        QTRY_VERIFY(w.game().layout());
        const Layout layout = *w.game().layout();
        for (int tile = 0; tile < grid.tileCount(); ++tile) {
            if (!layout.hasMine(tile) && !w.game().position().isOpen(tile)) {
                w.click(grid.pointOf(tile));
                QVERIFY(w.game().position().isOpen(tile));
            }
        }
        QCOMPARE(w.game().phase(), Phase::Won);
        QCOMPARE(w.history().last().category.level, keyText(kGridKeys, kind) + ":beginner");
        const SavedGame saved = w.model().saved();
        QVERIFY(decode({.time = saved.replay.time}, encode(saved)) == saved);
        QVERIFY(parseShareCode(shareCode(layout)) == layout);
        QVERIFY(parsePositionCode(positionCode(w.game().position())) == w.game().position());
        QVERIFY(readAnyBytes(writeAnyBytes("a.txt", layout), "a.txt").content == BoardFile(layout));
        for (const char* const name : {"a.mbf", "a.evf"}) {
            QVERIFY(test::errorOf([&] {
                        writeAnyBytes(name, saved.replay);
                    }).contains("only the square grid"));
        }
    }

    void theStoredFormsOfOtherGridsArePinned() {
        const auto layout =
            std::get<Layout>(readAnyBytes("3x3/1 grid hex start 0,0\n...\n...\n..*", "a").content);
        QCOMPARE(shareCode(layout) + ' ' + positionCode(Position(layout.size())) + ' ' +
                     encode({.replay = {layout}}).start.toHex(),
                 "SF2-BY22134PMGG SFP2-103030001V6SPDK3WGWG 080002060600000100020000");
        QVERIFY(test::errorOf([] {
                    readAnyBytes("3x3/1 grid hex\n1??\n???\n???", "a");
                }).contains("is not a tile"));
        QVERIFY(test::errorOf([] {
                    readAnyBytes("2x3/1 grid torus\n..\n..\n.*", "a");
                }).contains("at least 3"));
    }

    void theCursorScrollsATorusRoundAndANumberShowsItsNeighbours() {
        test::TestWindow w({.settings = {kGrid(GridKind::Torus)}});
        for (int press = 0; press < 13; ++press) {
            w.key(Qt::Key_Right);
        }
        QCOMPARE(w.page().board().input.cursor(), (Point{8, 4}));
        QCOMPARE(w.view().shownPlaceOf({8, 4}), (Point{8, 4}));
        w.key(Qt::Key_Right);
        QCOMPARE(w.view().shownPlaceOf({0, 4}), (Point{8, 4}));
        w.key(Qt::Key_Space);
        QTRY_VERIFY(w.game().layout());
        int number = 0;
        while (!showsNumber(w.game().position(), number)) {
            ++number;
        }
        w.moveTo(w.game().grid().pointOf(number));
        QCOMPARE(w.scene().tilePainter().pointing.outlined, w.game().grid().pointOf(number));
    }
};

QTEST_MAIN(PuzzlesTest)
#include "puzzles_test.moc"

#include "mines/solver/stalls.h"
#include "mines/view/annotation_painter.h"
#include "support/test_window.h"
#include "widgets/timeline.h"

#include <QClipboard>
#include <QLabel>
#include <QToolButton>

using namespace surefoot;
using namespace surefoot::mines;
using test::Rows;
using test::TestWindow;

namespace {

const Annotations& drawn(TestWindow& w) {
    w.page().flush();
    return w.scene().annotations();
}

/// After a dig in its last row, it reads 1-2-1-2-1 under five covered tiles.
const Rows kWall{"*.*.*", ".....", ".....", "....."};

/// A Forgiving game of 2×3 with one mine, in which the two tiles of the last row are a coin flip.
Launch coinFlip(std::uint64_t seed) {
    return {.settings = {kLevel(Level::Custom), kCustomSize({{2, 3}, 1}), kMode(Mode::Forgiving)},
            .seed = seed};
}

} // namespace

class CoachTest : public QObject {
    Q_OBJECT

private slots:
    void aHintComesInThreeSteps() {
        TestWindow w(Rows{"..*...."});
        w.click({0, 0});
        QVERIFY(!w.model().isAssisted());
        w.key(Qt::Key_H);
        QTRY_COMPARE(w.notice().words.detail, "Look at the lit number and the tiles around it.");
        QCOMPARE(drawn(w).marks.size(), 1U);
        QCOMPARE(drawn(w).marks[0].tile, 1);
        QVERIFY(w.model().isAssisted());
        w.key(Qt::Key_H);
        QCOMPARE(w.notice().words.title, "This tile is a mine");
        QCOMPARE(w.shown(), "01.....");
        w.click(*w.offer("Play it"));
        QCOMPARE(w.shown(), "01F....");
        QVERIFY(drawn(w).marks.empty());
    }

    void withNoSafeTileAHintSaysSoAndGivesTheOdds() {
        TestWindow w(Rows{"..*", "..."});
        w.click({0, 0});
        w.key(Qt::Key_H);
        QTRY_COMPARE(w.notice().words.detail,
                     "No tile is provably safe, so you will have to guess.");
        w.key(Qt::Key_H);
        QVERIFY(w.notice().words.detail.endsWith("its chance of a mine is 50%."));
        w.key(Qt::Key_Escape);
        QCOMPARE(w.notice().words.tone, Notice::Tone::Quiet);
    }

    void theHintKeyAloneWinsAndLiftsWrongFlags() {
        TestWindow w(Launch{.settings = {kLevel(Level::Beginner)}, .seed = 5});
        w.key(Qt::Key_Space);
        QTRY_COMPARE(w.game().phase(), Phase::Playing);
        for (int x = 0; x < 9; ++x) {
            w.click({x, 0}, Qt::RightButton);
        }
        while (!w.game().isOver()) {
            const std::size_t moves = w.game().moves().size();
            for (int press = 0; press < 3; ++press) {
                w.key(Qt::Key_H);
            }
            QVERIFY(QTest::qWaitFor([&] { return w.game().moves().size() > moves; }));
        }
        QCOMPARE(w.game().phase(), Phase::Won);
        QVERIFY(w.notice().words.detail.startsWith("Assisted"));
    }

    void anAnswerForAnOldGameIsDropped() {
        TestWindow w(Rows{"..*..*."});
        w.click({0, 0});
        w.page().coach().advanceHint();
        w.page().coach().setShowingOdds(true);
        w.page().newGame();
        QTest::qWait(150);
        QVERIFY(drawn(w) == Annotations{});
        QVERIFY(!w.model().isAssisted());
    }

    void theOddsFollowThePlay() {
        TestWindow w(Rows{"..*...*"});
        w.click({0, 0});
        w.key(Qt::Key_O);
        QTRY_VERIFY(drawn(w).odds);
        QCOMPARE(drawn(w).odds->tiles[6].mineChance, 0.25);
        QVERIFY(w.model().isAssisted() && w.child<QToolButton>("mines.odds").isChecked());
        w.click({3, 0});
        QTRY_COMPARE(drawn(w).odds->tiles[6].mineChance, 0.5);
        w.key(Qt::Key_O);
        QVERIFY(!drawn(w).odds);
    }

    void theOddsTakeThePlaceOfAHint() {
        TestWindow w(Rows{"..*...*"});
        w.click({0, 0});
        w.key(Qt::Key_H);
        w.key(Qt::Key_H);
        QTRY_VERIFY(w.offer("Play it"));
        w.key(Qt::Key_O);
        QTRY_VERIFY(drawn(w).odds);
    }

    void theSafeTileComesIntoViewAfterALossOnAHugeBoard() {
        Layout layout({300, 1});
        for (const int tile : {2, 150, 280}) {
            layout.setMine(tile, true);
        }
        TestWindow w(Launch{.opened = OpenedBoard{layout}});
        w.model().play(Action::Dig, {0, 0});
        w.model().play(Action::Dig, {3, 0});
        w.view().bringIntoView({280, 0});
        w.click({280, 0});
        QTRY_VERIFY(!drawn(w).marks.empty());
        const Point safe = w.game().grid().pointOf(drawn(w).marks.front().tile);
        QVERIFY(safe.x < 10 && w.view().tileAt(w.view().centreOf(safe)) == safe);
    }

    void aChanceNeverReadsAsProvedOrExactUnlessItIs() {
        QCOMPARE(chipText(0.334, true), "33");
        QCOMPARE(chipText(1e-9, true), "<1");
        QCOMPARE(chipText(0.9999, true), ">99");
        QCOMPARE(chipText(0.334, false), "~33");
    }

    void aLossSaysWhetherItWasBadLuck() {
        TestWindow w(Rows{"..*", "..."});
        w.click({0, 0});
        w.click({2, 0});
        QTRY_COMPARE(
            w.notice().words.detail,
            "Bad luck. No tile was provably safe. Your risk of 50% was the lowest there was.");
        w.model().loadLayout(test::layoutOf({"..*....*", "........"}));
        w.click({0, 0});
        w.click({2, 0});
        QTRY_COMPARE(w.notice().words.detail,
                     "Partly bad luck. No tile was provably safe. Your risk was "
                     "50%, and the lowest was 10%.");
        w.model().loadLayout(test::layoutOf({"..*."}));
        w.click({0, 0});
        w.pass(1000);
        w.click({2, 0});
        QTRY_COMPARE(
            w.notice().words.detail,
            "It was not bad luck. That was provably a mine, and the ticked tile was safe.");
        QCOMPARE(drawn(w).marks.at(0).tile, 3);
    }

    void aLostChordPointsAtItsWrongFlag() {
        TestWindow w(Rows{".....", "...*.", ".....", ".*...", "....*"});
        w.click({0, 0});
        w.click({3, 1}, Qt::RightButton);
        w.click({2, 3}, Qt::RightButton);
        w.click({2, 2});
        QTRY_VERIFY(w.notice().words.detail.endsWith("The flag on it is wrong."));
        QCOMPARE(drawn(w).marks.front().tile, w.game().grid().indexOf({2, 3}));
    }

    void theReviewStepsByKeysAndPlayGoesOnFromIt() {
        TestWindow w(Rows{"..*...*."});
        for (const int x : {0, 3, 7, 2}) {
            w.click({x, 0});
            w.pass(1000);
        }
        w.key(Qt::Key_R);
        QTRY_COMPARE(w.notice().words.title, "2 mistakes");
        w.key(Qt::Key_Up);
        QCOMPARE(w.notice().words.title, "Certain mine");
        QCOMPARE(w.shown(), "01.1...1");
        w.key(Qt::Key_Left);
        QCOMPARE(w.notice().words.title, "Needless guess");
        QVERIFY(w.notice().words.facts.startsWith("Move 3 of 4"));
        w.key(Qt::Key_H);
        QTRY_VERIFY(w.offer("Next step"));
        w.key(Qt::Key_Up);
        QCOMPARE(w.notice().words.title, "Forced guess");
        w.click({5, 0});
        QCOMPARE(w.shown(), "01......");

        w.key(Qt::Key_Escape);
        QCOMPARE(w.game().phase(), Phase::Lost);
        QVERIFY(w.view().hasFocus() && !w.model().isAssisted());
        w.click(*w.offer("Review"));
        QTRY_VERIFY(w.offer("Certain mine: #4"));
        w.click(*w.offer("Certain mine: #4"));
        w.click(*w.offer("Try again from here"));
        QVERIFY(w.model().isAssisted() && !w.child<Timeline>("timeline").isVisible());
        w.pass(500);
        w.click({4, 0});
        QCOMPARE(w.game().phase(), Phase::Won);
        QCOMPARE(w.model().clock().elapsed(), 3500);
    }

    void aProofIsDrawnAStepAtATimeAndSpokenWithItsPlaces() {
        TestWindow w(kWall);
        w.click({2, 3});
        w.key(Qt::Key_H);
        w.key(Qt::Key_H);
        QTRY_COMPARE(w.notice().words.facts, "Step 1 of 3");
        QCOMPARE(drawn(w).groups.size(), 1U);
        QVERIFY(w.notice().spokenDetail.contains("group A (row 1, column "));
        w.key(Qt::Key_Period);
        w.click(*w.offer("Next step"));
        QVERIFY(w.notice().words.detail.endsWith("Players call this “1-2-1”."));
        QCOMPARE(drawn(w).groups.size(), 2U);
        w.click(*w.offer("Previous step"));
        w.key(Qt::Key_Comma);
        QCOMPARE(w.notice().words.facts, "Step 1 of 3");
        w.key(Qt::Key_H);
        QCOMPARE(w.game().moves().size(), 2U);
    }

    void onePressShowsWhyItWasAMineAndOffersToUndoOrPractise() {
        TestWindow w(kWall);
        w.click({2, 3});
        w.pass(2000);
        for (const bool practises : {false, true}) {
            w.pass(2000);
            w.click({2, 0});
            QTRY_VERIFY(w.page().canExplainLoss());
            practises ? w.key(Qt::Key_H) : w.click(*w.offer("Why?"));
            QTRY_COMPARE(w.notice().words.title, "This tile is a mine");
            QCOMPARE(drawn(w).marks.front().tile, 2);
            w.click(*w.offer(practises ? "Practise “1-2-1”" : "Undo that move"));
            QCOMPARE(w.game().phase(), practises ? Phase::Lost : Phase::Playing);
        }
        QCOMPARE(w.window.switcher().door(), Door::Train);
        QCOMPARE(w.window.switcher().page().status().level, kDrillIdea.values.indexOf("1-2-1"));
    }

    void aClickJustOffAProvedTileIsCalledASlip() {
        TestWindow w(kWall);
        w.click({2, 3});
        w.pass(2000);
        QTest::mouseClick(w.window.windowHandle(), Qt::LeftButton, {},
                          w.at({2, 0}) + (w.at({3, 0}) - w.at({2, 0})) * 0.42);
        QTRY_VERIFY(w.notice().words.detail.startsWith("A slip of the hand."));
        QCOMPARE(drawn(w).marks.front().tile, 3);
    }

    void theSummaryLeadsToTheLongestThink() {
        TestWindow w(Rows{"*.*.*.*.*", ".........", ".........", "........."});
        w.click({2, 3});
        for (const int x : {1, 3, 5, 7}) {
            w.pass(x == 1 ? 9000 : 400);
            w.model().play(Action::Dig, {x, 0});
        }
        w.key(Qt::Key_R);
        QTRY_COMPARE(w.notice().words.title, "No mistakes");
        QCOMPARE(w.figure("Thinking"), "10.2 s");
        QVERIFY(std::ranges::count(drawn(w).heat, std::pair(1, 1.0)) == 1);
        QCOMPARE(w.notice().links.first().glyph, "clock");
        w.click(*w.offer("1. 1-2-1: 9.0 s"));
        QVERIFY(w.notice().words.facts.startsWith("Move 2 of 5"));
    }

    void inTheStrictModeALuckyGuessLosesAndShowsWhy() {
        TestWindow w(Launch{.settings = {kLevel(Level::Expert), kMode(Mode::Strict)}, .seed = 2});
        w.click({5, 5});
        QTRY_COMPARE(w.game().phase(), Phase::Playing);
        const Layout first = *w.game().layout();
        int lucky = first.grid().tileCount() - 1;
        while (first.hasMine(lucky)) {
            --lucky;
        }
        w.pass(2000);
        w.click(first.grid().pointOf(lucky));
        QTRY_COMPARE(w.notice().words.title, "That was not proved");
        QTRY_VERIFY(w.offer("Undo that move"));
        QCOMPARE(w.page().coach().lastHint().kind, Hint::Kind::Open);
        QCOMPARE(w.history().at(0).category.mode, "strict");
        w.page().retry();
        QVERIFY(w.game().layout() == first);
    }

    void anOrderedBoardHasItsOwnRecordsAndComesBackSo() {
        const QTemporaryDir home;
        for (const bool resumes : {false, true}) {
            TestWindow w(resumes ? Launch{.resumes = true}
                                 : Launch{.settings = {kLevel(Level::Evil)}},
                         home.path());
            if (!resumes) {
                w.page().choose("mines.order", static_cast<int>(kOrder.values.indexOf("1-2-1")));
                w.key(Qt::Key_Space);
            }
            QTRY_COMPARE_WITH_TIMEOUT(w.game().phase(), Phase::Playing, 60'000);
            QVERIFY(countStalls(*w.game().layout()) >= kEvilStalls);
            QCOMPARE(w.window.settings()[kLevel], Level::Evil);
            QCOMPARE(w.figure("To order"), "1-2-1");
            const RecordsSpec spec = w.page().recordsSpec();
            QCOMPARE(spec.nameOf(spec.current), "Evil · No guessing · 1-2-1");
        }
    }

    void theGuideFollowsAFirstGameAndBlocksNothing() {
        TestWindow w(Launch{.settings = {kGuideDone(false)}, .seed = 3});
        QVERIFY(w.offer("Skip the guide"));
        w.click({2, 6});
        QTRY_COMPARE(w.notice().words.title, "Find a mine");
        QVERIFY(!w.model().isAssisted());
        w.click(*w.offer("Show me where"));
        QTRY_VERIFY(w.offer("Show me"));
        w.click(w.game().grid().pointOf(w.page().coach().hint()->tile), Qt::RightButton);
        QTRY_VERIFY(w.offer("Show me"));
        w.click(*w.offer("Skip the guide"));
        QVERIFY(w.notice().isQuiet() && w.store.load()[kGuideDone]);
    }

    void undoTakesBackAnyMove() {
        TestWindow w(Rows{"..*.*."});
        w.click({0, 0});
        w.click({4, 0}, Qt::RightButton);
        w.click({2, 0});
        for (const char* expected : {"01..F.", "01....", "......", "......"}) {
            w.key(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(w.shown(), expected);
            QVERIFY(!w.game().isOver() && w.model().isAssisted());
        }
    }

    void forgivingMakesAForcedDigSafeButNotAChord() {
        for (const bool chord : {false, true}) {
            TestWindow w(coinFlip(1));
            w.click({0, 0});
            QTRY_COMPARE(w.shown(), "00/11/..");
            const int mine = w.game().layout()->hasMine(4) ? 0 : 1;
            if (chord) {
                w.click({1 - mine, 2}, Qt::RightButton);
            }
            w.click({mine, chord ? 1 : 2});
            QTRY_COMPARE(w.game().phase(), chord ? Phase::Lost : Phase::Won);
            QCOMPARE(w.game().moves().back().redrawn.size(), chord ? 0U : 2U);
            QVERIFY(!w.model().isAssisted());
        }
    }

    void aBoardHasTheGradeAskedFor() {
        TestWindow w(Launch{.settings = {kGrade(Logic::Chain)}});
        w.key(Qt::Key_Space);
        QTRY_COMPARE(w.figure("Logic grade"), "Longer chains");
    }

    void anyOrderOfActionsLeavesATrueGame() {
        TestWindow w(
            Launch{.settings = {kLevel(Level::Beginner), kMode(Mode::Forgiving)}, .seed = 1});
        Random random(61);
        const Qt::Key keys[] = {Qt::Key_H,     Qt::Key_H,      Qt::Key_H,     Qt::Key_O,
                                Qt::Key_R,     Qt::Key_P,      Qt::Key_Left,  Qt::Key_Up,
                                Qt::Key_Space, Qt::Key_Escape, Qt::Key_Return};
        for (int turn = 0; turn < 2500; ++turn) {
            const int choice = random.below(100);
            const Point tile = w.game().grid().pointOf(random.below(w.game().grid().tileCount()));
            const QList<Notice::Offer> offers = w.notice().offers;
            if (choice < 55) {
                w.key(keys[random.below(std::size(keys))]);
            } else if (choice < 80) {
                w.click(tile, choice < 72 ? Qt::LeftButton : Qt::RightButton);
            } else if (choice < 87) {
                w.key(Qt::Key_Z, Qt::ControlModifier);
            } else if (choice < 97 && !offers.isEmpty()) {
                offers[random.below(static_cast<int>(offers.size()))].accept();
            } else if (choice == 97) {
                w.page().openBoard(test::randomSample(random, 6).position);
            } else if (choice > 97) {
                w.page().newGame();
            }
            w.pass(40);
            QTest::qWait(random.below(2));

            const Game& record = w.model().record();
            QVERIFY(!record.layout() ||
                    record.after(record.moves().size()).position() == record.position());
            QCOMPARE(w.model().isLookingBack(), w.page().review().isOpen());
            QVERIFY(!w.page().coach().hint() || w.model().isAssisted() || !record.layout() ||
                    record.isOver());
        }
    }

    void aPositionIsCopiedPastedAndAnalysed() {
        TestWindow w(Rows{"..*..*."});
        w.click({0, 0});
        w.click({4, 0}, Qt::RightButton);
        w.key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "7x1/2\n01..F..\n");
        w.key(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(w.window.findChild<Prompt*>());
        QCOMPARE(w.model().kind(), BoardKind::Fixed);
        w.answer("Open");
        QTRY_VERIFY(drawn(w).odds);
        QCOMPARE(w.child<QToolButton>("kindButton").text(), "Analysis");
        w.click({6, 0});
        QCOMPARE(w.shown(), "01..F..");

        QGuiApplication::clipboard()->setText("3x1/1\n1.0");
        w.key(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(w.window.findChild<Prompt*>());
        QVERIFY(w.window.findChild<Prompt*>()->text().contains("the 1 at 0,0 and the 0 at 2,0"));
        QCOMPARE(w.shown(), "01..F..");
        w.page().newGame();
        QVERIFY(!w.page().coach().isShowingOdds());
    }
};

QTEST_MAIN(CoachTest)
#include "coach_test.moc"

#include "blocks/model/rulebook.h"
#include "blocks/page/blocks_page.h"
#include "blocks/page/blocks_settings.h"
#include "candy/model/rulebook.h"
#include "candy/page/candy_page.h"
#include "candy/page/candy_settings.h"
#include "candy/rules/bots.h"
#include "records/games.h"
#include "records/schema.h"
#include "shell/records/entry_table.h"
#include "support/bots.h"
#include "support/test_window.h"
#include "widgets/lcd.h"
#include "widgets/toasts.h"

#include <QSignalSpy>
#include <QtWidgets>

using namespace surefoot;
using records::Outcome;

namespace {

const Settings kIntroduced{candy::kIntroduced(true)};

class ArcadeWindow : public test::TestWindow {
public:
    explicit ArcadeWindow(const QString& kind, const Settings& settings = kIntroduced,
                          std::optional<std::uint64_t> seed = 7, const QString& home = {})
        : TestWindow({.settings = settings, .seed = seed, .game = kind}, home) {}
    explicit ArcadeWindow(const QTemporaryDir& home)
        : TestWindow({.settings = kIntroduced, .resumes = true}, home.path()) {}

    arcade::Session& session() {
        return static_cast<arcade::ArcadePage&>(window.switcher().game()).session();
    }
    arcade::StageView& stage() {
        return static_cast<arcade::StageView&>(window.switcher().game().view());
    }
    candy::CandyView& tray() { return child<candy::CandyView>("candyView"); }
    blocks::BlocksView& well() { return child<blocks::BlocksView>("blocksView"); }
    const blocks::Game& blocks() { return session().game<blocks::Game>(); }
    const candy::Game& candy() { return session().game<candy::Game>(); }

    /// In frames, as the timers would.
    void run(Milliseconds time) {
        for (; time > 0; time -= 50) {
            now += std::min<Milliseconds>(time, 50);
            session().advance();
            session().playback().advance();
            stage().effects().advance();
        }
        window.switcher().page().flush();
    }

    QPoint on(int tile) {
        return stage().mapTo(&window, stage().placeOf(candy::centreOf(tile)).toPoint());
    }
    void tap(int tile) { QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, on(tile)); }

    void playCandy(std::size_t patience) { playCandy(test::candyMove(candy(), patience)); }
    void playCandy(Input input) {
        if (input.code == static_cast<int>(candy::Command::Swap)) {
            tap(input.value / candy::kTileCount);
        }
        tap(input.value % candy::kTileCount);
    }

    void playBlocks() {
        constexpr Qt::Key kKeys[] = {Qt::Key_Left, Qt::Key_Right, Qt::Key_Down,
                                     Qt::Key_Up,   Qt::Key_Z,     Qt::Key_Space};
        for (const Input input : test::blocksMoves(blocks())) {
            if (input.value != 0) {
                key(kKeys[input.code]);
            }
        }
    }
};

} // namespace

class ArcadeTest : public QObject {
    Q_OBJECT

private slots:
    void switchingPausesAndKeepsEachGame() {
        test::TestWindow w(test::Rows{"..*..*."});
        QVERIFY(!w.window.findChild<arcade::StageView*>());
        w.click({0, 0});
        w.child<QAction>("all.blocks").trigger();
        w.card();
        QCOMPARE(w.child<QComboBox>("levelBox").currentText(), "Marathon");
        w.key(Qt::Key_O);
        w.key(Qt::Key_Space);
        w.pass(700);
        const int score = w.child<QLCDNumber>("flagsLcd").intValue();
        QCOMPARE(score, 40);
        w.key(Qt::Key_Escape);
        QVERIFY(w.window.switcher().game().clock().isPaused() && !w.view().isVisible());
        QCOMPARE(w.window.findChild<Toasts*>()->messages().first().detail,
                 "Press Esc again to go to Minesweeper.");
        w.key(Qt::Key_Escape);
        QCOMPARE(w.window.findChild<Toasts*>()->messages().first().detail,
                 "Your game is kept. Ctrl+2 goes back to it.");
        QVERIFY(w.view().hasFocus() && w.model().clock().isPaused() && !w.model().isAssisted());
        QCOMPARE(w.model().clock().elapsed(), 0);
        w.key(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(w.child<QLCDNumber>("flagsLcd").intValue(), score);
        QVERIFY(w.window.switcher().game().clock().isPaused() && w.model().clock().isPaused());
        QTRY_COMPARE(w.history().size(), 2);
        QVERIFY(w.history()[1].outcome == Outcome::Playing && w.history()[1].score == score);
    }

    void aBoardThatIsLaidOutOfSightWaitsForThePlayer() {
        test::TestWindow w;
        w.model().play(mines::Action::Dig, {4, 4});
        w.child<QAction>("all.blocks").trigger();
        QTRY_VERIFY(!w.model().pendingDig());
        w.pass(2000);
        QCOMPARE(w.model().clock().elapsed(), 0);
    }

    void noKeyReachesTheDailyTabOfASideGame() {
        ArcadeWindow w("candy");
        w.key(Qt::Key_H, Qt::ControlModifier);
        w.history();
        QTabBar& tabs = *w.child<RecordsView>("RecordsView").findChild<QTabBar*>();
        QTest::keyClick(&tabs, Qt::Key_Right);
        QTest::keyClick(&tabs, Qt::Key_Right);
        QCOMPARE(w.child<RecordsView>("RecordsView").tab(), RecordsView::Tab::Achievements);
    }

    void aHeldKeyRepeatsByOurTimingAndNeverSticks() {
        ArcadeWindow w("blocks");
        const auto repeated = [&](QEvent::Type type, Qt::Key key) {
            QKeyEvent event(type, key, {}, {}, true);
            QApplication::sendEvent(&w.stage(), &event);
        };
        QTest::keyPress(w.window.windowHandle(), Qt::Key_Space);
        repeated(QEvent::KeyRelease, Qt::Key_Space);
        repeated(QEvent::KeyPress, Qt::Key_Space);
        for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
            QKeyEvent unmarked(type, Qt::Key_Space, {});
            unmarked.setTimestamp(1U << 30);
            QApplication::sendEvent(&w.stage(), &unmarked);
        }
        QCOMPARE(w.blocks().tally().pieces, 1);
        QTest::keyPress(w.window.windowHandle(), Qt::Key_Left);
        repeated(QEvent::KeyRelease, Qt::Key_Left);
        w.run(170);
        QCOMPARE(w.blocks().piece().corner.x, 1);

        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_VERIFY(w.session().clock().isPaused());
        w.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&w.window));
        w.key(Qt::Key_Return);
        w.run(arcade::Countdown::kLength + 900);
        QCOMPARE(w.blocks().piece().corner.x, 1);
        QCOMPARE(w.blocks().piece().lowestRow(), 19);
    }

    void aKeyShowsInTheNextFrameAndEffectsFollowTheSetting() {
        for (const bool reduced : {false, true}) {
            ArcadeWindow w("blocks", {kReducedMotion(reduced)});
            const QImage before = w.stage().grab().toImage();
            w.key(Qt::Key_Right);
            QVERIFY(w.stage().grab().toImage() != before);
            while (w.blocks().tally().lines == 0) {
                w.playBlocks();
            }
            QCOMPARE(w.stage().effects().shakeStrength() > 0, !reduced);
            QCOMPARE(w.stage().effects().particles().count() > 0, !reduced);
        }
    }

    void aSprintIsRankedAndItsReplayEndsTheSame() {
        ArcadeWindow w("blocks", {blocks::kMode(blocks::Mode::Sprint)}, std::nullopt);
        // The bot can lose on a rare run of pieces.
        while (!w.blocks().isComplete()) {
            w.blocks().isOver() ? w.key(Qt::Key_Return) : w.playBlocks();
            w.run(110);
        }
        const blocks::Game played = w.blocks();
        QTRY_VERIFY(w.notice().words.facts.endsWith("Your best!"));
        QVERIFY(w.window.findChild<Toasts*>()->isVisible());
        QCOMPARE(w.history().last().merit, played.time());

        w.key(Qt::Key_W);
        w.run(3000);
        w.key(Qt::Key_Left);
        w.key(Qt::Key_Left);
        QVERIFY(w.blocks().time() < 3000 && w.blocks().tally().pieces > 10);
        w.key(Qt::Key_Plus);
        w.key(Qt::Key_Space);
        w.run(played.time());
        QVERIFY(w.blocks().well() == played.well() && w.blocks().tally() == played.tally());
        w.key(Qt::Key_Escape);
        w.key(Qt::Key_Return);
        QVERIFY(w.session().isInProgress() && w.blocks().tally().pieces == 0);
    }

    void bothGamesComeBack() {
        const QTemporaryDir home;
        std::optional<blocks::Game> well;
        candy::Tray tray{};
        {
            ArcadeWindow w("candy", kIntroduced.with(candy::kMode, candy::Mode::Zen), 7,
                           home.path());
            w.playCandy(9);
            tray = w.candy().tray();
            w.key(Qt::Key_2, Qt::ControlModifier);
            w.playBlocks();
            QTest::keyPress(w.window.windowHandle(), Qt::Key_Left);
            w.run(100);
            well = w.blocks();
            QTest::qWait(20);
        }
        ArcadeWindow w(home);
        QCOMPARE(w.window.switcher().descriptor().key, "blocks");
        QVERIFY(w.blocks().well() == well->well() && w.session().clock().isPaused());
        w.key(Qt::Key_Right);
        w.run(500);
        QCOMPARE(w.blocks().piece(), well->piece().moved({1, 0}));
        w.key(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(w.candy().tray(), tray);
        QCOMPARE(w.child<QComboBox>("levelBox").currentText(), "Zen · Easy");
        QCOMPARE(w.history().size(), 2);
    }

    void fruitIsSwappedByDragTouchAndKeys() {
        ArcadeWindow w("candy");
        candy::Swap swap = *candy::bestSwap(w.candy().tray());
        QTest::mousePress(w.window.windowHandle(), Qt::LeftButton, {}, w.on(swap.from));
        QTest::mouseMove(w.window.windowHandle(), w.on(swap.to));
        QTest::mouseRelease(w.window.windowHandle(), Qt::LeftButton, {}, w.on(swap.to));
        QVERIFY(w.candy().tally().swaps == 1 && w.tray().isAnimating() &&
                !w.tray().input().picked());

        swap = *candy::bestSwap(w.candy().tray());
        static QPointingDevice* const kScreen = QTest::createTouchDevice();
        QTest::touchEvent(w.window.windowHandle(), kScreen).press(0, w.on(swap.to));
        QTest::touchEvent(w.window.windowHandle(), kScreen).move(0, w.on(swap.from));
        QTest::touchEvent(w.window.windowHandle(), kScreen).release(0, w.on(swap.from));
        QCOMPARE(w.candy().tally().swaps, 2);

        const auto walkTo = [&](int tile) {
            for (int step = 0; step < 12; ++step) {
                w.key(step % 2 == 0 ? Qt::Key_Left : Qt::Key_Up);
            }
            for (int step = 0; step < tile % 7 + tile / 7; ++step) {
                w.key(step < tile % 7 ? Qt::Key_Right : Qt::Key_Down);
            }
        };
        swap = *candy::bestSwap(w.candy().tray());
        walkTo(swap.from);
        w.key(Qt::Key_Space);
        w.key(swap.to == swap.from + 1 ? Qt::Key_Right : Qt::Key_Down);
        QVERIFY(w.candy().tally().swaps == 3 && w.tray().input().cursor() == swap.to &&
                !w.tray().input().picked());
        const std::vector<int> group = candy::largestCandy(w.candy().tray());
        const int count = candy::crushAt(w.candy().tray(), group.back()).count();
        walkTo(group.back());
        QCOMPARE(w.tray().bubble().text,
                 QString("Crush %1: +%2").arg(count).arg(candy::pointsForCrushing(count)));
        w.key(Qt::Key_Space);
        w.run(50);
        QCOMPARE(w.child<QLCDNumber>("flagsLcd").intValue(), candy::pointsForCrushing(count));
    }

    void aPressOnCandyCanBeTakenBack() {
        ArcadeWindow w("candy");
        w.playCandy(20);
        w.run(1000);
        const int candy = candy::largestCandy(w.candy().tray()).front();
        const auto& tray = w.candy().tray();
        const auto fruit =
            static_cast<int>(std::find_if(tray.begin(), tray.end(), candy::isFruit) - tray.begin());
        for (const int end : {fruit, candy}) {
            QTest::mousePress(w.window.windowHandle(), Qt::LeftButton, {}, w.on(candy));
            QTest::mouseRelease(w.window.windowHandle(), Qt::LeftButton, {}, w.on(end));
            QCOMPARE(w.candy().tally().score > 0, end == candy);
        }
    }

    void theClockWarnsOfTheLastTenSeconds() {
        ArcadeWindow w("candy", kIntroduced.with(candy::kMode, candy::Mode::Timed));
        w.playCandy(20);
        const QSignalSpy cues(&w.window.sound(), &SoundPlayer::played);
        for (const auto& [time, urgent] :
             {std::pair{79'900, false}, {200, true}, {11'000, false}}) {
            w.run(time);
            QCOMPARE(w.child<Lcd>("timeLcd").isUrgent(), urgent);
        }
        QCOMPARE(cues.count({"tick"}), 10);
    }

    void aDoubleClickOnFinishLeavesTheResultUp() {
        ArcadeWindow w("candy", kIntroduced.with(candy::kMode, candy::Mode::Zen));
        w.playCandy(20);
        QTRY_VERIFY(w.offer("Finish") &&
                    w.offer("Finish")->visibleRegion() == w.offer("Finish")->rect());
        QTest::mouseDClick(w.window.windowHandle(), Qt::LeftButton, {},
                           w.offer("Finish")->mapTo(&w.window, w.offer("Finish")->rect().center()));
        w.run(30'000);
        QVERIFY(w.offer("Play again"));
    }

    void nothingDuringACascadeUpsetsTheGame() {
        ArcadeWindow w("candy", kIntroduced.with(candy::kMode, candy::Mode::Timed));
        Random random(2);
        int ended = 0;
        for (int turn = 0; turn < 700; ++turn) {
            const int choice = random.below(200);
            if (w.candy().isOver() || choice == 0) {
                ended += w.candy().isOver() ? 1 : 0;
                w.key(Qt::Key_F2);
            } else if (choice < 30) {
                w.key(choice < 15 ? Qt::Key_H : Qt::Key_P);
            } else {
                w.playCandy(12);
            }
            w.run(random.below(8) == 0 ? 3500 : random.below(150));
            if (turn % 10 == 0) {
                w.stage().repaint();
                const arcade::Run& run = w.session().run();
                candy::Game again(run.start.seed, candy::Mode::Timed, candy::Difficulty::Easy);
                arcade::playUpTo(again, run.inputs, run.time);
                QVERIFY(again.tray() == w.candy().tray() && again.tally() == w.candy().tally());
            }
        }
        QVERIFY(ended > 0);
        w.run(20'000);
        QVERIFY(!w.tray().isAnimating() && !w.stage().effects().isRunning());
    }

    void theIntroductionFollowsThePlayerOnce() {
        ArcadeWindow w("candy", {});
        for (const char* step : {"1/3", "2/3", "3/3"}) {
            QVERIFY2(w.notice().words.detail.startsWith(step), step);
            QVERIFY(w.tray().bubble().text.isEmpty()); // Nothing covers the tray.
            const std::vector<int> tiles = w.tray().adviser().hinted();
            for (const int tile : tiles.size() == 2 ? tiles : std::vector{tiles.front()}) {
                w.tap(tile);
            }
            w.run(2000);
        }
        QVERIFY(w.store.load()[candy::kIntroduced] && w.tray().adviser().hinted().empty() &&
                !w.session().run().assisted);
    }

    void zenHintsByItselfAndIsRankedFromThirtySwaps() {
        ArcadeWindow w("candy", kIntroduced.with(candy::kMode, candy::Mode::Zen), std::nullopt);
        for (const int swaps : {29, 30}) {
            w.key(Qt::Key_F2);
            w.child<QTimer>("idle").start(0);
            QTRY_VERIFY(w.tray().adviser().advice());
            w.child<QTimer>("idle").start(60'000);
            while (w.candy().tally().swaps < swaps) {
                w.playCandy(20);
            }
            w.click(*w.offer("Finish"));
            const records::Entry entry = w.history().last();
            QCOMPARE(entry.outcome, Outcome::Finished);
            QCOMPARE(entry.merit,
                     swaps == 30 ? std::optional(-entry.score * 1000 / 30) : std::nullopt);
        }
        w.key(Qt::Key_B, Qt::ControlModifier);
        QTRY_COMPARE(w.child<EntryTable>("bestTable").model()->rowCount(), 1);
    }

    void aHintOutsideZenIsHelp() {
        ArcadeWindow w("candy", kIntroduced, std::nullopt);
        w.key(Qt::Key_H);
        while (!w.candy().isOver()) {
            w.playCandy(20);
        }
        w.run(20'000);
        QTRY_VERIFY(w.notice().words.facts.endsWith("Assisted") && w.offer("Play again"));
        QCOMPARE(w.child<QLCDNumber>("timeLcd").intValue(), 0);
    }

    void aCountdownHoldsTheClockUntilItEndsOrAMoveComes() {
        ArcadeWindow w("blocks");
        w.run(1100);
        QVERIFY(w.session().beat() == 1 && w.blocks().time() == 0);
        w.run(600);
        QVERIFY(w.session().beat() == 0 && w.blocks().time() == 200);
        w.key(Qt::Key_P);
        w.run(2000);
        w.key(Qt::Key_P);
        w.run(400);
        QVERIFY(w.session().beat() == 3 && w.blocks().time() == 200);
        w.key(Qt::Key_A);
        w.run(100);
        QVERIFY(w.session().beat() == 0 && w.blocks().time() == 300 &&
                w.blocks().piece().turn == 2);
        w.key(Qt::Key_Shift);
        QVERIFY(w.blocks().held());
    }

    void aKeyThatIsHeldThroughARestartGoesOnAndTheRestartIsNoLoss() {
        ArcadeWindow w("blocks", {blocks::kMode(blocks::Mode::Sprint)}, std::nullopt);
        QTest::keyPress(w.window.windowHandle(), Qt::Key_Left);
        w.key(Qt::Key_F2);
        w.run(400);
        const std::array<Point, 4> cells = w.blocks().piece().cells();
        QCOMPARE(std::ranges::min(cells, {}, &Point::x).x, 0);
        const records::Entry left = w.history().first();
        QVERIFY(left.outcome == Outcome::Abandoned && left.standing == records::Standing::Practice);
    }

    void aKeyThatThePlayerGaveAwayStaysTheirs() {
        const Setting<QString> turn = textSetting("keys/blocks.turn-left", {});
        ArcadeWindow w("blocks", {turn(QKeySequence(Qt::Key_Shift).toString())});
        w.key(Qt::Key_Shift);
        QVERIFY(w.blocks().piece().turn == 3 && !w.blocks().held());
        w.key(Qt::Key_C);
        QVERIFY(w.blocks().held());
    }

    void aRaceShowsItsPaceAgainstTheBest() {
        ArcadeWindow w("blocks", {blocks::kMode(blocks::Mode::Sprint)}, std::nullopt);
        while (!w.blocks().isComplete()) {
            w.blocks().isOver() ? w.key(Qt::Key_Return) : w.playBlocks();
            w.run(50);
        }
        const Milliseconds first = w.blocks().splits().front();
        w.key(Qt::Key_F3);
        while (w.blocks().splits().empty()) {
            w.playBlocks();
            w.run(100);
        }
        QTRY_COMPARE(w.well().pace(), first);
    }

    void theRowsThatSurviveAClearStayUpUnderItsFlashAndThenFall() {
        ArcadeWindow w("blocks", {blocks::kMode(blocks::Mode::Practice)});
        while (w.blocks().tally().lines == 0) {
            w.run(1000);
            w.playBlocks();
        }
        int top = blocks::kWellHeight;
        while (std::ranges::count(w.blocks().well().row(top), std::optional<blocks::Shape>()) ==
               blocks::kWellWidth) {
            --top;
        }
        const blocks::Row row = w.blocks().well().row(top);
        const auto x = static_cast<int>(
            std::ranges::find_if(row, [](auto cell) { return cell.has_value(); }) - row.begin());
        const auto shows = [&](int y) {
            const QColor seen = w.stage().grab().toImage().pixelColor(
                w.stage().placeOf(blocks::centreOf({x, y})).toPoint());
            return seen.hsvSaturation() > 100 && seen.value() > 180;
        };
        QVERIFY(shows(top + w.blocks().tally().lines));
        w.run(1000);
        QVERIFY(shows(top) && !shows(top + w.blocks().tally().lines));
    }

    void practiceHintsAndUndoesAndItsReviewShowsTheHole() {
        ArcadeWindow w("blocks", {blocks::kMode(blocks::Mode::Practice)});
        w.key(Qt::Key_H);
        QVERIFY(w.well().marks().good && w.notice().words.detail.contains("hole"));
        w.key(Qt::Key_Space);
        QVERIFY(!w.well().marks().good && w.notice().isQuiet());
        w.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(w.blocks().well().isEmpty());
        while (!w.blocks().isOver()) {
            w.key(Qt::Key_Space);
            w.run(100);
        }
        QCOMPARE(w.history().last().standing, records::Standing::Practice);
        w.offer("Review")->click();
        QTRY_VERIFY(!w.notice().links.isEmpty());
        QCOMPARE(w.figure("Wasted presses"), "0");
        Notice(w.notice()).links.first().follow();
        const blocks::Marks marks = w.well().marks();
        QVERIFY(marks.good && marks.bad == w.blocks().well().dropped(w.blocks().piece()));
        QVERIFY(w.notice().words.title.startsWith("Piece "));
        w.key(Qt::Key_Escape);
        QVERIFY(!w.well().marks().good && !w.notice().links.isEmpty());
    }

    void anAchievementComesAtOnceAndCountsOnce() {
        ArcadeWindow w("candy", kIntroduced.with(candy::kMode, candy::Mode::Zen), std::nullopt);
        const QSignalSpy earned(&w.asyncHistory, &records::AsyncHistory::earned);
        while (w.candy().tally().largestCrush < 15) {
            w.playCandy(20);
        }
        const auto times = [&] {
            return std::ranges::count_if(earned, [](const QVariantList& each) {
                return each.first().value<records::Achievement>().key == "candy-crush-15";
            });
        };
        QTRY_COMPARE(times(), 1);
        QVERIFY(w.session().isInProgress());
        w.session().play(candy::kFinishing);
        const auto progress =
            records::awaited(w.asyncHistory.promise([](records::HistoryStore& store) {
                QHash<QString, records::Progress> all;
                store.use([&](records::Database& database) { all = readProgress(database); });
                return all;
            }));
        QCOMPARE(progress["candy-boxed"].count, w.candy().tally().boxed);
        w.history();
        QCOMPARE(times(), 1);
        QCOMPARE(candy::rulebook().achievements().size(), 18);
    }

    void aLevelIsWonAfterItsLastCascadeAndKeepsItsStars() {
        const QTemporaryDir home;
        const Settings levels = kIntroduced.with(candy::kMode, candy::Mode::Levels);
        {
            ArcadeWindow w("candy", levels, 7, home.path());
            const QSignalSpy cues(&w.window.sound(), &SoundPlayer::played);
            QCOMPARE(w.window.sound().music(), "candy");
            for (const Input move : candy::movesOf(candy::levelNumbered(1).solution)) {
                w.playCandy(move);
            }
            QVERIFY(w.candy().isWon() && !w.offer("Next level") && cues.count({"candy-win"}) == 0);
            w.run(20'000);
            QCOMPARE(w.notice().words.headline, "★★★");
            QVERIFY(cues.count({"candy-win"}) == 1 && w.window.sound().music().isEmpty());
            w.offer("Next level")->click();
            QCOMPARE(w.store.load()[candy::kLevel], 2);
            w.playCandy(20);
            w.history();
        }
        ArcadeWindow w(home);
        QVERIFY(w.session().run().start.level == 2 && w.candy().tally().swaps == 1);
        QTRY_COMPARE(w.window.switcher().page().choices(candy::kChooseLevel).texts.first(),
                     "Level 1 · An order\t★★★");
    }

    void candySaysWhenNoSwapIsLeftAndItsReviewShowsABetterMove() {
        ArcadeWindow w("candy");
        Random random(1);
        int stuck = 0;
        while (!w.candy().isOver()) {
            const std::vector<candy::Swap> swaps = candy::legalSwaps(w.candy().tray());
            QCOMPARE(w.notice().words.title == "No swap makes a group", swaps.empty());
            stuck += swaps.empty() ? 1 : 0;
            swaps.empty()
                ? w.playCandy(1)
                : w.playCandy(candy::swapping(swaps[random.below(static_cast<int>(swaps.size()))]));
            w.run(1500);
        }
        QVERIFY(stuck > 0);
        w.run(20'000);
        w.offer("Review")->click();
        QTRY_COMPARE_WITH_TIMEOUT(w.notice().links.size(), 4, 30'000);
        Notice(w.notice()).links.last().follow();
        QVERIFY(w.notice().words.title.startsWith("Move ") && w.notice().spoken.contains("row"));
        QVERIFY(!w.candy().isOver() && !w.offer("Next"));
    }

    void zenTakesAMoveBackAsHelp() {
        ArcadeWindow w("candy", kIntroduced.with(candy::kMode, candy::Mode::Zen));
        const candy::Tray dealt = w.candy().tray();
        w.key(Qt::Key_H);
        const candy::Effect hint = w.tray().adviser().advice().value();
        QCOMPARE(w.notice().words.title, QString("Swap: +%1").arg(hint.points));
        w.playCandy(hint.move);
        QVERIFY(!w.session().run().assisted);
        w.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(w.candy().tray() == dealt && w.session().run().assisted);
    }

    void theSecondVersionOfARecordingIsPinned() {
        const arcade::Rulebook rules = candy::rulebook();
        const records::Recording stored{QByteArray::fromHex("040e0400"), {}};
        arcade::Run run = decode({}, stored, rules);
        QVERIFY(run.start == (arcade::Start{7, 2, 0, 2}) && encode(run) == stored);
        candy::Game game = candy::gameOf(run.start);
        while (game.tally().swaps < 60) {
            game.apply(test::candyMove(game, 25));
        }
        QCOMPARE(game.tally().score, 6728);
        const blocks::Game dig = blocks::gameOf({7, 3, 1});
        QString gaps;
        for (int y = 0; y < blocks::kRubbleRows; ++y) {
            const blocks::Row& row = dig.well().row(y);
            gaps += QString::number(std::ranges::find(row, std::optional<blocks::Shape>()) -
                                    row.begin());
        }
        QCOMPARE(gaps, "1838140898");
    }

    void gamesOfTheFirstVersionPlayOutAsTheyDid() {
        const QTemporaryDir home;
        const QString path = home.filePath("history.sqlite");
        QVERIFY(QFile::copy(SUREFOOT_SOURCE_DIR "/tests/fixtures/history-v1.sqlite", path));
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
        records::Database database(path, records::migrations());
        const QList<records::Entry> entries = entriesWhere(database, "WHERE game <> 'mines'", {});
        QCOMPARE(entries.size(), 2);
        for (const records::Entry& entry : entries) {
            const arcade::Rulebook rules =
                entry.category.game == "blocks" ? blocks::rulebook() : candy::rulebook();
            const arcade::Run run = decode(entry, readRecording(database, entry.id), rules);
            const std::unique_ptr<Simulation> game = rules.make(run.start);
            arcade::playUpTo(*game, run.inputs, run.time);
            records::Entry again;
            rules.describe(*game, again);
            QVERIFY(entry.solved > 0);
            QCOMPARE(std::tie(again.score, again.moves, again.solved, again.outcome),
                     std::tie(entry.score, entry.moves, entry.solved, entry.outcome));
        }
    }
};

QTEST_MAIN(ArcadeTest)
#include "arcade_test.moc"

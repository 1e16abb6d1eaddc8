#include "blocks/model/rulebook.h"
#include "blocks/page/blocks_page.h"
#include "blocks/page/blocks_settings.h"
#include "candy/model/rulebook.h"
#include "candy/page/candy_page.h"
#include "candy/page/candy_settings.h"
#include "records/games.h"
#include "records/schema.h"
#include "shell/records/entry_table.h"
#include "support/bots.h"
#include "support/test_window.h"
#include "widgets/lcd.h"
#include "widgets/toasts.h"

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

    void playCandy(std::size_t patience) {
        const Input input = test::candyMove(candy(), patience);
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
        w.run(900);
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
        const auto count = static_cast<int>(group.size());
        walkTo(group.back());
        QCOMPARE(w.tray().bubble().text,
                 QString("Crush %1: +%2").arg(count).arg(candy::pointsForCrushing(count)));
        w.key(Qt::Key_Space);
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
        for (const auto& [time, urgent] :
             {std::pair{79'900, false}, {200, true}, {11'000, false}}) {
            w.run(time);
            QCOMPARE(w.child<Lcd>("timeLcd").isUrgent(), urgent);
        }
    }

    void aDoubleClickOnFinishLeavesTheResultUp() {
        ArcadeWindow w("candy", kIntroduced.with(candy::kMode, candy::Mode::Zen));
        w.playCandy(20);
        QTRY_VERIFY(w.offer("Finish") &&
                    w.offer("Finish")->visibleRegion() == w.offer("Finish")->rect());
        QTest::mouseDClick(w.window.windowHandle(), Qt::LeftButton, {},
                           w.offer("Finish")->mapTo(&w.window, w.offer("Finish")->rect().center()));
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
                playUpTo(again, run.inputs, run.time);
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
            QVERIFY2(w.tray().bubble().text.startsWith(step), step);
            const std::vector<int> tiles = w.tray().hinted();
            for (const int tile : tiles.size() == 2 ? tiles : std::vector{tiles.front()}) {
                w.tap(tile);
            }
            w.run(2000);
        }
        QVERIFY(w.store.load()[candy::kIntroduced] && w.tray().hinted().empty() &&
                !w.session().run().assisted);
    }

    void zenHintsByItselfAndIsRankedFromThirtySwaps() {
        ArcadeWindow w("candy", kIntroduced.with(candy::kMode, candy::Mode::Zen), std::nullopt);
        for (const int swaps : {29, 30}) {
            w.key(Qt::Key_F2);
            w.child<QTimer>("idle").start(0);
            QTRY_COMPARE(w.tray().hinted().size(), 2U);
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
        QTRY_VERIFY(w.notice().words.facts.endsWith("Assisted"));
        QCOMPARE(w.child<QLCDNumber>("timeLcd").intValue(), 0);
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
            playUpTo(*game, run.inputs, run.time);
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

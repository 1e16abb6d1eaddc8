#include "mines/formats/any_file.h"
#include "mines/formats/share_code.h"
#include "mines/solver/daily.h"
#include "records/games.h"
#include "records/schema.h"
#include "shell/records/entry_table.h"
#include "support/test_store.h"
#include "support/test_window.h"
#include "widgets/figure_row.h"
#include "widgets/timeline.h"
#include "widgets/toasts.h"

#include <QtWidgets>

using namespace surefoot;
using namespace surefoot::mines;
using records::Entry;
using records::Outcome;
using records::Standing;
using test::Rows;
using test::TestWindow;

namespace {

const Launch kResuming{.resumes = true};

void digFirst(TestWindow& w) {
    w.click(w.game().grid().centre());
    QTRY_VERIFY(w.game().phase() != Phase::Ready);
}

/// Digs safe tiles in reading order, with a pause before each, while more than `leaving` are left.
void digOn(TestWindow& w, Milliseconds pause, int leaving = 0) {
    const Game& game = w.game();
    const int safe = game.grid().tileCount() - game.layout()->mineCount();
    for (int tile = 0; tile < game.grid().tileCount() && safe - game.openedCount() > leaving;
         ++tile) {
        if (!game.layout()->hasMine(tile) && !game.position().isOpen(tile)) {
            w.moveTo(game.grid().pointOf(tile));
            w.pass(pause);
            w.click(game.grid().pointOf(tile));
        }
    }
}

Point aMineOf(const Game& game) {
    int tile = 0;
    while (!game.layout()->hasMine(tile)) {
        ++tile;
    }
    return game.grid().pointOf(tile);
}

Launch atLevel(Level level) {
    return {.settings = {kLevel(level)}};
}

RecordsView& openRecords(TestWindow& w, Qt::Key key) {
    w.key(key, Qt::ControlModifier);
    w.history(); // The categories,
    w.history(); // and then the tab.
    return w.child<RecordsView>("RecordsView");
}

/// Picks an entry of the Records menu by its letter, and types a path into the dialog that opens.
void chooseFile(TestWindow& w, Qt::Key letter, const QString& path) {
    auto& menu = w.child<QMenu>("recordsMenu");
    menu.popup(w.window.pos());
    QTest::keyClick(&menu, letter);
    QTRY_VERIFY(w.window.findChild<QFileDialog*>());
    auto& name = w.child<QLineEdit>("fileNameEdit");
    name.setText(path);
    QTest::keyClick(&name, Qt::Key_Return);
}

void expectReport(TestWindow& w, const QString& text) {
    QTRY_VERIFY(w.window.findChild<Prompt*>());
    QCOMPARE(w.window.findChild<Prompt*>()->text(), text);
    w.answer("OK");
}

void waitForTheBoard(TestWindow& w) {
    QTRY_VERIFY(!w.window.findChild<RecordsView*>());
    w.window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&w.window));
}

} // namespace

class RecordsTest : public QObject {
    Q_OBJECT

private slots:
    void aGameComesBackCoveredAndAKeyUncoversItWithNoMove_data() {
        QTest::addColumn<Qt::Key>("key");
        for (const Qt::Key key :
             {Qt::Key_F, Qt::Key_P, Qt::Key_O, Qt::Key_Space, Qt::Key_unknown}) {
            QTest::addRow("%x", key) << key;
        }
    }

    void aGameComesBackCoveredAndAKeyUncoversItWithNoMove() {
        QFETCH(Qt::Key, key);
        const QTemporaryDir home;
        std::optional<SavedGame> left;
        {
            TestWindow w({.settings = {kLevel(Level::Expert), kMode(Mode::Forgiving)}},
                         home.path());
            digFirst(w);
            digOn(w, 250, 300);
            w.click(aMineOf(w.game()), Qt::RightButton);
            w.pass(1234);
            left = w.model().saved();
        }
        TestWindow w(kResuming, home.path());
        w.pass(5000);
        QCOMPARE(w.model().saved(), *left);
        QVERIFY(w.scene().tilePainter().covered);
        QCOMPARE(w.child<QComboBox>("levelBox").currentText(), "Expert");

        key == Qt::Key_unknown ? w.click({0, 0}) : w.key(key);
        w.pass(100);
        QVERIFY(!w.scene().tilePainter().covered);
        QCOMPARE(w.model().clock().elapsed(), left->replay.time + 100);
        QCOMPARE(w.model().clicks().size(), left->replay.clicks.size());
        QCOMPARE(w.game().flagsLeft(), 98);
        QCOMPARE(w.page().coach().isShowingOdds(), key == Qt::Key_O);
        w.key(Qt::Key_F2);
        QCOMPARE(w.game().grid(), (Grid{30, 16}));
        QCOMPARE(w.history().size(), 1);
        QCOMPARE(w.history().first().outcome, Outcome::Abandoned);
    }

    void aWinShowsItsFiguresAndItsRank() {
        TestWindow w(atLevel(Level::Intermediate));
        QVERIFY(w.history().isEmpty());
        for (const auto& [pause, rank] : {std::pair{2000, "Your best!"},
                                          {20, "faster than ever before"},
                                          {200, "Rank 2 of 3"}}) {
            w.key(Qt::Key_F2);
            digFirst(w);
            w.click(w.game().grid().centre(), Qt::RightButton); // It does nothing, but counts.
            digOn(w, pause);
            QTRY_VERIFY2(w.notice().words.facts.endsWith(rank), qPrintable(w.notice().words.facts));
            QCOMPARE(w.notice().words.tone, pause == 20 ? Notice::Tone::Best : Notice::Tone::Good);
        }
        const Entry entry = w.history().last();
        QCOMPARE(entry.moves, std::ssize(w.game().moves()) + 1);
        QCOMPARE(entry.time, (entry.moves - 2) * 200);
        QCOMPARE(entry.solved, bbbv(*w.game().layout()));
        QVERIFY(!entry.flagged);
        w.key(Qt::Key_I, Qt::ControlModifier);
        QCOMPARE(w.figure("Clicks"), QString::number(entry.moves));
        QVERIFY(w.window.findChild<Toasts*>()->isVisible() && w.view().hasFocus());
        QCOMPARE(w.window.findChild<Toasts*>()->messages().first().title,
                 "Achievement: Breaking ground");

        RecordsView& dialog = openRecords(w, Qt::Key_T);
        QCOMPARE(dialog.findChild<FigureRow*>("figures")->valueOf("Longest streak"), "3");
    }

    void aLossShowsHowFarItGot() {
        TestWindow w(Rows{".*.*.*."});
        w.click({0, 0});
        w.pass(1500);
        w.click({1, 0});
        QCOMPARE(w.notice().words.facts, "25% cleared  ·  1.500 s");
        w.key(Qt::Key_I, Qt::ControlModifier);
        QCOMPARE(w.card().words().parts().last(),
                 "3BV: 1/4; 3BV/s: 0.67; Clicks: 2; Efficiency: 50%; On pace for: 6.000 s");
    }

    void onlyAnUnassistedFirstTryIsRanked_data() {
        QTest::addColumn<Standing>("standing");
        for (const char* way : {"hint", "odds", "undo", "code taken"}) {
            QTest::newRow(way) << Standing::FirstTry;
        }
        for (const char* way : {"seed", "retry", "code pasted"}) {
            QTest::newRow(way) << Standing::KnownBoard;
        }
    }

    void onlyAnUnassistedFirstTryIsRanked() {
        QFETCH(Standing, standing);
        const QString way = QTest::currentDataTag();
        Launch launch = atLevel(Level::Intermediate);
        launch.seed = way == "seed" ? std::optional(1) : std::nullopt;
        TestWindow w(launch);
        digFirst(w);
        const Layout layout = *w.game().layout();
        if (way == "hint" || way == "odds") {
            w.key(way == "hint" ? Qt::Key_H : Qt::Key_O);
            QTRY_VERIFY(w.model().isAssisted());
        } else if (way == "undo") {
            w.key(Qt::Key_Z, Qt::ControlModifier);
        } else if (way == "retry") {
            w.key(Qt::Key_F3);
        } else if (way.startsWith("code")) {
            w.key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        }
        if (way == "code pasted") {
            w.key(Qt::Key_F2);
            w.key(Qt::Key_V, Qt::ControlModifier);
            QTRY_COMPARE(w.game().layout(), layout);
        }
        digFirst(w);
        digOn(w, 10);
        const Entry entry = w.history().last();
        QVERIFY(entry.outcome == Outcome::Won && !entry.merit);
        QCOMPARE(entry.standing, standing);
        QCOMPARE(entry.assisted, standing == Standing::FirstTry);
    }

    void theFirstEndingStandsAndPracticeIsLinkedToIt() {
        TestWindow w(atLevel(Level::Intermediate));
        digFirst(w);
        w.click(aMineOf(w.game()));
        w.key(Qt::Key_Z, Qt::ControlModifier);
        digOn(w, 10);
        const QList<Entry> history = w.history();
        QCOMPARE(history.size(), 2);
        QVERIFY(history[0].outcome == Outcome::Lost && history[0].isFair());
        QVERIFY(history[1].outcome == Outcome::Won && history[1].standing == Standing::Practice);
        QCOMPARE(history[1].practiceOf, history[0].id);
        QCOMPARE(openRecords(w, Qt::Key_T).findChild<FigureRow*>("figures")->valueOf("Win rate"),
                 "0%");
    }

    void aReplayEndsAsItWasPlayedAtAnySpeedAndAfterSeeking() {
        TestWindow w(atLevel(Level::Intermediate));
        digFirst(w);
        w.click(aMineOf(w.game()), Qt::RightButton);
        digOn(w, 130);
        const Game played = w.game();
        Playback& playback = w.page().review().playback();
        for (const int faster : {0, 3, -5}) {
            w.key(Qt::Key_W);
            for (int press = 0; press < std::abs(faster); ++press) {
                w.key(faster > 0 ? Qt::Key_Plus : Qt::Key_Minus);
            }
            for (int frame = 0; playback.isPlaying(); ++frame) {
                w.pass(100);
                playback.advance();
                if (frame == 2) {
                    auto& timeline = w.child<Timeline>("timeline");
                    QTest::mouseClick(&timeline, Qt::LeftButton, {}, {timeline.width() - 40, 20});
                    QVERIFY(playback.time() > playback.length() / 2);
                    QTest::mouseClick(&timeline, Qt::LeftButton, {}, {0, 20});
                    QCOMPARE(w.game().moves().size(), 2U);
                }
            }
            QCOMPARE(w.game().position(), played.position());
            QCOMPARE(w.game().phase(), Phase::Won);
        }
        QCOMPARE(playback.speed(), 0.25);
        QTRY_VERIFY(!w.page().review().isJudging());
        const QPointF pointer = w.scene().pointerPath().tail.last();
        QCOMPARE((Point{qFloor(pointer.x()), qFloor(pointer.y())}), played.moves().back().tile);
        w.key(Qt::Key_Left);
        QVERIFY(w.scene().pointerPath().tail.isEmpty());
        w.key(Qt::Key_O);
        QTRY_VERIFY(w.scene().annotations().odds);
        w.key(Qt::Key_Escape);
        QVERIFY(w.scene().pointerPath().tail.isEmpty() && !w.model().isAssisted());
        QCOMPARE(w.history().size(), 1);
    }

    void theHistoryShowsAGameWithoutEndingTheOneInPlay() {
        TestWindow w(atLevel(Level::Intermediate));
        digFirst(w);
        digOn(w, 50);
        const SavedGame first = w.model().saved();
        w.key(Qt::Key_F2);
        digFirst(w);
        const QString inPlay = w.shown();

        RecordsView& dialog = openRecords(w, Qt::Key_H);
        QVERIFY(!dialog.findChild<QPushButton*>("exportGame")->isEnabled());
        QTest::keyClick(w.window.focusWidget(), Qt::Key_Down);
        w.click(*dialog.findChild<QPushButton*>("watch"));
        waitForTheBoard(w);
        QCOMPARE(w.model().saved(), first);
        w.key(Qt::Key_O); // Which must not follow the player back.
        w.key(Qt::Key_Escape);
        QVERIFY(!w.page().coach().isShowingOdds());
        QCOMPARE(w.shown(), inPlay);
        QVERIFY(w.model().clock().isPaused());
        w.key(Qt::Key_P);
        digOn(w, 10);
        QCOMPARE(w.history().size(), 2);
        QVERIFY(w.history().last().merit);
    }

    void aReviewIsForgottenBeforeAnotherGameIsShown() {
        TestWindow w(Rows{".*.*.*."});
        ReviewSession& review = w.page().review();
        for (const int x : {0, 2, 3}) {
            w.click({x, 0});
        }
        review.open();
        QTRY_VERIFY(review.isOpen());
        review.goTo(2);
        bool stale = false;
        const QObject listener;
        connect(&w.page(), &Page::statusChanged, &listener, [&] {
            stale = stale || review.moves().size() > w.model().record().moves().size();
        });
        w.key(Qt::Key_O);
        QTRY_VERIFY(w.page().coach().odds());
        w.model().watch({.replay = {.layout = test::layoutOf({"..*"})}});
        w.page().flush();
        QVERIFY(!stale);
    }

    void aReplayButtonCanBeLetGoAfterTheReplay() {
        TestWindow w(Rows{".*."});
        w.click({1, 0});
        w.key(Qt::Key_W);
        auto& button = w.child<QToolButton>("play");
        QTest::mousePress(&button, Qt::LeftButton);
        w.key(Qt::Key_F2);
        QTest::mouseRelease(&button, Qt::LeftButton);
        QVERIFY(!w.page().replay());
    }

    void anOfferCanBeLetGoAfterItsNotice() {
        TestWindow w(Rows{".*."});
        w.click({1, 0});
        QAbstractButton* const button = w.offer(w.notice().offers.first().text);
        QTest::mousePress(button, Qt::LeftButton);
        w.key(Qt::Key_F3);
        QTest::mouseRelease(button, Qt::LeftButton);
        QCOMPARE(w.shown(), "...");
    }

    void theHistorySortsFiltersAndDeletesPastItsFirstPage() {
        TestWindow w;
        {
            records::Database database(w.folder.filePath("history.sqlite"), records::migrations());
            database.transact([&] {
                for (int game = 0; game < 900; ++game) {
                    writeEntry(database, {.category = {"mines", "<b>9x9/9"},
                                          .outcome = game % 3 == 0 ? Outcome::Won : Outcome::Lost,
                                          .time = game * 7 % 900});
                }
            });
        }
        RecordsView& dialog = openRecords(w, Qt::Key_H);
        EntryTable& table = *dialog.findChild<EntryTable*>("historyTable");
        QHeaderView& header = *table.horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionPosition(3) + 20, 8});
        QTRY_COMPARE(table.model()->index(899, 3).data(), "0.899 s");
        QTest::keyClick(dialog.findChild<QComboBox*>("historyOutcome"), Qt::Key_L);
        QTRY_COMPARE(table.model()->rowCount(), 600);
        QTest::keyClick(&table, Qt::Key_A, Qt::ControlModifier);
        w.click(*dialog.findChild<QPushButton*>("remove"));
        w.answer("Delete");
        QCOMPARE(w.history().size(), 300);
    }

    void deletingTheGameInPlayIsRefusedWithoutAQuestion() {
        TestWindow w(Rows{".*..", "...."});
        w.click({0, 0});
        QTRY_COMPARE(w.history().size(), 1);
        RecordsView& dialog = openRecords(w, Qt::Key_H);
        QTRY_VERIFY(dialog.findChild<QPushButton*>("remove")->isEnabled());
        w.click(*dialog.findChild<QPushButton*>("remove"));
        QTRY_VERIFY(w.window.findChild<Prompt*>());
        QVERIFY(w.window.findChild<Prompt*>()->text().startsWith("A game cannot be deleted"));
        QCOMPARE(w.history().size(), 1);
    }

    void copyingFromAnEmptyListCopiesNothing() {
        TestWindow w;
        QGuiApplication::clipboard()->setText("kept");
        QTest::keyClick(openRecords(w, Qt::Key_B).findChild<EntryTable*>("bestTable"), Qt::Key_C,
                        Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "kept");
    }

    void theDailyBoardIsRankedAtTheFirstTryOnly() {
        TestWindow w;
        w.key(Qt::Key_D, Qt::ControlModifier);
        const QDate day = w.model().deal().day;
        QVERIFY(std::abs(day.daysTo(QDate::currentDate())) <= 1);
        QCOMPARE(w.game().layout(), dailyBoard(day.year(), day.month(), day.day()));
        for (const char* standing : {"Your best!", "Known board"}) {
            digFirst(w);
            w.key(Qt::Key_D, Qt::ControlModifier);
            QCOMPARE(w.game().phase(), Phase::Playing);
            digOn(w, 10);
            QTRY_VERIFY(w.notice().words.facts.endsWith(standing));
            w.key(Qt::Key_D, Qt::ControlModifier);
        }
    }

    void aLostDailySaysWhatStillCounts() {
        TestWindow w;
        w.click(*w.window.findChild<StreakCard*>());
        QVERIFY(w.notice().words.detail.contains("Only this first try is ranked."));
        digFirst(w);
        w.click(aMineOf(w.game()));
        QVERIFY(w.notice().words.detail.endsWith("your streak still counts."));
        w.click(*w.offer("Try this board again"));
        digFirst(w);
        digOn(w, 10);
        QTRY_COMPARE(w.window.findChild<StreakCard*>()->streak().days, 1);
        QVERIFY(!w.history().last().merit);
    }

    void anEarlierDailyGetsItsDateAndAMarkButNoStreak() {
        TestWindow w;
        const QDate day = QDate::currentDate().addDays(-1);
        w.page().playDaily(day);
        QVERIFY(w.notice().words.facts.contains(QLocale().toString(day, QLocale::ShortFormat)));
        digFirst(w);
        digOn(w, 10);
        QVERIFY(w.history().last().day == day && !w.history().last().merit);
        records::Database database(w.folder.filePath("history.sqlite"), records::migrations());
        QCOMPARE(daysWon(database), QList{day});
        QVERIFY(readDailies(database).isEmpty());
    }

    void aBoardThatIsTriedAgainKeepsItsLevel() {
        TestWindow w(atLevel(Level::Intermediate));
        digFirst(w);
        w.key(Qt::Key_F3);
        QCOMPARE(w.game().phase(), Phase::Ready);
        QCOMPARE(w.child<QComboBox>("levelBox").currentText(), "Intermediate");
    }

    void aLongGameOrARankedDailyIsNotEndedByASlip() {
        for (const bool daily : {true, false}) {
            TestWindow w(atLevel(Level::Expert));
            if (daily) {
                w.key(Qt::Key_D, Qt::ControlModifier);
            }
            digFirst(w);
            w.pass(daily ? 1000 : 180'000);
            for (const bool meant : {false, true}) {
                w.key(meant ? Qt::Key_F2 : Qt::Key_F3);
                w.answer(meant ? "New game" : "Cancel");
                waitForTheBoard(w);
                QCOMPARE(w.model().isInProgress(), !meant);
            }
        }
    }

    void enterPressesTheButtonThatHasTheFocus() {
        TestWindow w(Rows{"..*.."});
        w.click({2, 0});
        RecordsView& dialog = openRecords(w, Qt::Key_H);
        dialog.findChild<QPushButton*>("retry")->setFocus();
        w.key(Qt::Key_Return);
        waitForTheBoard(w);
        QVERIFY(!w.model().isWatching() && w.game().phase() == Phase::Ready);
    }

    void aHugeGameComesBackWhereItWasPlayed() {
        const QTemporaryDir home;
        const Point place{30, 250};
        {
            TestWindow w({.settings = {kLevel(Level::Custom), kCustomSize({{300, 300}, 18'000})}},
                         home.path());
            w.view().bringIntoView(place);
            w.click(place);
            QTRY_VERIFY(w.model().isInProgress());
        }
        TestWindow w(kResuming, home.path());
        QVERIFY(squaredDistance(*w.view().tileAt(w.view().viewport()->rect().center()), place) < 9);
    }

    void anUnfinishedDailyGoesOnAndGivesNoCodeAway() {
        const QTemporaryDir home;
        {
            TestWindow w({}, home.path());
            w.key(Qt::Key_D, Qt::ControlModifier);
            QVERIFY(!w.child<QAction>("mines.share").isEnabled());
            digFirst(w);
        }
        TestWindow w({}, home.path());
        w.key(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(w.model().isInProgress() && w.model().deal().origin == Origin::Fresh);
    }

    void aDroppedReplayIsWatchedAndNeverStored() {
        TestWindow w(Rows{"..*.."});
        const QString path = w.folder.filePath("game.evf");
        writeAnyFile(path, Replay{.layout = test::layoutOf({"..*..."}),
                                  .clicks = {{Action::Dig, {0, 0}}, {Action::Dig, {5, 0}, 700}},
                                  .time = 700});
        QVERIFY(QFile::rename(path, path + ".avf"));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path + ".avf")});
        const QPoint place = w.at({1, 0});
        QDragEnterEvent enter(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QDropEvent drop(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(w.window.windowHandle(), &enter);
        QApplication::sendEvent(w.window.windowHandle(), &drop);
        QTRY_VERIFY(w.model().isWatching());
        QVERIFY(w.notice().words.facts.startsWith("Won  ·  0.700 s"));
        w.click({4, 0});
        QCOMPARE(w.model().clicks().size(), 2U);
        QVERIFY(w.history().isEmpty());
    }

    void aMistypedCodeLeavesTheGameAlone() {
        TestWindow w(Rows{"..*.."});
        QString code = shareCode(dailyBoard(2027, 1, 1));
        code[12] = code[12] == '7' ? '8' : '7';
        QGuiApplication::clipboard()->setText(code);
        w.key(Qt::Key_V, Qt::ControlModifier);
        w.answer("OK");
        QCOMPARE(w.shown(), ".....");
    }

    void aStoreInTroubleSaysSoOnceAndTheGameGoesOn() {
        TestWindow w(atLevel(Level::Expert), QCoreApplication::applicationFilePath());
        digFirst(w);
        QTRY_COMPARE(w.notice().words.title, "Games cannot be saved");
        w.key(Qt::Key_Escape);
        w.key(Qt::Key_F2);
        digFirst(w);
        w.history();
        QCOMPARE(w.notice().words.tone, Notice::Tone::Quiet);
    }

    void aBackupFromTheMenuIsImportedInAnotherWindow() {
        const QTemporaryDir folder;
        qputenv("XDG_CONFIG_HOME", folder.path().toLocal8Bit()); // File dialogs keep notes there.
        {
            TestWindow w(Rows{".*."});
            w.click({1, 0});
            chooseFile(w, Qt::Key_U, folder.filePath("kept"));
            expectReport(w, "Games backed up: 1.");
        }
        TestWindow w;
        chooseFile(w, Qt::Key_I, folder.filePath("kept.sqlite"));
        expectReport(w, "Games added: 1. Already in the history: 0.");
        QCOMPARE(w.history().size(), 1);
    }

    void aDamagedHistoryIsRescuedAndThePlayerIsToldHowMuch() {
        const QTemporaryDir home;
        test::overwrite(home.filePath("history.sqlite"),
                        test::fixture("history-v1.sqlite").replace(0, 1, "?"));
        TestWindow w({.resumes = true, .game = "blocks"}, home.path());
        QTRY_COMPARE(w.notice().words.title, "The history was damaged");
        QVERIFY(w.notice().words.detail.startsWith("Games rescued: 7. The old file is kept as "));
        QCOMPARE(w.history().size(), 7);
        w.click(*w.offer("OK"));
        QCOMPARE(w.notice().words.tone, Notice::Tone::Quiet);
    }

    void aFileThatWasSetAsideEarlierIsOfferedUntilItIsDealtWith() {
        for (const bool wanted : {true, false}) {
            const QTemporaryDir home;
            test::overwrite(home.filePath("history-damaged-20261225-093000-000.sqlite"),
                            test::fixture("history-v1.sqlite").replace(0, 1, "?"));
            for (const bool answers : {false, true}) {
                TestWindow w({}, home.path());
                QTRY_COMPARE(w.notice().words.title, "An earlier history was set aside");
                answers ? w.click(*w.offer(wanted ? "Rescue them" : "Leave it"))
                        : w.key(Qt::Key_Escape);
                if (answers && wanted) {
                    expectReport(w, "Games added: 7. Already in the history: 0.");
                }
            }
            TestWindow w({}, home.path());
            QCOMPARE(w.history().size(), wanted ? 7 : 0);
            w.history();
            QCOMPARE(w.notice().words.tone, Notice::Tone::Quiet);
        }
    }

    void aDamagedRecordingGivesWayToANewGame() {
        const QTemporaryDir home;
        {
            TestWindow w(atLevel(Level::Expert), home.path());
            digFirst(w);
        }
        records::Database(home.filePath("history.sqlite"), records::migrations())
            .run("UPDATE starts SET bytes = substr(bytes, 1, 9)");
        TestWindow w(kResuming, home.path());
        QCOMPARE(w.notice().words.title, "The last game cannot be resumed");
        QCOMPARE(w.game().phase(), Phase::Ready);
        QCOMPARE(w.history().first().outcome, Outcome::Abandoned);
    }
};

QTEST_MAIN(RecordsTest)
#include "records_test.moc"

#include "mines/formats/any_file.h"
#include "mines/formats/community/evf.h"
#include "mines/page/train/train_page.h"
#include "shell/records/entry_table.h"
#include "support/players.h"
#include "support/test_store.h"
#include "support/test_window.h"
#include "widgets/figure_row.h"
#include "widgets/plot.h"

#include <QtWidgets>

using namespace surefoot;
using namespace surefoot::mines;
using test::Rows;
using test::TestWindow;

namespace {

/// Won by a player who digs each tile, a second apart, and needs eight.
const Rows kRingBoard{"S..", ".*.", "..."};

void digTheRing(TestWindow& w, Milliseconds pace) {
    for (int tile = 0; tile < 9; ++tile) {
        if (tile != 4 && !w.game().position().isOpen(tile)) {
            w.pass(tile == 0 ? 0 : pace);
            w.model().play(Action::Dig, {tile % 3, tile / 3});
        }
    }
}

QDialog& dialogOf(TestWindow& w, const char* name) {
    if (!QTest::qWaitFor([&] { return w.window.findChild<QDialog*>(name) != nullptr; })) {
        qFatal("No %s opened", name);
    }
    return w.child<QDialog>(name);
}

void dropOn(TestWindow& w, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({99, 99}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(QPointF(99, 99), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(w.window.windowHandle(), &enter);
    QApplication::sendEvent(w.window.windowHandle(), &drop);
}

void runCommand(TestWindow& w, const char* id) {
    QTRY_VERIFY(w.child<QAction>(id).isEnabled());
    w.child<QAction>(id).trigger();
}

} // namespace

class SpeedTest : public QObject {
    Q_OBJECT

private slots:
    void aWinShowsTheFewestClicksTheWastedOnesAndTheIdealGame() {
        TestWindow w(kRingBoard);
        w.click({0, 0});
        w.click({1, 1}, Qt::RightButton);
        digTheRing(w, 1000);
        QTRY_VERIFY(w.notice().words.detail.contains("You took 9 clicks; 5 would have done."));
        w.key(Qt::Key_C);
        QCOMPARE(w.notice().words.headline, "5");
        QVERIFY(w.figure("Wasted clicks") == "1" && w.figure("A longer way") == "3");
        QCOMPARE(w.scene().annotations().marks.size(), 1U);
        w.click(*w.offer("Watch the ideal game"));
        w.card();
        w.key(Qt::Key_End);
        const Game& ideal = w.page().speed().comparison().secondModel().game();
        QVERIFY(ideal.phase() == Phase::Won && ideal.moves().size() == 5 &&
                w.child<BoardView>("secondBoard").isVisible());
        w.key(Qt::Key_Left);
        QCOMPARE(ideal.moves().size(), 4U);
        w.key(Qt::Key_Escape);
        QVERIFY(w.offer("Review") != nullptr &&
                w.window.findChild<BoardView*>("secondBoard") == nullptr && w.view().hasFocus());
        QTRY_COMPARE(w.history().first().fewestClicks, 5);
        QVERIFY(w.history().size() == 1 && !w.history().first().assisted);
    }

    void thePickedCountersAreLiveAndGiveNothingAwayInPlay() {
        TestWindow w(kRingBoard);
        runCommand(w, "all.counters");
        QDialog& dialog = dialogOf(w, "ChecklistDialog");
        for (const char* name : {"ZiNi", "Left clicks", "Effective clicks"}) {
            dialog.findChild<QListWidget*>()
                ->findItems(name, Qt::MatchStartsWith)
                .first()
                ->setCheckState(Qt::Checked);
        }
        dialog.accept();
        QVERIFY(w.store.load()[kSpeedFigures] && w.store.load()[kCounters].contains("zini"));
        w.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&w.window));
        w.model().play(Action::Dig, {0, 0});
        QCOMPARE(w.figure("Left clicks"), "1");
        QCOMPARE(w.figure("ZiNi") + w.figure("3BV") + w.figure("Effective clicks"), "");
        digTheRing(w, 1000);
        QTRY_COMPARE(w.figure("ZiNi"), "5");
        w.key(Qt::Key_W);
        w.page().replay()->seek(2500);
        QTRY_COMPARE(w.figure("3BV"), "3/8");
        QCOMPARE(w.figure("3BV/s"), "1.20");
    }

    void theCountdownLeavesTheFirstTileInSight() {
        TestWindow w({.settings = Settings().with(kLevel, Level::Intermediate)});
        Countdown countdown(w.view());
        const QPointF half = QPointF(1, 1) * w.view().tileSize() / 2;
        for (int tile = 0; tile < w.game().grid().tileCount(); ++tile) {
            const Point start = w.game().grid().pointOf(tile);
            countdown.showCount(3, start, Theme());
            const QPointF centre = w.view().centreOf(start);
            QVERIFY(!QRectF(centre - half, centre + half).intersects(countdown.geometry()));
            QVERIFY(w.view().rect().contains(countdown.geometry()));
        }
    }

    void aChallengeIsRacedResumedAndComparedSideBySide() {
        const QTemporaryDir home;
        {
            TestWindow w(kRingBoard);
            digTheRing(w, 1000);
            runCommand(w, "mines.challenge");
            QDialog& dialog = dialogOf(w, "ChallengeDialog");
            dialog.findChild<QLineEdit*>("name")->setText("<i>%2</i>");
            dialog.findChild<QPushButton*>("copy")->click();
            QCOMPARE(w.store.load()[kPlayerName], "<i>%2</i>");
            QVERIFY(!w.model().isAssisted() && !w.history().first().assisted);
            QCOMPARE(parseChallengeCode(QGuiApplication::clipboard()->text())->rival.time, 7000);
            test::overwrite(
                home.filePath("a.sfrace"),
                writeChallengeFile(challengeOf(w.model().saved().replay, "<i>%2</i>", false)));
        }
        {
            TestWindow w(Launch{}, home.path());
            w.key(Qt::Key_V, Qt::ControlModifier);
            QTRY_VERIFY(w.notice().words.detail.contains("even pace"));
            dropOn(w, home.filePath("a.sfrace"));
            QTRY_VERIFY(!w.notice().words.detail.contains("even pace"));
            RaceSession& race = w.page().speed().race();
            w.key(Qt::Key_F9);
            for (int second = 0; second < 9; ++second) {
                race.countDown();
            }
            QCOMPARE(race.countdown(), RaceSession::kCountdown);
            w.key(Qt::Key_F5);
            while (race.countdown() > 0) {
                QCOMPARE(w.game().phase(), Phase::Ready);
                race.countDown();
            }
            w.pass(3000);
            w.click({1, 0});
            QCOMPARE(w.notice().words.title, "2.0 s behind");
            QCOMPARE(w.notice().words.bars,
                     (QList<std::pair<QString, int>>{{"You", 25}, {"<i>%2</i>", 50}}));
            QVERIFY(w.shown() == "11./.../..." && w.scene().annotations() == Annotations());
        }
        TestWindow w({.resumes = true}, home.path());
        QCOMPARE(w.notice().words.title, "2.0 s behind");
        w.key(Qt::Key_P);
        digTheRing(w, 500);
        QCOMPARE(w.notice().words.title, "You won the race!");
        QCOMPARE(w.notice().words.facts, "1.000 s faster");
        w.click(*w.offer("Side by side"));
        QCOMPARE(w.notice().links.first().words.name, "A. Time won");
        const BoardView& second = w.child<BoardView>("secondBoard");
        QVERIFY(!second.geometry().intersects(w.view().viewport()->geometry()));
        w.page().replay()->seek(3000);
        QVERIFY(w.game().openedCount() == 2 &&
                w.page().speed().comparison().secondModel().game().openedCount() == 4);
        w.key(Qt::Key_Escape);
        QCOMPARE(w.notice().words.title, "You won the race!");
        QCOMPARE(w.view().viewport()->size(), w.view().size());
        QCOMPARE(w.history().last().standing, records::Standing::KnownBoard);
    }

    void aDroppedFolderIsImportedAndOnlyOnesOwnNamesAreCoached() {
        const QTemporaryDir folder;
        Random random(1);
        for (int game = 0; game < 9; ++game) {
            test::overwrite(folder.filePath(QString("%1.evf").arg(game)),
                            writeEvfFile(test::playWith({}, {{9, 9}, 10}, random),
                                         {.player = game < 6 ? "<b>Me, too" : "Other"}));
        }
        TestWindow w({.settings = {kTrainPlace(TrainPlace::Insights)}});
        w.key(Qt::Key_F6);
        dropOn(w, folder.path());
        w.answer("OK");
        QDialog& dialog = dialogOf(w, "ChecklistDialog");
        QCOMPARE(w.child<FigureRow>("figures").valueOf("Games studied"), "0");
        QListWidget& names = *dialog.findChild<QListWidget*>();
        QVERIFY(names.count() == 2 && names.item(0)->text() == "<b>Me, too");
        QTest::keyClick(&names, Qt::Key_Space);
        dialog.accept();
        QTRY_COMPARE(w.child<FigureRow>("figures").valueOf("Games studied"), "6");
        QCOMPARE(w.store.load()[kOwnNames], QStringList("<b>Me, too"));

        runCommand(w, "all.progress");
        auto& category = w.child<QComboBox>("progressCategory");
        QTRY_COMPARE(category.count(), 3);
        QCOMPARE(category.currentText(), "<b>Me, too · Beginner · Classic");
        w.child<QComboBox>("progressFigure").setCurrentText("Fewest clicks");
        QTRY_COMPARE(w.child<Plot>("byGame").content().series.value(1).points.size(), 6);

        runCommand(w, "all.history");
        w.child<QComboBox>("historyFigure").setCurrentText("ZiNi");
        const QAbstractItemModel& rows = *w.child<EntryTable>("historyTable").model();
        QTRY_COMPARE(rows.rowCount(), 9);
        const int highest = rows.index(0, 3).data().toInt();
        QVERIFY(highest > rows.index(8, 3).data().toInt());
        w.child<QLineEdit>("historyLeast").setText(QString::number(highest));
        QTRY_VERIFY(rows.rowCount() < 9 && rows.rowCount() > 0);
        w.child<QPushButton>("race").click();
        QTRY_COMPARE(w.notice().words.title, "Get ready to race");
    }

    void boardsComeWithinARangeOf3bvAndAreMarkedSo() {
        TestWindow w({.settings = {kLevel(Level::Beginner), kMode(Mode::Classic)}});
        runCommand(w, "mines.bbbv-range");
        QDialog& dialog = dialogOf(w, "BbbvRangeDialog");
        dialog.findChild<QSpinBox*>("least")->setValue(31);
        dialog.findChild<QSpinBox*>("most")->setValue(30);
        dialog.accept();
        w.model().play(Action::Dig, {4, 4});
        QTRY_VERIFY(w.game().layout());
        QVERIFY(bbbv(*w.game().layout()) == 30 || bbbv(*w.game().layout()) == 31);
        QVERIFY(w.notice().words.facts.contains("3BV 30–31"));
        QTRY_COMPARE(w.history().value(0).category.rule, "opening+3bv:30-31");
        QVERIFY(!gameSetupOf(w.window.settings().with(kLevel, Level::Expert)).order.bbbv);
    }

    void theDailyResultIsCopiedWithNothingOfTheBoard() {
        TestWindow w;
        w.key(Qt::Key_D, Qt::ControlModifier);
        const Layout layout = *w.game().layout();
        w.model().play(Action::Dig, *layout.start());
        for (int tile = 0; tile < layout.grid().tileCount(); ++tile) {
            if (!layout.hasMine(tile) && !w.game().position().isOpen(tile)) {
                w.pass(100);
                w.model().play(Action::Dig, layout.grid().pointOf(tile));
            }
        }
        runCommand(w, "mines.copy-daily");
        const QString text = QGuiApplication::clipboard()->text();
        const QRegularExpression form(
            R"(^Surefoot  ·  Daily board  ·  [-\d]{10}\nWon  ·  [.\d]+ s  ·  First try(  ·  🔥 1)?\n[🟩🟨🟥]{10}$)");
        QVERIFY2(text.contains(form), qPrintable(text));
    }
};

QTEST_MAIN(SpeedTest)
#include "speed_test.moc"

#include "mines/solver/deducer.h"
#include "shell/launch.h"
#include "support/test_window.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLCDNumber>
#include <QLabel>
#include <QMenu>
#include <QSignalSpy>
#include <QToolButton>

using namespace surefoot;
using namespace surefoot::mines;
using test::Rows;
using test::TestWindow;

namespace {

QString kindShown(TestWindow& w) {
    w.page().flush();
    return w.child<QToolButton>("kindButton").text();
}

void pickLevel(TestWindow& w, const QString& name) {
    auto& box = w.child<QComboBox>("levelBox");
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(box.findText(name), 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    // Without a window manager, nothing gives the focus back after a pop-up.
    w.window.activateWindow();
    QTest::qWait(20);
}

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void startsOnEasyWithNoGuessingAndTheBoardInFocus() {
        TestWindow w;
        QVERIFY(w.game().position().size() == (BoardSize{{6, 12}, 10}));
        QCOMPARE(w.child<QComboBox>("levelBox").currentText(), "Easy");
        QCOMPARE(kindShown(w), "No guessing");
        QCOMPARE(w.child<QLCDNumber>("flagsLcd").intValue(), 10);
        QVERIFY(w.window.windowTitle().contains("Surefoot"));
        QVERIFY(w.view().hasFocus());
    }

    void aPlayerWinsExpertByLogicAndPlaysAgain() {
        TestWindow w(Launch{.seed = 7});
        pickLevel(w, "Expert");
        QTRY_VERIFY(w.view().hasFocus());
        QSignalSpy sounds(&w.window.sound(), &SoundPlayer::played);

        w.click({0, 15});

        QTRY_COMPARE(w.game().phase(), Phase::Playing);
        QCOMPARE(sounds.last().first(), "flood");
        while (!w.game().isOver()) {
            Knowledge knowledge(w.game().position());
            Budget budget(1'000'000);
            QVERIFY(Deducer().findSafe(knowledge, budget));
            w.pass(250);
            w.click(knowledge.pointOf(knowledge.safeCell()));
        }
        QCOMPARE(w.game().phase(), Phase::Won);
        QCOMPARE(sounds.last().first(), "win");
        QCOMPARE(w.child<QLCDNumber>("flagsLcd").intValue(), 0);
        const double seconds = double(w.game().moves().size() - 1) / 4;
        QCOMPARE(w.notice().words.headline, QString("%1 s").arg(seconds, 0, 'f', 3));
        QVERIFY(!w.card().words().parts().join(' ').contains("3BV"));
        w.click(w.child<QToolButton>("speedToggle"));
        QCOMPARE(w.figure("3BV"), QString::number(bbbv(*w.game().layout())));
        QVERIFY(w.store.load()[kSpeedFigures]);

        w.click(*w.offer("Play again"));
        QCOMPARE(w.game().phase(), Phase::Ready);
        QCOMPARE(w.child<QLCDNumber>("timeLcd").intValue(), 0);
        QCOMPARE(sounds.last().first(), "new-game");
        QVERIFY(!w.offer("Play again"));
    }

    void everyMoveHasItsSoundUnlessMuted() {
        TestWindow w(Rows{"*.*", "...", "*.."});
        QSignalSpy sounds(&w.window.sound(), &SoundPlayer::played);
        w.click({1, 1});
        w.click({0, 0}, Qt::RightButton);
        w.click({0, 0}, Qt::RightButton);
        w.click({0, 0});
        w.key(Qt::Key_M);
        w.key(Qt::Key_F2);
        QStringList heard;
        for (const QVariantList& arguments : sounds) {
            heard << arguments.first().toString();
        }
        QCOMPARE(heard.join(' '), "dig-3 flag unflag explosion lose");
        QVERIFY(w.store.load()[kMuted]);
    }

    void enterTakesTheOfferButNotAtOnce() {
        TestWindow w(Rows{".*.."});
        w.click({1, 0});
        w.key(Qt::Key_Return);
        QVERIFY(w.game().isOver());
        QTest::qWait(800);
        w.key(Qt::Key_Return);
        QCOMPARE(w.game().phase(), Phase::Ready);
    }

    void theComboBoxRestartsAtOnceAndIgnoresTheWheel() {
        TestWindow w(Rows{".*."});
        pickLevel(w, "Hard");
        QVERIFY(w.game().grid() == (Grid{13, 27}));
        w.click({6, 13}, Qt::RightButton);
        QWheelEvent wheel({5, 5}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&w.child<QComboBox>("levelBox"), &wheel);
        QCOMPARE(w.game().flagsLeft(), 74);
        pickLevel(w, "Hard");
        QCOMPARE(w.game().flagsLeft(), 75);
        QCOMPARE(w.store.load()[kLevel], Level::Hard);
    }

    void theMenuChangesTheMode() {
        TestWindow w;
        auto& menu = w.child<QMenu>("mines.mode");
        w.click(w.child<QToolButton>("kindButton"));
        QTest::mouseClick(&menu, Qt::LeftButton, {},
                          menu.actionGeometry(menu.actions()[1]).center());
        QCOMPARE(kindShown(w), "Classic");
        QCOMPARE(w.model().setup()->mode, Mode::Classic);

        w.model().play(Action::Flag, {0, 0});
        w.click(w.child<QToolButton>("kindButton"));
        QTest::mouseClick(&menu, Qt::LeftButton, {},
                          menu.actionGeometry(menu.actions()[1]).center());
        QVERIFY(!menu.isVisible() && w.game().position().isFlagged(0));
    }

    void aPatternIsOrderedFromItsFamilysSubmenu() {
        TestWindow w;
        auto& menu = w.child<QMenu>("mines.order");
        menu.popup({});
        QCOMPARE(menu.actions().size(), 7);
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Right}) {
            QTest::keyClick(&menu, key);
        }
        QMenu* const family = menu.activeAction()->menu();
        QCOMPARE(family->title(), "Two unequal numbers");
        QTest::keyClick(family, Qt::Key_Down);
        QTest::keyClick(family, Qt::Key_Return);
        QCOMPARE(w.model().setup()->order.idea, ideaOf(Pattern::OneTwo));

        menu.popup({});
        QCOMPARE(menu.actions().size(), 7);
        QVERIFY(menu.actions()[4]->isChecked() && !menu.actions()[3]->isChecked());
        QVERIFY(menu.actions()[4]->menu()->actions()[1]->isChecked());
        menu.close();
    }

    void theBarNamesTheGameThatADoorBelongsTo() {
        TestWindow w;
        const auto named = [&w] {
            w.card();
            return w.child<QToolButton>("gamesButton").text();
        };
        w.key(Qt::Key_2, Qt::ControlModifier);
        w.key(Qt::Key_F9);
        QCOMPARE(named(), "Blocks");
        w.key(Qt::Key_F6);
        QCOMPARE(named(), "Minesweeper");
        w.key(Qt::Key_F5);
        QCOMPARE(named(), "Blocks");
    }

    void theDisplaysGrowAndGoNegative() {
        TestWindow w(Rows{".*..", "...."});
        w.click({0, 0});
        for (const int x : {1, 2, 3}) {
            w.click({x, 1}, Qt::RightButton);
        }
        QCOMPARE(w.child<QLCDNumber>("flagsLcd").intValue(), -2);
        auto& time = w.child<QLCDNumber>("timeLcd");
        w.pass(1);
        QCOMPARE(time.intValue(), 1);
        QCOMPARE(time.digitCount(), 3);
        w.pass(999'000);
        QCOMPARE(time.intValue(), 1000);
        QCOMPARE(time.digitCount(), 4);
    }

    void aClickOnAPausedBoardOnlyResumes() {
        TestWindow w(Rows{".*..", "...."});
        w.click({0, 0});
        w.key(Qt::Key_P);
        QVERIFY(w.scene().tilePainter().covered);
        w.click({1, 0});
        QVERIFY(!w.scene().tilePainter().covered);
        QCOMPARE(w.game().phase(), Phase::Playing);
    }

    void minimisingOrADialogStopsTheClockAndHidesTheBoard() {
        TestWindow w(Rows{".*..", "...."});
        w.click({0, 0});
        w.pass(700);
        w.key(Qt::Key_F1);
        w.pass(5000);
        QVERIFY(w.scene().tilePainter().covered);
        w.child<QDialog>("GuideDialog").reject();
        QVERIFY(!w.scene().tilePainter().covered);
        w.window.showMinimized();
        w.pass(5000);
        QVERIFY(w.scene().tilePainter().covered);
        w.window.showNormal();
        w.pass(50);
        QCOMPARE(w.model().clock().elapsed(), 750);
    }

    void anImpossibleBoardOffersAWayOn() {
        for (const QString& choice : {QString("Play Classic"), QString("Use 44 mines")}) {
            TestWindow w(Launch{.settings = {kLevel(Level::Custom), kCustomSize({{200, 2}, 51})}});
            w.key(Qt::Key_Space);
            QTRY_VERIFY_WITH_TIMEOUT(w.offer(choice), 30'000);
            QCOMPARE(w.game().phase(), Phase::Ready);
            w.click(*w.offer(choice));
            const bool classic = choice == "Play Classic";
            QCOMPARE(kindShown(w), classic ? "Classic" : "No guessing");
            QCOMPARE(w.game().flagsLeft(), classic ? 51 : 44);
            QVERIFY(!w.offer(choice));
        }
    }

    void theMinesOfferedOnAnotherGridKeepItsSize() {
        TestWindow w(Launch{.settings = {kGrid(GridKind::Knight), kLevel(Level::Custom),
                                         kCustomSize({{200, 2}, 51})}});
        w.key(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(w.offer("Play Classic"), 30'000);
        w.click(*w.offer(w.notice().offers.first().text));
        QCOMPARE(w.game().grid(), (Grid{200, 2, GridKind::Knight}));
        QVERIFY(w.game().flagsLeft() < 51);
    }

    void aLongSearchShowsItsProgressAndCanBeCancelled() {
        TestWindow w(
            Launch{.settings = {kLevel(Level::Custom), kCustomSize({{300, 300}, 63'000})}});
        for (const bool byKey : {true, false}) {
            w.click(w.game().grid().centre());
            QTRY_VERIFY(w.offer("Cancel"));
            const int first = w.notice().words.progress.value();
            QTRY_VERIFY(w.notice().words.progress > first);
            byKey ? w.key(Qt::Key_Escape) : w.click(*w.offer("Cancel"));
            QVERIFY(!w.model().pendingDig() && !w.offer("Cancel") && !w.model().isAssisted());
            QCOMPARE(w.notice().words.title, "Dig anywhere to begin.");
        }
    }

    void theMinesThatARefusalOffersGiveABoard() {
        TestWindow w(Launch{.settings = {kLevel(Level::Custom), kCustomSize({{50, 50}, 2499})}});
        w.click({20, 20});
        QTRY_VERIFY_WITH_TIMEOUT(w.model().hasLayingFailed(), 30'000);
        w.click(*w.offer(w.notice().offers.first().text));
        QVERIFY(w.game().flagsLeft() > 1000);
        w.click({20, 20});
        QTRY_COMPARE(w.game().phase(), Phase::Playing);
    }

    void anotherBoardTakesThePlaceOfAnImpossibleOne() {
        TestWindow w(Launch{.settings = {kLevel(Level::Custom), kCustomSize({{10, 2}, 5})}});
        w.key(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(w.offer("Play Classic"), 30'000);
        w.key(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(w.model().deal().day.isValid() && !w.offer("Play Classic"));
    }

    void aLayoutFileIsPlayedFromItsMarkedStart() {
        TestWindow w;
        w.page().openFile(SUREFOOT_SOURCE_DIR "/tests/fixtures/layout.txt");
        QTRY_COMPARE(lookOf(w.game(), 0).figure, TileFigure::Start);
        QCOMPARE(kindShown(w), "Fixed board");
        w.click({3, 0});
        QCOMPARE(w.shown(), "001../002../001..");
    }

    void aBadFileIsNamedAndTheGameIsUntouched() {
        TestWindow w(Rows{".*..", "...."});
        w.click({0, 0});
        w.page().openFile(w.folder.filePath("<b>missing.txt"));
        QTRY_VERIFY(w.window.findChild<Prompt*>());
        const auto* box = w.window.findChild<Prompt*>();
        QVERIFY(box && box->text().endsWith("<b>missing.txt: There is no such file."));
        QCOMPARE(box->findChild<QLabel*>("text")->textFormat(), Qt::PlainText);
        QCOMPARE(w.shown(), "1.../....");
    }

    void aBadFileFromTheDesktopIsNamedOverAPlayableWindow() {
        TestWindow w(*parseLaunch({"--show-errors", "missing.evf"}, {}, allGames()));
        QTRY_VERIFY(w.window.findChild<Prompt*>());
        QCOMPARE(w.window.findChild<Prompt*>()->text(), "missing.evf: There is no such file.");
        QCOMPARE(w.game().position().size(), sizeOf(Level::Easy));
    }

    void theLanguageSwitchesInMidGame() {
        TestWindow w(Rows{".*.."});
        w.click({0, 0});
        w.click({1, 0});
        auto& menu = w.child<QMenu>("all.language");
        emit menu.aboutToShow();
        menu.actions()[2]->trigger();
        QTRY_COMPARE(w.notice().words.title, "지뢰를 밟았습니다");
        QCOMPARE(kindShown(w), "고정된 판");
        QCOMPARE(w.child<QComboBox>("levelBox").itemText(0), "쉬움");
        QTRY_COMPARE(w.child<QMenu>("gamesMenu").title(), "게임(&G)");
        QCOMPARE(w.shown(), "1...");
    }
};

QTEST_MAIN(MainWindowTest)
#include "main_window_test.moc"

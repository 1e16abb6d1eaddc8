#include "candy/page/candy_page.h"
#include "mines/formats/any_file.h"
#include "support/test_window.h"

#include <QtWidgets>

using namespace surefoot;
using namespace surefoot::mines;
using test::TestWindow;

namespace {

constexpr Point kMine{3, 0};
constexpr Point kSafe{3, 1};
const test::Rows kBoard{"...*..", "......", "...*..", ".....*", "*...*."};

void doubleClick(TestWindow& w, QPoint place) {
    QTest::mouseDClick(w.window.windowHandle(), Qt::LeftButton, {}, place);
}

void repeatKey(TestWindow& w, Qt::Key key) {
    QKeyEvent held(QEvent::KeyPress, key, {}, {}, true);
    QApplication::sendEvent(w.window.focusWidget(), &held);
}

arcade::Session& sessionOf(TestWindow& w) {
    return static_cast<arcade::ArcadePage&>(w.window.switcher().page()).session();
}

} // namespace

/// Input that was not meant as a move makes none.
class SlipsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestWindow> w_;
    QString begun_;

    bool isFlagged(Point tile) {
        return w_->game().position().isFlagged(w_->game().grid().indexOf(tile));
    }
    bool isOpen(Point tile) {
        return w_->game().position().isOpen(w_->game().grid().indexOf(tile));
    }
    const Pointing& pointing() { return w_->scene().tilePainter().pointing; }

    void reopen(const QTemporaryDir& home, const Launch& launch) {
        w_.reset();
        w_ = std::make_unique<TestWindow>(launch, home.path());
    }

private slots:
    void init() {
        w_ = std::make_unique<TestWindow>(kBoard);
        w_->click({0, 0});
        begun_ = w_->shown();
    }
    void cleanup() { w_.reset(); }

    void keysActOnTheTileUnderThePointer() {
        w_->click(kMine, Qt::RightButton);
        w_->click(kMine, Qt::RightButton);
        w_->moveTo(kSafe);
        w_->key(Qt::Key_Space);
        QVERIFY(isOpen(kSafe) && !w_->game().isOver());
        w_->moveTo(kMine);
        w_->key(Qt::Key_F);
        QVERIFY(isFlagged(kMine));
        QVERIFY(pointing().hover == kMine && !pointing().cursor);
    }

    void anArrowTakesTheHighlightFromThePointerUntilThatMoves() {
        w_->moveTo(kMine);
        w_->key(Qt::Key_Down);
        QVERIFY(pointing().cursor == kSafe && !pointing().hover);
        w_->key(Qt::Key_Space);
        QVERIFY(isOpen(kSafe) && !w_->game().isOver());
        w_->moveTo({3, 2});
        QVERIFY(pointing().hover == (Point{3, 2}) && !pointing().cursor);
    }

    void aKeyWithNothingHighlightedOnlyShowsTheCursor() {
        w_->moveTo(kMine);
        w_->moveTo({3, -1});
        w_->key(Qt::Key_Space);
        QCOMPARE(w_->shown(), begun_);
        QVERIFY(pointing().cursor == kMine && !w_->game().isOver());
    }

    void aClickWithControlOrShiftFlags() {
        for (const auto modifier : {Qt::ControlModifier, Qt::ShiftModifier}) {
            for (const bool flagged : {true, false}) {
                QTest::mouseClick(w_->window.windowHandle(), Qt::LeftButton, modifier,
                                  w_->at(kMine));
                QCOMPARE(isFlagged(kMine), flagged);
            }
        }
        QVERIFY(!w_->game().isOver());
    }

    void aDragWithControlMovesTheBoardAndOpensNothing() {
        const auto drag = [this](Point from, Point to) {
            const QPoint end = w_->at(to);
            QWindow* const window = w_->window.windowHandle();
            QTest::mousePress(window, Qt::LeftButton, Qt::ControlModifier, w_->at(from));
            QTest::mouseMove(window, end);
            QTest::mouseRelease(window, Qt::LeftButton, Qt::ControlModifier, end);
            return end;
        };
        drag(kSafe, kMine);
        QCOMPARE(w_->shown(), begun_);
        QVERIFY(!w_->game().isOver());
        w_->model().loadLayout(Layout({200, 200}));
        QCoreApplication::processEvents(); // The scroll bars come.
        const QPoint end = drag({100, 100}, {103, 101});
        QCOMPARE(w_->at({100, 100}), end);
        QVERIFY(w_->model().clicks().empty());
    }

    void aDoubleClickOrTapOnAFlagOnlyLiftsIt() {
        w_->click(kMine, Qt::RightButton);
        doubleClick(*w_, w_->at(kMine));
        QVERIFY(!isFlagged(kMine) && !w_->game().isOver());

        w_->click(kMine, Qt::RightButton);
        QPointingDevice* const screen = QTest::createTouchDevice();
        for (int tap = 0; tap < 3; ++tap) {
            QTest::touchEvent(w_->window.windowHandle(), screen).press(0, w_->at(kMine));
            QTest::touchEvent(w_->window.windowHandle(), screen).release(0, w_->at(kMine));
        }
        QVERIFY(!isFlagged(kMine) && !w_->game().isOver());

        w_->click(kMine); // A later click is meant.
        QVERIFY(w_->game().isOver());
    }

    void aFastClickBesideALiftedFlagCounts() {
        w_->click(kMine, Qt::RightButton);
        w_->click(kMine);
        const QPoint next = w_->view().centreOf(kSafe).toPoint();
        QTest::mouseDClick(w_->view().viewport(), Qt::LeftButton, {}, next);
        QTest::mouseRelease(w_->view().viewport(), Qt::LeftButton, {}, next);
        QVERIFY(isOpen(kSafe));
    }

    void aDoubleClickOrBothButtonsOnTheCoverOnlyUncover() {
        w_->key(Qt::Key_P);
        doubleClick(*w_, w_->at(kMine));
        QVERIFY(!w_->model().clock().isPaused());
        w_->key(Qt::Key_P);
        w_->press(Qt::RightButton, kMine);
        w_->press(Qt::LeftButton, kMine);
        w_->release(Qt::LeftButton, kMine);
        w_->release(Qt::RightButton, kMine);
        QVERIFY(!w_->model().clock().isPaused() && !w_->game().isOver());
        QCOMPARE(w_->shown(), begun_);
    }

    void aDoubleClickOnAMenuOverTheBoardStaysOffTheBoard() {
        QMenu menu(&w_->window);
        QAction* const item = menu.addAction("Anything");
        const QPoint place = w_->window.mapToGlobal(w_->at(kMine));
        menu.popup(place - QPoint(20, 10));
        QVERIFY(QTest::qWaitForWindowExposed(&menu));
        QCOMPARE(menu.actionAt(menu.mapFromGlobal(place)), item);
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.mapFromGlobal(place));
        QTRY_VERIFY(!menu.isVisible());
        const QPoint below = w_->view().centreOf(kMine).toPoint();
        QTest::mouseDClick(w_->view().viewport(), Qt::LeftButton, {}, below);
        QTest::mouseRelease(w_->view().viewport(), Qt::LeftButton, {}, below);
        QVERIFY(!w_->game().isOver());
    }

    void theClickThatWakesTheWindowMakesNoMove() {
        QWidget other;
        other.show();
        for (const bool activatedFirst : {false, true}) {
            other.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&other));
            w_->moveTo(kMine);
            if (activatedFirst) {
                w_->window.activateWindow();
                QVERIFY(QTest::qWaitForWindowActive(&w_->window));
            }
            doubleClick(*w_, w_->at(kMine));
            QVERIFY(!w_->game().isOver());
            w_->window.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&w_->window));
        }
        w_->click(kSafe);
        QVERIFY(isOpen(kSafe));
    }

    void aKeyOnTheCoverOfAResumedGameDigsNothing() {
        const QTemporaryDir home;
        reopen(home, {.opened = OpenedBoard{test::layoutOf(kBoard)}});
        w_->click({0, 0});
        w_->click(kMine, Qt::RightButton);
        w_->click(kMine, Qt::RightButton);
        reopen(home, {.resumes = true});
        QVERIFY(w_->model().clock().awaitsPlayer());
        w_->key(Qt::Key_Space);
        QVERIFY(!w_->model().clock().isPaused());
        repeatKey(*w_, Qt::Key_Space);
        w_->key(Qt::Key_Space);
        QVERIFY(!w_->game().isOver());
        w_->key(Qt::Key_Down);
        w_->key(Qt::Key_Space);
        QVERIFY(isOpen(kSafe));
    }

    void theFlagToolIsKept() {
        w_->click(w_->child<QToolButton>("mines.flag-tool"));
        const Settings stored = w_->store.load();
        w_.reset();
        w_ = std::make_unique<TestWindow>(kBoard, stored);
        QVERIFY(w_->child<QToolButton>("mines.flag-tool").isChecked());
        w_->click(kMine);
        QVERIFY(isFlagged(kMine));
    }

    void aResultStaysUntilEnterIsPressedAnew() {
        w_->moveTo(kMine);
        w_->key(Qt::Key_Return);
        QVERIFY(w_->game().isOver());
        QTest::qWait(800);
        repeatKey(*w_, Qt::Key_Return);
        QVERIFY(w_->game().isOver());
        w_->key(Qt::Key_Return);
        QCOMPARE(w_->game().phase(), Phase::Ready);
    }

    void reviewPausesAReplayThatPlays() {
        const QTemporaryDir home;
        reopen(home, {.opened = OpenedBoard{
                          Replay{.layout = test::layoutOf(kBoard),
                                 .clicks = {{Action::Dig, {0, 0}}, {Action::Dig, kMine, 900}},
                                 .time = 900}}});
        ReviewSession& review = w_->page().review();
        QVERIFY(review.playback().isPlaying());
        w_->key(Qt::Key_R);
        QTRY_VERIFY(review.moveInQuestion() != nullptr);
        QVERIFY(w_->model().isWatching() && w_->child<QAction>("mines.review").isChecked());
    }

    void theSideGamesCoversOnlyUncover() {
        for (const QString game : {"blocks", "candy"}) {
            const QTemporaryDir home;
            reopen(home, {.seed = 7, .game = game});
            const QPoint middle =
                w_->window.switcher().page().view().mapTo(&w_->window, QPoint(260, 200));
            for (int move = 0; !sessionOf(*w_).isInProgress() || move < 1; ++move) {
                QVERIFY(move < 64);
                w_->key(Qt::Key_Space);
                w_->key(move % 3 == 0 ? Qt::Key_Down : Qt::Key_Left);
            }
            const auto state = [this] {
                const records::Entry entry = sessionOf(*w_).entry();
                const auto* const tray = w_->window.findChild<candy::CandyView*>();
                return std::tuple(entry.moves, entry.score, tray && tray->input().picked());
            };
            reopen(home, {.resumes = true});
            const auto before = state();
            w_->key(Qt::Key_Space);
            QVERIFY(!sessionOf(*w_).clock().isPaused() && state() == before);
            w_->key(Qt::Key_P);
            const std::size_t inputs = sessionOf(*w_).run().inputs.size();
            doubleClick(*w_, middle);
            QVERIFY(!sessionOf(*w_).clock().isPaused() && state() == before);
            QCOMPARE(sessionOf(*w_).run().inputs.size(), inputs);
            w_.reset();
        }
    }

    void candysKeyPicksTheFruitUnderThePointer() {
        const QTemporaryDir home;
        reopen(home, {.seed = 7, .game = "candy"});
        auto& tray = w_->child<candy::CandyView>("candyView");
        QTest::mouseMove(w_->window.windowHandle(),
                         tray.mapTo(&w_->window, tray.placeOf(candy::centreOf(9)).toPoint()));
        w_->key(Qt::Key_Space);
        QCOMPARE(tray.input().picked(), 9);
    }
};

QTEST_MAIN(SlipsTest)
#include "slips_test.moc"

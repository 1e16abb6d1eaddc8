#include "support/test_window.h"

#include <QToolButton>
#include <QWindow>

using namespace surefoot;
using namespace surefoot::mines;
using test::TestWindow;

namespace {

constexpr auto kLeft = Qt::LeftButton;
constexpr auto kRight = Qt::RightButton;
constexpr auto kMiddle = Qt::MiddleButton;

const char* const kBegun = "...../.2.../.....";
const char* const kFlagged = "F..../.2.../..F..";
const char* const kChorded = "F101./1213./01F..";

} // namespace

class BoardInputTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestWindow> w_;
    QPointingDevice* screen_ = QTest::createTouchDevice();

    /// A game with a 2 open at 1,1.
    void begin(const Settings& settings = {}) {
        w_.reset();
        w_ = std::make_unique<TestWindow>(test::Rows{"*...*", ".....", "..*.*"}, settings);
        w_->click({1, 1});
    }

    void flagBoth() {
        w_->click({0, 0}, kRight);
        w_->click({2, 2}, kRight);
    }

    bool chorded() { return w_->game().position().isOpen(1) && !w_->game().isOver(); }
    std::size_t pressedCount() { return w_->scene().tilePainter().pointing.pressed.size(); }
    QTest::QTouchEventSequence touch() {
        return QTest::touchEvent(w_->window.windowHandle(), screen_);
    }

    void tap(Point tile) {
        touch().press(0, w_->at(tile));
        touch().release(0, w_->at(tile));
    }

private slots:
    void init() { begin(); }
    void cleanup() { w_.reset(); }

    void leftDigsOnReleaseWhereItIsReleased() {
        w_->press(kLeft, {0, 0});
        QCOMPARE(w_->shown(), kBegun);
        QCOMPARE(pressedCount(), 1U);
        w_->moveTo({1, 0});
        w_->release(kLeft, {1, 0});
        QCOMPARE(w_->shown(), ".1.../.2.../.....");
    }

    void rightFlagsOnceWhereItWentDown() {
        w_->press(kRight, {3, 0});
        QCOMPARE(w_->shown(), "...F./.2.../.....");
        w_->moveTo({4, 0});
        w_->release(kRight, {4, 1});
        QCOMPARE(w_->shown(), "...F./.2.../.....");
    }

    void aClickOnANumberOrTheMiddleButtonChords() {
        for (const auto button : {kLeft, kMiddle}) {
            begin();
            flagBoth();
            QCOMPARE(w_->shown(), kFlagged);
            w_->click({1, 1}, button);
            QVERIFY(chorded());
        }
    }

    void aClickOnANumberCanBeTurnedOff() {
        begin({kClickChords(false)});
        flagBoth();
        w_->click({1, 1});
        QCOMPARE(w_->shown(), kFlagged);
    }

    void aChordShortOfFlagsOnlyLooksPressed() {
        w_->click({0, 0}, kRight);
        w_->press(kMiddle, {1, 1});
        QCOMPARE(pressedCount(), 7U);
        w_->release(kMiddle, {1, 1});
        QCOMPARE(pressedCount(), 0U);
        QCOMPARE(w_->game().openedCount(), 1);
    }

    void bothButtonsChordOnceInEitherOrder() {
        for (const auto& [first, second] : {std::pair{kLeft, kRight}, {kRight, kLeft}}) {
            begin({kClickChords(false)});
            flagBoth();
            w_->press(kLeft, {4, 1});
            w_->press(kRight, {4, 1});
            w_->release(first, {1, 1});
            w_->release(second, {4, 2});
            QVERIFY(chorded());
            QCOMPARE(w_->game().moves().size(), 4U);
        }
    }

    void aFlagAndASlideOntoANumberChords() {
        w_->click({0, 0}, kRight);
        w_->press(kRight, {2, 2});
        w_->moveTo({1, 1});
        w_->press(kLeft, {1, 1});
        w_->release(kLeft, {1, 1});
        w_->release(kRight, {1, 1});
        QCOMPARE(w_->shown(), kChorded);
    }

    void aReleaseOffTheBoardOpensNothing() {
        w_->press(kLeft, {0, 0});
        w_->moveTo({0, -1});
        QCOMPARE(pressedCount(), 0U);
        w_->release(kLeft, {0, -1});
        QCOMPARE(w_->shown(), kBegun);
    }

    void losingFocusLetsGo() {
        w_->press(kLeft, {0, 0});
        w_->view().clearFocus();
        QCOMPARE(pressedCount(), 0U);
        w_->release(kLeft, {0, 0});
        QCOMPARE(w_->shown(), kBegun);
    }

    void aDoubleClickCountsTwice() {
        QTest::mouseDClick(w_->window.windowHandle(), kRight, {}, w_->at({3, 0}));
        QCOMPARE(w_->game().moves().size(), 3U);
        QWidget* const viewport = w_->view().viewport();
        const QPoint next = w_->view().centreOf({1, 0}).toPoint();
        w_->click({0, 1});
        QTest::mouseDClick(viewport, kLeft, {}, next);
        QTest::mouseRelease(viewport, kLeft, {}, next);
        QCOMPARE(w_->shown(), ".1.../12.../.....");
    }

    void aClickOnAFlagLiftsItOrDoesNothing() {
        w_->click({0, 0}, kRight);
        w_->click({0, 0});
        QCOMPARE(w_->shown(), kBegun);
        begin({kClickLiftsFlag(false), kQuestionMarks(true)});
        w_->click({0, 0}, kRight);
        w_->click({0, 0});
        QCOMPARE(w_->shown(), "F..../.2.../.....");
        w_->click({0, 0}, kRight);
        QCOMPARE(w_->shown(), "?..../.2.../.....");
    }

    void keysAlonePlayAndTheCursorStopsAtTheEdges() {
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Up, Qt::Key_Up, Qt::Key_F,
                                  Qt::Key_Space, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down,
                                  Qt::Key_Right, Qt::Key_Right, Qt::Key_F, Qt::Key_Up}) {
            w_->key(key);
        }
        QCOMPARE(w_->shown(), kFlagged);
        QVERIFY(w_->scene().tilePainter().pointing.cursor == (Point{2, 1}));
        w_->key(Qt::Key_Space);
        w_->key(Qt::Key_Left);
        w_->key(Qt::Key_Return);
        QCOMPARE(w_->shown(), kChorded);
    }

    void letterKeysWorkUnderAnotherScriptAndDoNotRepeat() {
        const auto send = [&](int key, quint32 scanCode, bool repeat) {
#ifdef Q_OS_WIN
            scanCode -= 8; // The same key's code under X11 is 8 more.
#endif
            QKeyEvent event(QEvent::KeyPress, key, {}, scanCode, 0, 0, {}, repeat);
            QApplication::sendEvent(&w_->view(), &event);
        };
        w_->key(Qt::Key_Right);
        send(0x410, 41, false);
        send(0x410, 41, true);
        QCOMPARE(w_->shown(), "...../.2F../.....");
        send(0x417, 33, false);
        QVERIFY(w_->model().clock().isPaused());
        QVERIFY(!w_->view().testAttribute(Qt::WA_InputMethodEnabled));
    }

    void aTapUsesTheSwitchAtOnce() {
        tap({1, 0});
        QCOMPARE(w_->shown(), ".1.../.2.../.....");
        w_->click(w_->child<QToolButton>("mines.flag-tool"));
        tap({0, 0});
        tap({2, 2});
        tap({1, 1});
        QCOMPARE(w_->shown(), kChorded);
    }

    void twoFingersDoTheOtherThing() {
        const auto tapWithTwo = [&](Point tile) {
            touch().press(0, w_->at(tile));
            touch().move(0, w_->at(tile)).press(1, w_->at({4, 2}));
            touch().release(0, w_->at(tile)).move(1, w_->at({4, 2}));
            touch().release(1, w_->at({4, 2}));
        };
        tapWithTwo({0, 0});
        QCOMPARE(w_->shown(), "F..../.2.../.....");
        w_->click(w_->child<QToolButton>("mines.flag-tool"));
        tapWithTwo({1, 0});
        QCOMPARE(w_->shown(), "F1.../.2.../.....");
    }

    void aLongPressFlagsAndItsReleaseDoesNothing() {
        touch().press(0, w_->at({0, 0}));
        QTRY_COMPARE(w_->shown(), "F..../.2.../.....");
        touch().release(0, w_->at({0, 0}));
        QCOMPARE(w_->shown(), "F..../.2.../.....");
    }

    void aCancelledTouchOpensNothing() {
        touch().press(0, w_->at({0, 0}));
        QCOMPARE(pressedCount(), 1U);
        QTouchEvent cancel(QEvent::TouchCancel, screen_);
        QApplication::sendEvent(w_->view().viewport(), &cancel);
        QCOMPARE(pressedCount(), 0U);
        touch().release(0, w_->at({0, 0}));
        QCOMPARE(w_->shown(), kBegun);
    }

    void fingersPinchAndPanWithoutDigging() {
        w_->model().loadLayout(Layout({200, 200}));
        QCoreApplication::processEvents(); // The scroll bars come.
        const double before = w_->view().tileSize();
        const QPoint middle = w_->at({100, 100});
        const QPoint step(40, 0);
        touch().press(0, middle - step).press(1, middle + step);
        touch().move(0, middle - 2 * step).move(1, middle + 2 * step);
        touch().release(0, middle - 2 * step).release(1, middle + 2 * step);
        QCOMPARE(w_->view().tileSize(), 2 * before);
        QVERIFY((w_->at({100, 100}) - middle).manhattanLength() <= 3);

        const QPoint pinned = w_->at({100, 100});
        touch().press(0, middle);
        touch().move(0, middle + step);
        touch().release(0, middle + step);
        QCOMPARE(w_->at({100, 100}), pinned + step);
        QCOMPARE(w_->game().phase(), Phase::Ready);
    }

    void theWheelKeysAndMiddleButtonZoomAndPan() {
        w_->model().loadLayout(Layout({200, 200}));
        QCoreApplication::processEvents(); // The scroll bars come.
        const double before = w_->view().tileSize();
        const QPointF place = w_->view().centreOf({95, 97});
        QWheelEvent wheel(place, {}, {}, {0, 360}, {}, Qt::ControlModifier, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(w_->view().viewport(), &wheel);
        QVERIFY(w_->view().tileSize() > before * 1.5);
        QVERIFY(w_->view().tileAt(place) == (Point{95, 97}));
        w_->key(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(w_->view().tileSize(), before);
        w_->key(Qt::Key_Minus, Qt::ControlModifier);
        QVERIFY(w_->view().tileSize() < before);
        w_->key(Qt::Key_Plus, Qt::ControlModifier);
        QCOMPARE(w_->view().tileSize(), before);

        const QPoint target = w_->at({103, 100});
        w_->press(kMiddle, {100, 100});
        w_->moveTo({103, 100});
        w_->release(kMiddle, {100, 100});
        QCOMPARE(w_->at({100, 100}), target);
        w_->key(Qt::Key_Home);
        QVERIFY(w_->view().tileAt(w_->view().centreOf({0, 100})));
    }
};

QTEST_MAIN(BoardInputTest)
#include "board_input_test.moc"

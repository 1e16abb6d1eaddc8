#include "mines/solver/generator.h"
#include "support/test_window.h"

#include <QBackingStore>
#include <QGraphicsItem>
#include <QScreen>

using namespace surefoot;
using namespace surefoot::mines;
using test::TestWindow;

namespace {

/// The board as it stands on the screen, after only the repaints that the window asked for.
QImage onScreen(TestWindow& w) {
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    const auto* const stored = static_cast<QImage*>(w.window.backingStore()->paintDevice());
    const QRect area(w.view().viewport()->mapTo(&w.window, QPoint()), w.view().viewport()->size());
    const double ratio = w.window.devicePixelRatio();
    return stored->copy(QRect(area.topLeft() * ratio, area.size() * ratio).adjusted(1, 1, -1, -1));
}

QImage repainted(TestWindow& w) {
    w.window.repaint();
    return onScreen(w);
}

QRect deviceSquare(TestWindow& w, Point tile) {
    const double ratio = w.window.devicePixelRatio();
    const int side = qRound(w.view().tileSize() * ratio);
    return {(w.view().centreOf(tile) * ratio).toPoint() - QPoint(side, side) / 2,
            QSize(side, side)};
}

Launch expertBoard(const Settings& settings = {}) {
    return {.settings = settings,
            .opened = OpenedBoard{generate({{{30, 16}, 99}, {8, 8}}, Random(1))->layout}};
}

} // namespace

class BoardPictureTest : public QObject {
    Q_OBJECT

private slots:
    void tilesAreSeamlessAndAlike() {
        // Classic's closed tiles are all the same, so the picture must repeat exactly.
        TestWindow w(
            Launch{.settings = {kTheme("classic")}, .opened = OpenedBoard{Layout({40, 30})}});
        for (const int step : {0, 1, 2, 3}) {
            w.window.resize(701 + step * 37, 563 + step * 11);
            w.view().zoomBy(step < 2 ? 1 : 1.37);
            w.view().panBy({step * 7.0, step * 3.0});
            const QImage picture = onScreen(w);
            const QRect square = deviceSquare(w, {20, 15});
            QCOMPARE(w.view().tileSize() * w.window.devicePixelRatio(), double(square.width()));
            const QImage first = picture.copy(square);

            QVERIFY(first != first.transformed(QTransform::fromScale(1, -1)));
            for (int across = -3; across <= 3; ++across) {
                for (int down = -2; down <= 2; ++down) {
                    QCOMPARE(picture.copy(square.translated(QPoint(across, down) * square.width())),
                             first);
                }
            }
        }
    }

    void playLeavesNoStalePixels() {
        TestWindow w(expertBoard());
        const Layout layout = *w.game().layout();
        Random random(2);
        w.click({8, 8});
        for (int turn = 0; turn < 25; ++turn) {
            const int tile = random.below(480);
            w.click(layout.grid().pointOf(tile),
                    layout.hasMine(tile) ? Qt::RightButton : Qt::LeftButton);
            w.key(Qt::Key_Left);
            for (const Milliseconds time : {16, 90, 300, 900}) {
                w.pass(time);
                onScreen(w);
            }
            const QImage kept = onScreen(w);
            QVERIFY2(kept == repainted(w), qPrintable(QString::number(turn)));
        }
    }

    void clicksLandWhereTheyPointAfterAResize() {
        TestWindow w(test::Rows{"*.*.*.*", ".......", "*.*.*.*"}, {kReducedMotion(true)});
        w.click({1, 0});
        for (const int x : {3, 5}) {
            w.window.resize(620 + x * 21, 480 + x * 9);
            const QImage before = onScreen(w);
            w.click({x, 1});
            const QRect square = deviceSquare(w, {x, 1});
            const QPoint spot = square.topLeft() + QPoint(square.width() / 6, square.width() / 5);
            QVERIFY(onScreen(w).pixelColor(spot).red() > before.pixelColor(spot).red() + 40);
        }
        QCOMPARE(w.shown(), ".2...../...4.4./.......");
    }

    void aPauseShowsNothingOfTheGame() {
        const auto pausedAfter = [](Point dig) {
            TestWindow w(test::Rows{"*....", "...*.", "*...."});
            w.click(dig);
            w.click({4, dig.y}, Qt::RightButton);
            w.key(Qt::Key_P);
            return onScreen(w);
        };
        QCOMPARE(pausedAfter({1, 0}), pausedAfter({2, 2}));
    }

    void aLossShowsEveryMineTheHitAndTheWrongFlags() {
        TestWindow w(test::Rows{"*.*", "...", "*.."});
        w.click({1, 1});
        w.click({0, 0}, Qt::RightButton);
        w.click({1, 0}, Qt::RightButton);
        w.click({2, 0});
        QVERIFY(lookOf(w.game(), 0) == (TileLook{Ground::Closed, TileFigure::Flag}));
        QVERIFY(lookOf(w.game(), 1) == (TileLook{Ground::Closed, TileFigure::WrongFlag}));
        QVERIFY(lookOf(w.game(), 2) == (TileLook{Ground::Hit, TileFigure::Mine}));
        QVERIFY(lookOf(w.game(), 6) == (TileLook{Ground::Blasted, TileFigure::Mine}));
        QVERIFY(lookOf(w.game(), 8) == TileLook{});
    }

    void effectsPlayAndThenRest() {
        TestWindow w(expertBoard());
        const Effects& effects = w.scene().effects();
        QVERIFY(!effects.isRunning());
        w.click({8, 8});
        const double floodShake = effects.shakeStrength();
        QVERIFY(floodShake > 0 && effects.particles().count() > 0);
        const QImage early = onScreen(w);
        const QPoint aim = w.at({0, 0});
        w.pass(20);
        QVERIFY(!effects.shakeOffset().isNull());
        QCOMPARE(w.at({0, 0}), aim);
        w.pass(3000);
        QVERIFY(!effects.isRunning());
        QVERIFY(onScreen(w) != early);

        int mine = 0;
        while (!w.game().layout()->hasMine(mine)) {
            ++mine;
        }
        w.click(w.game().grid().pointOf(mine));
        QCOMPARE(effects.shakeStrength(), 2 * floodShake);
        w.pass(4000);
        QVERIFY(!effects.isRunning());
    }

    void reducedMotionShowsTheEndAtOnce() {
        TestWindow w(expertBoard({kReducedMotion(true)}));
        w.click({8, 8});
        QVERIFY(!w.scene().effects().isRunning());
        const QImage early = onScreen(w);
        w.pass(3000);
        QCOMPARE(repainted(w), early);
    }

    void theBoardFitsOrKeepsAFixedTileSize() {
        TestWindow w(expertBoard());
        QVERIFY(!w.view().canPan());
        QVERIFY(w.view().tileSize() * 32 > w.view().width() - 30 ||
                w.view().tileSize() * 17 > w.view().height() - 30);
        QCOMPARE(w.scene().items().size(), 480);
        w.view().setFixedTileSize(40);
        QCOMPARE(w.view().tileSize(), 40.0);
        QTRY_VERIFY(w.view().canPan());
    }

    void theLargestBoardZoomsOutToAPixelATile() {
        TestWindow w(Launch{.opened = OpenedBoard{Layout({1000, 1000})}});
        QCOMPARE(w.scene().items().size(), 32 * 32);
        QVERIFY((w.view().centreOf({500, 500}) - w.view().viewport()->rect().center())
                    .manhattanLength() < 60);
        w.view().zoomBy(0.001);
        QCOMPARE(w.view().tileSize() * w.window.devicePixelRatio(), 1.0);
        w.click({500, 500});
        w.pass(3000);
        const QImage picture = onScreen(w);
        QCOMPARE(picture.pixelColor(picture.rect().center()), w.scene().theme().open);
    }
};

QTEST_MAIN(BoardPictureTest)
#include "board_picture_test.moc"

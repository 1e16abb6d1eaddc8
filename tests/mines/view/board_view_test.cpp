#include "mines/solver/generator.h"
#include "mines/view/board_reader.h"
#include "presentation/backdrop.h"
#include "support/boards.h"

#include <QAccessible>
#include <QBackingStore>
#include <QPainter>
#include <QSignalSpy>
#include <QTest>

using namespace surefoot;
using namespace surefoot::mines;

namespace {

constexpr QSize kWide(760, 420);
constexpr QSize kTall(420, 760);

/// A board in a window of its own, with a clock that the test moves.
struct Rig {
    explicit Rig(const Layout& layout, QSize size = kWide, const char* theme = "meadow") {
        scene.setTheme(Theme::load(theme));
        scene.setMotion(false);
        input.setKeys({{"mines.left", {Qt::Key_Left}},
                       {"mines.right", {Qt::Key_Right}},
                       {"mines.up", {Qt::Key_Up}},
                       {"mines.down", {Qt::Key_Down}},
                       {"mines.dig", {Qt::Key_Space}}});
        view.setTurning(true);
        model.loadLayout(layout);
        view.resize(size);
        view.show();
        view.activateWindow();
        if (!QTest::qWaitForWindowActive(&view)) {
            qFatal("The window did not become active");
        }
        onScreen();
    }

    /// The picture after only the repaints that the view asked for.
    QImage onScreen() const {
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        return static_cast<QImage*>(view.backingStore()->paintDevice())->copy();
    }
    bool isUpToDate() {
        const QImage kept = onScreen();
        view.viewport()->repaint();
        return kept == onScreen();
    }
    /// The middle of a tile, or of the square of `share` tiles around it.
    QImage pictureOf(Point tile, double share = 0.8) const {
        const double ratio = view.devicePixelRatio();
        const int side = qRound(view.tileSize() * ratio * share);
        return onScreen().copy(
            {(view.centreOf(tile) * ratio).toPoint() - QPoint(side, side) / 2, QSize(side, side)});
    }
    void resize(QSize size) {
        view.resize(size);
        onScreen();
    }
    QPoint at(Point tile) const { return view.centreOf(tile).toPoint(); }
    void moveTo(Point tile) const { QTest::mouseMove(view.windowHandle(), at(tile)); }
    void click(Point tile, Qt::MouseButton button = Qt::LeftButton) const {
        moveTo(tile);
        QTest::mouseClick(view.windowHandle(), button, {}, at(tile));
    }
    void key(Qt::Key key) const { QTest::keyClick(view.windowHandle(), key); }
    void pass(Milliseconds time) {
        now += time;
        scene.effects().advance();
        onScreen();
    }
    test::Rows rows() const { return test::rowsOf(model.game().position()); }
    QAccessibleTableInterface& table() {
        return *QAccessible::queryAccessibleInterface(&view)->tableInterface();
    }

    Milliseconds now = 1'000'000;
    BoardView view;
    MinesModel model{[this] { return now; }};
    BoardScene scene{model, [this] { return now; }};
    BoardInput input{model, scene, view};
    BoardReader reader{model, view, scene, input};
};

Layout boardOf(Level level) {
    return generate({*sizeOf(level), {2, 4}}, Random(1))->layout;
}

Layout transposed(const Layout& layout) {
    Layout other({layout.grid().height, layout.grid().width});
    for (int tile = 0; tile < layout.grid().tileCount(); ++tile) {
        const auto [x, y] = layout.grid().pointOf(tile);
        other.setMine(other.grid().indexOf({y, x}), layout.hasMine(tile));
    }
    return other;
}

/// A dig at 0,2 opens the first four tiles of the two lower rows.
Layout comfortBoard() {
    return test::layoutOf({"**....", "......", "....*."});
}

} // namespace

class BoardViewTest : public QObject {
    Q_OBJECT

private slots:
    void aTallLevelTurnsWhereThatGivesLargerTiles() {
        for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
            Rig r(boardOf(level));
            QVERIFY(r.view.isTurned());
            QVERIFY(r.model.game().grid() == sizeOf(level)->grid);
            const double turned = r.view.tileSize();
            r.view.setTurning(false);
            QVERIFY(!r.view.isTurned() && turned > 1.5 * r.view.tileSize());
            r.view.setTurning(true);
            for (const QSize size : {kTall, QSize(500, 500), QSize(530, 500)}) {
                r.resize(size);
                QVERIFY(!r.view.isTurned());
            }
        }
    }

    void noOtherBoardTurns() {
        Rig r(Layout({6, 13}));
        QVERIFY(!r.view.isTurned());
        r.model.loadLayout(boardOf(Level::Easy));
        QVERIFY(r.view.isTurned());
        r.model.loadPosition(Position(*sizeOf(Level::Easy)));
        QVERIFY(!r.view.isTurned());
    }

    void aFixedTileSizeTurnsOnlyToFit() {
        Rig r(boardOf(Level::Easy));
        for (const auto& [size, turned] : {std::pair{30, false}, {50, true}, {90, false}}) {
            r.view.setFixedTileSize(size);
            QCOMPARE(r.view.isTurned(), turned);
        }
    }

    void aGameThatHasBeenSeenNeverFlips() {
        Rig r(boardOf(Level::Medium));
        r.click({2, 4});
        r.resize(kTall);
        QVERIFY(r.view.isTurned() && !r.view.canPan());
        r.view.setFixedTileSize(30);
        QVERIFY(r.view.isTurned());
        r.view.setFixedTileSize(0);

        r.model.resume(r.model.saved());
        QVERIFY(!r.view.isTurned());
        r.onScreen();
        r.resize(kWide);
        QVERIFY(r.view.isTurned()); // It is still covered.
        r.key(Qt::Key_Space);
        r.onScreen();
        r.resize(kTall);
        QVERIFY(r.view.isTurned());
        r.model.newGame({*sizeOf(Level::Medium)}, Random(1));
        QVERIFY(!r.view.isTurned());
    }

    void aTurnedBoardLooksLikeItsTransposeUpright_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("with art") << kWide;
        QTest::newRow("flat") << QSize(110, 75);
    }

    void aTurnedBoardLooksLikeItsTransposeUpright() {
        QFETCH(QSize, size);
        const Layout layout = boardOf(Level::Medium);
        const auto pictureWith = [&](bool turned) {
            Rig r(turned ? layout : transposed(layout), size, "classic");
            const auto tile = [&](int x, int y) { return turned ? Point{x, y} : Point{y, x}; };
            const auto index = [&](int x, int y) {
                return r.model.game().grid().indexOf(tile(x, y));
            };
            Theme theme = r.scene.theme();
            theme.edge = Qt::green;
            r.scene.setTheme(theme);
            r.click(tile(2, 4));
            r.click(tile(9, 18), Qt::RightButton);
            auto odds = std::make_shared<Odds>();
            odds->tiles.resize(200);
            odds->tiles[index(8, 17)].mineChance = 0.7;
            r.scene.setAnnotations(
                {.odds = odds,
                 .lit = {index(1, 15), index(2, 15)},
                 .marks = {{index(1, 15), Qt::blue, Annotations::Sign::Safe, 'A'}},
                 .arrows = {{index(1, 15), index(2, 15)}}});
            const Point pointer = tile(7, 12);
            r.scene.setPointerPath({.tail = {QPointF(1, 1), QPointF(pointer.x, pointer.y)}});
            return r.view.isTurned() == turned ? r.onScreen() : QImage();
        };
        const QImage turned = pictureWith(true);
        QVERIFY(!turned.isNull());
        QCOMPARE(turned, pictureWith(false));
    }

    void movesAndThePointerStayInBoardCoordinates() {
        Rig r(Layout({6, 12}));
        // The last column and first row on the screen.
        const QPoint place =
            r.view.rect().center() + (QPointF(5.5, -2.5) * r.view.tileSize()).toPoint();
        QTest::mouseMove(r.view.windowHandle(), place);
        QTest::mouseClick(r.view.windowHandle(), Qt::RightButton, {}, place);
        QVERIFY(r.model.clicks().at(0).tile == (Point{0, 11}));
        QCOMPARE(r.model.trail().back().place.y / kPointerUnits, 11);
        QVERIFY(r.view.shownPlaceOf({0, 11}) == (Point{11, 0}));
    }

    void keysAndTheScreenReaderFollowTheScreen() {
        Rig r(Layout({6, 12}));
        const std::pair<Qt::Key, Point> steps[] = {
            {Qt::Key_Right, {7, 3}},     {Qt::Key_Up, {7, 2}},     {Qt::Key_Home, {0, 2}},
            {Qt::Key_Down, {0, 3}},      {Qt::Key_PageUp, {0, 0}}, {Qt::Key_End, {11, 0}},
            {Qt::Key_PageDown, {11, 5}}, {Qt::Key_Left, {10, 5}}};
        for (const auto& [key, place] : steps) {
            r.key(key);
            QVERIFY(r.input.cursor() == (Point{place.y, place.x}));
            const QAccessibleInterface& cell = *r.table().selectedCells().first();
            QCOMPARE(cell.text(QAccessible::Name), "covered, " + GridReader::placeOf(place));
            QVERIFY(cell.rect().contains(r.view.mapToGlobal(r.at(r.input.cursor()))));
        }
        QCOMPARE(r.table().columnCount(), 12);
        r.click({1, 8}, Qt::RightButton);
        QCOMPARE(r.table().cellAt(1, 8)->text(QAccessible::Name), "flag, row 2, column 9");
    }

    void turfFliesFromTheDugTileOfATurnedBoard() {
        Layout layout({6, 12});
        layout.setMine(layout.grid().indexOf({1, 10}), true);
        Rig r(layout);
        r.scene.setMotion(true);
        r.click({2, 9});
        const QRectF area = Particles(r.scene.effects().particles()).advance(r.now);
        QVERIFY(QRectF(9, 2, 1, 1).contains(area.center()));
        for (int frame = 0; frame < 8; ++frame) {
            r.pass(80);
        }
        QVERIFY(r.isUpToDate());
    }

    void everyLevelIsFittedWhole() {
        Rig r(Layout({1, 1}));
        for (const bool turning : {false, true}) {
            r.view.setTurning(turning);
            for (const QSize size : {QSize(400, 170), QSize(170, 400), QSize(1003, 517)}) {
                r.resize(size);
                for (const Level level :
                     {Level::Easy, Level::Hard, Level::Beginner, Level::Expert}) {
                    r.model.newGame({*sizeOf(level)}, Random(1));
                    r.onScreen();
                    QCOMPARE(r.view.viewport()->size(), size);
                    const QRectF board =
                        r.view.viewportTransform().mapRect(QRectF(r.scene.allTiles()));
                    QVERIFY(QRectF(r.view.rect()).contains(board));
                    QVERIFY(board.width() > 0.78 * size.width() ||
                            board.height() > 0.78 * size.height());
                }
            }
        }
        r.model.loadLayout(Layout({2, 2}));
        r.resize({700, 700});
        QCOMPARE(r.view.tileSize(), 256.0);
    }

    void theWrappedSizeJustHoldsTheBoard() {
        Rig r(Layout({1, 1}));
        for (const Grid grid : {Grid{9, 9}, Grid{30, 16}, Grid{13, 27}, Grid{61, 20}}) {
            for (const int size : {12, 17, 24}) {
                r.model.loadLayout(Layout(grid));
                r.view.setFixedTileSize(size);
                const QSize wrapped = r.view.wrappedSize();
                r.resize(wrapped);
                QVERIFY(!r.view.canPan());
                QCOMPARE(r.view.viewport()->height(), wrapped.height());
                QCOMPARE(r.view.wrappedSize(), wrapped);
                r.resize(wrapped - QSize(0, 5));
                QVERIFY(r.view.canPan());
            }
        }
    }

    void aClickOnANumberFlagsWhatMustBeMines() {
        Rig r(comfortBoard());
        r.click({0, 2});
        const test::Rows before = r.rows();
        r.click({0, 1});
        QVERIFY(r.rows() == before);

        r.input.setComforts({.flagsNeighbours = true});
        r.click({1, 1});
        r.click({0, 1}, Qt::RightButton);
        QVERIFY(r.rows() == before);
        const std::size_t clicks = r.model.clicks().size();
        r.click({0, 1});
        QCOMPARE(r.rows()[0], "FF....");
        QCOMPARE(r.model.clicks().size(), clicks + 2);
        QVERIFY(r.model.saved().replay.played().position() == r.model.game().position());

        r.click({0, 0}, Qt::RightButton);
        r.moveTo({0, 1});
        r.key(Qt::Key_Space);
        QCOMPARE(r.rows()[0], "FF....");
        r.click({1, 1}); // With its flags set, a number chords as ever.
        QCOMPARE(r.rows()[0], "FF1...");
    }

    void numbersDimOrAreMarkedByTheirFlags() {
        Rig r(comfortBoard());
        r.click({0, 2});
        r.click({0, 0}, Qt::RightButton);
        const QImage finished = r.pictureOf({0, 1});
        const QImage overflagged = r.pictureOf({2, 1});
        for (const int x : {1, 2}) {
            r.click({x, 0}, Qt::RightButton);
        }
        QCOMPARE(r.table().cellAt(1, 2)->text(QAccessible::Name), "1, row 2, column 3");
        for (const bool dims : {false, true}) {
            for (const bool marks : {false, true}) {
                r.input.setComforts({.dimsFinished = dims, .marksTooManyFlags = marks});
                QCOMPARE(r.pictureOf({0, 1}) != finished, dims);
                QCOMPARE(r.pictureOf({2, 1}) != overflagged, marks);
            }
        }
        QCOMPARE(r.table().cellAt(1, 2)->text(QAccessible::Name),
                 "1, too many flags, row 2, column 3");
        r.click({1, 0}, Qt::RightButton);
        QCOMPARE(r.pictureOf({0, 1}), finished);
        QCOMPARE(r.pictureOf({2, 1}), overflagged);
    }

    void pointingAtANumberOutlinesItsNeighbours() {
        Rig r(comfortBoard());
        r.click({0, 2});
        r.moveTo({2, 1});
        const QImage plain = r.onScreen();
        const std::optional<Point>& outlined = r.scene.tilePainter().pointing.outlined;
        r.input.setComforts({.showsNeighbours = true});
        QVERIFY(outlined == (Point{2, 1}) && r.onScreen() != plain);
        r.key(Qt::Key_Left);
        QVERIFY(outlined == (Point{1, 1}));
        r.key(Qt::Key_Down);
        QVERIFY(!outlined);
        QPointingDevice* const screen = QTest::createTouchDevice();
        QTest::touchEvent(r.view.windowHandle(), screen).press(0, r.at({3, 1}));
        QVERIFY(outlined == (Point{3, 1}));
        QTest::touchEvent(r.view.windowHandle(), screen).release(0, r.at({3, 1}));
        QVERIFY(!outlined);
    }

    void playWithEveryComfortLeavesNoStalePixels() {
        const Layout layout = boardOf(Level::Medium);
        Rig r(layout);
        r.input.setComforts({true, true, true, true});
        r.click({2, 4});
        Random random(3);
        for (int step = 0; step < 60; ++step) {
            const int tile = random.below(200);
            const bool flags = layout.hasMine(tile) || random.below(4) == 0;
            r.click(layout.grid().pointOf(tile), flags ? Qt::RightButton : Qt::LeftButton);
            QVERIFY2(r.isUpToDate(), qPrintable(QString::number(step)));
        }
    }

    void aHintLeavesTheOtherTilesAsTheyAre() {
        for (const QString& theme : Theme::keys()) {
            Rig r(comfortBoard(), kWide, qPrintable(theme));
            const auto pictures = [&] {
                return QList{r.pictureOf({1, 1}), r.pictureOf({4, 1}), r.pictureOf({1, 1}, 1.2)};
            };
            const QList<QImage> before = pictures();
            r.scene.setAnnotations({.lit = {7}});
            const QList<QImage> after = pictures();
            QVERIFY(after[0] == before[0] && after[1] == before[1] && after[2] != before[2]);
        }
    }

    void aHeldTileIsReported() {
        Rig r(comfortBoard());
        const QSignalSpy changes(&r.input, &BoardInput::pressingChanged);
        r.moveTo({0, 2});
        QTest::mousePress(r.view.windowHandle(), Qt::LeftButton, {}, r.at({0, 2}));
        QVERIFY(r.input.isPressing());
        r.moveTo({1, 2});
        QTest::mouseRelease(r.view.windowHandle(), Qt::LeftButton, {}, r.at({1, 2}));
        QVERIFY(!r.input.isPressing());
        QCOMPARE(changes.size(), 2);

        QTest::mousePress(r.view.windowHandle(), Qt::LeftButton, {}, r.at({5, 0}));
        QVERIFY(r.input.isPressing());
        r.model.clock().setHeld(Hold::Player, true);
        QVERIFY(!r.input.isPressing());
        QTest::mouseRelease(r.view.windowHandle(), Qt::LeftButton, {}, r.at({5, 0}));
    }

    void fireworksPlayAndLeaveNothing() {
        Rig r(boardOf(Level::Easy));
        const QImage plain = r.onScreen();
        r.scene.celebrateBest();
        r.pass(400);
        QVERIFY(r.onScreen() == plain && !r.scene.effects().isRunning());
        r.scene.setMotion(true);
        r.scene.celebrateBest();
        for (int frame = 0; frame < 7; ++frame) {
            r.pass(400);
            QVERIFY(r.onScreen() != plain);
        }
        r.pass(400);
        QVERIFY(r.onScreen() == plain && !r.scene.effects().isRunning());
    }

    void theBackdropRunsOnFromWidgetToWidget() {
        for (const double ratio : {1.0, 1.5, 2.0}) {
            const auto painted = [ratio](const char* theme, QRect widget) {
                QImage image(widget.size() * ratio, QImage::Format_RGB32);
                image.fill(Qt::red);
                image.setDevicePixelRatio(ratio);
                QPainter painter(&image);
                paintBackdrop(painter, {QPoint(), widget.size()}, Theme::load(theme),
                              widget.topLeft());
                painter.end();
                return image;
            };
            const QRect part(94, 38, 200, 150);
            const QImage whole = painted("meadow", {0, 0, 300, 200});
            QCOMPARE(painted("meadow", part),
                     whole.copy({part.topLeft() * ratio, part.size() * ratio}));
            QVERIFY(painted("meadow", part) != painted("meadow", part.translated(256, 0)));
            QCOMPARE(painted("classic", part), painted("classic", part.translated(256, 0)));
        }
    }
};

QTEST_MAIN(BoardViewTest)
#include "board_view_test.moc"

#include "mines/formats/any_file.h"
#include "mines/formats/position_text.h"
#include "mines/page/analyse/analyse_page.h"
#include "support/drawn_picture.h"
#include "support/test_window.h"

#include <QtWidgets>

using namespace surefoot;
using namespace surefoot::mines;
using test::Rows;

namespace {

/// The window, behind the Analyse door.
struct Analyst : test::TestWindow {
    explicit Analyst(const QString& sketch, const QString& home = {})
        : TestWindow({.settings = {kSketch(sketch)}}, home) {
        key(Qt::Key_F8);
    }

    AnalysePage& editor() { return static_cast<AnalysePage&>(window.switcher().page()); }
    QString drawn() { return textOf(editor().sketch()); }
    QPoint placeOf(Point tile) {
        QCoreApplication::processEvents();
        const BoardView& shown = editor().board().view;
        return shown.viewport()->mapTo(&window, shown.centreOf(tile).toPoint());
    }
    void pointAt(Point tile) { QTest::mouseMove(window.windowHandle(), placeOf(tile)); }
    const Annotations& notes() {
        card();
        return editor().board().scene.annotations();
    }
};

} // namespace

class AnalyseTest : public QObject {
    Q_OBJECT

private slots:
    void aNumberIsOneKeystrokeAndAContradictionLosesNothing() {
        Analyst w("3x2/1|...|...|");
        w.pointAt({0, 0});
        w.key(Qt::Key_0);
        QTRY_COMPARE(w.notice().words.title, "Safe tiles: 3");
        QTRY_VERIFY(w.notes().odds && w.notes().odds->tiles[2].mineChance == 0.5);
        w.key(Qt::Key_Down);
        w.key(Qt::Key_2);
        QTRY_COMPARE(w.notice().words.title, "No layout fits this");
        QCOMPARE(w.drawn(), "3x2/1|0..|2..|");
        QVERIFY(!w.notes().marks.empty() && !w.notes().odds);
        w.key(Qt::Key_H);
        w.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(w.drawn(), "3x2/1|0..|...|");
        w.key(Qt::Key_Y, Qt::ControlModifier);
        w.key(Qt::Key_F);
        QCOMPARE(w.drawn(), "3x2/1|0..|F..|");
        w.key(Qt::Key_Delete);
        QTRY_COMPARE(w.notice().words.title, "Safe tiles: 3");
        w.key(Qt::Key_H);
        QTRY_COMPARE(w.notice().words.title, "Hint");
        QTRY_COMPARE(w.store.load()[kSketch], "3x2/1|0..|...|");
    }

    void aDragPaintsAndIsUndoneAtOnce() {
        Analyst w("4x2/2|....|....|");
        w.click(w.child<QAbstractButton>("brush2"));
        QTest::mousePress(w.window.windowHandle(), Qt::LeftButton, {}, w.placeOf({0, 0}));
        w.pointAt({1, 0});
        w.pointAt({2, 0});
        QTest::mouseRelease(w.window.windowHandle(), Qt::LeftButton, {}, w.placeOf({2, 0}));
        w.pointAt({3, 0});
        QTest::mouseClick(w.window.windowHandle(), Qt::RightButton, {}, w.placeOf({3, 1}));
        QCOMPARE(w.drawn(), "4x2/2|222.|...F|");
        w.key(Qt::Key_Z, Qt::ControlModifier);
        w.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(w.drawn(), "4x2/2|....|....|");
    }

    void theChoicesAreListedByTheirChanceOfWinning() {
        Analyst w("5x4/5|.....|.1...|.3...|.....|");
        QTRY_COMPARE(w.figure("A  ·  Best move"), "79.2%");
        QCOMPARE(w.notes().marks.front().tile, 2);
    }

    void aLayoutSaysWhereItNeedsAGuessAndCanBePlayed() {
        Analyst w("# layout|4x2/1|...*|....|");
        QTRY_COMPARE(w.notice().words.title, "It needs a guess");
        QCOMPARE(w.notes().lit, (std::vector{3, 7}));
        QTest::mouseClick(w.window.windowHandle(), Qt::LeftButton, {}, w.placeOf({3, 1}));
        QTRY_COMPARE(w.notice().words.title, "No guess is needed");
        QCOMPARE(w.figure("Logic grade"), "One number");
        w.click(*w.offer("Play this board"));
        QTRY_COMPARE(w.game().layout(), test::layoutOf({"S..*", "...*"}));
        QCOMPARE(w.window.switcher().door(), Door::Play);
    }

    void aPositionIsPastedCopiedSharedAndSaved() {
        Analyst w({});
        QGuiApplication::clipboard()->setText("3x2x1\n01H\n01F");
        w.key(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(w.drawn(), "3x2/1|01.|01F|");
        const BoardFile position = std::get<Position>(w.editor().sketch());
        for (const auto modifiers : {Qt::KeyboardModifiers(Qt::ControlModifier),
                                     Qt::ControlModifier | Qt::ShiftModifier}) {
            w.key(Qt::Key_C, modifiers);
            QVERIFY(readAnyBytes(QGuiApplication::clipboard()->text().toUtf8(), "copied").content ==
                    position);
        }
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "SFP1-030200010E6AGZ6DQ"); // This pins version 1.
        QVERIFY(readAnyBytes(writeAnyBytes("a.txt", position), "saved").content == position);
        w.child<QAction>("mines.copy-picture").trigger();
        const QSize picture = QGuiApplication::clipboard()->pixmap().size();
        QVERIFY(picture.height() > 100 && std::abs(2 * picture.width() - 3 * picture.height()) < 8);
    }

    void aPastedPictureOpensBesideItsReadingAndOneCorrectionMendsItsLikes() {
        Random random(5);
        const Position truth = test::positionInPlay({{9, 9}, 10}, random);
        Position drawn = truth;
        std::vector<int> twos;
        for (int tile = 0; tile < 81; ++tile) {
            if (truth.isOpen(tile) && truth.number(tile) == 2) {
                drawn.open(tile, 8);
                twos.push_back(tile);
            }
        }
        QVERIFY(twos.size() > 1);
        Analyst w({});
        w.key(Qt::Key_F5);
        QGuiApplication::clipboard()->setImage(test::drawPicture(truth, 30, random));
        const auto paste = [&w] {
            w.key(Qt::Key_V, Qt::ControlModifier);
            QTRY_VERIFY(w.window.findChild<QDialog*>());
            QTest::keyClick(w.window.findChild<QDialog*>(), Qt::Key_Return);
            QTRY_VERIFY(!w.window.findChild<QDialog*>());
            w.window.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&w.window));
        };
        paste();
        QTRY_COMPARE(w.window.switcher().door(), Door::Analyse);
        QCOMPARE(w.drawn(), textOf(truth));
        QVERIFY(w.window.findChild<PicturePanel*>()->isVisible());

        w.pointAt(truth.grid().pointOf(twos.front()));
        w.key(Qt::Key_8);
        QCOMPARE(w.drawn(), textOf(drawn));
        QTRY_COMPARE(w.store.load()[kSketch], textOf(drawn));
        QCOMPARE(sourcePictureOf(w.store.load()[kSketchPicture], truth.grid()),
                 w.editor().picture());
        w.key(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY(w.offer("Close the picture"));
        w.click(*w.offer("Close the picture"));
        QTRY_VERIFY(!w.window.findChild<PicturePanel*>()->isVisible());

        drawn = truth;
        drawn.open(twos.front(), 8);
        QGuiApplication::clipboard()->setImage(test::drawPicture(drawn, 30, random));
        paste();
        QTRY_COMPARE(w.notice().words.title, "Check the marked tiles");
        QCOMPARE(std::ranges::count(w.notes().marks, twos.front(), &Annotations::Mark::tile), 1);
    }

    void aPicturePastedInAnotherGameLeavesMinesweeperToBeDealt() {
        Random random(5);
        test::TestWindow w(Launch{.settings = {kLevel(Level::Beginner)}, .game = "candy"});
        QGuiApplication::clipboard()->setImage(
            test::drawPicture(test::positionInPlay({{9, 9}, 10}, random), 30, random));
        w.key(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(w.window.findChild<QDialog*>());
        QTest::keyClick(w.window.findChild<QDialog*>(), Qt::Key_Return);
        QTRY_COMPARE(w.window.switcher().door(), Door::Analyse);
        w.window.switcher().showGame("mines");
        QCOMPARE(w.game().grid(), (Grid{9, 9}));
    }

    void aMomentOfAGameOpensInTheEditorAndCountsAsHelp() {
        test::TestWindow w(Rows{"..*..*."});
        w.click({0, 0});
        w.key(Qt::Key_A);
        QCOMPARE(w.window.switcher().door(), Door::Analyse);
        QCOMPARE(textOf(static_cast<AnalysePage&>(w.window.switcher().page()).sketch()),
                 "7x1/2|01.....|");
        QVERIFY(w.model().isAssisted() && w.model().clock().isPaused());
    }

    void theReviewSaysWhatAGuessCost() {
        test::TestWindow w(Rows{"S.*..", "...*."});
        w.click({0, 0});
        w.click({2, 0});
        w.key(Qt::Key_R);
        QTRY_VERIFY(w.page().review().showsSummary());
        w.card();
        w.key(Qt::Key_Left);
        QTRY_VERIFY2(w.notice().words.detail.contains("you would win 25.0% of such games"),
                     qPrintable(w.notice().words.detail));
    }
};

QTEST_MAIN(AnalyseTest)
#include "analyse_test.moc"

#include "shell/door_bar.h"
#include "shell/frame.h"
#include "shell/header.h"
#include "support/test_window.h"
#include "widgets/style.h"

#include <QtWidgets>

using namespace surefoot;
using namespace surefoot::mines;
using test::Rows;
using test::TestWindow;

namespace {

void resize(TestWindow& w, QSize size) {
    w.window.resize(size);
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

QRect areaOf(TestWindow& w, const QWidget& widget) {
    return {widget.mapTo(&w.window, QPoint()), widget.size()};
}

/// The names of the shown children that leave their parent or lie on one another.
QStringList crowdingIn(const QWidget& parent) {
    QStringList faults;
    QRegion taken;
    for (const QWidget* child : parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isVisible() && !child->isWindow()) {
            if (taken.intersects(child->geometry()) || !parent.rect().contains(child->geometry())) {
                faults << child->metaObject()->className() + child->objectName();
            }
            taken += child->geometry();
        }
    }
    return faults;
}

QStringList crowdingIn(TestWindow& w) {
    const auto& frame = w.child<Frame>("frame");
    return crowdingIn(w.card()) + crowdingIn(frame) + crowdingIn(frame.doorBar()) +
           crowdingIn(frame.header());
}

} // namespace

/// Where things go in windows of every size.
class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QApplication::setStyle(new Style); }

    void nothingIsCrowdedInAnyLanguageAtAnySize_data() {
        QTest::addColumn<QString>("code");
        for (const QString& code : languageCodes()) {
            QTest::newRow(qPrintable(code)) << code;
        }
    }

    void nothingIsCrowdedInAnyLanguageAtAnySize() {
        QFETCH(QString, code);
        TestWindow w({.settings = {kLevel(Level::Expert), kLanguage(code), kReducedMotion(true)},
                      .seed = 1});
        w.click({8, 8});
        QTRY_VERIFY(w.model().isInProgress());
        for (int tile = 0; !w.game().isOver(); ++tile) {
            w.model().play(Action::Dig, w.game().grid().pointOf(tile));
        }
        w.key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        for (const QSize size :
             {QSize(480, 400), {512, 560}, {624, 356}, {1008, 556}, {1920, 1080}, {3840, 2160}}) {
            resize(w, size);
            QCOMPARE(w.window.size(), size);
            QVERIFY2(crowdingIn(w).isEmpty(),
                     qPrintable(crowdingIn(w).join(' ') + ' ' + QString::number(size.width())));
            QVERIFY(w.child<QComboBox>("levelBox").isVisible() &&
                    w.child<QToolButton>("all.hint").isVisible());
            QVERIFY(w.window.findChild<Toasts*>()->isVisible());
        }
    }

    void thePanelStandsBesideAWideBoardAndUnderANarrowOneAndTextGrows() {
        TestWindow w;
        resize(w, {1024, 600});
        const int usual = w.card().fontMetrics().height();
        QVERIFY(areaOf(w, w.card()).left() > areaOf(w, w.view()).right());
        resize(w, {500, 700});
        QVERIFY(areaOf(w, w.card()).top() > areaOf(w, w.view()).bottom());
        resize(w, {3840, 2160});
        QVERIFY(w.card().fontMetrics().height() > usual * 5 / 2);
        QVERIFY(w.view().tileSize() * 12 > w.view().width() * 0.9);
    }

    void hardLiesOnItsSideInAWideWindowUnlessToldNotTo() {
        for (const TallBoards way : {TallBoards::Automatic, TallBoards::Upright}) {
            TestWindow w({.settings = {kLevel(Level::Hard), kTallBoards(way)}});
            resize(w, {1366, 700});
            QVERIFY(w.game().grid() == (Grid{13, 27}) && !w.view().canPan());
            QCOMPARE(w.view().isTurned(), way == TallBoards::Automatic);
        }
    }

    void theBoardNeverJumpsDuringAGame() {
        for (const QSize size : {QSize(480, 400), {1366, 768}}) {
            TestWindow w(Rows{"..*...*."});
            resize(w, size);
            const auto corners = [&] { return QRect(w.at({0, 0}), w.at({7, 0})); };
            const QRect before = corners();
            w.click({0, 0});
            w.key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
            w.key(Qt::Key_H);
            QTRY_VERIFY(w.offer("Show me"));
            QCOMPARE(corners(), before);
            w.click({2, 0});
            QTRY_VERIFY(w.offer("Review"));
            QCOMPARE(corners(), before);
        }
    }

    void aReplyGoesAheadOfAnAchievement() {
        TestWindow w(Rows{".*."});
        auto& toasts = *w.window.findChild<Toasts*>();
        toasts.post({"star", "An achievement", {}, true});
        w.key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(toasts.messages().size(), 2);
        QCOMPARE(toasts.messages().first().title, "Share code copied");
    }

    void theWindowWrapsABoardOfAFixedTileSizeAndLetsGo() {
        TestWindow w({.settings = {kLevel(Level::Beginner), kTileSize(30), kTheme("classic")}});
        w.child<QAction>("mines.wrap").trigger();
        QTRY_COMPARE(w.view().size(), w.view().wrappedSize());
        QCOMPARE(crowdingIn(w), QStringList());
        const auto& face = w.child<FaceButton>("all.new-game");
        QVERIFY(std::abs(areaOf(w, face).center().x() - w.at({4, 0}).x()) <= 2);
        QVERIFY(w.at({4, 0}).y() - areaOf(w, face).bottom() < 40);
        w.press(Qt::LeftButton, {4, 4});
        QCOMPARE(face.face(), FaceButton::Face::Worried);
        w.release(Qt::LeftButton, {4, 4});

        emit w.child<QComboBox>("levelBox").activated(placeOf(kLevelKeys, Level::Intermediate));
        QTRY_VERIFY(w.window.width() > 16 * 30 && w.window.width() < 17 * 30);
        w.child<QAction>("mines.wrap").trigger();
        QTRY_COMPARE(w.window.size(), QSize(760, 600));
    }

    void tilesFitTheWindowAgainOnceItLetsGo() {
        TestWindow w({.settings = {kLevel(Level::Expert)}});
        w.child<QAction>("mines.wrap").trigger();
        QTRY_VERIFY(w.window.size() != QSize(760, 600));
        w.child<QAction>("mines.wrap").trigger();
        QTRY_COMPARE(w.window.size(), QSize(760, 600));
        QTRY_VERIFY(!w.view().canPan());
        QCOMPARE(w.store.load()[kTileSize], 0);
    }

    void aWrappedBoardThatIsTooLargeForTheScreenShrinks() {
        TestWindow w({.settings = {kLevel(Level::Expert), kTileSize(48), kWrapsBoard(true)}});
        QTRY_VERIFY(w.view().tileSize() < 48 && w.view().wrappedSize().width() > w.view().width());
        QVERIFY(w.view().viewport()->rect().contains(w.view().centreOf({29, 15}).toPoint()));
    }

    void eachDoorPausesTheGame() {
        TestWindow w(Rows{".*.."});
        w.click({0, 0});
        for (const char* door : {"all.train", "all.puzzles", "all.analyse", "all.records"}) {
            w.click(w.child<QToolButton>(door));
            QVERIFY(w.child<QToolButton>(door).isChecked() && !w.view().isVisible());
            w.pass(1000);
            w.key(Qt::Key_Escape);
            QVERIFY(w.view().hasFocus() && w.child<QToolButton>("all.play").isChecked());
        }
        QCOMPARE(w.model().clock().elapsed(), 0);
    }

    void theMenusOpenByKeys() {
        TestWindow w;
        w.key(Qt::Key_F10);
        QCOMPARE(QApplication::activePopupWidget(), &w.child<QMenu>("mainMenu"));
        QApplication::activePopupWidget()->close();
        w.key(Qt::Key_G, Qt::AltModifier);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_B);
        QCOMPARE(w.window.switcher().descriptor().key, "blocks");
    }

    void theSettingsNeedNoScrollingWhereTheyFit() {
        for (const char* const language : {"en", "ko"}) {
            TestWindow w({.settings = Settings().with(kLanguage, language)});
            resize(w, {1280, 800});
            w.key(Qt::Key_Comma, Qt::ControlModifier);
            auto& tabs = *w.window.findChild<QDialog*>()->findChild<QTabWidget*>();
            QVERIFY(QTest::qWaitForWindowExposed(tabs.window()));
            QCOMPARE(static_cast<QScrollArea*>(tabs.widget(0))->verticalScrollBar()->maximum(), 0);
        }
    }

    void everyDialogFitsASmallScreenAndCanShrinkFurther() {
        for (const char* code : {"de", "ru", "ko"}) {
            TestWindow w({.settings = {kLanguage(code)}});
            for (const char* command :
                 {"all.settings", "all.help", "all.about", "all.counters", "mines.bbbv-range"}) {
                w.child<QAction>(command).trigger();
                auto* const dialog = w.window.findChild<QDialog*>();
                QVERIFY2(QRect(0, 0, 1008, 556).contains(dialog->rect()), command);
                QVERIFY2(QRect(0, 0, 624, 356).contains({{}, dialog->minimumSize()}), command);
                delete dialog;
            }
        }
    }
};

QTEST_MAIN(LayoutTest)
#include "layout_test.moc"

#include "mines/lessons/lessons.h"
#include "mines/page/train/train_page.h"
#include "support/players.h"
#include "support/test_window.h"

#include <QLabel>
#include <QTableWidget>

using namespace surefoot;
using namespace surefoot::mines;
using test::Rows;
using test::TestWindow;

namespace {

/// The window, seen from behind the Train door.
struct Trainee : TestWindow {
    using TestWindow::TestWindow;

    void enter(const char* card) {
        key(Qt::Key_F6);
        click(child<QAbstractButton>(card));
    }

    TrainPage& train() { return static_cast<TrainPage&>(window.switcher().page()); }
    TrainBoard& board() { return train().board(); }
    qint64 reading() { return train().readings()[1].value; }

    void clickTile(Point tile, Qt::MouseButton button = Qt::LeftButton) {
        QCoreApplication::processEvents();
        const BoardView& shown = board().shown().view;
        QTest::mouseClick(window.windowHandle(), button, {},
                          shown.viewport()->mapTo(&window, shown.centreOf(tile).toPoint()));
    }

    void awaitDrill() {
        QTRY_COMPARE_WITH_TIMEOUT(board().state(), TrainBoard::State::Asking, 60'000);
    }

    void solve(bool rightly) {
        awaitDrill();
        const Hint& solution = board().drill().solution;
        clickTile(board().model().game().grid().pointOf(solution.tile),
                  (solution.kind == Hint::Kind::Open) == rightly ? Qt::LeftButton
                                                                 : Qt::RightButton);
    }

    void think(int seconds) {
        for (; seconds > 0; --seconds) {
            now += 1000;
            board().model().clock().read();
            QCoreApplication::processEvents();
        }
    }

    void playGame(const Replay& replay) {
        model().loadLayout(replay.layout);
        Milliseconds before = 0;
        for (const Move& move : replay.clicks) {
            pass(move.time - std::exchange(before, move.time));
            model().play(move.action, move.tile);
        }
        history();
    }
};

} // namespace

class TrainTest : public QObject {
    Q_OBJECT

private slots:
    void aLessonExplainsAMistakeIsRememberedAndLeavesTheGameAlone() {
        Trainee w(Rows{"..*..*."});
        w.click({0, 0});
        w.enter("lessons");
        const Game& lesson = w.board().model().game();
        w.clickTile({2, 0});
        QCOMPARE(lesson.phase(), Phase::Lost);
        QTRY_COMPARE(w.notice().words.title, "This tile is a mine");
        for (const Point tile : {Point{0, 0}, {1, 0}, {0, 1}, {0, 2}}) {
            w.clickTile(tile);
        }
        QCOMPARE(w.notice().words.title, "Well done!");
        QCOMPARE(w.store.load()[kLessonsDone], QStringList(lessons().first().key));
        w.click(*w.offer("Next lesson"));
        QCOMPARE(w.notice().words.title, lessons()[1].title);
        w.key(Qt::Key_H);
        QTRY_COMPARE(w.notice().words.title, "Hint");
        QVERIFY(w.shown() == "01....." && w.history().size() == 1);
    }

    void theKeysAloneGoThroughTheDoorsAndBack() {
        Trainee w(Launch{Settings().with(kDrillIdea, "1-2")});
        for (const Qt::Key key : {Qt::Key_F6, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Return}) {
            w.key(key);
        }
        w.awaitDrill();
        w.key(Qt::Key_H);
        QCOMPARE(w.notice().words.facts,
                 "Step 1 of " + QString::number(w.board().coach().pageCount()));
        w.key(Qt::Key_F2);
        w.awaitDrill();
        for (const Qt::Key back : {Qt::Key_F6, Qt::Key_Escape}) {
            w.key(back);
            QVERIFY(w.child<QAbstractButton>("drills").hasFocus());
            w.key(Qt::Key_Return);
            w.awaitDrill();
        }
        w.key(Qt::Key_Escape);
        w.key(Qt::Key_Escape);
        QCOMPARE(w.window.switcher().door(), Door::Play);
    }

    void theRatingFollowsTheAnswersAndTheSameDrillComesBack() {
        const QTemporaryDir home;
        std::optional<Layout> unanswered;
        qint64 rating = 0;
        {
            Trainee w(Launch{}, home.path());
            w.enter("drills");
            w.solve(true);
            QCOMPARE(w.notice().words.title, "Right!");
            rating = w.reading();
            QVERIFY(rating > 1000);
            w.click(*w.offer("Next"));
            w.solve(false);
            QVERIFY(w.reading() < rating);
            rating = w.reading();
            w.clickTile(w.board().model().game().grid().pointOf(w.board().drill().solution.tile));
            QCOMPARE(w.reading(), rating);
            w.click(*w.offer("Show the proof"));
            QTRY_VERIFY(w.board().coach().hint());
            w.key(Qt::Key_F2);
            w.awaitDrill();
            unanswered = w.board().drill().start.layout;
        }
        Trainee w(Launch{}, home.path());
        w.enter("drills");
        w.awaitDrill();
        QCOMPARE(w.reading(), rating);
        QVERIFY(w.board().drill().start.layout == unanswered);
    }

    void aRushIsTimedResumedAndRanked() {
        const QTemporaryDir home;
        {
            Trainee w(Launch{}, home.path());
            w.enter("rush");
            QTRY_VERIFY(w.train().log().isLoaded());
            w.click(*w.offer("Start"));
            w.solve(true);
            w.solve(false);
            QCOMPARE(w.reading(), 170);
            w.awaitDrill();
            w.think(20);
            w.key(Qt::Key_F5);
            w.now += 60'000;
            w.key(Qt::Key_F6);
            QVERIFY(w.train().status().isPaused);
            QCOMPARE(w.reading(), 150);
        }
        Trainee w(Launch{}, home.path());
        w.enter("rush");
        QTRY_VERIFY(w.offer("Go on from 1"));
        w.click(*w.offer("Go on from 1"));
        w.solve(true);
        w.awaitDrill();
        w.think(149);
        QCOMPARE(w.reading(), 1);
        w.think(1);
        QCOMPARE(w.notice().words.title, "Time is up");
        QCOMPARE(w.train().log().rushScores(), QList{2});
    }

    void aMistakeComesBackTurnedAndThenWaits() {
        Trainee w(Rows{"*.*.*.*", ".......", ".......", "......."});
        w.click({2, 3});
        w.pass(2000);
        w.click({2, 0});
        w.history();
        w.enter("mistakes");
        w.awaitDrill();
        w.solve(false);
        QCOMPARE(w.notice().words.facts, "It comes back in a few minutes.");
        w.click(*w.offer("Next"));
        QCOMPARE(w.notice().words.title, "Nothing to go over now");
    }

    void insightsEndInTheDrillAndTheBoardsForTheWeakness() {
        Trainee w;
        w.enter("insights");
        QTRY_VERIFY(w.child<QLabel>("advice").text().contains("too few games"));
        w.key(Qt::Key_F5);
        Random random(4);
        const test::Habits habits{.thinking = [](Idea idea) {
            return idea.pattern == Pattern::ReducedOneOne ? 4000 : 500;
        }};
        for (int game = 0; game < 25; ++game) {
            w.playGame(test::playWith(habits, {{12, 12}, 32}, random));
        }
        w.key(Qt::Key_F6);
        QTRY_VERIFY(
            w.child<QLabel>("advice").text().startsWith("Practise “Reduced 1-1”: it takes you"));
        QCOMPARE(w.child<QTableWidget>("table").item(0, 0)->text(), "Reduced 1-1");
        w.key(Qt::Key_Return);
        w.awaitDrill();
        QCOMPARE(w.board().drill().solution.naming->idea.pattern, Pattern::ReducedOneOne);
        w.key(Qt::Key_F5);
        w.page().choose("mines.order", static_cast<int>(kOrder.values.indexOf(kWeakestKey)));
        QCOMPARE(w.figure("To order"), "Reduced 1-1");
    }

    void theGuidedGameIsPlayedOnTheRealBoard() {
        Trainee w(Launch{.settings = {kLevel(Level::Expert)}, .seed = 3});
        w.enter("guide");
        QCOMPARE(w.window.switcher().door(), Door::Play);
        w.key(Qt::Key_Space);
        QTRY_VERIFY(w.offer("Show me"));
        QCOMPARE(w.model().setup()->level(), Level::Easy);
    }
};

QTEST_MAIN(TrainTest)
#include "train_test.moc"

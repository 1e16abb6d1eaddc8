#include "mines/model/mines_model.h"
#include "mines/solver/generator.h"
#include "support/boards.h"

#include <QSignalSpy>
#include <QTest>

using namespace surefoot;
using namespace surefoot::mines;
using test::layoutOf;

class MinesModelTest : public QObject {
    Q_OBJECT

    Milliseconds now_ = 0;
    std::unique_ptr<MinesModel> model_;
    QStringList heard_;

    void pass(Milliseconds time) {
        for (; time > 0; time -= 1000) {
            now_ += std::min<Milliseconds>(time, 1000);
            model_->clock().read();
        }
    }

private slots:
    void init() {
        now_ = 5'000'000;
        model_ = std::make_unique<MinesModel>([this] { return now_; });
        model_->loadLayout(layoutOf({"..*.*."}));
        heard_.clear();
        connect(model_.get(), &MinesModel::gameStarted, [this] { heard_ << "started"; });
        connect(model_.get(), &MinesModel::tileFlagged, [this] { heard_ << "flagged"; });
        connect(model_.get(), &MinesModel::gameEnded,
                [this](bool won) { heard_ << (won ? "won" : "lost"); });
        connect(model_.get(), &MinesModel::tilesRevealed,
                [this](const Change& change) { heard_ << QString::number(change.opened.size()); });
    }

    void sendsOneSignalAMove() {
        model_->play(Action::Flag, {2, 0});
        for (const int x : {0, 0, 3, 5, 4}) {
            model_->play(Action::Dig, {x, 0});
        }
        QCOMPARE(heard_.join(' '), "flagged started 2 1 1 won");
    }

    void aFirstDigThatLandsOnAFlaggedStartCanBeReplayed() {
        model_->loadLayout(layoutOf({"S.*.*."}));
        model_->play(Action::Flag, {0, 0});
        model_->play(Action::Dig, {3, 0});
        QCOMPARE(model_->game().phase(), Phase::Playing);
        QCOMPARE(model_->saved().replay.played().position(), model_->game().position());
    }

    void timesFromTheFirstDigToTheLast() {
        model_->play(Action::Flag, {2, 0});
        pass(3000);
        model_->play(Action::Dig, {0, 0});
        pass(1'234'567);
        model_->play(Action::Dig, {4, 0});
        pass(2000);
        QCOMPARE(heard_.last(), "lost");
        QCOMPARE(model_->clock().elapsed(), 1'234'567);
        QCOMPARE(model_->game().moves().back().time, 1'234'567);
    }

    void winsOnTheFirstDigInNoTime() {
        model_->loadLayout(layoutOf({"..*"}));
        model_->play(Action::Dig, {0, 0});
        QCOMPARE(heard_.join(' '), "started 2 won");
        QCOMPARE(model_->clock().elapsed(), 0);
    }

    void standsStillWhileAnyHoldLasts() {
        model_->play(Action::Dig, {0, 0});
        now_ += 400;
        model_->clock().setHeld(Hold::Player, true);
        model_->clock().setHeld(Hold::Dialog, true);
        pass(9000);
        model_->clock().setHeld(Hold::Dialog, false);
        model_->play(Action::Dig, {2, 0});
        QVERIFY(model_->clock().isPaused());
        QVERIFY(!model_->game().isOver());
        model_->clock().setHeld(Hold::Player, false);
        pass(100);
        QCOMPARE(model_->clock().elapsed(), 500);
    }

    void leavesOutASleepAndPauses() {
        model_->play(Action::Dig, {0, 0});
        pass(2000);
        now_ += 3'600'000;
        model_->play(Action::Dig, {2, 0});
        QVERIFY(model_->clock().isPaused());
        QVERIFY(!model_->game().isOver());
        QCOMPARE(model_->clock().elapsed(), 2000);
    }

    void aNewGameIsNotPaused() {
        model_->play(Action::Dig, {0, 0});
        model_->clock().setHeld(Hold::Player, true);
        model_->loadLayout(layoutOf({"..*."}));
        model_->play(Action::Dig, {0, 0});
        QVERIFY(!model_->clock().isPaused());
    }

    void laysTheGeneratorsBoardAndKeepsEarlyFlagsAndFastClicks() {
        const BoardSize size{{30, 16}, 99};
        const Layout expected = generate({size, {4, 4}}, Random(3))->layout;
        int safe = size.grid.tileCount() - 1;
        while (expected.hasMine(safe)) {
            --safe;
        }
        model_->newGame({size}, Random(3));
        model_->play(Action::Flag, {29, 0});
        model_->play(Action::Dig, {4, 4});
        model_->play(Action::Dig, size.grid.pointOf(safe));
        QTRY_COMPARE(model_->game().phase(), Phase::Playing);
        QVERIFY(model_->game().layout() == expected);
        QVERIFY(model_->game().position().isFlagged(29));
        QVERIFY(model_->game().position().isOpen(safe));
    }

    void dropsABlindClickDuringASlowStart() {
        model_->newGame({{{9, 9}, 70}, Mode::Classic}, Random(1));
        model_->play(Action::Dig, {4, 4});
        now_ += 1000;
        model_->play(Action::Dig, {0, 0});
        QTRY_VERIFY(!model_->pendingDig());
        QCOMPARE(model_->game().moves().size(), 1U);
    }

    void dropsTheBoardOfAnOldGame() {
        model_->newGame({{{9, 9}, 10}}, Random(1));
        model_->play(Action::Dig, {4, 4});
        model_->newGame({{{30, 16}, 99}}, Random(1));
        QTest::qWait(100);
        QVERIFY(!model_->game().layout());
        QCOMPARE(heard_, QStringList());
    }

    void saysWhenNoBoardCanBeLaid() {
        QSignalSpy failed(model_.get(), &MinesModel::layingFailed);
        model_->newGame({{{200, 2}, 51}}, Random(1));
        model_->play(Action::Dig, {0, 0});
        QVERIFY(failed.wait(60'000));
        QVERIFY(!model_->game().layout());
        QCOMPARE(model_->game().phase(), Phase::Ready);
    }

    void aCancelledDigLeavesTheGameAsItWas() {
        model_->newGame({{{9, 9}, 30}, Mode::Forgiving}, Random(1));
        model_->play(Action::Dig, {4, 4});
        model_->cancelDig();
        QTest::qWait(50);
        QVERIFY(!model_->game().layout() && !model_->pendingDig() && !model_->isAssisted());

        model_->play(Action::Dig, {4, 4});
        QTRY_COMPARE(model_->game().phase(), Phase::Playing);
        const Layout layout = *model_->game().layout();
        int mine = 0;
        while (!layout.hasMine(mine)) {
            ++mine;
        }
        model_->play(Action::Dig, layout.grid().pointOf(mine));
        model_->cancelDig();
        QTest::qWait(50);
        QVERIFY(model_->game().layout() == layout && model_->game().moves().size() == 1);
        QVERIFY2(model_->isAssisted(), "The wait showed that the tile is a mine");
    }

    void callsALayoutNoGuessOnlyOnceItIsProved() {
        model_->loadLayout(layoutOf({"S.*", "..."}));
        QTest::qWait(100);
        QCOMPARE(model_->kind(), BoardKind::Fixed);
        model_->loadLayout(layoutOf({"S.*", "..*"}));
        QCOMPARE(model_->kind(), BoardKind::Fixed);
        QTRY_COMPARE(model_->kind(), BoardKind::NoGuess);
    }
};

QTEST_GUILESS_MAIN(MinesModelTest)
#include "mines_model_test.moc"

#include "mines/coach/review.h"
#include "mines/formats/community/rawvf.h"
#include "mines/formats/size_text.h"

#include <QTest>

using namespace surefoot;
using namespace surefoot::mines;

namespace {

/// Events are written as in RAWVF, with commas between them. The second tile of each row begins at
/// pixel 16.
Replay replayOf(const QByteArray& events, const QByteArray& header = {}) {
    return readRawvf(header + "\nWidth: 4\nHeight: 2\nMines: 2\nBoard:\n0*00\n000*\n" +
                         QByteArray(events).replace(',', '\n'),
                     "game.rawvf");
}

QString clicksOf(const Replay& replay) {
    QStringList clicks;
    for (const Move& click : replay.clicks) {
        clicks << QString(std::array{"dig", "chord", "flag", "question",
                                     "unmark"}[static_cast<int>(click.action)]) +
                      ' ' + pointText(click.tile);
    }
    return clicks.join("; ");
}

} // namespace

class MousePlayerTest : public QObject {
    Q_OBJECT

private slots:
    void countsClicks_data() {
        QTest::addColumn<QByteArray>("events");
        QTest::addColumn<QString>("clicks");
        const auto row = [](const char* name, const QByteArray& events, const QString& clicks) {
            QTest::newRow(name) << "0 lc (0 0),0 lr (0 0)," + events << "dig 0,0" + clicks;
        };
        row("at the release", "1 lc (16 0),1 lr (0 16)", "; dig 0,1");
        row("a release alone", "1 lr (0 16),1 rr (0 16)", "");
        row("a useless dig and mark", "1 lc (0 0),1 lr (0 0),1 rc (0 0),1 rr (0 0)",
            "; dig 0,0; flag 0,0");
        row("off the board", "1 lc (0 0),1 lr (-1 16),1 rc (64 0),1 rr (64 0),1 mr (0 32)", "");
        row("left, then right", "1 lc (0 0),1 rc (16 0),1 rr (0 0),1 lr (0 16)", "; chord 0,0");
        row("right, then left", "1 rc (0 0),1 lc (0 0),1 lr (0 0),1 rr (0 0)", "; chord 0,0");
        row("a click and a half", "1 rc (16 0),1 lc (0 0),1 lr (0 0),1 rr (0 0)",
            "; flag 1,0; chord 0,0");
        row("shift", "1 sc (0 0),1 lr (0 0),1 lc (0 16),1 lr (0 16)", "; chord 0,0; dig 0,1");
        row("marks", "1 rc (16 0),1 rc (16 0),1 mt,1 rc (16 0),1 rc (16 0),1 rc (16 0)",
            "; flag 1,0; unmark 1,0; flag 1,0; question 1,0; unmark 1,0");
        row("after the end", "1 lc (16 0),1 lr (16 0),2 rc (0 16)", "; dig 1,0");
    }

    void countsClicks() {
        QFETCH(QByteArray, events);
        QTEST(clicksOf(replayOf(events)), "clicks");
    }

    void startsTheClockAtTheFirstDig() {
        const Replay replay =
            replayOf("-1.5 rc (16 0),-1 rr (16 0),0.1 lc (16 0),0.2 lr (16 0),"
                     "0.3 lc (4 4),0.5 lr (4 4),2.5 mv (-1 8),2.49 mr (4 4),3 mv (5 4)");
        QCOMPARE(clicksOf(replay), "flag 1,0; dig 1,0; dig 0,0; chord 0,0");
        QCOMPARE(replay.clicks[2].time, 0);
        QCOMPARE(replay.clicks[3].time, 2000);
        QCOMPARE(replay.time, 2500);
        const std::vector<PointerSample> trail{
            {0, {16, 16}}, {2000, {-4, 32}}, {2000, {16, 16}}, {2500, {20, 16}}};
        QVERIFY(replay.trail == trail);
    }

    void takesTheCellSize() {
        QCOMPARE(clicksOf(replayOf("0 lc (0 0),0 lr (48 23)", "SquareSize: 24")), "dig 2,0");
    }

    void judgesAFirstDigByWhatWasPromised() {
        const auto verdict = [](const QByteArray& pixel, const QByteArray& header) {
            const Replay replay = replayOf("0 lc (0 0),0 lr " + pixel, header);
            return review(replay.played()).at(0).judgement;
        };
        QCOMPARE(verdict("(0 16)", "Mode: classic"), Judgement::Proved);
        QCOMPARE(verdict("(0 16)", "Mode: UPK"), Judgement::ForcedGuess);
        QCOMPARE(verdict("(16 0)", "Mode: classic"), Judgement::ForcedGuess);
    }
};

QTEST_GUILESS_MAIN(MousePlayerTest)
#include "mouse_player_test.moc"

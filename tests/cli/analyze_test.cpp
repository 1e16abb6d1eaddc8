#include "support/process.h"

#include <QFile>
#include <QJsonArray>
#include <QTest>

using namespace surefoot;
using test::cli;

namespace {

const char* const kExample = "5x3/3\n001..\n002F.\n001..\n";

QString compact(const QJsonValue& value) {
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

} // namespace

class AnalyzeTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheOddsAndIgnoresFlags() {
        const test::Outcome outcome =
            cli("analyze --best --json \"" SUREFOOT_SOURCE_DIR "/tests/fixtures/position.txt\"");
        QCOMPARE(outcome.status, 0);
        const QJsonObject answer = outcome.objects().at(0);
        QCOMPARE(compact(answer["safe"]), "[[3,1]]");
        QCOMPARE(compact(answer["certain_mines"]), "[[3,0],[3,2]]");
        QCOMPARE(compact(answer["best"]), "[3,1]");
        QVERIFY(answer["probabilities"][0][0].isNull());
        QCOMPARE(answer["probabilities"][1][4].toDouble(), 1.0 / 3);
        QVERIFY(answer["exact"].toBool() && answer["elapsed_ms"].isDouble());
        QVERIFY(cli("analyze -", kExample)
                    .out.startsWith("   0   0   1   * 33%\n   0   0   2   o 33%\n"));
    }

    void answersEachPositionThroughAnOpenPipe() {
        for (const char* command : {"analyze", "hint"}) {
            QProcess process;
            process.start(SUREFOOT_BIN_DIR "/surefoot-cli", {command, "--json", "-"});
            for (const char* position : {kExample, "title\r\n2x1/1\r\n..\r"}) {
                process.write(position);
                QVERIFY(process.waitForReadyRead(60'000));
                QVERIFY(QJsonDocument::fromJson(process.readLine()).isObject());
            }
            process.closeWriteChannel();
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitCode(), 0);
        }
    }

    void givesTheProofInStepsAndNamesThePattern() {
        const QJsonObject hint = cli("hint --json -", "3x3/3\n...\n232\n1F1\n").objects().at(0);
        QCOMPARE(hint["family"], "1-2");
        QVERIFY(hint["text"].toString().contains("Subtract the known mines"));
        const QJsonArray steps = hint["steps"].toArray();
        QCOMPARE(steps.size(), 3);
        QCOMPARE(steps[0].toObject().keys().join(' '), "clue least most text tiles");
        QCOMPARE(compact(steps[2]["from"]), "[1,0]");
        const QJsonObject guess = cli("hint --json -", "2x2/1\n11\n..\n").objects().at(0);
        QVERIFY(guess["steps"].isNull() && guess["pattern"].isNull() && guess["family"].isNull());
    }

    void provesTheHintsThatOnceOnlyAsserted() {
        for (const char* name : {"chain", "count", "reduced"}) {
            const QString path =
                QString(SUREFOOT_SOURCE_DIR "/../shared/boards/hint-%1.txt").arg(name);
            if (!QFile::exists(path)) {
                QSKIP("It needs ../shared/boards");
            }
            QVERIFY(cli("hint --json \"" + path + '"').objects().at(0)["steps"].toArray().size() >=
                    3);
        }
    }

    void explainsAHint_data() {
        QTest::addColumn<QByteArray>("position");
        QTest::addColumn<QString>("move");
        const auto row = [](const char* text, const char* position, const char* move) {
            QTest::newRow(text) << QByteArray(position) << move;
        };
        row("This 1 touches only 1 unopened tile, so that tile is a mine.", "4x1/1\n1...",
            "flag [1,0] [[0,0]] [] false");
        row("This 1 already touches its mine, so its other tiles are safe.", "4x1/1\n1F1.",
            "open [3,0] [[2,0]] [[1,0]] false");
        row("The flag on it is wrong.", "4x1/1\n1F1F", "open [3,0] [[2,0]] [[1,0]] false");
        row("Players call this “1-1+”.", "5x3/3\n.....\n.....\n11...",
            "open [2,1] [[1,2],[0,2]] [] false");
        row("Group A accounts for 1. That leaves none", "3x2/1\n1..\n...",
            "open [2,0] [[0,0]] [] true");
        row("the number at 0,0 has too many flags", "2x2/1\n1F\nF.", "guess [1,0] [] [] false");
        row("its chance of a mine is 50%.", "2x1/1\n..", "guess [0,0] [] [] false");
    }

    void explainsAHint() {
        QFETCH(QByteArray, position);
        QFETCH(QString, move);
        const QJsonObject hint = cli("hint --json -", position).objects().at(0);
        QCOMPARE(QStringList({hint["move"]["action"].toString(), compact(hint["move"]["tile"]),
                              compact(hint["clues"]), compact(hint["flags"]),
                              compact(hint["uses_mine_count"])})
                     .join(' '),
                 move);
        QVERIFY2(hint["text"].toString().contains(QTest::currentDataTag()),
                 qPrintable(hint["text"].toString()));
    }

    void hasNoMoveOnAClearedBoard() {
        QVERIFY(cli("hint --json -", "2x1/1\n1F").objects().at(0)["move"].isNull());
        QVERIFY(cli("analyze --best --json -", "2x1/1\n1.").objects().at(0)["best"].isNull());
    }

    void refusesTheImpossibleAfterAnsweringWhatCameBefore() {
        const test::Outcome outcome =
            cli("analyze --json -", kExample + QByteArray("5x1/1\n1.0..\n"));
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.objects().size(), 1);
        QCOMPARE(outcome.error,
                 "surefoot-cli: standard input, line 5: The position is impossible: no "
                 "layout fits the 1 at 0,0 and the 0 at 2,0.\n");
        QCOMPARE(cli("hint -", "just a title\n").status, 1);
        QCOMPARE(cli("hint").status, 2);
    }

    void namesAnEightAndTheOpenTileBesideIt() {
        QVERIFY(cli("analyze -", "4x3/8\n....\n.80.\n....\n")
                    .error.endsWith("no layout fits the 8 at 1,1 and the 0 at 2,1.\n"));
    }

    void autoplayDependsOnTheSeedAndNotOnTheThreads() {
        const QString call = "autoplay --size 9x9/10 --games 300 --seed 4 --json ";
        const QJsonObject result = cli(call + "--threads 1").objects().at(0);
        QCOMPARE(result["games"].toInt(), 300);
        QVERIFY(result["wins"].toInt() > 250 && result["wins"].toInt() < 292);
        QCOMPARE(cli(call + "--threads 3").objects().at(0)["wins"], result["wins"]);
        QVERIFY(cli(call + "--first-click opening").objects().at(0)["wins"].toInt() >
                result["wins"].toInt());
        QCOMPARE(cli("autoplay --size 3x3/1 --games 1 --first-click opening --start 1,1").status,
                 1);
    }

    void generateGivesTheGradeAskedFor() {
        const QList<QJsonObject> boards =
            cli("generate --size 9x9/10 --grade chains --count 3 --json").objects();
        QCOMPARE(boards.size(), 3);
        QCOMPARE(boards.last()["grade"].toString(), "chains");
        QCOMPARE(cli("generate --size 9x9/10 --mode forgiving").status, 2);
    }
};

QTEST_GUILESS_MAIN(AnalyzeTest)
#include "analyze_test.moc"

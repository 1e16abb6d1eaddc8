#include "mines/rules/measures.h"
#include "support/boards.h"
#include "support/brute_force.h"
#include "support/process.h"

#include <QJsonArray>
#include <QTest>

using namespace surefoot;
using test::cli;

class GenerateTest : public QObject {
    Q_OBJECT

private slots:
    void printsSolvableBoardsAsJson() {
        const test::Outcome outcome =
            cli("generate --size 8x6/10 --start 1,2 --count 20 --seed 5 --json");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.objects().size(), 20);
        for (const QJsonObject& board : outcome.objects()) {
            test::Rows rows;
            for (const QJsonValue row : board["rows"].toArray()) {
                rows.push_back(row.toString().toStdString());
            }
            mines::Layout layout = test::layoutOf(rows);
            layout.setStart(Point{1, 2});
            QVERIFY(layout.size() == (mines::BoardSize{{8, 6}, 10}));
            QCOMPARE(board["width"].toInt(), 8);
            QCOMPARE(board["height"].toInt(), 6);
            QCOMPARE(board["mines"].toInt(), 10);
            QCOMPARE(board["start"].toArray(), (QJsonArray{1, 2}));
            QCOMPARE(board["bbbv"].toInt(), bbbv(layout));
            QVERIFY(test::solvableByEnumeration(layout));
        }
    }

    void makesBoardsOnEveryGridThatReadBack() {
        for (const QString grid : {"hex", "torus", "knight"}) {
            const QString order = "generate --size 6x5/6 --seed 3 --grid " + grid;
            QCOMPARE(cli(order + " --json").objects().value(0)["grid"], grid);
            const QString text = cli(order).out;
            QVERIFY(text.startsWith("6x5/6 grid " + grid + " start "));
            QCOMPARE(cli("inspect --json -", text.toUtf8()).objects().value(0)["grid"], grid);
        }
        QVERIFY(cli("generate --size 6x5/6 --grid cube").error.contains("cube"));
    }

    void printsPuzzlesAndTheCampaign() {
        const QList<QJsonObject> fresh =
            cli("generate --puzzle --difficulty 4 --count 2 --seed 3 --json").objects();
        const QList<QJsonObject> campaign = cli("campaign --json").objects();
        QCOMPARE(fresh.size(), 2);
        QCOMPARE(campaign.size(), 120);
        QCOMPARE(campaign.last()["chapter"], 10);
        for (const QJsonObject& puzzle : fresh + campaign) {
            QString tiles;
            for (const QJsonValue row : puzzle["rows"].toArray()) {
                tiles += row.toString();
            }
            const auto minesAmong = [&](const QJsonValue& list) {
                return std::ranges::count_if(list.toArray().toVariantList(), [&](const QVariant&
                                                                                     tile) {
                    const QVariantList place = tile.toList();
                    return tiles[place[1].toInt() * puzzle["width"].toInt() + place[0].toInt()] ==
                           '*';
                });
            };
            QCOMPARE(tiles.count('*'), puzzle["mines"].toInt());
            QCOMPARE(minesAmong(puzzle["given"]) + minesAmong(puzzle["mute"]), 0);
            for (const QJsonValue total : puzzle["totals"].toArray()) {
                QCOMPARE(minesAmong(total["tiles"]), total["mines"].toInt());
            }
        }
        QCOMPARE(cli("generate --size 9x9/10 --difficulty 2").status, 2);
    }

    void printsTheTextFormForPeople() {
        QCOMPARE(cli("generate --size 4x1/2 --start 0,0 --count 2").out,
                 "4x1/2 start 0,0\n..**\n\n4x1/2 start 0,0\n..**\n");
    }

    void dependsOnTheSeedAndNotOnTheThreads() {
        const QString call = "generate --size 30x16/150 --count 40 --json --seed ";
        const QString boards = cli(call + "9 --threads 1").out;
        QCOMPARE(boards.count('\n'), 40);
        QCOMPARE(cli(call + "9 --threads 5").out, boards);
        QVERIFY(cli(call + "10").out != boards);
    }

    void makesBoardsToOrder() {
        const QList<QJsonObject> boards =
            cli("generate --size 16x16/40 --stalls 6 --pattern 1-2-1 --bbbv 70-80 --count 3 --json")
                .objects();
        QCOMPARE(boards.size(), 3);
        for (const QJsonObject& board : boards) {
            QVERIFY(board["stalls"].toInt() >= 6);
            QVERIFY(board["bbbv"].toInt() >= 70 && board["bbbv"].toInt() <= 80);
        }
        QVERIFY(
            cli("generate --size 9x9/10 --mode classic --json").objects().at(0)["stalls"].isNull());
    }

    void namesTheCause_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("") << 2 << "generate";
        QTest::newRow("dance") << 2 << "dance";
        QTest::newRow("generate") << 2 << "--size is missing";
        QTest::newRow("generate --size big") << 2 << "big";
        QTest::newRow("generate --size 9x9/10 --colour") << 2 << "colour";
        QTest::newRow("generate --size 9x9/10 extra") << 2 << "extra";
        QTest::newRow("generate --size 9x9/10 --seed -1") << 2 << "--seed";
        QTest::newRow("generate --size 9x9/10 --count 0") << 2 << "--count";
        QTest::newRow("generate --size 9x9/10 --threads 0") << 2 << "--threads";
        QTest::newRow("generate --size 9x9/10 --mode lucky") << 2 << "no-guess, classic";
        QTest::newRow("generate --size 9x9/10 --pattern 9-9") << 2 << "1-2-1";
        QTest::newRow("generate --size 9x9/10 --bbbv 20-10") << 2 << "range";
        QTest::newRow("generate --size 9x9/10 --stalls 2 --mode classic") << 2 << "no-guess";
        QTest::newRow("generate --size 9x9/10 --start 4") << 2 << "X,Y";
        QTest::newRow("generate --size 9x9/10 --start 9,0") << 1 << "off the board";
        QTest::newRow("generate --size 1001x9/10") << 1 << "1 to 1000";
        QTest::newRow("generate --size 99999999999x9/10") << 1 << "1 to 1000";
        QTest::newRow("generate --size 9x9/73") << 1 << "at most 72";
        QTest::newRow("generate --size 200x2/51 --start 0,0") << 1 << "fewer mines";
    }

    void namesTheCause() {
        QFETCH(int, status);
        QFETCH(QString, cause);
        const test::Outcome outcome = cli(QTest::currentDataTag());
        QCOMPARE(outcome.status, status);
        QCOMPARE(outcome.out, "");
        QVERIFY2(outcome.error.contains(cause), qPrintable(outcome.error));
    }

    void explainsItself() {
        QVERIFY(cli("--help").out.contains("generate"));
        QVERIFY(cli("generate --help").out.contains("Usage: surefoot-cli generate [options]"));
        QVERIFY(cli("--version").out.startsWith("Surefoot "));
    }
};

QTEST_GUILESS_MAIN(GenerateTest)
#include "generate_test.moc"

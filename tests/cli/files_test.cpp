#include "support/process.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace surefoot;
using test::cli;

namespace {

/// The first dig shows a 1, which proves the last tile safe. The player flags that, and guesses.
const char* const kLostGame = "Width: 4\nHeight: 1\nMines: 1\nBoard:\n*000\n"
                              "0 lc (24 8)\n0 lr (24 8)\n1 rc (56 8)\n1 rr (56 8)\n"
                              "1.5 lc (8 8)\n1.5 lr (8 8)\n";

QByteArray fieldsOf(const test::Outcome& outcome, const QString& names) {
    QJsonObject facts;
    for (const QString& name : names.split(' ')) {
        facts[name] = outcome.objects().value(0).value(name);
    }
    return QJsonDocument(facts).toJson(QJsonDocument::Compact);
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void inspectsBoardsAndReplays() {
        QCOMPARE(fieldsOf(cli("inspect --json -", kLostGame),
                          "bbbv clicks format height mines time_ms width won"),
                 R"({"bbbv":1,"clicks":3,"format":"rawvf","height":1,"mines":1,"time_ms":1500,)"
                 R"("width":4,"won":false})");
        QCOMPARE(
            cli("inspect --json -", "3x1/1\n1f.").out,
            R"({"bbbv":null,"format":"position","grid":"square","height":1,"mines":1,"rows":["1F."],"start":null,"width":3})"
            "\n");
        const QString text = cli("inspect -", kLostGame).out;
        QVERIFY(text.contains("Board: 4x1/1\n") && text.endsWith("Lost after 1.500 s.\n"));
        QCOMPARE(
            fieldsOf(cli("inspect --json -", text.toUtf8()),
                     "bbbv format height mines openings width zini"),
            R"({"bbbv":1,"format":"code","height":1,"mines":1,"openings":1,"width":4,"zini":1})");
    }

    void reviewsEveryDig() {
        const QList<QJsonObject> moves = cli("review --json -", kLostGame).objects();
        QCOMPARE(moves.size(), 2);
        QCOMPARE(moves[0]["verdict"].toString(), "proved");
        const QJsonObject guess{{"tile", QJsonArray{0, 0}}, {"action", "open"},
                                {"time_ms", 1500},          {"verdict", "needless-guess"},
                                {"mine_probability", 0.5},  {"exact", true},
                                {"think_ms", 1500},         {"pattern", QJsonValue()},
                                {"family", QJsonValue()}};
        QCOMPARE(moves[1], guess);
        QVERIFY(cli("review -", kLostGame)
                    .out.endsWith("1.500  Open 0,0        Needless guess (50%)\n"));
    }

    void convertsByTheExtension() {
        const QTemporaryDir folder;
        const auto quoted = [&](const char* name) { return '"' + folder.filePath(name) + '"'; };
        QCOMPARE(cli("convert - " + quoted("a.EVF"), kLostGame).status, 0);
        QCOMPARE(cli("review --json " + quoted("a.EVF")).out,
                 cli("review --json -", kLostGame).out);
        QCOMPARE(cli("convert --json " + quoted("a.EVF") + ' ' + quoted("a.mbf")).status, 0);
        QCOMPARE(cli("convert " + quoted("a.mbf") + ' ' + quoted("a.txt")).status, 0);
        QFile text(folder.filePath("a.txt"));
        QVERIFY(text.open(QIODevice::ReadOnly));
        QCOMPARE(text.readAll(), "4x1/1\n*...\n");
    }

    void namesAFaultInTheSystemsLanguage() {
#ifdef Q_OS_WIN
        QSKIP("Windows takes no language from the environment");
#endif
        qputenv("LANGUAGE", "de");
        const test::Outcome cut = cli("inspect -", QByteArray("*rmv\0\2", 6));
        qunsetenv("LANGUAGE");
        QVERIFY2(cut.error.contains("Die Daten enden zu früh."), qPrintable(cut.error));
    }

    void failsWithTheRightStatus() {
        const test::Outcome board = cli("review -", "2x1/1\n*.");
        QCOMPARE(board.status, 1);
        QVERIFY(board.out.isEmpty() && board.error.contains("standard input: This is a board"));
        const test::Outcome cut = cli("inspect -", QByteArray("*rmv\0\2", 6));
        QCOMPARE(cut.status, 1);
        QVERIFY(cut.error.contains("standard input, byte 6: The data ends too early."));
        QCOMPARE(cli("convert - a.png", kLostGame).status, 1);
        QCOMPARE(cli("convert -", kLostGame).status, 2);
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"

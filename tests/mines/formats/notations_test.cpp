#include "mines/formats/any_file.h"
#include "mines/formats/file_bytes.h"
#include "mines/formats/layout_text.h"
#include "mines/formats/notations/typed_board.h"
#include "mines/formats/position_text.h"
#include "support/boards.h"
#include "support/input_errors.h"
#include "support/process.h"

#include <QDir>
#include <QJsonArray>
#include <QStringEncoder>

using namespace surefoot;
using namespace surefoot::mines;

namespace {

/// In our own form, with slashes for the line ends after the header.
QString readingOf(const QByteArray& bytes, std::optional<int> mines = {}) {
    try {
        const BoardFile board = readAnyBytes(bytes, "text", {}, nullptr, mines).content;
        const auto* const layout = std::get_if<Layout>(&board);
        return (layout != nullptr ? layoutText(*layout) : positionText(std::get<Position>(board)))
            .trimmed()
            .replace('\n', '|');
    } catch (const InputError& error) {
        return error.message();
    }
}

/// A game that stopped after a few digs, with some of its mines flagged.
Position anyPlayed(Random& random) {
    const Grid grid{4 + random.below(9), 3 + random.below(6)};
    Game game(randomLayout({grid, grid.tileCount() / 6},
                           {random.below(grid.width), random.below(grid.height)}, FirstClick::Safe,
                           random));
    game.apply({});
    for (int move = random.below(8); move > 0; --move) {
        const int tile = random.below(grid.tileCount());
        game.apply({game.layout()->hasMine(tile) ? Action::Flag : Action::Dig, grid.pointOf(tile)});
    }
    return game.position();
}

} // namespace

class NotationsTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheSharedSamplesAlsoAsWindowsSavesThem() {
        const QDir shared(SUREFOOT_SOURCE_DIR "/../shared/boards");
        if (!shared.exists("expected.tsv")) {
            QSKIP("The samples are not in ../shared/boards.");
        }
        for (const QString& line : QString(readFileBytes(shared.filePath("expected.tsv")))
                                       .split('\n', Qt::SkipEmptyParts)
                                       .mid(1)) {
            const QStringList cells = line.split('\t');
            const QString text = readFileBytes(shared.filePath(cells[0]));
            const QString windows = QString(text).replace('\n', "\r\n");
            for (const QByteArray& bytes :
                 QByteArrayList{text.toUtf8(), "\xef\xbb\xbf" + windows.toUtf8(),
                                QStringEncoder(QStringEncoder::Utf16LE,
                                               QStringEncoder::Flag::WriteBom)(windows)}) {
                const QJsonObject facts =
                    test::cli("inspect --json - " + cells[1], bytes).objects().value(0);
                QCOMPARE(cells[0] + ' ' + facts["rows"].toVariant().toStringList().join('/'),
                         cells[0] + ' ' + cells[3]);
                QCOMPARE(facts["mines"], cells[2].toInt());
                if (!cells[3].contains('*')) {
                    QCOMPARE(test::cli("hint - " + cells[1], bytes).status, 0);
                }
            }
        }
    }

    void readsWhatPeopleWrite_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reading");
        const QString position = "4x3/2|01..|01F.|01..";
        const auto row = [](const char* name, const QString& text, const QString& reading) {
            QTest::newRow(name) << text << reading;
        };
        row("two covered", "2 mines\n01-_\n01--", "cannot all stand");
        row("quoted",
            "Stuck here, help?\n```text\n> 4x3, 2 mines\n> 01--\n> 01!-\n> 01--\n```\nThanks a lot",
            position);
        row("rows first", "3x4x2\n01uu\n01fu\n01uu", position);
        row("count below", "01##\n01F#\n01##\nMines: 2", position);
        row("ellipsis", "5x2/1\n01…\n01…", "5x2/1|01...|01...");
        row("names",
            "2 "
            "mines\n:zero::one::blue_square::blue_square:\n:zero::one::triangular_flag_on_post::"
            "blue_square:\n:zero::one::blue_square::blue_square:",
            position);
        row("two squares",
            "4x3 (2 mines)\n⬜1️⃣🟦🟦\n⬜1️⃣🚩🟦\n⬜1️⃣🟦🟦", position);
        row("spaced blanks", "4x3/2\n  1 . .\n  1 F .\n  1 . .", position);
        row("empty is covered", "Board;;;\n4x3/2;;;\n0;1;;\n0;1;F;\n0;1;;\n;;;", position);
        row("empty is zero", "\"4x3, 2 mines\"\t\t\t\n\t1\t?\t?\n\t1\tF\t?\n\t1\t?\t?", position);
        row("padded", "2,,,,,\n0,1,x,x,,\n0,1,F,x,,\n0,1,x,x,,\n,,,,,", position);
        row("table", "mines=2\n|0|1|?|?|\n|---|---|---|---|\n|0|1|F|?|\n|0|1|?|?|", position);
        row("array on one line", "2\nboard = [[0,1,10,10],[0,1,11,10],[0,1,10,10]]", position);
        row("array of a layout", "[[0,1,-1],\n [0,1,1]]", "3x2/1|..*|...");
        row("crosses", "3x2x1\nooX\nooo", "3x2/1|..*|...");
        row("ones", "3x2, 1 mine\n0 0 1\n0 0 0", "3x2/1|..*|...");
        row("plain ID", "see example.org/mines.html#4x2n2:0,0,u11", "4x2/2 start 0,0|...*|...*");
        row("bare link", "m=g1&b=52", "5x2/2|*....|....*");
        row("lost game", "rows: 2\ncolumns: 3\nmines: 2\n[view]\n1X@\n1#U", "3x2/2|1FF|1F.");

        row("no count", "01..\n01..", "--mines");
        row("two readings", "3x2/1\n.1*\n.11", "“.” is covered / 3×2, “.” is a zero");
        row("which is the mine", "xoo\nooo\nooo", "more than one reading");
        row("short row", "2\n01##\n0F#\n01##", "row 2 has 3");
        row("short row of ours", "4x3/2\n01..\n1F.\n01..", "line 3");
        row("a typo", "4x3/2\n01..\n01Z.\n01..", "“Z” at 2,1");
        row("a spoilt last row", "2\n01####\n01F###\n01#ab#", "looks like a row");
        row("wrong number", "01*\n012", "2,1 does not match");
        row("impossible", "3x2x1\n03H\n01H", "3");
        row("seed", "9x9n10#1234567", "only a seed");
        row("cut ID", "9x9:4,4,m3feae646", "incomplete");
        row("words", "Hi\nok!\nNothing to see", "no board here");
    }

    void readsWhatPeopleWrite() {
        QFETCH(QString, text);
        QFETCH(QString, reading);
        const QString ours = readingOf(text.toUtf8());
        QVERIFY2(reading.contains('|') ? ours == reading
                                       : ours.startsWith("text") && ours.contains(reading),
                 qPrintable(ours));
    }

    void rareSpacesAloneAreNoBoard() {
        for (const int space : {0x85, 0x1680, 0x2028, 0x2029}) {
            const auto read = [space](const QString& form) {
                return readAnyBytes(form.arg(QChar(space)).toUtf8(), "text");
            };
            for (const char* form : {"%1", "%1,%1\n", "%1,\n,%1\n"}) {
                VERIFY_REFUSED(read(form), "There is no board here");
            }
            VERIFY_REFUSED(read("2x1/1\n%1\n"), "ends after 0 row(s), but its header gives 1");
        }
    }

    void noStyleIsEverMisread() {
        Random random(1);
        int refused = 0;
        constexpr int kRounds = 3000;
        for (int round = 0; round < kRounds; ++round) {
            const Position position = anyPlayed(random);
            const auto anyOf = [&](const QStringList& list) {
                return list[random.below(static_cast<int>(list.size()))];
            };
            const QString between = anyOf({"", "", " ", ",", ";", "\t"});
            const QString covered = anyOf({".", "?", "#", "x", "H", "U", "-", "_", "⬜",
                                           between.size() == 1 && between != " " ? "" : "■"});
            const QString zero =
                anyOf({"0", "0", covered == "." ? "0" : ".", covered.isEmpty() ? "0" : " "});
            const QString flag = anyOf({"F", "!", "🚩"});
            const auto [grid, mines] = position.size();
            QStringList lines{anyOf({"%1x%2/%3", "%1x%2x%3", "%1 x %2, %3 mines"})
                                  .arg(grid.width)
                                  .arg(grid.height)
                                  .arg(mines)};
            for (const std::string& row : test::rowsOf(position)) {
                QStringList cells;
                for (const char tile : row) {
                    cells << (tile == '.'
                                  ? covered
                                  : (tile == '0' ? zero : (tile == 'F' ? flag : QString(tile))));
                }
                lines << cells.join(between);
            }
            const QString reading = readingOf(lines.join('\n').toUtf8());
            refused += reading.startsWith("text") ? 1 : 0;
            QVERIFY2(reading.startsWith("text") ||
                         reading == positionText(position).trimmed().replace('\n', '|'),
                     qPrintable(lines.join('\n') + "\nwas read as " + reading));
        }
        QVERIFY2(refused < kRounds / 50, QByteArray::number(refused));
    }

    void aPipeIsAnsweredBoardByBoardInAnotherNotationToo() {
        QProcess process;
        process.start(SUREFOOT_BIN_DIR "/surefoot-cli", {"analyze", "--json", "--choices", "-"});
        for (const char* board : {"3x1/1\n1??\n", "2x2/1\n1.\n..\n"}) {
            process.write(board);
            QVERIFY(process.waitForReadyRead(60'000));
            const QJsonObject best =
                QJsonDocument::fromJson(process.readLine())["choices"][0].toObject();
            QVERIFY(best["exact"].toBool() &&
                    best["win_chance"].toDouble() == (board[0] == '3' ? 1 : 1.0 / 3));
        }
        process.write("2x2/1\n1Z\n..\n");
        QVERIFY(process.waitForFinished(60'000) && process.exitCode() == 1);
    }
};

QTEST_GUILESS_MAIN(NotationsTest)
#include "notations_test.moc"

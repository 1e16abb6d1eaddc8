#include "mines/formats/board_file.h"
#include "mines/formats/layout_text.h"
#include "mines/formats/position_text.h"
#include "runtime/languages.h"
#include "support/boards.h"

#include <QStringEncoder>
#include <QTest>

#include <sstream>

using namespace surefoot;
using namespace surefoot::mines;

namespace {

const char* const kClean = "5x3/3 start 0,0\n...*.\n.....\n...**\n";

/// The board in its clean form, or the error.
QString reread(const QByteArray& bytes) {
    std::stringbuf buffer(bytes.toStdString());
    LineReader lines(buffer, "board.txt");
    try {
        const BoardFile board = readBoardFile(lines);
        const auto* const layout = std::get_if<Layout>(&board);
        return layout ? layoutText(*layout) : positionText(std::get<Position>(board));
    } catch (const InputError& error) {
        return error.message();
    }
}

QByteArray encoded(QStringConverter::Encoding encoding, QStringConverter::Flags flags = {}) {
    return QStringEncoder(encoding,
                          flags)(QString(kClean).replace('x', u'×').replace("\n", "\r\n"));
}

} // namespace

class LayoutTextTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { useLanguage("en"); }

    void readsTheFixture() {
        LineReader lines(SUREFOOT_SOURCE_DIR "/tests/fixtures/layout.txt");
        QVERIFY(std::get<Layout>(readBoardFile(lines)) ==
                test::layoutOf({"S..*.", ".....", "...**"}));
    }

    void tellsAPositionFromALayout() {
        QCOMPARE(reread("5X3/3\r\n0 0 1 . .\r\n002f.\r\n001.."), "5x3/3\n001..\n002F.\n001..\n");
        QCOMPARE(reread("2x1/1\n.."), "2x1/1\n..\n");
        QCOMPARE(reread("2x1/0 start 0,0\n.."), "2x1/0 start 0,0\n..\n");
    }

    void readsAsPeopleSave_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto bom = QStringConverter::Flag::WriteBom;
        QTest::newRow("UTF-8 with a mark") << encoded(QStringConverter::Utf8, bom);
        QTest::newRow("UTF-16LE") << encoded(QStringConverter::Utf16LE, bom);
        QTest::newRow("UTF-16BE") << encoded(QStringConverter::Utf16BE, bom);
        QTest::newRow("UTF-16 without a mark") << encoded(QStringConverter::Utf16LE);
        QTest::newRow("Latin-1") << encoded(QStringConverter::Latin1);
        QTest::newRow("CR") << QByteArray(kClean).replace('\n', '\r');
        QTest::newRow("no final newline") << QByteArray(kClean).trimmed();
        QTest::newRow("blank lines") << '\n' + QByteArray(kClean).replace("\n", " \n\t\n  ");
        QTest::newRow("spaced") << QByteArray(
            "5 X 3 / 3  START 0, 0\n. . . * .\n.\t.\t.\t.\t.\n..\u00a0.**");
        QTest::newRow("titles") << QByteArray("My 9x9/10 start\n# 1x1/0\n5x3 puzzle\n") + kClean;
        QTest::newRow("a note below") << kClean + QByteArray("# the end\n");
    }

    void readsAsPeopleSave() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(reread(bytes), kClean);
    }

    void namesThePlaceAndTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* cause, const QByteArray& bytes) {
            QTest::newRow(cause) << bytes;
        };
        row("board.txt: There is no board here", "");
        row("There is no board", "...\n..*\n");
        row("line 1: “3x1” is not a header", "3x1\n..*\n");
        row("line 1: “3x1/1 start 2” is not a header", "3x1/1 start 2\n..*\n");
        row("line 2: A board cannot be 1001×1", "title\r\n1001x1/1\n");
        row("cannot be 0×3", "0x3/0\n");
        row("more mines than tiles", "2x1/3\n**\n");
        row("line 3: The row has 2 tile", "3x2/1\n..*\n..\n");
        row("line 2: “o” at 1,0 is not a tile", "3x1/1\n.o*\n");
        row("ends after 1 row", "3x2/1\n..*\n");
        row("line 3: There are more rows", "3x1/1\n..*\n...\n");
        row("line 1: The rows hold 1 mine", "3x1/2\n..*\n");
        row("The start 2,0 is a mine", "3x1/1 start 2,0\n..*\n");
        row("The start 3,0 is off the board", "3x1/1 start 3,0\n..*\n");
        row("nothing to dig", "1x1/1\n*\n");
        row("line 3: A second board", "2x1/1\n.*\n2x1/1\n*.\n");
        row("mixes a layout’s mines", "3x1/1\n1*.\n");
        row("line 1: The position is impossible: no layout fits the 1 at 0,0 and the 0 at 2,0.",
            "5x1/1\n1.0..\n");
        row("no layout fits the count of 3 mines", "3x1/3\n1..\n");
        row("not a text file", QByteArray("\x89PNG\0\0\0", 7));
        row("longer than 20000", QByteArray(30'000, 'a'));
        row("16 MiB", QByteArray(17 << 20, '\n'));
    }

    void namesThePlaceAndTheCause() {
        QFETCH(QByteArray, bytes);
        const QString message = reread(bytes);
        QVERIFY2(message.contains(QTest::currentDataTag()), qPrintable(message));
    }

    void saysWhyAFileCannotBeOpened() {
        QVERIFY_THROWS_EXCEPTION(InputError, LineReader(SUREFOOT_SOURCE_DIR "/no such file"));
        QVERIFY_THROWS_EXCEPTION(InputError, LineReader(SUREFOOT_SOURCE_DIR));
    }

    void roundTripsTheLargestBoard() {
        Random random(1);
        const QString text =
            layoutText(randomLayout({{1000, 1000}, 200'000}, {7, 9}, FirstClick::Safe, random));
        QVERIFY(reread(text.toUtf8()) == text);
    }
};

QTEST_GUILESS_MAIN(LayoutTextTest)
#include "layout_text_test.moc"

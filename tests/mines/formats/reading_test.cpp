#include "mines/formats/community/mbf.h"
#include "mines/formats/community/mvf.h"
#include "mines/formats/file_bytes.h"
#include "mines/formats/share_code.h"
#include "mines/rules/measures.h"
#include "runtime/languages.h"
#include "support/boards.h"
#include "support/input_errors.h"
#include "support/round_trip.h"
#include "support/sample_files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <thread>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace surefoot;
using namespace surefoot::mines;

namespace {

const char* const kRawvf = "Player: A\nWidth: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\nEvents:\n"
                           "0.00 lc 1 1 (8 8)\n0.00 lr 1 1 (8 8)\nnumber1 1 1\n"
                           "1.25 lc (40 8) (l)\n1.375 lr (40 8)\n1.375 won\n";

std::vector<test::SampleFile> smallFiles() {
    Random random(3);
    return test::sampleFiles(test::randomRecording(random, {{8, 8}, 10}, false, 4));
}

QByteArray patched(const QString& name, int offset, int byte) {
    for (test::SampleFile& file : smallFiles()) {
        if (file.name == name) {
            return file.bytes.replace(offset, 1, QByteArray(1, static_cast<char>(byte)));
        }
    }
    return {};
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { useLanguage("en"); }

    void readsTheCommunitysRealFiles() {
        const QDir shared(SUREFOOT_SOURCE_DIR "/../shared/formats");
        if (!shared.exists("expected.tsv")) {
            QSKIP("The real files are not in ../shared/formats.");
        }
        const QStringList rows = QString(readFileBytes(shared.filePath("expected.tsv")))
                                     .split('\n', Qt::SkipEmptyParts)
                                     .mid(1);
        QVERIFY(!rows.isEmpty());
        for (const QString& row : rows) {
            const QString name = row.section('\t', 0, 0);
            const QString path = shared.filePath("files/" + name);
            const AnyFile file = readAnyFile(path);
            const Layout layout = *finalLayout(file.content);
            const auto* const replay = std::get_if<Replay>(&file.content);
            const bool won = replay && replay->played().phase() == Phase::Won;
            QCOMPARE(QString("%1\t%2\t%3\t%4\t%5\t%6")
                         .arg(name)
                         .arg(layout.grid().width)
                         .arg(layout.grid().height)
                         .arg(layout.mineCount())
                         .arg(bbbv(layout))
                         .arg(replay ? QString::number(replay->time) + (won ? "\ttrue" : "\tfalse")
                                     : "\t"),
                     row);
            QVERIFY(name.endsWith(keyOf(kFormatKeys, file.format).data()));
            for (const char* const other : {"a", "a.txt", "a.mbf", "a.evf", "a.avf", "a.mvf"}) {
                QVERIFY2(readAnyBytes(readFileBytes(path), other).content == file.content,
                         qPrintable(name + " as " + other));
            }
            test::checkRoundTrips(file.content);
        }
    }

    void convertingKeepsWhoPlayedWhenAndHow() {
        const QDir files(SUREFOOT_SOURCE_DIR "/../shared/formats/files");
        if (!files.exists()) {
            QSKIP("The real files are not in ../shared/formats.");
        }
        QMap<QString, Provenance> told;
        for (const QString& name : files.entryList({"*vf", "*.rmv"})) {
            const AnyFile file = readAnyFile(files.filePath(name), {}, &told[name]);
            const QByteArray converted = writeAnyBytes("a.evf", file.content, told[name]);
            Provenance again;
            readAnyBytes(converted, "a.evf", {}, &again);
            QVERIFY2(again == told[name] && (converted[1] & 0x68) == 0x08, qPrintable(name));
        }
        const auto line = [&](const char* name) {
            return QString("%1|%2|%3|%4")
                .arg(static_cast<int>(told[name].mode))
                .arg(told[name].started.toString("yyyy-MM-dd HH:mm:ss"), told[name].player,
                     told[name].program);
        };
        QCOMPARE(line("avf-beginner-01.avf"),
                 "0|2018-04-17 19:45:57|Playerx|Minesweeper Arbiter 0.52.3");
        QCOMPARE(line("rawvf-custom-01.rawvf"), "3|2021-10-14 23:09:51||Minesweeper Arbiter");
        QVERIFY(told["evf3-beginner-01.evf"].mode == ReplayMode::NoGuess);
        for (const char* name : {"evf2-expert-01.evf", "evf4-expert-01.evf", "rmv1-expert-01.rmv",
                                 "rmv2-beginner-01.rmv", "mvf097-expert-01.mvf"}) {
            const int year = told[name].started.date().year();
            QVERIFY2(year > 2000 && year < 2027 && !told[name].player.isEmpty(),
                     qPrintable(name + line(name)));
        }
    }

    void readsTheSameGameFromEveryFormat() {
        for (int seed = 0; seed < 120; ++seed) {
            Random random(seed);
            const BoardSize size =
                std::array<BoardSize, 3>{{{{8, 8}, 10}, {{30, 16}, 99}, {{5, 7}, 4}}}[seed % 3];
            const test::Recording recording =
                test::randomRecording(random, size, seed % 2 == 0, 150);
            for (const test::SampleFile& sample : test::sampleFiles(recording)) {
                for (const QString& name :
                     {sample.name.toUpper(), QString("none"), QString("wrong.rmv")}) {
                    const AnyFile file = readAnyBytes(sample.bytes, name);
                    const auto& replay = std::get<Replay>(file.content);
                    QVERIFY2(file.format == sample.format && replay.layout == recording.layout &&
                                 replay.clicks == recording.clicks &&
                                 replay.time == recording.clicks.back().time,
                             qPrintable(sample.name + " of seed " + QString::number(seed)));
                }
            }
        }
    }

    void shufflesMvfBitsByTheKey() {
        // The digits of this key begin 10550164 39329967, and a zero's place sorts first.
        const std::vector<int> places = mvfBitPlaces(1000, 2);
        QVERIFY((places == std::vector{1, 4, 0, 5, 11, 8, 10, 7, 2, 3, 6, 14, 15, 9, 12, 13}));
    }

    void readsMbfInEveryGuise() {
        const BoardFile layout = test::layoutOf({"*..", "..*"});
        const QByteArray bytes = QByteArray::fromHex("0302000202010000");
        for (const QByteArray& form :
             {bytes, bytes.toHex(), "\xef\xbb\xbf" + bytes.toHex(' ').toUpper() + "\r\n",
              QByteArray("0x03, 0x02, 0x00, 0x02,\n0x02, 0x01, 0x00, 0x00")}) {
            for (const char* const name : {"a.mbf", "a.ABF", "a.txt", "a"}) {
                const AnyFile file = readAnyBytes(form, name);
                QVERIFY(file.format == Format::Mbf && file.content == layout);
            }
        }
    }

    void readsRawvfAsPeopleSaveIt() {
        const QString text = kRawvf;
        const BoardFile clean = readAnyBytes(kRawvf, "a").content;
        QCOMPARE(std::get<Replay>(clean).time, 1375);
        const QByteArrayList forms{
            "\xef\xbb\xbf" + text.toUtf8(),
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text),
            QStringEncoder(QStringEncoder::Utf16BE)(text),
            QByteArray(kRawvf).replace("\n", " \r\r\n\t"),
            QByteArray(kRawvf).replace(" ", " \t ").replace(":", " :").replace("0*0", "0 * 0"),
            QByteArray(kRawvf).replace('.', ',').replace("Events:\n", "").trimmed(),
            QByteArray(kRawvf).replace(": A", ": \xcd\xe6\x85"),
            "My best game\n\n" + text.toUpper().toUtf8()};
        for (const QByteArray& form : forms) {
            QVERIFY2(readAnyBytes(form, "a.txt").content == clean, form);
        }
    }

    void tellsOurOwnTextsApart() {
        const QByteArray code = shareCode(test::layoutOf({"S*", ".."})).toUtf8();
        QCOMPARE(readAnyBytes("2x1/1\n*.", "a.evf").format, Format::Layout);
        QCOMPARE(readAnyBytes("2x1/1\n1.", "a").format, Format::Position);
        QCOMPARE(readAnyBytes("# " + code + "\n2x1/1\n*.", "a").format, Format::Layout);
        QCOMPARE(readAnyBytes("2x2/1\nTry " + code + '!', "a").format, Format::ShareCode);
        VERIFY_REFUSED(readAnyBytes("# " + code + "\n2x1/1\n*..", "a"), "line 3: The row has 3");
        VERIFY_REFUSED(readAnyBytes("Hi,\r\n\r\n" + code.chopped(1), "a.txt"),
                       "a.txt, line 3: The share code is mistyped");
    }

    void refusesEveryBinaryFileThatIsCutShort() {
        static const QRegularExpression kPlace(R"(^\w+\.\w+, byte \d+: )");
        for (const test::SampleFile& file : smallFiles()) {
            for (int size = 0; size < file.bytes.size() && file.format != Format::Rawvf; ++size) {
                const QByteArray part = file.bytes.first(size);
                // An old MVF begins with a whole MBF, and FreeSweeper's trailer has no fixed size.
                if (looksLikeMbf(part) ||
                    (file.name == "freesweeper.avf" && part.contains("cs="))) {
                    continue;
                }
                const QString error = test::errorOf([&] { readAnyBytes(part, file.name); });
                QVERIFY2(error.contains(kPlace),
                         qPrintable(file.name + ' ' + QString::number(size) + ' ' + error));
            }
        }
    }

    void namesThePlaceAndTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* error, const QByteArray& bytes) {
            QTest::newRow(error) << bytes;
        };
        const auto rawvf = [](const char* from, const char* to) {
            return QByteArray(kRawvf).replace(from, to);
        };
        row("a.mbf, byte 1: A board cannot be 0×2", QByteArray::fromHex("00020000"));
        row("a.mbf, byte 4: The mine at 3,0 is off", QByteArray::fromHex("030200010300"));
        row("a.mbf, byte 6: The mine at 1,1", QByteArray::fromHex("0302000201010101"));
        row("a.mbf, byte 4: Every tile is a mine", QByteArray::fromHex("010100010000"));
        row("a.abf, byte 4: This is not in the MBF format", QByteArray::fromHex("0101000000"));
        row("a.evf, byte 0: The data ends too early", "");
        row("a.evf, byte 0: Version 5 of the EVF format", patched("evf4.evf", 0, 5));
        row("a.evf, byte 7: The value “0”", patched("evf4.evf", 7, 0));
        row("a.evf, byte 8: The game was played by rules", patched("evf4.evf", 9, 11));
        row("a.evf, byte 49: The rows hold 10 mines, but the header gives 9",
            patched("evf0.evf", 5, 9));
        row("a.evf, byte 57: The event code 10 is unknown", patched("evf0.evf", 57, 10));
        row("a.avf, byte 5: This is not in the AVF format", patched("arbiter.avf", 5, 7));
        row("a.avf, byte 4: Version 3 of the RMV format", patched("rmv2.rmv", 5, 3));
        row("a.mvf, byte 27: This is not in the MVF format", patched("097.mvf", 27, '4'));
        row("a.rawvf, line 4: “Mines:” is missing", rawvf("Mines: 1\n", ""));
        row("a.rawvf, line 1: “Board:” is missing", "");
        row("a.txt, line 2: The value “three”", rawvf("Width: 3", "Width: three"));
        row("a.txt, line 5: A board cannot be 1001×1", rawvf("Width: 3", "Width: 1001"));
        row("a.txt, line 6: The row has 2 tiles", rawvf("0*0", "0*"));
        row("a.txt, line 1: The game was played by rules", rawvf("Player: A", "Mode: Cheat"));
        row("a.txt, line 12: The value “1.375 lr (40”", QByteArray(kRawvf).chopped(14));
        row("a.txt, line 3: The row has 2 tile", "3x2/1\n..*\n..\n");
        row("a.txt: There is no board here", "");
        row("a.png: The picture is damaged", QByteArray("\x89PNG\r\n\x1a\n\0\0\0\r", 12));
        row("a.zip: This is not a board or replay", QByteArray("PK\3\4\n\0\0\0\r", 9));
        row("a.evf: A board or replay may take up to 16 MiB", QByteArray(kLargestFile + 1, 4));
    }

    void namesThePlaceAndTheCause() {
        QFETCH(QByteArray, bytes);
        const QString error = QTest::currentDataTag();
        VERIFY_REFUSED(readAnyBytes(bytes, error.section(QRegularExpression("[,:]"), 0, 0)), error);
    }

    void refusesEndlessClicking() {
        const QByteArray header = writeAnyBytes(
            "a.evf",
            Replay{test::layoutOf({"*.."}), Flooding::OpensFlags, {{Action::Flag, {0, 0}}}});
        const QByteArray chords = QByteArray("\7\0\0\0\0\0", 6).repeated(kMostClicks);
        VERIFY_REFUSED(readAnyBytes(header.chopped(3) + chords, "a.evf"), "too long");
    }

    void neverWaitsOnWhatIsNoFile() {
        const QTemporaryDir folder;
        VERIFY_REFUSED(readAnyFile(folder.path()), "a folder");
        VERIFY_REFUSED(readAnyFile(folder.filePath("a.avf")), "a.avf: There is no such file");
#ifdef Q_OS_UNIX
        VERIFY_REFUSED(readAnyFile("/dev/zero"), "/dev/zero: A board or replay may take up to");
        const QString pipe = folder.filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        VERIFY_REFUSED(readAnyFile(pipe), "pipe: No data comes");

        const std::jthread writer([&] { std::ofstream(pipe.toStdString()) << kRawvf; });
        QCOMPARE(readAnyFile(pipe).format, Format::Rawvf);
#endif
    }
};

QTEST_GUILESS_MAIN(ReadingTest)
#include "reading_test.moc"

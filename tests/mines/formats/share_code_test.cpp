#include "mines/formats/any_file.h"
#include "mines/formats/file_bytes.h"
#include "mines/formats/layout_text.h"
#include "mines/formats/share_code.h"
#include "runtime/languages.h"
#include "support/input_errors.h"

#include <cmath>

using namespace surefoot;
using namespace surefoot::mines;

namespace {

constexpr int kPrefixLength = 4;

Layout drawn(BoardSize size, int seed) {
    Random random(seed);
    return randomLayout(size, size.grid.pointOf(random.below(size.grid.tileCount())),
                        FirstClick::Safe, random);
}

bool isRefused(const QString& text) {
    return !test::errorOf([&] { parseShareCode(text); }).isEmpty();
}

} // namespace

class ShareCodeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { useLanguage("en"); }

    void keepsTheCodesThatPeopleHold() {
        const QStringList entries =
            QString(readFileBytes(SUREFOOT_SOURCE_DIR "/tests/fixtures/share-codes-v1.txt"))
                .split("\n\n");
        QVERIFY(entries.size() > 1);
        for (const QString& entry : entries) {
            const QString code = entry.section('\n', 0, 0);
            const Layout layout = parseShareCode(code).value();
            QCOMPARE(layoutText(layout).trimmed(), entry.section('\n', 1).trimmed());
            QCOMPARE(shareCode(layout), code);
        }
    }

    void holdsEveryLayoutOfASmallBoard() {
        const Grid grid{4, 3};
        for (int mines = 0; mines < (1 << grid.tileCount()) - 1; ++mines) {
            Layout layout(grid);
            for (int tile = 0; tile < grid.tileCount(); ++tile) {
                layout.setMine(tile, (mines >> tile & 1) != 0);
            }
            for (int start = -1; start < grid.tileCount(); ++start) {
                if (start >= 0 && !layout.hasMine(start)) {
                    layout.setStart(grid.pointOf(start));
                }
                QVERIFY(parseShareCode(shareCode(layout)) == layout);
            }
        }
    }

    void isNearlyAsShortAsCanBe() {
        for (const BoardSize size : {BoardSize{{1, 1}, 0},
                                     {{9, 9}, 10},
                                     {{30, 16}, 99},
                                     {{33, 2}, 65},
                                     {{1000, 1}, 3},
                                     {{1000, 1000}, 500'000}}) {
            const Layout layout = drawn(size, 1);
            const QString code = shareCode(layout);
            QVERIFY(readAnyBytes(code.toUtf8(), "a").content == BoardFile(layout));
            double bits = std::log2(size.grid.tileCount());
            for (int mine = 1; mine <= size.mines; ++mine) {
                bits += std::log2(static_cast<double>(size.grid.tileCount() - mine) / mine);
            }
            const int header = size.mines == 10 || size.mines == 99 ? 1 : 9;
            QVERIFY(code.size() <= kPrefixLength + header + std::ceil(bits / 5 + 0.01) + 4);
        }
    }

    void forgivesHowItIsTypedAndQuoted() {
        const Layout layout = drawn({{30, 16}, 99}, 2);
        const QString code = shareCode(layout);
        QString wide = code;
        for (QChar& symbol : wide) {
            symbol = QChar(symbol.unicode() - '!' + u'！');
        }
        const QStringList forms{code.toLower(),
                                wide,
                                QString(code).replace('0', 'O').replace('1', 'l').replace('V', 'u'),
                                QString(code).remove('-'),
                                QString(code).replace('-', u'—').insert(20, u'\u200b'),
                                QString(code).insert(40, "\r\n> ").insert(30, '-').insert(10, ' '),
                                code.split("").join(' '),
                                "My SF1-code is “" + code + "”. Beat 41 s",
                                "`" + code + "` 2 tries",
                                "이것" + code + "해봐"};
        for (const QString& form : forms) {
            QVERIFY2(parseShareCode(form) == layout, qPrintable(form));
        }
    }

    void noticesEverySlip() {
        for (const BoardSize size :
             {BoardSize{{9, 9}, 10}, {{30, 16}, 99}, {{7, 5}, 6}, {{40, 3}, 9}}) {
            const QString code = shareCode(drawn(size, 3));
            for (int place = kPrefixLength; place < code.size(); ++place) {
                QStringList slips{QString(code).remove(place, 1), code.first(place)};
                for (const QChar symbol : QString("0123456789ABCDEFGHJKMNPQRSTVWXYZ?")) {
                    slips << QString(code).replace(place, 1, symbol);
                }
                slips << QString(code).insert(place, code[place]);
                for (int other = place + 1; other < code.size(); ++other) {
                    QString& swapped = slips.emplace_back(code);
                    std::swap(swapped[place], swapped[other]);
                }
                for (const QString& slip : slips) {
                    QVERIFY2(slip == code || isRefused(slip), qPrintable(slip));
                }
            }
        }
    }

    void findsNoCodeInOtherText() {
        for (const char* const text :
             {"", "9x9/10", "the SF1 finals", "ASF1-ABC", "sfinx", "SF 49ers"}) {
            QVERIFY2(!parseShareCode(text), text);
        }
    }

    void saysThatACodeIsNewer() {
        VERIFY_REFUSED(parseShareCode(shareCode(drawn({{9, 9}, 10}, 4)).replace("SF1", "SF3")),
                       "newer version");
    }
};

QTEST_GUILESS_MAIN(ShareCodeTest)
#include "share_code_test.moc"

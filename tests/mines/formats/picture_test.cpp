#include "mines/formats/any_file.h"
#include "mines/formats/notations/typed_board.h"
#include "mines/formats/position_text.h"
#include "mines/picture/correction.h"
#include "support/boards.h"
#include "support/drawn_picture.h"

#include <QPainter>
#include <QTest>

#include <sstream>

using namespace surefoot;
using namespace surefoot::mines;

namespace {

QString refusalOf(const QByteArray& bytes) {
    try {
        readAnyBytes(bytes, "shot", {}, nullptr, 10);
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

} // namespace

class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void madeUpSkinsAreReadOrDoubted() {
        const int count = 60;
        int right = 0;
        int silent = 0;
        for (int seed = 0; seed < count; ++seed) {
            Random random(seed);
            const Position truth = test::positionInPlay(
                std::array<BoardSize, 3>{{{{9, 9}, 10}, {{16, 16}, 40}, {{30, 16}, 99}}}[seed % 3],
                random);
            QImage image =
                test::drawPicture(truth, 16 + random.below(seed % 3 == 0 ? 50 : 20), random);
            if (random.below(3) == 0) {
                image = image.scaledToWidth(qRound(image.width() * random.between(1, 1.5)),
                                            Qt::SmoothTransformation);
            }
            const QByteArray bytes =
                test::bytesOf(image, random.below(3) == 0 ? "JPEG" : "PNG", 85);
            std::optional<PictureFile> file;
            try {
                file = readPictureFile(bytes, "shot", truth.size().mines);
            } catch (const InputError&) { // NOLINT(bugprone-empty-catch): it counts as not right.
            }
            if (file && file->position == truth) {
                ++right;
                continue;
            }
            silent += file && file->source.doubtful.empty() ? 1 : 0;
            qInfo() << "Misread:" << seed;
        }
        QVERIFY2(100 * right >= 95 * count && 50 * silent <= count,
                 qPrintable(QString("%1 right, %2 silently wrong").arg(right).arg(silent)));
    }

    void aPictureIsAPositionThatNeedsItsMines() {
        Random random(1);
        const Position truth = test::positionInPlay({{9, 9}, 10}, random);
        const QByteArray bytes = test::bytesOf(test::drawPicture(truth, 24, random));
        QVERIFY_THROWS_EXCEPTION(MinesNeeded, readAnyBytes(bytes, "shot"));
        Provenance told;
        QCOMPARE(readAnyBytes(bytes, "shot.txt", {}, &told, 10).format, Format::Picture);
        QCOMPARE(sourcePictureOf(textOf(*told.picture), truth.grid()), told.picture);
        QVERIFY(!sourcePictureOf(textOf(*told.picture), {9, 8}));
        QCOMPARE(sourcePictureOf("1|0 1 1|2|/9j/", {3, 1}), // This pins version 1.
                 (SourcePicture{"\xff\xd8\xff", {0, 1, 1}, {2}}));

        std::stringbuf stream(bytes.toStdString());
        LineReader lines(stream, "shot");
        PositionReader reader(lines, 10);
        QCOMPARE(reader.next(), truth);
        QVERIFY(!reader.next());
    }

    void anUntouchedBoardIsAllCovered() {
        Random random(4);
        const Position untouched({{9, 9}, 10});
        QCOMPARE(
            readPictureFile(test::bytesOf(test::drawPicture(untouched, 20, random)), "shot", 10)
                .position,
            untouched);
    }

    void aNumberThatBreaksTheRulesIsDoubted() {
        Random random(2);
        Position position = test::positionInPlay({{16, 16}, 40}, random);
        int tile = 0;
        while (!position.isOpen(tile) || position.number(tile) != 1) {
            ++tile;
        }
        position.open(tile, 8);
        const PictureFile file =
            readPictureFile(test::bytesOf(test::drawPicture(position, 32, random)), "shot", 40);
        QVERIFY(std::ranges::count(file.source.doubtful, tile) == 1);
    }

    void whatIsNoBoardIsRefusedWithItsCause() {
        QImage image(700, 500, QImage::Format_RGB32);
        image.fill(Qt::white);
        QVERIFY(refusalOf(test::bytesOf(image)).contains("No board was found"));
        QPainter(&image).drawText(image.rect(), Qt::TextWordWrap,
                                  QString("Mines lie 1 2 3 under the grass. ").repeated(200));
        QVERIFY(refusalOf(test::bytesOf(image)).contains("No board was found"));
        Random random(3);
        for (const int side : {1, 24}) {
            QImage noise(700 / side, 500 / side, QImage::Format_RGB32);
            for (int pixel = 0; pixel < noise.width() * noise.height(); ++pixel) {
                noise.setPixel(pixel % noise.width(), pixel / noise.width(), random.below(1 << 24));
            }
            QVERIFY(refusalOf(test::bytesOf(noise.scaled(noise.size() * side)))
                        .contains("No board was found"));
        }
        for (const char* format : {"PNG", "JPEG"}) {
            const QByteArray bytes = test::bytesOf(image, format);
            QVERIFY(refusalOf(bytes.left(bytes.size() / 2)).contains("cut short"));
        }
        QImage wide(8193, 1, QImage::Format_Mono);
        wide.fill(0);
        QVERIFY(refusalOf(test::bytesOf(wide)).contains("up to 8192 pixels"));
    }

    void aCorrectionReachesTheSameLookButAMoveDoesNot() {
        const Position position = test::positionOf({".77..", ".1..."}, 2);
        const std::vector looks{0, 1, 1, 0, 0, 0, 2, 0, 0, 0};
        QCOMPARE(tilesToCorrect(position, looks, 2, Brush{1}), (std::vector{1, 2}));
        QCOMPARE(tilesToCorrect(position, looks, 4, Brush{3}), std::vector{4});
    }
};

QTEST_MAIN(PictureTest)
#include "picture_test.moc"

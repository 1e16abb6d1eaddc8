#include "mines/formats/picture_file.h"

#include "mines/formats/notations/typed_board.h"
#include "mines/formats/size_text.h"
#include "mines/picture/picture_reader.h"

#include <QBuffer>
#include <QImageReader>

namespace surefoot::mines {
namespace {

class PictureText {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::PictureText)
};

constexpr auto kPictureTextVersion = "1";

QImage decoded(const QByteArray& bytes, const QString& name) {
    constexpr int kLongestSide = 8192;
    constexpr int kMostMegapixels = 34;
    if (bytes.size() > LineReader::kMostBytes) {
        throw LineReader::errorIn(
            name,
            PictureText::tr("A picture may take up to %1 MiB.").arg(LineReader::kMostBytes >> 20));
    }
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size();
        std::max(size.width(), size.height()) > kLongestSide ||
        size.width() * size.height() > kMostMegapixels * 1'000'000) {
        throw LineReader::errorIn(
            name, PictureText::tr("A picture may have up to %1 pixels a side, and %2 million in "
                                  "all. Crop it to the board.")
                      .arg(kLongestSide)
                      .arg(kMostMegapixels));
    }
    // Qt fills the rest of a JPEG that is cut short with grey, which would cut the board short.
    const bool isCutShort =
        bytes.startsWith("\xff") && bytes.lastIndexOf("\xff\xd9") < bytes.lastIndexOf("\xff\xda");
    QImage image = isCutShort ? QImage() : reader.read();
    if (image.isNull()) {
        throw LineReader::errorIn(name, PictureText::tr("The picture is damaged or cut short."));
    }
    return std::move(image).convertToFormat(QImage::Format_RGB32);
}

QByteArray jpegOf(const QImage& image, const Square& area) {
    constexpr int kLongestKept = 1000;
    const QImage board = image.copy(QRectF(area.left, area.top, area.width, area.height).toRect());
    const QSize kept = board.size().boundedTo(
        board.size().scaled(kLongestKept, kLongestKept, Qt::KeepAspectRatio));
    QBuffer buffer;
    // The smooth scaling of a large picture takes longer than reading it.
    board.scaled(board.size().boundedTo(2 * kept))
        .scaled(kept, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .save(&buffer, "JPEG", 85);
    return buffer.data();
}

} // namespace

bool looksLikePicture(const QByteArray& bytes) {
    return bytes.startsWith("\x89P") || bytes.startsWith("\xff\xd8");
}

PictureFile readPictureFile(const QByteArray& bytes, const QString& name,
                            std::optional<int> mines) {
    const QImage image = decoded(bytes, name);
    const std::span pixels(reinterpret_cast<const std::uint32_t*>(image.constBits()),
                           image.sizeInBytes() / sizeof(std::uint32_t));
    const std::optional<PictureReading> reading =
        readPicture({image.width(), image.height(), pixels}, mines.value_or(-1));
    if (!reading) {
        throw LineReader::errorIn(
            name, PictureText::tr("No board was found in this picture. It must show a whole board, "
                                  "upright, with square tiles of 16 to 100 pixels."));
    }
    if (!mines) {
        throw MinesNeeded(LineReader::errorIn(name, MinesNeeded::cause()).message(),
                          reading->position);
    }
    if (*mines > reading->position.grid().tileCount()) {
        throw LineReader::errorIn(name, PictureText::tr("There are more mines than tiles."));
    }
    return {reading->position, {jpegOf(image, reading->area), reading->looks, reading->doubtful}};
}

QString doubtsOf(const SourcePicture& source, Grid grid) {
    QStringList tiles;
    for (const int tile : source.doubtful) {
        tiles << pointText(grid.pointOf(tile));
    }
    return tiles.isEmpty() ? QString()
                           : PictureText::tr("These tiles may be misread: %1").arg(tiles.join(' '));
}

QString textOf(const SourcePicture& source) {
    const auto listOf = [](const std::vector<int>& numbers) {
        QStringList words;
        for (const int number : numbers) {
            words << QString::number(number);
        }
        return words.join(' ');
    };
    return QStringList{kPictureTextVersion, listOf(source.looks), listOf(source.doubtful),
                       source.jpeg.toBase64()}
        .join('|');
}

std::optional<SourcePicture> sourcePictureOf(const QString& text, Grid grid) {
    const QStringList parts = text.split('|');
    const auto numbersIn = [&](int part) {
        std::vector<int> numbers;
        for (const QString& word : parts.value(part).split(' ', Qt::SkipEmptyParts)) {
            numbers.push_back(std::clamp(word.toInt(), 0, grid.tileCount() - 1));
        }
        return numbers;
    };
    SourcePicture source{QByteArray::fromBase64(parts.value(3).toLatin1()), numbersIn(1),
                         numbersIn(2)};
    return parts.front() == kPictureTextVersion && std::ssize(source.looks) == grid.tileCount()
               ? std::optional(std::move(source))
               : std::nullopt;
}

} // namespace surefoot::mines

#include "mines/formats/notations/board_links.h"

#include "mines/formats/layout_text.h"
#include "mines/formats/size_text.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QUrl>

namespace surefoot::mines {
namespace {

class BoardLinkText {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::BoardLinkText)
};

Grid gridOfSides(const QString& width, const QString& height) {
    const Grid grid{width.toInt(), height.toInt()};
    if (std::min(grid.width, grid.height) < 1 || std::max(grid.width, grid.height) > kMaxSide) {
        throw InputError(wrongSides(width, height, kMaxSide));
    }
    return grid;
}

InputError wrongLength() {
    return InputError(
        BoardLinkText::tr("The link is mistyped or incomplete: its mines do not fit its size."));
}

/// From digits of so many bits, row by row and highest bit first.
Layout layoutOfDigits(Grid grid, const QString& digits, int bits, std::optional<Point> start) {
    if (digits.size() != (grid.tileCount() + bits - 1) / bits) {
        throw wrongLength();
    }
    Layout layout(grid);
    for (int tile = 0; tile < digits.size() * bits; ++tile) {
        bool isDigit = false;
        const int digit = QStringView(digits).sliced(tile / bits, 1).toInt(&isDigit, 1 << bits);
        const bool isMine = (digit >> (bits - 1 - tile % bits) & 1) != 0;
        if (!isDigit || (isMine && tile >= grid.tileCount())) {
            throw wrongLength();
        }
        if (isMine) {
            layout.setMine(tile, true);
        }
    }
    if (start) {
        requireOnBoard(*start, grid);
        layout.setStart(start);
    }
    if (const std::optional<QString> fault = faultOf(layout, layout.mineCount())) {
        throw InputError(*fault);
    }
    return layout;
}

/// Each half is masked by a stream of SHA-1 sums of the other.
QString unmasked(const QString& digits, int tiles) {
    const auto maskBy = [](QByteArray& part, const QByteArray& key) {
        QByteArray mask;
        for (int round = 0; mask.size() < part.size(); ++round) {
            mask +=
                QCryptographicHash::hash(key + QByteArray::number(round), QCryptographicHash::Sha1);
        }
        for (qsizetype place = 0; place < part.size(); ++place) {
            part[place] = static_cast<char>(part[place] ^ mask[place]);
        }
    };
    const QByteArray bytes =
        QByteArray::fromHex(digits.leftJustified((tiles + 7) / 8 * 2, '0').toLatin1());
    QByteArray first = bytes.first(bytes.size() / 2);
    QByteArray second = bytes.sliced(first.size());
    maskBy(second, first);
    second.back() = static_cast<char>(second.back() & 0xff << (8 - tiles % 8) % 8);
    maskBy(first, second);
    return QString((first + second).toHex()).left(digits.size());
}

} // namespace

std::optional<Layout> parseTathamId(const QString& text) {
    // Past this the masks take long, since each sum is of half the board.
    constexpr int kMostTiles = 256 * 256;
    static const QRegularExpression kId(
        R"((?<![0-9A-Za-z])(\d{1,4})x(\d{1,4})(?:n(\d+))?a?(?:(#\d|:r\d)|:(?:(\d{1,4}),(\d{1,4}),)?([mu])([0-9a-fA-F]+)(?![0-9A-Za-z])))");
    const QRegularExpressionMatch id = kId.match(QUrl::fromPercentEncoding(text.toUtf8()));
    if (!id.hasMatch()) {
        return std::nullopt;
    }
    if (id.capturedLength(4) > 0) {
        throw InputError(BoardLinkText::tr("This ID holds only a seed. Dig a tile in that game, "
                                           "and then copy the ID under Game → Specific."));
    }
    const Grid grid = gridOfSides(id.captured(1), id.captured(2));
    if (grid.tileCount() > kMostTiles) {
        throw InputError(wrongSides(id.captured(1), id.captured(2), 256));
    }
    const QString digits = id.captured(8);
    if (digits.size() != (grid.tileCount() + 3) / 4) {
        throw wrongLength();
    }
    const Layout layout =
        layoutOfDigits(grid, id.captured(7) == "m" ? unmasked(digits, grid.tileCount()) : digits, 4,
                       id.capturedLength(5) > 0
                           ? std::optional(Point{id.captured(5).toInt(), id.captured(6).toInt()})
                           : std::nullopt);
    // A wrong digit unmasks to noise, and that game always clears the tiles around its start.
    if ((id.captured(7) == "m" && layout.start() &&
         !layout.isZero(grid.indexOf(*layout.start()))) ||
        (id.capturedLength(3) > 0 && id.captured(3).toInt() != layout.mineCount())) {
        throw wrongLength();
    }
    return layout;
}

std::optional<Layout> parseCalculatorLink(const QString& text) {
    static const QRegularExpression kSize(R"((?<![0-9A-Za-z])b=(\d{1,8})(?![0-9A-Za-z]))");
    static const QRegularExpression kMines(R"((?<![0-9A-Za-z])m=([0-9A-Za-z]+))");
    static const QMap<QString, Grid> kLevels{{"1", {9, 9}}, {"2", {16, 16}}, {"3", {30, 16}}};
    const QString size = kSize.match(text).captured(1);
    const QString digits = kMines.match(text).captured(1);
    if (size.isEmpty() || digits.isEmpty()) {
        return std::nullopt;
    }
    const Grid grid = kLevels.contains(size)
                          ? kLevels[size]
                          : gridOfSides(size.left(size.size() / 2), size.mid(size.size() / 2));
    return layoutOfDigits(grid, digits, 5, std::nullopt);
}

} // namespace surefoot::mines

#include "mines/formats/community/mbf.h"

#include "mines/formats/community/byte_writer.h"
#include "mines/formats/community/faults.h"
#include "mines/formats/community/mine_list.h"
#include "mines/formats/line_reader.h"
#include "mines/formats/size_text.h"

#include <algorithm>
#include <cctype>

namespace surefoot::mines {
namespace {

/// No binary MBF passes for such text: it would have more mines than these characters have pairs.
std::optional<QByteArray> fromHexText(const QByteArray& bytes) {
    constexpr qsizetype kLongestHex = 2 << 20;
    if (bytes.size() > kLongestHex) {
        return std::nullopt;
    }
    try {
        const QByteArray digits = LineReader::textOf(bytes, {})
                                      .toLower()
                                      .remove("0x")
                                      .remove(',')
                                      .simplified()
                                      .remove(' ')
                                      .toLatin1();
        const bool isHex = std::all_of(digits.begin(), digits.end(),
                                       [](unsigned char digit) { return std::isxdigit(digit); });
        if (isHex && digits.size() >= 8 && digits.size() % 2 == 0) {
            return QByteArray::fromHex(digits);
        }
    } catch (const InputError&) {
        // It is not text.
    }
    return std::nullopt;
}

} // namespace

bool looksLikeMbf(const QByteArray& bytes) {
    const QByteArray board = fromHexText(bytes).value_or(bytes);
    return board.size() >= 4 && board.size() == 4 + 2 * ByteReader(board.sliced(2, 2), {}).u16();
}

Layout readMbf(const QByteArray& bytes, const QString& name) {
    const QByteArray board = fromHexText(bytes).value_or(bytes);
    ByteReader reader(board, name);
    Layout layout = readSizeAndMines(reader);
    if (!reader.rest().isEmpty()) {
        throw reader.errorAt(reader.offset(), Fault::notThisFormat("MBF"));
    }
    return layout;
}

QByteArray writeMbf(const Layout& layout) {
    const Grid grid = layout.grid();
    requireSquares(grid, "MBF");
    if (std::max(grid.width, grid.height) > kLongestByteSide) {
        throw InputError(Fault::tooLarge("MBF", grid, kLongestByteSide));
    }
    ByteWriter file;
    file.u8(grid.width).u8(grid.height).u16(layout.mineCount());
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        if (layout.hasMine(tile)) {
            file.u8(grid.pointOf(tile).x).u8(grid.pointOf(tile).y);
        }
    }
    return file.bytes();
}

} // namespace surefoot::mines

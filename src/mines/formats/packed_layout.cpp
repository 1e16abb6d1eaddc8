#include "mines/formats/packed_layout.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace surefoot::mines {
namespace {

/// Codes that people hold depend on this list, so it does not follow the game's levels.
constexpr std::array<BoardSize, 10> kCommonSizes{{{{9, 9}, 10},
                                                  {{8, 8}, 10},
                                                  {{16, 16}, 40},
                                                  {{30, 16}, 99},
                                                  {{6, 12}, 10},
                                                  {{12, 6}, 10},
                                                  {{10, 20}, 35},
                                                  {{20, 10}, 35},
                                                  {{13, 27}, 75},
                                                  {{27, 13}, 75}}};

// The first digit is a place in that list or one of these, plus kWithStart if there is a start.
/// Plus the number of another grid than squares. The size then follows as on squares.
constexpr int kBeforeOtherGrid = 10;
constexpr int kOneDigitSides = 14;
constexpr int kTwoDigitSides = 15;
constexpr int kWithStart = 16;

struct PackedHeader {
    BoardSize size;
    bool hasStart = false;
    std::size_t length = 0;
};

int digitsForMines(Grid grid) {
    const auto bits = static_cast<int>(std::bit_width(static_cast<unsigned>(grid.tileCount() - 1)));
    return (bits + kDigitBits - 1) / kDigitBits;
}

Digits packHeader(BoardSize size, bool hasStart) {
    Digits digits;
    const auto put = [&](int value, int count) {
        while (count-- > 0) {
            digits.push_back((value >> (count * kDigitBits)) % kDigitBase);
        }
    };
    if (const GridKind kind = std::exchange(size.grid.kind, GridKind::Square);
        kind != GridKind::Square) {
        put(kBeforeOtherGrid + static_cast<int>(kind), 1);
    }
    const int start = hasStart ? kWithStart : 0;
    const auto common = std::find(kCommonSizes.begin(), kCommonSizes.end(), size);
    if (common != kCommonSizes.end()) {
        put(start + static_cast<int>(common - kCommonSizes.begin()), 1);
        return digits;
    }
    const bool small = std::max(size.grid.width, size.grid.height) <= kDigitBase;
    put(start + (small ? kOneDigitSides : kTwoDigitSides), 1);
    put(size.grid.width - 1, small ? 1 : 2);
    put(size.grid.height - 1, small ? 1 : 2);
    put(size.mines, digitsForMines(size.grid));
    return digits;
}

std::optional<PackedHeader> unpackHeader(std::span<const std::uint8_t> digits) {
    PackedHeader header;
    const auto take = [&](int count) {
        int value = 0;
        for (; count > 0; --count, ++header.length) {
            value =
                value * kDigitBase + (header.length < digits.size() ? digits[header.length] : 0);
        }
        return value;
    };
    int first = take(1);
    GridKind gridKind = GridKind::Square;
    if (first > kBeforeOtherGrid && first < kOneDigitSides) {
        gridKind = static_cast<GridKind>(first - kBeforeOtherGrid);
        first = take(1);
    }
    const int kind = first % kWithStart;
    header.hasStart = first >= kWithStart;
    Grid& grid = header.size.grid;
    if (kind < std::ssize(kCommonSizes)) {
        header.size = kCommonSizes[kind];
    } else if (kind >= kOneDigitSides) {
        grid.width = take(kind == kOneDigitSides ? 1 : 2) + 1;
        grid.height = take(kind == kOneDigitSides ? 1 : 2) + 1;
        header.size.mines = take(digitsForMines(grid));
    }
    grid.kind = gridKind;
    const bool playable = std::min(grid.width, grid.height) >= shortestSideOf(grid.kind) &&
                          std::max(grid.width, grid.height) <= kMaxSide &&
                          header.size.mines < grid.tileCount();
    return playable ? std::optional(header) : std::nullopt;
}

/// The mines that are left, and the tiles left for them. Coding each tile by its chance of a mine
/// makes all layouts of a size equally long.
class MinesLeft {
public:
    MinesLeft(BoardSize size, bool hasStart)
        : mines_(size.mines), tiles_(size.grid.tileCount() - (hasStart ? 1 : 0)) {}

    int mines() const { return mines_; }
    int tiles() const { return tiles_; }

    Slice pass(bool mine) {
        const Slice slice =
            mine ? Slice{0, mines_, tiles_} : Slice{mines_, tiles_ - mines_, tiles_};
        mines_ -= mine ? 1 : 0;
        --tiles_;
        return slice;
    }

private:
    int mines_;
    int tiles_;
};

/// It follows from the size alone, so a code can be told from the words after it.
std::size_t bodyLength(BoardSize size, bool hasStart) {
    RangeEncoder encoder;
    if (hasStart) {
        encoder.put({0, 1, size.grid.tileCount()});
    }
    for (MinesLeft left(size, hasStart); left.mines() > 0;) {
        encoder.put(left.pass(true));
    }
    return encoder.digitsNeeded();
}

} // namespace

Digits packLayout(const Layout& layout) {
    const Grid grid = layout.grid();
    const bool hasStart = layout.start().has_value();
    const int start = hasStart ? grid.indexOf(*layout.start()) : -1;
    RangeEncoder encoder;
    if (hasStart) {
        encoder.put({start, 1, grid.tileCount()});
    }
    MinesLeft left(layout.size(), hasStart);
    for (int tile = 0; tile < grid.tileCount() && left.mines() > 0; ++tile) {
        if (tile != start) {
            encoder.put(left.pass(layout.hasMine(tile)));
        }
    }
    Digits digits = packHeader(layout.size(), hasStart);
    const Digits body = encoder.finish(bodyLength(layout.size(), hasStart));
    digits.insert(digits.end(), body.begin(), body.end());
    return digits;
}

std::optional<std::size_t> packedLength(std::span<const std::uint8_t> digits) {
    const std::optional<PackedHeader> header = unpackHeader(digits);
    if (!header) {
        return std::nullopt;
    }
    return header->length + bodyLength(header->size, header->hasStart);
}

Layout unpackLayout(std::span<const std::uint8_t> digits) {
    const PackedHeader header = unpackHeader(digits).value();
    const Grid grid = header.size.grid;
    Layout layout(grid);
    RangeDecoder decoder(digits.subspan(header.length));
    const int start = header.hasStart ? decoder.peek(grid.tileCount()) : -1;
    if (header.hasStart) {
        decoder.take({start, 1, grid.tileCount()});
        layout.setStart(grid.pointOf(start));
    }
    MinesLeft left(header.size, header.hasStart);
    for (int tile = 0; left.mines() > 0; ++tile) {
        if (tile != start) {
            const bool mine = decoder.peek(left.tiles()) < left.mines();
            decoder.take(left.pass(mine));
            layout.setMine(tile, mine);
        }
    }
    return layout;
}

} // namespace surefoot::mines

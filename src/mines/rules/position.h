#pragma once

#include "mines/rules/board_size.h"

#include <cstdint>
#include <vector>

namespace surefoot::mines {

/// What a player sees, and nothing more: the solver cannot peek through this type.
class Position {
public:
    /// Every tile unopened.
    explicit Position(BoardSize size) : size_(size), tiles_(size.grid.tileCount(), kClosed) {}

    bool operator==(const Position&) const = default;

    BoardSize size() const { return size_; }
    Grid grid() const { return size_.grid; }

    bool isOpen(int tile) const { return tiles_[tile] < kClosed; }
    bool isFlagged(int tile) const { return tiles_[tile] == kFlagged; }
    bool isQuestioned(int tile) const { return tiles_[tile] == kQuestioned; }
    /// A dig or a chord may open it.
    bool isDiggable(int tile) const { return !isOpen(tile) && !isFlagged(tile); }
    /// Only for an open tile.
    int number(int tile) const { return tiles_[tile]; }

    int flagsAround(int tile) const {
        int flags = 0;
        grid().forEachNeighbour(tile, [&](int other) { flags += isFlagged(other) ? 1 : 0; });
        return flags;
    }

    void open(int tile, int number) { tiles_[tile] = static_cast<std::uint8_t>(number); }
    void flag(int tile) { tiles_[tile] = kFlagged; }
    void question(int tile) { tiles_[tile] = kQuestioned; }
    void close(int tile) { tiles_[tile] = kClosed; }

private:
    static constexpr std::uint8_t kClosed = 9;
    static constexpr std::uint8_t kFlagged = 10;
    static constexpr std::uint8_t kQuestioned = 11;

    BoardSize size_;
    std::vector<std::uint8_t> tiles_;
};

} // namespace surefoot::mines

#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace surefoot::mines {

/// Tiles of a puzzle, by index.
class TileSet {
public:
    static constexpr int kMostTiles = 256;

    bool operator==(const TileSet&) const = default;

    bool contains(int tile) const { return (words_[tile / 64] >> tile % 64 & 1) != 0; }
    bool isEmpty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
    void insert(int tile) { words_[tile / 64] |= std::uint64_t{1} << tile % 64; }
    void erase(int tile) { words_[tile / 64] &= ~(std::uint64_t{1} << tile % 64); }

    int size() const {
        int size = 0;
        for (const std::uint64_t word : words_) {
            size += word == 0 ? 0 : std::popcount(word);
        }
        return size;
    }

    std::uint64_t hash() const {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : words_) {
            hash = (std::rotl(hash, 29) ^ word) * 0x9e3779b97f4a7c15;
        }
        return hash;
    }

    /// In order.
    std::vector<int> list() const {
        std::vector<int> tiles;
        for (int place = 0; place < std::ssize(words_); ++place) {
            for (std::uint64_t word = words_[place]; word != 0; word &= word - 1) {
                tiles.push_back(place * 64 + std::countr_zero(word));
            }
        }
        return tiles;
    }

    TileSet operator&(const TileSet& other) const {
        return joined(other, [](auto a, auto b) { return a & b; });
    }
    TileSet operator|(const TileSet& other) const {
        return joined(other, [](auto a, auto b) { return a | b; });
    }
    TileSet operator-(const TileSet& other) const {
        return joined(other, [](auto a, auto b) { return a & ~b; });
    }

private:
    template <typename Join>
    TileSet joined(TileSet other, Join join) const {
        for (std::size_t place = 0; place < words_.size(); ++place) {
            other.words_[place] = join(words_[place], other.words_[place]);
        }
        return other;
    }

    std::array<std::uint64_t, kMostTiles / 64> words_{};
};

} // namespace surefoot::mines

#include "mines/speed/chord_choice.h"
#include "core/bits.h"

#include <array>
#include <span>
#include <utility>

namespace surefoot::mines {
namespace {

/// The tiles within three of one tile, a bit each, in rows of eight.
using Patch = Bits;

constexpr int patchBit(int across, int down) {
    return (down + 3) * 8 + across + 3;
}

/// The 3x3 tiles around the one at this bit.
constexpr Patch blockAt(int bit) {
    return Patch{0x070707} << (bit - 9);
}

/// These tiles and all beside them. It holds for the tiles within two of the middle.
constexpr Patch spread(Patch tiles) {
    const Patch row = tiles | tiles << 1 | tiles >> 1;
    return row | row << 8 | row >> 8;
}

constexpr int kMiddle = patchBit(0, 0);
constexpr Patch kOwnBlock = blockAt(kMiddle);

/// What lies around a number that may be chorded.
struct Surroundings {
    /// A hub that it is on, or a chord beside it.
    struct Member {
        /// A chord's 3x3 tiles.
        Patch block = 0;
        /// The hubs and neighbours that it is connected to, a bit for each place.
        unsigned touched = 0;
    };

    Patch mines = 0;
    Patch lones = 0;
    /// The tiles beside chords that are not its neighbours.
    Patch maybeCovered = 0;
    /// Its hubs, and then its neighbours.
    std::array<Member, 12> members{};
    int hubsEnd = 0;
    int end = 0;
};

/// Whether it costs no more to leave the middle chord out, or to take a neighbour in its place, if
/// just these of its hubs and neighbours are `there`.
bool canDoWithout(const Surroundings& around, unsigned there) {
    Patch covered = 0;
    std::array<unsigned, 12> groups{};
    int groupCount = 0;
    for (unsigned rest = there; rest != 0; rest &= ~groups[groupCount++]) {
        unsigned& group = groups[groupCount] = rest & -rest;
        for (unsigned done = 0; done != group;) {
            const int next = std::countr_zero(group & ~done);
            done |= 1U << next;
            group |= around.members[next].touched & there;
            covered |= around.members[next].block;
        }
    }
    const Patch bare = around.lones & kOwnBlock & ~covered;
    const Patch spared = around.mines & kOwnBlock & ~covered & ~around.maybeCovered;
    bool can = countOf(bare) + groupCount - 1 <= 1 + countOf(spared);
    for (int other = around.hubsEnd; other < around.end && !can; ++other) {
        const auto& [block, touched] = around.members[other];
        const Patch added = block & ~kOwnBlock & ~covered;
        int loss = countOf((bare & ~block) | (around.mines & added)) -
                   countOf((spared & ~block) | (around.lones & added & ~around.maybeCovered));
        for (int group = 0; group < groupCount; ++group) {
            loss += (groups[group] & touched) == 0 ? 1 : 0;
        }
        can = (there >> other & 1) == 0 && loss <= 0;
    }
    return can;
}

bool isNeedless(const Surroundings& around) {
    for (unsigned picked = 0; picked < 1U << (around.end - around.hubsEnd); ++picked) {
        if (!canDoWithout(around, ((picked + 1) << around.hubsEnd) - 1)) {
            return false;
        }
    }
    return true;
}

/// Works out which numbers of an area are worth weighing.
class ChordFinder {
public:
    ChordFinder(const Layout& layout, const BoardParts& parts, const ChordSet& chorded, Point first,
                Point last)
        : grid_(layout.grid()), first_(first), stride_(last.x - first.x + 1 + 2 * kMargin) {
        cells_.resize(static_cast<std::size_t>(stride_) * (last.y - first.y + 1 + 2 * kMargin));
        const auto isInside = [&](int tile) {
            const Point at = grid_.pointOf(tile);
            return at.x >= first.x && at.x <= last.x && at.y >= first.y && at.y <= last.y;
        };
        const auto isFixed = [&](int tile) { return chorded[tile] != 0 && !isInside(tile); };
        std::vector<int> hubs(grid_.tileCount(), -1);
        const auto hubOf = [&](int start) {
            if (hubs[start] < 0) {
                markHub(start, hubs, [&](int tile) { return parts.isZero(tile) || isFixed(tile); });
            }
            return hubs[start];
        };
        const Point from = grid_.clamped({first.x - 1, first.y - 1});
        const Point to = grid_.clamped({last.x + 1, last.y + 1});
        for (int y = from.y; y <= to.y; ++y) {
            for (int x = from.x; x <= to.x; ++x) {
                const int tile = grid_.indexOf({x, y});
                Cell& cell = cells_[cellAt({x, y})];
                cell.isChord = parts.isNumber(tile) && isInside(tile);
                bool isSettled = isFixed(tile);
                grid_.forEachNeighbour(tile, [&](int other) {
                    isSettled = isSettled || isFixed(other);
                    if (cell.isChord && (parts.isZero(other) || isFixed(other)) &&
                        !cell.isOn(hubOf(other))) {
                        cell.hubs[cell.hubCount++] = hubOf(other);
                    }
                });
                cell.isMine = layout.hasMine(tile) && !isSettled;
                cell.isLone = parts.isLone(tile) && !isSettled;
            }
        }
    }

    ChordChoice find() {
        for (bool dropped = true; std::exchange(dropped, false);) {
            for (int cell = 0; cell < std::ssize(cells_); ++cell) {
                if (cells_[cell].isChord && std::exchange(cells_[cell].isStale, false) &&
                    isNeedless(surroundingsOf(cell))) {
                    drop(cell);
                    dropped = true;
                }
            }
        }
        return choice();
    }

private:
    static constexpr int kMargin = 3;

    struct Cell {
        bool isChord = false;
        bool isMine = false;
        bool isLone = false;
        /// Something near it has changed since it was last weighed.
        bool isStale = true;
        int hubCount = 0;
        std::array<int, 4> hubs{};

        std::span<const int> itsHubs() const { return std::span(hubs).first(hubCount); }
        bool isOn(int hub) const { return std::ranges::count(itsHubs(), hub) > 0; }
        bool sharesHubWith(const Cell& other) const {
            return std::ranges::any_of(itsHubs(), [&](int hub) { return other.isOn(hub); });
        }
    };

    template <typename Belongs>
    void markHub(int start, std::vector<int>& hubs, Belongs belongs) {
        hubs[start] = hubCount_++;
        for (std::vector<int> pending{start}; !pending.empty();) {
            const int tile = pending.back();
            pending.pop_back();
            grid_.forEachNeighbour(tile, [&](int other) {
                if (hubs[other] < 0 && belongs(other)) {
                    hubs[other] = hubs[start];
                    pending.push_back(other);
                }
            });
        }
    }

    int cellAt(Point tile) const {
        return (tile.y - first_.y + kMargin) * stride_ + tile.x - first_.x + kMargin;
    }
    int cellAt(int middle, int bit) const { return middle + (bit / 8 - 3) * stride_ + bit % 8 - 3; }

    void drop(int cell) {
        cells_[cell].isChord = false;
        for (int bit = 0; bit <= patchBit(3, 3); ++bit) {
            cells_[cellAt(cell, bit)].isStale = true;
        }
    }

    Surroundings surroundingsOf(int cell) const;
    ChordChoice choice() const;

    Grid grid_;
    Point first_;
    int stride_;
    std::vector<Cell> cells_;
    int hubCount_ = 0;
};

Surroundings ChordFinder::surroundingsOf(int cell) const {
    const Cell& own = cells_[cell];
    Surroundings around{.hubsEnd = own.hubCount, .end = own.hubCount};
    Patch chords = 0;
    for (int bit = 0; bit <= patchBit(3, 3); ++bit) {
        const Cell& other = cells_[cellAt(cell, bit)];
        chords |= static_cast<Patch>(other.isChord && bit != kMiddle) << bit;
        around.mines |= static_cast<Patch>(other.isMine) << bit;
        around.lones |= static_cast<Patch>(other.isLone) << bit;
    }
    around.maybeCovered = spread(chords & ~kOwnBlock);
    std::array<int, 12> bits{};
    forEachBit(chords & kOwnBlock, [&](int bit) {
        const int place = around.end++;
        const Cell& other = cells_[cellAt(cell, bits[place] = bit)];
        around.members[place].block = blockAt(bit);
        for (int before = 0; before < place; ++before) {
            if (before < around.hubsEnd
                    ? other.isOn(own.hubs[before])
                    : (blockAt(bit) >> bits[before] & 1) != 0 ||
                          other.sharesHubWith(cells_[cellAt(cell, bits[before])])) {
                around.members[place].touched |= 1U << before;
                around.members[before].touched |= 1U << place;
            }
        }
    });
    return around;
}

ChordChoice ChordFinder::choice() const {
    ChordChoice choice{.grid = grid_, .hubCount = hubCount_};
    std::vector<int> places(cells_.size());
    for (int cell = 0; cell < std::ssize(cells_); ++cell) {
        if (cells_[cell].isChord) {
            places[cell] = static_cast<int>(choice.chords.size());
            const std::span<const int> hubs = cells_[cell].itsHubs();
            choice.chords.push_back({.tile = grid_.indexOf({first_.x + cell % stride_ - kMargin,
                                                            first_.y + cell / stride_ - kMargin}),
                                     .hubs = {hubs.begin(), hubs.end()}});
        }
    }
    std::vector<int> around;
    for (int cell = 0; cell < std::ssize(cells_); ++cell) {
        const Cell& own = cells_[cell];
        if (!own.isChord && !own.isMine && !own.isLone) {
            continue;
        }
        around.clear();
        forEachBit(kOwnBlock, [&](int bit) {
            if (const int other = cellAt(cell, bit); cells_[other].isChord) {
                around.push_back(places[other]);
                if (own.isChord && other != cell && !own.sharesHubWith(cells_[other])) {
                    choice.chords[places[cell]].links.push_back(places[other]);
                }
            }
        });
        if (own.isMine == own.isLone || around.empty()) {
            continue;
        }
        if (around.size() == 1) {
            choice.chords[around.front()].cost += own.isMine ? 1 : -1;
            continue;
        }
        const int place = own.isMine ? choice.mineCount++ : choice.loneCount++;
        for (const int chord : around) {
            (own.isMine ? choice.chords[chord].mines : choice.chords[chord].lones).push_back(place);
        }
    }
    return choice;
}

} // namespace

ChordChoice chordChoiceOf(const Layout& layout, const BoardParts& parts, const ChordSet& chorded,
                          Point first, Point last) {
    return ChordFinder(layout, parts, chorded, first, last).find();
}

} // namespace surefoot::mines

#include "mines/solver/knowledge.h"

#include <cstring>
#include <mutex>
#include <numeric>

namespace surefoot::mines {
namespace {

/// How the rings of two tiles overlap, for each place of the 5×5 block around the first.
struct Overlaps {
    static constexpr int kPlaces = 25;

    static constexpr Point offsetOf(int place) { return {place % 5 - 2, place / 5 - 2}; }
    static constexpr int mirrored(int place) { return kPlaces - 1 - place; }

    /// A ring of the tile at a place, as seen from the first tile.
    std::array<std::array<Ring, 256>, kPlaces> seenFromCentre{};
    /// The places that touch a tile of the first tile's ring.
    std::array<std::uint32_t, 256> placesTouching{};

    constexpr void link(int place, int theirs, int ours) {
        for (int ring = 0; ring < 256; ++ring) {
            seenFromCentre[place][ring] |= ((ring >> theirs) & 1) << ours;
            placesTouching[ring] |= ((ring >> ours) & 1) << place;
        }
    }
};

constexpr Overlaps kOverlaps = [] {
    Overlaps overlaps;
    for (int ours = 0; ours < 8; ++ours) {
        for (int theirs = 0; theirs < 8; ++theirs) {
            const int x = kRingOffsets[ours].x - kRingOffsets[theirs].x;
            const int y = kRingOffsets[ours].y - kRingOffsets[theirs].y;
            if (ours != theirs) {
                overlaps.link((y + 2) * 5 + x + 2, theirs, ours);
            }
        }
    }
    return overlaps;
}();

constexpr Ring kTopRow = 0b00000111;
constexpr Ring kBottomRow = 0b11100000;
constexpr Ring kLeftColumn = 0b00101001;
constexpr Ring kRightColumn = 0b10010100;
/// Room for this many from the start saves growing the lists on an ordinary board.
constexpr std::size_t kUsualClues = 128;

static_assert(Fact::Unknown == Fact{0} && Fact::Mine == Fact{2} && Fact::Open == Fact{3} &&
                  Fact::Outside == Fact{4},
              "load() works facts out by arithmetic");

void readRow(const Position& position, int y, std::uint8_t* __restrict open,
             std::uint8_t* __restrict number, std::uint8_t* __restrict unknown) {
    const int width = position.grid().width;
    for (int x = 0, tile = y * width; x < width; ++x, ++tile) {
        const std::uint8_t isOpen = position.isOpen(tile) ? 1 : 0;
        open[x] = isOpen;
        number[x] = static_cast<std::uint8_t>(-isOpen & position.number(tile));
        unknown[x] = isOpen ^ 1;
    }
}

/// For each cell, counts its neighbours in a plane of zeros and ones, or makes a Ring of them.
template <bool AsRing>
void sumAround(const std::uint8_t* __restrict plane, std::ptrdiff_t stride, Cell first, Cell end,
               std::uint8_t* __restrict sums) {
    for (std::ptrdiff_t cell = first; cell < end; ++cell) {
        std::uint8_t sum = 0;
        for (int direction = 7; direction >= 0; --direction) {
            const Point offset = kRingOffsets[direction];
            sum += (AsRing ? sum : 0) + plane[cell + offset.y * stride + offset.x];
        }
        sums[cell] = sum;
    }
}

/// Packs four planes into four bytes a cell.
void interleave(const std::uint8_t* __restrict a, const std::uint8_t* __restrict b,
                const std::uint8_t* __restrict c, const std::uint8_t* __restrict d, Cell first,
                Cell end, std::uint8_t* __restrict packed) {
    for (std::ptrdiff_t cell = first; cell < end; ++cell) {
        packed[4 * cell] = a[cell];
        packed[4 * cell + 1] = b[cell];
        packed[4 * cell + 2] = c[cell];
        packed[4 * cell + 3] = d[cell];
    }
}

} // namespace

Knowledge::Knowledge(Grid grid, int mines)
    : grid_(grid),
      stride_(grid.width + 2),
      spots_(static_cast<std::size_t>(stride_) * (grid.height + 4) + 2),
      unknownCount_(grid.tileCount()),
      minesLeft_(mines) {
    for (int direction = 0; direction < 8; ++direction) {
        steps_[direction] = kRingOffsets[direction].y * stride_ + kRingOffsets[direction].x;
    }
    if (!grid.isSquare()) {
        neighbours_ = listNeighbours();
    }
}

// The same grid is nearly always asked for again, so the last list is kept.
std::shared_ptr<const Knowledge::Neighbours> Knowledge::listNeighbours() const {
    static std::mutex mutex;
    static std::pair<Grid, std::shared_ptr<const Neighbours>> last;
    const std::scoped_lock lock(mutex);
    if (last.first != grid_) {
        Neighbours list(spots_.size());
        for (int tile = 0; tile < grid_.tileCount(); ++tile) {
            for (int direction = 0; direction < 8; ++direction) {
                const std::optional<Point> other =
                    grid_.neighbourOf(grid_.pointOf(tile), direction);
                list[cellOf(tile)][direction] = other ? cellOf(*other) : 0;
            }
        }
        last = {grid_, std::make_shared<const Neighbours>(std::move(list))};
    }
    return last.second;
}

Knowledge::Knowledge(BoardSize size) : Knowledge(size.grid, size.mines) {
    coverAll();
}

void Knowledge::coverAll() {
    for (int y = 0; y < grid_.height; ++y) {
        const int cutOff = (y == 0 ? kTopRow : 0) | (y == grid_.height - 1 ? kBottomRow : 0);
        Spot* const row = &spots_[cellOf({0, y})];
        std::fill_n(row, grid_.width, Spot{Fact::Unknown, 0, static_cast<Ring>(~cutOff), 0});
        row[0].unknown &= ~kLeftColumn;
        row[grid_.width - 1].unknown &= ~kRightColumn;
        for (int x = 0; neighbours_ && x < grid_.width; ++x) {
            row[x].unknown = 0;
            for (int direction = 0; direction < 8; ++direction) {
                row[x].unknown |= (neighbour(cellOf({x, y}), direction) != 0 ? 1 : 0) << direction;
            }
        }
    }
}

Knowledge::Knowledge(const Position& position) : Knowledge(position.grid(), position.size().mines) {
    load(position, false);
}

Knowledge Knowledge::withPlainMines(const Position& position) {
    Knowledge knowledge(position.grid(), position.size().mines);
    knowledge.load(position, true);
    return knowledge;
}

// Whole planes of bytes at a time, with no branches, so that the compiler can vectorise the loops.
void Knowledge::load(const Position& position, bool settlePlainMines) {
    if (neighbours_) { // The one-number rule will find the plain mines.
        coverAll();
        for (int tile = 0; tile < grid_.tileCount(); ++tile) {
            if (position.isOpen(tile)) {
                open(cellOf(tile), position.number(tile));
            }
        }
        return;
    }
    const int cells = cellCount();
    std::vector<std::uint8_t> planes(static_cast<std::size_t>(cells) * 6);
    const auto plane = [&](int index) { return &planes[static_cast<std::size_t>(cells) * index]; };
    std::uint8_t* const open = plane(0);
    std::uint8_t* const number = plane(1);
    std::uint8_t* const unknown = plane(2);
    std::uint8_t* const mine = plane(3);
    std::uint8_t* const around = plane(4);
    std::uint8_t* const rings = plane(5);
    for (int y = 0; y < grid_.height; ++y) {
        const Cell row = cellOf({0, y});
        readRow(position, y, open + row, number + row, unknown + row);
    }

    const Cell first = cellOf({0, 0});
    const Cell end = cellOf({0, grid_.height});
    if (settlePlainMines) {
        sumAround<false>(unknown, stride_, first, end, around);
        std::uint8_t* const full = rings;
        for (Cell cell = first; cell < end; ++cell) {
            full[cell] = open[cell] & (number[cell] == around[cell] ? 1 : 0);
        }
        sumAround<false>(full, stride_, first, end, around);
        for (Cell cell = first; cell < end; ++cell) {
            mine[cell] = unknown[cell] & (around[cell] != 0 ? 1 : 0);
            unknown[cell] -= mine[cell];
        }
        sumAround<false>(mine, stride_, first, end, around);
    }
    sumAround<true>(unknown, stride_, first, end, rings);

    // The four fields of a Spot, each written over a plane that is no longer needed.
    std::uint8_t* const need = number;
    std::uint8_t* const waiting = around;
    std::uint8_t* const facts = open;
    unknownCount_ = std::accumulate(unknown + first, unknown + end, 0);
    minesLeft_ -= std::accumulate(mine + first, mine + end, 0);
    for (Cell cell = first; cell < end; ++cell) {
        need[cell] -= around[cell];
    }
    for (Cell cell = first; cell < end; ++cell) {
        waiting[cell] = open[cell] & ((need[cell] | rings[cell]) != 0 ? ForSingles : 0);
    }
    for (Cell cell = first; cell < end; ++cell) {
        facts[cell] =
            static_cast<int>(Fact::Outside) - open[cell] - 2 * mine[cell] - 4 * unknown[cell];
    }
    static_assert(sizeof(Spot) == 4);
    interleave(facts, need, rings, waiting, first, end,
               reinterpret_cast<std::uint8_t*>(spots_.data()));
    for (auto* list : {&forSingles_, &forPairs_, &forChains_, &listedClues_}) {
        list->reserve(kUsualClues);
    }
    const auto* const last = waiting + end;
    for (const auto* next = waiting + first;
         (next = static_cast<const std::uint8_t*>(std::memchr(next, ForSingles, last - next))) !=
         nullptr;
         ++next) {
        forSingles_.push_back(static_cast<Cell>(next - waiting));
    }
}

Ring Knowledge::openAround(Cell cell) const {
    const auto ringOf = [this](auto around) {
        int ring = 0;
        for (int direction = 0; direction < 8; ++direction) {
            ring |= (fact(around(direction)) == Fact::Open ? 1 : 0) << direction;
        }
        return static_cast<Ring>(ring);
    };
    if (neighbours_) [[unlikely]] {
        return ringOf([&](int direction) { return (*neighbours_)[cell][direction]; });
    }
    return ringOf([&](int direction) { return cell + steps_[direction]; });
}

void Knowledge::enqueue(Cell cell, Waiting reason, std::vector<Cell>& list) {
    if ((spots_[cell].waiting & reason) == 0) {
        spots_[cell].waiting |= reason;
        list.push_back(cell);
    }
}

Cell Knowledge::dequeue(Waiting reason, std::vector<Cell>& list) {
    while (!list.empty()) {
        const Cell cell = list.back();
        list.pop_back();
        spots_[cell].waiting &= ~reason;
        if (spots_[cell].unknown != 0) {
            return cell;
        }
    }
    return kNoCell;
}

template <typename Around>
void Knowledge::tellNeighbours(int mines, Around around) {
    // In locals, or each store of a byte would force them to be read again.
    Spot* const spots = spots_.data();
    unsigned woken = 0;
    for (int direction = 0; direction < 8; ++direction) {
        Spot& spot = spots[around(direction)];
        spot.unknown &= ~(1 << opposite(direction));
        spot.need = static_cast<std::int8_t>(spot.need - mines);
        woken |= (unsigned{spot.fact == Fact::Open} & unsigned{(spot.waiting & ForSingles) == 0})
                 << direction;
    }
    forEachBit(woken, [&](int direction) { enqueue(around(direction), ForSingles, forSingles_); });
}

void Knowledge::leaveUnknown(Cell cell, Fact fact) {
    const int mines = fact == Fact::Mine ? 1 : 0;
    spots_[cell].fact = fact;
    --unknownCount_;
    minesLeft_ -= mines;
    if (neighbours_) [[unlikely]] {
        tellNeighbours(mines,
                       [cells = (*neighbours_)[cell]](int direction) { return cells[direction]; });
    } else {
        tellNeighbours(mines,
                       [cell, steps = steps_](int direction) { return cell + steps[direction]; });
    }
}

void Knowledge::open(Cell cell, int number) {
    if (fact(cell) == Fact::Unknown) {
        leaveUnknown(cell, Fact::Open);
    }
    spots_[cell].fact = Fact::Open;
    spots_[cell].need = static_cast<std::int8_t>(spots_[cell].need + number);
    enqueue(cell, ForSingles, forSingles_);
}

void Knowledge::settle(Cell cell, Fact fact) {
    leaveUnknown(cell, fact);
    if (fact == Fact::Safe) {
        safeCells_.push_back(cell);
    }
}

void Knowledge::settleAround(Cell centre, Ring ring, Fact fact) {
    forEachBit(ring, [&](int direction) { settle(neighbour(centre, direction), fact); });
}

bool Knowledge::hasSafeCell() {
    while (!safeCells_.empty() && fact(safeCells_.back()) != Fact::Safe) {
        safeCells_.pop_back();
    }
    return !safeCells_.empty();
}

void Knowledge::applySingles() {
    while (!forSingles_.empty()) {
        const Cell cell = forSingles_.back();
        forSingles_.pop_back();
        const Spot spot = spots_[cell];
        const int room = ringSize(spot.unknown);
        if (spot.need == 0) {
            settleAround(cell, spot.unknown, Fact::Safe);
        } else if (spot.need == room) {
            settleAround(cell, spot.unknown, Fact::Mine);
        } else if (spot.need < 0 || spot.need > room) {
            markContradictoryAt(cell);
        } else {
            enqueue(cell, ForPairs, forPairs_);
            enqueue(cell, ForChains, forChains_);
            enqueue(cell, Listed, listedClues_);
        }
        // Cleared last, so that settling its own neighbours does not queue it again.
        spots_[cell].waiting &= ~ForSingles;
    }
}

bool Knowledge::applyPair() {
    for (Cell clue = 0; (clue = dequeue(ForPairs, forPairs_)) != kNoCell;) {
        if (neighbours_ ? applyPairsOffSquares(clue) : applyPairsOf(clue)) {
            enqueue(clue, ForPairs, forPairs_); // It may have more to give with another partner.
            return true;
        }
    }
    return false;
}

// If one clue needs as many more mines than another as it has tiles to itself, those tiles are
// mines and the other's own tiles are safe. Two clues can prove nothing else that one cannot.
inline std::optional<bool> Knowledge::applyPairOf(Cell clue, Ring onlyOurs, Cell partner,
                                                  Ring onlyTheirs) {
    const int surplus = need(clue) - need(partner);
    if (surplus > ringSize(onlyOurs) || -surplus > ringSize(onlyTheirs)) {
        markContradictoryAt(clue);
        return false;
    }
    const bool oursAreMines = surplus == ringSize(onlyOurs);
    if ((onlyOurs | onlyTheirs) != 0 && (oursAreMines || -surplus == ringSize(onlyTheirs))) {
        settleAround(clue, onlyOurs, oursAreMines ? Fact::Mine : Fact::Safe);
        settleAround(partner, onlyTheirs, oursAreMines ? Fact::Safe : Fact::Mine);
        return true;
    }
    return std::nullopt;
}

bool Knowledge::applyPairsOffSquares(Cell clue) {
    struct Partner {
        Cell cell = 0;
        /// The tiles that the two share, as each sees them.
        int ours = 0;
        int theirs = 0;
    };
    std::array<Partner, 56> partners;
    auto* end = partners.data();
    forEachBit(unknownAround(clue), [&](int toTile) {
        const Cell tile = neighbour(clue, toTile);
        forEachBit(openAround(tile) & ~(1U << opposite(toTile)), [&](int toPartner) {
            auto* const partner =
                std::ranges::find(partners.data(), end, neighbour(tile, toPartner), &Partner::cell);
            end += partner == end ? 1 : 0;
            *partner = {neighbour(tile, toPartner), partner->ours | 1 << toTile,
                        partner->theirs | 1 << opposite(toPartner)};
        });
    });
    for (const Partner* partner = partners.data(); partner != end; ++partner) {
        if (const std::optional<bool> proved =
                applyPairOf(clue, unknownAround(clue) & ~partner->ours, partner->cell,
                            unknownAround(partner->cell) & ~partner->theirs)) {
            return *proved;
        }
    }
    return false;
}

bool Knowledge::applyPairsOf(Cell clue) {
    const Spot ours = spots_[clue];
    // Picked out first, without a branch that would be hard to predict.
    std::uint32_t open = 0;
    for (int y = -2, place = 0; y <= 2; ++y) {
        for (int x = -2; x <= 2; ++x, ++place) {
            open |= std::uint32_t{fact(shifted(clue, {x, y})) == Fact::Open} << place;
        }
    }
    for (auto places = open & kOverlaps.placesTouching[ours.unknown]; places != 0;
         places &= places - 1) {
        const int place = std::countr_zero(places);
        const Point offset = Overlaps::offsetOf(place);
        const Cell partner = shifted(clue, offset);
        const Spot theirs = spots_[partner];
        const Ring onlyOurs = ours.unknown & ~kOverlaps.seenFromCentre[place][theirs.unknown];
        const Ring onlyTheirs =
            theirs.unknown & ~kOverlaps.seenFromCentre[Overlaps::mirrored(place)][ours.unknown];
        if (const std::optional<bool> proved = applyPairOf(clue, onlyOurs, partner, onlyTheirs)) {
            return *proved;
        }
    }
    return false;
}

const std::vector<Cell>& Knowledge::clues() {
    applySingles();
    std::erase_if(listedClues_, [this](Cell cell) { return !isClue(cell); });
    return listedClues_;
}

Cell Knowledge::takeChangedClue() {
    return dequeue(ForChains, forChains_);
}

void Knowledge::shiftMine(Cell cell, int step) {
    minesLeft_ += step;
    forEachBit(openAround(cell), [&](int direction) {
        const Cell clue = neighbour(cell, direction);
        spots_[clue].need = static_cast<std::int8_t>(spots_[clue].need + step);
        enqueue(clue, ForSingles, forSingles_);
    });
}

void Knowledge::retractMine(Cell cell) {
    // An open neighbour loses one from its number and one known mine, so its need stands.
    forEachBit(static_cast<Ring>(~openAround(cell)),
               [&](int direction) { ++spots_[neighbour(cell, direction)].need; });
    spots_[cell].fact = Fact::Safe;
    safeCells_.push_back(cell);
}

} // namespace surefoot::mines

#pragma once

#include "mines/solver/knowledge.h"

#include <array>
#include <span>
#include <vector>

namespace surefoot::mines {

/// A ring as bits of an 8×8 frame, so that the rings of nearby tiles can be compared.
constexpr auto kRingFrames = [] {
    std::array<std::uint64_t, 256> frames{};
    for (int ring = 0; ring < 256; ++ring) {
        for (int direction = 0; direction < 8; ++direction) {
            const Point offset = kRingOffsets[direction];
            frames[ring] |= std::uint64_t((ring >> direction) & 1)
                            << ((offset.y + 1) * 8 + offset.x + 1);
        }
    }
    return frames;
}();

/// The ring of the neighbour in some direction, in the frame of the tile at the centre.
constexpr std::uint64_t framed(Ring ring, int direction) {
    const Point offset = kRingOffsets[direction];
    return kRingFrames[ring] << ((offset.y + 1) * 8 + offset.x + 1);
}

/// That neighbour itself.
constexpr std::uint64_t framedCentre(int direction) {
    return kRingFrames[1 << direction] << 9;
}

/// Clues that are joined through the unknown tiles they share, and those tiles. Only the mine
/// count ties one part to another.
struct Part {
    struct Clue {
        Cell cell = 0;
        int need = 0;
        int unknownCount = 0;
        Ring unknown = 0;
    };

    /// Tiles that touch just the same clues. Only how many mines they hold matters, not where.
    struct Box {
        int firstCell = 0;
        int size = 0;
        int firstLink = 0;
        int linkCount = 0;
    };

    std::span<const Cell> cellsOf(const Box& box) const {
        return std::span(cells).subspan(box.firstCell, box.size);
    }

    /// Indexes into `clues`.
    std::span<const int> cluesOf(const Box& box) const {
        return std::span(links).subspan(box.firstLink, box.linkCount);
    }

    std::vector<Clue> clues;
    /// In an order that keeps few clues half finished at a time.
    std::vector<Box> boxes;
    std::vector<Cell> cells;
    std::vector<int> links;
};

/// Cuts the clues of a Knowledge into parts.
class PartFinder {
public:
    /// Forgets which clues have been seen.
    void beginRound(const Knowledge& knowledge);
    /// Whether a part found in this round holds the cell.
    bool hasSeen(Cell cell) const { return visits_[cell].round == round_; }
    /// Fills `part`, reusing its memory, with the part of a clue that has not been seen.
    void find(const Knowledge& knowledge, Cell clue, Part& part);
    /// Whether find() would give this part again from its first clue, but for what the clues need.
    /// If so, it is now seen.
    bool recognise(const Knowledge& knowledge, const Part& part);

private:
    struct Visit {
        unsigned round = 0;
        int clueIndex = 0;
    };

    int indexOfClue(const Knowledge& knowledge, Cell clue, Part& part);
    int takeNextClue();
    void addBoxesOf(const Knowledge& knowledge, Cell clue, Part& part);

    std::vector<Visit> visits_;
    unsigned round_ = 0;
    std::vector<int> unfinished_;
    /// For each clue of the part, its tiles that are in no box yet.
    std::vector<int> unboxed_;
    /// The clues around the tiles of one clue.
    std::vector<Cell> met_;
};

} // namespace surefoot::mines

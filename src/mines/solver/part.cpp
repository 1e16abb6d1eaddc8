#include "mines/solver/part.h"

namespace surefoot::mines {
namespace {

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

std::uint64_t framed(Ring ring, int direction) {
    const Point offset = kRingOffsets[direction];
    return kRingFrames[ring] << ((offset.y + 1) * 8 + offset.x + 1);
}

} // namespace

void PartFinder::beginRound(const Knowledge& knowledge) {
    visits_.resize(knowledge.cellCount());
    if (++round_ == 0) {
        std::fill(visits_.begin(), visits_.end(), Visit{});
        round_ = 1;
    }
}

void PartFinder::find(const Knowledge& knowledge, Cell clue, Part& part) {
    part.clues.clear();
    part.boxes.clear();
    part.cells.clear();
    part.links.clear();
    unboxed_.clear();
    indexOfClue(knowledge, clue, part);
    for (int next = 0; (next = takeNextClue()) >= 0;) {
        addBoxesOf(knowledge, part.clues[next].cell, part);
    }
}

int PartFinder::indexOfClue(const Knowledge& knowledge, Cell clue, Part& part) {
    if (!hasSeen(clue)) {
        const int index = static_cast<int>(part.clues.size());
        const int unknownCount = ringSize(knowledge.unknownAround(clue));
        visits_[clue] = {round_, index};
        part.clues.push_back({clue, knowledge.need(clue), unknownCount});
        unboxed_.push_back(unknownCount);
        unfinished_.push_back(index);
    }
    return visits_[clue].clueIndex;
}

// The clue nearest to being finished, and of those the newest: this walks along a frontier and
// does not spread over it.
int PartFinder::takeNextClue() {
    constexpr std::size_t kMostCompared = 64;
    while (!unfinished_.empty()) {
        const std::size_t oldest = unfinished_.size() - std::min(unfinished_.size(), kMostCompared);
        std::size_t best = unfinished_.size() - 1;
        for (std::size_t place = best; place-- > oldest;) {
            if (unboxed_[unfinished_[place]] < unboxed_[unfinished_[best]]) {
                best = place;
            }
        }
        const int clue = unfinished_[best];
        unfinished_.erase(unfinished_.begin() + static_cast<std::ptrdiff_t>(best));
        if (unboxed_[clue] > 0) {
            return clue;
        }
    }
    return -1;
}

void PartFinder::addBoxesOf(const Knowledge& knowledge, Cell clue, Part& part) {
    std::array<Ring, 8> touched{};
    std::array<std::uint64_t, 8> signatures{};
    unsigned fresh = 0;
    forEachBit(knowledge.unknownAround(clue), [&](int direction) {
        const Cell cell = knowledge.neighbour(clue, direction);
        if (!hasSeen(cell)) {
            visits_[cell].round = round_;
            touched[direction] = knowledge.openAround(cell);
            signatures[direction] = framed(touched[direction], direction);
            fresh |= 1U << direction;
        }
    });

    while (fresh != 0) {
        const int first = std::countr_zero(fresh);
        Part::Box box{static_cast<int>(part.cells.size()), 0, static_cast<int>(part.links.size()),
                      ringSize(touched[first])};
        forEachBit(fresh, [&](int direction) {
            if (signatures[direction] == signatures[first]) {
                part.cells.push_back(knowledge.neighbour(clue, direction));
                ++box.size;
                fresh &= ~(1U << direction);
            }
        });
        const Cell cell = knowledge.neighbour(clue, first);
        forEachBit(touched[first], [&](int direction) {
            const int index = indexOfClue(knowledge, knowledge.neighbour(cell, direction), part);
            part.links.push_back(index);
            unboxed_[index] -= box.size;
        });
        part.boxes.push_back(box);
    }
}

} // namespace surefoot::mines

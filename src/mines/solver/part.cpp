#include "mines/solver/part.h"

namespace surefoot::mines {
namespace {

/// A bit for each of a tile's clues, by its place in `met`. The tiles of one clue meet 57 at most.
std::uint64_t signatureOffSquares(const Knowledge& knowledge, Cell cell, Ring clues,
                                  std::vector<Cell>& met) {
    std::uint64_t signature = 0;
    forEachBit(clues, [&](int direction) {
        const auto place =
            std::ranges::find(met, knowledge.neighbour(cell, direction)) - met.begin();
        if (place == std::ssize(met)) {
            met.push_back(knowledge.neighbour(cell, direction));
        }
        signature |= std::uint64_t{1} << place;
    });
    return signature;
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

bool PartFinder::recognise(const Knowledge& knowledge, const Part& part) {
    for (const Part::Clue& clue : part.clues) {
        if (knowledge.fact(clue.cell) != Fact::Open ||
            knowledge.unknownAround(clue.cell) != clue.unknown) {
            return false;
        }
    }
    for (const Part::Box& box : part.boxes) {
        for (const Cell cell : part.cellsOf(box)) {
            if (ringSize(knowledge.openAround(cell)) != box.linkCount) {
                return false;
            }
        }
    }
    for (const Part::Clue& clue : part.clues) {
        visits_[clue.cell].round = round_;
    }
    for (const Cell cell : part.cells) {
        visits_[cell].round = round_;
    }
    return true;
}

int PartFinder::indexOfClue(const Knowledge& knowledge, Cell clue, Part& part) {
    if (!hasSeen(clue)) {
        const int index = static_cast<int>(part.clues.size());
        const int unknownCount = ringSize(knowledge.unknownAround(clue));
        visits_[clue] = {round_, index};
        part.clues.push_back(
            {clue, knowledge.need(clue), unknownCount, knowledge.unknownAround(clue)});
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
    met_.clear();
    unsigned fresh = 0;
    forEachBit(knowledge.unknownAround(clue), [&](int direction) {
        const Cell cell = knowledge.neighbour(clue, direction);
        if (!hasSeen(cell)) {
            visits_[cell].round = round_;
            touched[direction] = knowledge.openAround(cell);
            signatures[direction] =
                knowledge.grid().isSquare()
                    ? framed(touched[direction], direction)
                    : signatureOffSquares(knowledge, cell, touched[direction], met_);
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

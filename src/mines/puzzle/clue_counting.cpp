#include "mines/puzzle/clue_counting.h"

#include "mines/solver/layout_counter.h"

#include <map>

namespace surefoot::mines {
namespace {

/// Tiles that are in just the same clues, and those clues by their places.
struct TileBox {
    std::vector<int> clues;
    std::vector<int> tiles;
};

std::vector<TileBox> boxesOf(const Clues& clues) {
    constexpr std::size_t kLargestBox = 8;
    std::map<int, std::vector<int>> cluesOfTile;
    for (int clue = 0; clue < std::ssize(clues.list); ++clue) {
        for (const int tile : clues.list[clue].tiles.list()) {
            cluesOfTile[tile].push_back(clue);
        }
    }
    std::vector<TileBox> boxes;
    for (const auto& entry : cluesOfTile) {
        const auto box = std::ranges::find_if(boxes, [&](const TileBox& each) {
            return each.clues == entry.second && each.tiles.size() < kLargestBox;
        });
        (box == boxes.end() ? boxes.emplace_back(TileBox{entry.second}) : *box)
            .tiles.push_back(entry.first);
    }
    return boxes;
}

/// All the clues as one part. Each next box is the one that leaves fewest clues half finished.
Part partOf(const Clues& clues) {
    Part part;
    std::vector<int> left;
    for (const Clue& clue : clues.list) {
        part.clues.push_back({clue.id, clue.mines, left.emplace_back(clue.tiles.size())});
    }
    for (std::vector<TileBox> boxes = boxesOf(clues); !boxes.empty();) {
        const auto next = std::ranges::min_element(boxes, {}, [&](const TileBox& box) {
            int cost = 0;
            for (const int clue : box.clues) {
                const bool isBegun = left[clue] < part.clues[clue].unknownCount;
                cost += (isBegun ? -12 / left[clue] : 12) -
                        (left[clue] == std::ssize(box.tiles) ? 12 : 0);
            }
            return cost;
        });
        part.boxes.push_back(
            {static_cast<int>(part.cells.size()), static_cast<int>(next->tiles.size()),
             static_cast<int>(part.links.size()), static_cast<int>(next->clues.size())});
        part.cells.insert(part.cells.end(), next->tiles.begin(), next->tiles.end());
        for (const int clue : next->clues) {
            part.links.push_back(clue);
            left[clue] -= static_cast<int>(next->tiles.size());
        }
        boxes.erase(next);
    }
    return part;
}

/// Settles what single clues prove. False if one cannot be met.
bool settleSingles(Clues& clues, Certainty& certainty) {
    for (std::size_t place = 0; place < clues.list.size();) {
        const Clue clue = clues.list[place++];
        if (clue.mines < 0 || clue.mines > clue.tiles.size()) {
            return false;
        }
        if (clue.mines == 0 || clue.mines == clue.tiles.size()) {
            TileSet& settled = clue.mines == 0 ? certainty.safe : certainty.mines;
            settled = settled | clue.tiles;
            clues.settle(clue.tiles, clue.mines > 0);
            place = 0;
        }
    }
    return !clues.isCounted ||
           (clues.count.mines >= 0 && clues.count.mines <= clues.count.tiles.size());
}

} // namespace

std::optional<Certainty> countClues(Clues clues, Budget& budget) {
    Certainty certainty;
    if (!settleSingles(clues, certainty)) {
        return Certainty();
    }
    ChartedPart charted{partOf(clues)};
    const std::span parts(&charted, clues.list.empty() ? 0 : 1);
    if (!parts.empty() && !DiagramBuilder().build(charted.part, charted.diagram, budget)) {
        return std::nullopt;
    }
    if (!parts.empty() && charted.diagram.isEmpty()) {
        return Certainty();
    }
    if (!clues.isCounted) {
        return Certainty{true};
    }
    LayoutCounter counter;
    LayoutCount count;
    if (!counter.take(parts, clues.count.tiles.size(), clues.count.mines, count, budget)) {
        return std::nullopt;
    }
    if (count.layouts == 0.0) {
        return Certainty();
    }

    certainty.isPossible = true;
    certainty.example = certainty.mines;
    const auto note = [&](std::span<const int> tiles, Fact fact, int mines) {
        for (const int tile : tiles) {
            if (fact != Fact::Unknown) {
                (fact == Fact::Mine ? certainty.mines : certainty.safe).insert(tile);
            }
            if (mines-- > 0) {
                certainty.example.insert(tile);
                --clues.count.mines;
            }
            clues.count.tiles.erase(tile);
        }
    };
    Random random(0);
    const std::vector<int> drawn = counter.drawBoxCounts(parts, random);
    for (std::size_t box = 0; box < charted.part.boxes.size(); ++box) {
        note(charted.part.cellsOf(charted.part.boxes[box]), count.boxes[box].fact, drawn[box]);
    }
    note(clues.count.tiles.list(), count.interior.fact, clues.count.mines);
    return certainty;
}

} // namespace surefoot::mines

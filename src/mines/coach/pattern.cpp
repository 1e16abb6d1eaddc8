#include "mines/coach/pattern.h"

#include "mines/coach/shapes.h"

#include <algorithm>

namespace surefoot::mines {
namespace {

constexpr std::size_t kShortestDependencyChain = 5;

Point movedBy(Point place, Point offset) {
    return {place.x + offset.x, place.y + offset.y};
}

Point offsetBetween(Point from, Point to) {
    return {to.x - from.x, to.y - from.y};
}

Naming::Number namedNumber(int tile, const ProvedTiles& proved) {
    return {tile, proved.position().number(tile) - proved.remainderOf(tile).mines};
}

/// Empty unless the shape stands on the board, moved by `offset`.
std::optional<Naming> fitShape(const Shape& shape, Point offset, const ProvedTiles& proved) {
    const Grid grid = proved.grid();
    const auto factAt = [&](Point place) {
        place = movedBy(place, offset);
        return grid.contains(place) ? proved.fact(grid.indexOf(place)) : Fact::Outside;
    };
    bool isExact = true;
    for (const Shape::Tile& tile : shape.tiles) {
        const bool isThere = factAt(tile.place) == Fact::Unknown;
        if (!isThere && !tile.isSpare) {
            return std::nullopt;
        }
        isExact = isExact && isThere != tile.isExtra;
    }
    Naming naming{ideaOf(shape.pattern), {}, isExact};
    for (const Shape::Number& number : shape.numbers) {
        if (factAt(number.place) != Fact::Open) {
            return std::nullopt;
        }
        const int tile = grid.indexOf(movedBy(number.place, offset));
        const Remainder remainder = proved.remainderOf(tile);
        const auto isDrawn = [&](int other) {
            const Point place = offsetBetween(offset, grid.pointOf(other));
            return std::ranges::find(shape.tiles, place, &Shape::Tile::place) != shape.tiles.end();
        };
        if (remainder.mines != number.need || !std::ranges::all_of(remainder.tiles, isDrawn)) {
            return std::nullopt;
        }
        naming.numbers.push_back({tile, proved.position().number(tile) - remainder.mines});
    }
    return naming;
}

std::optional<Naming> findShape(const std::vector<int>& clues, Family family,
                                const ProvedTiles& proved) {
    const Grid grid = proved.grid();
    if (!grid.isSquare()) {
        return std::nullopt;
    }
    const int need = proved.remainderOf(clues.front()).mines;
    for (const Shape& shape : shapes()) {
        if (ideaOf(shape.pattern).family != family) {
            continue;
        }
        for (const Shape::Number& anchor : shape.numbers) {
            const Point offset = offsetBetween(anchor.place, grid.pointOf(clues.front()));
            const auto isOfShape = [&](int clue) {
                return std::ranges::find(shape.numbers, offsetBetween(offset, grid.pointOf(clue)),
                                         &Shape::Number::place) != shape.numbers.end();
            };
            if (anchor.need == need && std::ranges::all_of(clues, isOfShape)) {
                if (std::optional<Naming> naming = fitShape(shape, offset, proved)) {
                    return naming;
                }
            }
        }
    }
    return std::nullopt;
}

/// Names a 1 and its neighbour that share two tiles of a wall, wherever their other tiles lie.
std::optional<Naming> findAlongWall(int low, int high, const ProvedTiles& proved) {
    using enum Pattern;
    const Grid grid = proved.grid();
    const Remainder one = proved.remainderOf(low);
    const Remainder other = proved.remainderOf(high);
    const std::vector<int> shared = among(one.tiles, other.tiles);
    const auto standTogether = [&](int a, int b) {
        return squaredDistance(grid.pointOf(a), grid.pointOf(b)) == 1;
    };
    if (!grid.isSquare() || one.mines != 1 || !standTogether(low, high) || shared.size() != 2 ||
        !standTogether(shared[0], shared[1])) {
        return std::nullopt;
    }
    const bool several = other.tiles.size() > 3;
    Pattern pattern = several ? OneOnePlus : OneOne;
    if (other.mines > 1 && one.tiles.size() > 2) {
        pattern = several ? OneTwoCPlus : OneTwoC;
    } else if (other.mines > 1) {
        pattern = several ? OneTwoPlus : OneTwo;
    }
    return Naming{ideaOf(pattern), {namedNumber(low, proved), namedNumber(high, proved)}};
}

Naming nameOfPair(int high, int low, const ProvedTiles& proved) {
    const Family family = proved.remainderOf(high).mines == proved.remainderOf(low).mines
                              ? Family::OneOne
                              : Family::OneTwo;
    std::optional<Naming> naming = findShape({high, low}, family, proved);
    naming = naming ? naming : findAlongWall(low, high, proved);
    if (naming && std::ranges::any_of(naming->numbers, &Naming::Number::subtracted)) {
        naming->idea = ideaOf(reducedPatternOf(*naming->idea.pattern));
    }
    return naming.value_or(Naming{{family}});
}

/// Names a 2 whose tiles are shared out between two 1s, however they stand.
std::optional<Naming> findSplitTwo(std::vector<int> clues, const ProvedTiles& proved) {
    if (clues.size() != 3) {
        return std::nullopt;
    }
    std::ranges::sort(clues, {}, [&](int clue) { return proved.remainderOf(clue).mines; });
    const Remainder left = proved.remainderOf(clues[0]);
    const Remainder right = proved.remainderOf(clues[1]);
    const Remainder two = proved.remainderOf(clues[2]);
    if (left.mines != 1 || right.mines != 1 || two.mines != 2 ||
        notAmong(two.tiles, left.tiles) != among(two.tiles, right.tiles)) {
        return std::nullopt;
    }
    return Naming{ideaOf(Pattern::SplitTwo),
                  {namedNumber(clues[0], proved), namedNumber(clues[2], proved),
                   namedNumber(clues[1], proved)}};
}

Naming nameOfChain(const std::vector<int>& clues, const ProvedTiles& proved) {
    // A number that needs two at most takes one mine in and passes one on.
    if (clues.size() >= kShortestDependencyChain &&
        std::ranges::all_of(clues, [&](int clue) { return proved.remainderOf(clue).mines <= 2; })) {
        return {ideaOf(Pattern::DependencyChain), {}, true};
    }
    const std::optional<Naming> drawn = findShape(clues, Family::Chain, proved);
    return drawn ? *drawn : findSplitTwo(clues, proved).value_or(Naming{{Family::Chain}});
}

Naming nameOfCount(const Deduction& deduction, const ProvedTiles& proved) {
    const auto isOutsideGroups = [&](int tile) {
        return std::ranges::none_of(
            deduction.clues, [&](int clue) { return proved.grid().areNeighbours(clue, tile); });
    };
    const bool usesThemUp =
        deduction.clues.empty() || std::ranges::any_of(deduction.safe, isOutsideGroups);
    return {ideaOf(usesThemUp ? Pattern::MineCounting : Pattern::Combinations), {}, true};
}

} // namespace

Naming nameOf(const Deduction& deduction, const ProvedTiles& proved) {
    const std::vector<int>& clues = deduction.clues;
    if (deduction.usesMineCount) {
        return nameOfCount(deduction, proved);
    }
    if (clues.size() == 1) {
        return {ideaOf(deduction.safe.empty() ? Pattern::AllMines : Pattern::AllSafe), {}, true};
    }
    if (clues.size() > 2) {
        return nameOfChain(clues, proved);
    }
    const auto rank = [&](int clue) {
        const Remainder remainder = proved.remainderOf(clue);
        return std::pair(remainder.mines, remainder.tiles.size());
    };
    const auto [low, high] = std::ranges::minmax(clues, {}, rank);
    return nameOfPair(high, low, proved);
}

std::vector<int> chainShapeDeciding(int tile, const ProvedTiles& proved) {
    std::vector<int> numbers;
    for (const Shape& shape : shapes()) {
        for (const Shape::Tile& anchor : shape.tiles) {
            if (!proved.grid().isSquare() || ideaOf(shape.pattern).family != Family::Chain ||
                anchor.mark == Shape::Mark::Undecided) {
                continue;
            }
            const Point offset = offsetBetween(anchor.place, proved.grid().pointOf(tile));
            if (const std::optional<Naming> naming = fitShape(shape, offset, proved)) {
                for (const Naming::Number& number : naming->numbers) {
                    numbers.push_back(number.tile);
                }
                return numbers;
            }
        }
    }
    return numbers;
}

} // namespace surefoot::mines

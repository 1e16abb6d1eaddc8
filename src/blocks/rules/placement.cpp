#include "blocks/rules/placement.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace surefoot::blocks {
namespace {

/// Where one press can take a piece.
std::vector<Piece> onePressFrom(const Well& well, const Piece& piece, bool hasHalfTurn) {
    std::vector<Piece> reached;
    for (const int way : {-1, 1}) {
        Piece slid = piece;
        while (well.fits(slid.moved({way, 0}))) {
            slid = slid.moved({way, 0});
        }
        if (slid != piece) {
            reached.insert(reached.end(), {piece.moved({way, 0}), slid});
        }
        if (const std::optional<Turn> turn = well.turned(piece, way)) {
            reached.push_back(turn->piece);
        }
    }
    if (const int way = hasHalfTurn ? well.wayOfHalfTurn(piece) : 0; way != 0) {
        reached.push_back(well.turned(well.turned(piece, way)->piece, way)->piece);
    }
    return reached;
}

int stepsAlongTheTop(const Well& well) {
    std::array<int, kWellWidth> heights{};
    int steps = 0;
    for (int x = 0; x < kWellWidth; ++x) {
        for (int y = 0; y < Well::kRows; ++y) {
            heights[x] = well.isFilled({x, y}) ? y + 1 : heights[x];
        }
        steps += x == 0 ? 0 : std::abs(heights[x] - heights[x - 1]);
    }
    return steps;
}

/// The edges between filled and empty cells, and the depth of one-wide shafts: two of the measures
/// of Pierre Dellacherie's player.
int roughnessOf(const Well& well) {
    int roughness = 0;
    for (int x = 0; x <= kWellWidth; ++x) {
        int shaft = 0;
        for (int y = kWellHeight + 3; y >= 0; --y) {
            const bool filled = well.isFilled({x, y});
            roughness += filled != well.isFilled({x - 1, y}) ? 1 : 0;
            roughness += filled != well.isFilled({x, y - 1}) ? 1 : 0;
            const bool isWalled = !filled && well.isFilled({x - 1, y}) && well.isFilled({x + 1, y});
            shaft = isWalled ? shaft + 1 : 0;
            roughness += shaft;
        }
    }
    return roughness;
}

} // namespace

bool coverTheSame(const Piece& a, const Piece& b) {
    const std::array<Point, 4> cells = a.cells();
    return std::is_permutation(cells.begin(), cells.end(), b.cells().begin());
}

std::vector<Placement> placementsOf(const Well& well, Shape shape, bool hasHalfTurn) {
    std::vector<Placement> placements;
    // A turn on the floor can save a press, but is too slow to ask for where a plain drop will do.
    for (const bool goesOnAfterDrop : {false, true}) {
        std::set<std::tuple<int, int, int>> seen;
        std::deque<Placement> waiting;
        if (well.fits(entering(shape))) {
            waiting.push_back({entering(shape), 0});
        }
        // A drop is free and goes to the front, so that places come in the order of their presses.
        while (!waiting.empty()) {
            const Placement at = waiting.front();
            waiting.pop_front();
            if (!seen.emplace(at.piece.turn, at.piece.corner.x, at.piece.corner.y).second) {
                continue;
            }
            const Placement landed{well.dropped(at.piece), at.presses};
            if (std::ranges::none_of(placements, [&](const Placement& each) {
                    return coverTheSame(each.piece, landed.piece);
                })) {
                placements.push_back(landed);
            }
            if (goesOnAfterDrop) {
                waiting.push_front(landed);
            }
            for (const Piece& next : onePressFrom(well, at.piece, hasHalfTurn)) {
                waiting.push_back({next, at.presses + 1});
            }
        }
    }
    return placements;
}

std::optional<Advice> advise(const Well& well, Shape shape) {
    const std::vector<Placement> placements = placementsOf(well, shape);
    const int holes = well.holes();
    const int steps = stepsAlongTheTop(well);
    std::optional<Advice> best;
    std::tuple<bool, int, int> least;
    int clean = 0;
    for (const auto& [piece, presses] : placements) {
        Well after = well;
        const auto lines = static_cast<int>(after.lock(piece).size());
        const int newHoles = after.holes() - holes;
        const std::tuple cost(piece.lowestRow() >= kWellHeight, newHoles,
                              roughnessOf(after) + piece.lowestRow() - 2 * lines);
        clean += newHoles <= 0 ? 1 : 0;
        if (!best || cost < least) {
            least = cost;
            best = {piece, false, lines, newHoles, stepsAlongTheTop(after) < steps};
        }
    }
    if (best) {
        best->places = static_cast<int>(placements.size());
        best->cleanPlaces = clean;
    }
    return best;
}

std::optional<Advice> advise(const Game& game) {
    const std::optional<Advice> own = advise(game.well(), game.piece().shape);
    if (own && own->cleanPlaces == 0 && game.canHold()) {
        std::optional<Advice> other = advise(game.well(), game.held().value_or(game.next(0)));
        if (other && other->newHoles <= 0) {
            other->holdsFirst = true;
            return other;
        }
    }
    return own;
}

} // namespace surefoot::blocks

#include "mines/solver/workable_mines.h"

namespace surefoot::mines {
namespace {

/// A count is tried with so small a share of the work that a full search all but cannot fail.
constexpr int kTrialsInFullWork = 100;
/// But even an easy board takes a few passes.
constexpr int kLeastTrialWorkForTile = 20;
constexpr int kMostTilesForEveryStart = 1024;
/// Above this a trial takes long, so fewer are made.
constexpr int kMostTilesForManyTrials = 50'000;

/// The edges cramp a start, and on a small board each place near a corner does so in its own way.
std::vector<Point> startsToTry(Grid grid) {
    if (grid.tileCount() > kMostTilesForManyTrials) {
        return {grid.centre(), {0, 0}};
    }
    std::vector<Point> starts{grid.centre(), {0, 0}, {grid.centre().x, 0}, grid.clamped({1, 1})};
    for (int place = 0; place < 16 && grid.tileCount() <= kMostTilesForEveryStart; ++place) {
        starts.push_back(grid.clamped({place % 4, place / 4}));
    }
    return starts;
}

bool comesReadily(BoardRequest request, const std::stop_token& stop) {
    const Grid grid = request.size.grid;
    const std::int64_t work = std::max(SearchBudget::fullWork(grid) / kTrialsInFullWork,
                                       std::int64_t{kLeastTrialWorkForTile} * grid.tileCount());
    std::uint64_t seed = 0;
    return std::ranges::all_of(startsToTry(grid), [&](Point start) {
        request.start = start;
        return generate(request, Random(++seed), stop, {work}).has_value();
    });
}

/// A tenth fewer, skipping densities that are seldom ready. It is even, since on two rows an odd
/// number always leaves a coin flip.
int fewerThan(BoardSize size) {
    const int tiles = size.grid.tileCount();
    return std::min(size.mines, tiles / (tiles > kMostTilesForManyTrials ? 3 : 2)) * 9 / 20 * 2;
}

} // namespace

int findWorkableMines(const BoardRequest& refused, const std::stop_token& stop) {
    BoardRequest request = refused;
    request.grade.reset();
    const Grid grid = request.size.grid;
    const int most = mostMines(grid, firstClickIn(request.mode, request.firstClick));
    int& mines = request.size.mines;
    if (mines > most) {
        mines = most;
    } else if (!refused.grade) {
        mines = fewerThan(request.size);
    }
    while (mines > 0 && !stop.stop_requested() && !comesReadily(request, stop)) {
        mines = fewerThan(request.size);
    }
    return mines;
}

} // namespace surefoot::mines

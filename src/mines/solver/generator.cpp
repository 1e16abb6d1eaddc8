#include "mines/solver/generator.h"

#include "mines/solver/proof.h"
#include "mines/solver/repair.h"

namespace surefoot::mines {
namespace {

/// At every level, more than one draw in twenty is solvable, so this many never all fail.
constexpr int kMostDraws = 2000;
/// The rarest grade at any level is about one draw in two thousand.
constexpr int kMostDrawsForGrade = 40000;

/// Whether enough random boards are solvable for drawing them to pay. It takes in every level.
bool suitsDrawing(BoardSize size) {
    const int tiles = size.grid.tileCount();
    return tiles <= 1024 && size.mines * 100 <= tiles * (tiles <= 512 ? 23 : 20);
}

} // namespace

std::optional<Board> generate(const BoardRequest& request, Random random,
                              const std::stop_token& stop) {
    return generate(request, random, stop, {SearchBudget::fullWork(request.size.grid)});
}

std::optional<Board> generate(const BoardRequest& request, Random random,
                              const std::stop_token& stop, SearchLimit limit) {
    const FirstClick firstClick = firstClickIn(request.mode, request.firstClick);
    if (request.size.mines > mostMines(request.size.grid, firstClick, request.start)) {
        return std::nullopt;
    }
    const auto draw = [&] { return randomLayout(request.size, request.start, firstClick, random); };
    if (!needsNoGuess(request.mode)) {
        return Board{draw(), std::nullopt};
    }

    const Grid grid = request.size.grid;
    SearchBudget budget(grid, limit.work, stop, std::move(limit.onProgress));
    Deducer deducer;
    const Logic hardest = request.grade.value_or(Logic::MineCount);
    const auto isWanted = [&](Logic grade) { return grade == request.grade.value_or(grade); };
    const int draws = request.grade ? kMostDrawsForGrade : kMostDraws;
    for (int drawn = 0; suitsDrawing(request.size) && drawn < draws && !budget.isSpent(); ++drawn) {
        Layout layout = draw();
        Budget forProof(proofBudget(grid), stop);
        Playthrough playthrough(layout, deducer);
        if (playthrough.advance(forProof, hardest) && isWanted(playthrough.hardestUsed())) {
            return Board{std::move(layout), playthrough.hardestUsed()};
        }
        const int settled = grid.tileCount() - playthrough.knowledge().unknownCount();
        budget.spendOnDraw(request.size.mines + settled, proofBudget(grid) - forProof.left());
    }

    while (!budget.isSpent()) {
        Layout layout = draw();
        const std::optional<Logic> grade = repair(layout, hardest, deducer, random, budget);
        if (grade && isWanted(*grade)) {
            return Board{std::move(layout), grade};
        }
    }
    return std::nullopt;
}

} // namespace surefoot::mines

#include "mines/solver/generator.h"

#include "mines/solver/proof.h"
#include "mines/solver/repair.h"

namespace surefoot::mines {
namespace {

/// At every level, more than one draw in twenty is solvable, so this many never all fail.
constexpr int kMostDraws = 2000;

/// Whether enough random boards are solvable for drawing them to pay. It takes in every level.
bool suitsDrawing(BoardSize size) {
    const int tiles = size.grid.tileCount();
    return tiles <= 1024 && size.mines * 100 <= tiles * (tiles <= 512 ? 23 : 20);
}

} // namespace

std::optional<Layout> generate(const BoardRequest& request, Random random,
                               const std::stop_token& stop) {
    const FirstClick firstClick = firstClickIn(request.mode, request.firstClick);
    if (request.size.mines > mostMines(request.size.grid, firstClick, request.start)) {
        return std::nullopt;
    }
    const auto draw = [&] { return randomLayout(request.size, request.start, firstClick, random); };
    if (request.mode != Mode::NoGuess) {
        return draw();
    }

    Deducer deducer;
    if (suitsDrawing(request.size)) {
        for (int drawn = 0; drawn < kMostDraws && !stop.stop_requested(); ++drawn) {
            Layout layout = draw();
            Budget budget(proofBudget(layout.grid()), stop);
            if (Playthrough(layout, deducer).advance(budget)) {
                return layout;
            }
        }
    }

    Layout layout = draw();
    Budget budget(repairBudget(layout.grid()), stop);
    if (repair(layout, deducer, random, budget)) {
        return layout;
    }
    return std::nullopt;
}

} // namespace surefoot::mines

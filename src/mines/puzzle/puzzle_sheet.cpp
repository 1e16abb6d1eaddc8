#include "mines/puzzle/puzzle_sheet.h"

namespace surefoot::mines {

PuzzleSheet::PuzzleSheet(const Puzzle& puzzle) : puzzle_(puzzle), grid_(puzzle.grid()) {
    using enum Total::Kind;
    const Grid board = puzzle.grid();
    const auto countOf = [&](Total::Kind kind) {
        return static_cast<int>(std::ranges::count(puzzle.totals, kind, &Total::kind));
    };
    grid_.width = std::max(countOf(Region), board.width + std::min(1, countOf(Row)));
    grid_.height += std::min(1, countOf(Column)) + std::min(1, countOf(Region));
    ids_.resize(grid_.tileCount());
    for (const int tile : puzzle.tiles.list()) {
        ids_[placeOf(tile)] = tile;
    }
    Totals totals;
    int id = Clue::kFirstTotal;
    int nextRegion = std::max(0, board.width - countOf(Region)) / 2;
    for (const Total& total : puzzle.totals) {
        Remainder counted{(total.tiles & puzzle.mines()).size(), total.tiles.list()};
        const Point first = board.pointOf(counted.tiles.front());
        const Point place = total.kind == Row      ? Point{board.width, first.y}
                            : total.kind == Column ? Point{first.x, board.height}
                                                   : Point{nextRegion++, grid_.height - 1};
        std::ranges::transform(counted.tiles, counted.tiles.begin(),
                               [this](int tile) { return placeOf(tile); });
        ids_[grid_.indexOf(place)] = id++;
        totals[grid_.indexOf(place)] = std::move(counted);
    }
    totals_ = std::make_shared<const Totals>(std::move(totals));
}

int PuzzleSheet::placeOf(int id) const {
    return id < Clue::kFirstTotal ? grid_.indexOf(puzzle_.grid().pointOf(id))
                                  : static_cast<int>(std::ranges::find(ids_, id) - ids_.begin());
}

Position PuzzleSheet::positionOf(const PuzzleState& state) const {
    Position position({grid_, puzzle_.layout.mineCount()});
    for (int place = 0; place < grid_.tileCount(); ++place) {
        const int id = ids_[place].value_or(Clue::kFirstTotal);
        if (id >= Clue::kFirstTotal) {
            position.open(place, 0);
        } else if (state.opened().contains(id)) {
            position.open(place, puzzle_.mute.contains(id) ? 0 : puzzle_.layout.number(id));
        } else if (state.flagged().contains(id) || state.isSolved()) {
            position.flag(place);
        }
    }
    return position;
}

Hint PuzzleSheet::hintOf(const ShortStep& step, const Position& position) const {
    const ProvedTiles proved(position, withFlagsAsMines(position).tilesWith(Fact::Mine), {},
                             totals_);
    Deduction deduction;
    for (const int id : step.clues) {
        if (id == Clue::kCount) {
            deduction.usesMineCount = true;
        } else {
            deduction.clues.push_back(placeOf(id));
        }
    }
    const int tile = placeOf(step.tiles.list().front());
    (step.areMines ? deduction.mines : deduction.safe) = {tile};
    Hint hint = hintFor(deduction, tile, proved);
    // The patterns are named for boards on which every open tile is a number.
    if (!puzzle_.mute.isEmpty() || !totals_->empty() || puzzle_.tiles.size() < grid_.tileCount()) {
        hint.naming = Naming{{hint.naming->idea.family}};
    }
    addProof(hint, position);
    return hint;
}

} // namespace surefoot::mines

#include "mines/view/annotations.h"

#include "mines/coach/hint_drawing.h"

namespace surefoot::mines {
namespace {

using Sign = Annotations::Sign;

constexpr QColor kClueColour(0xff, 0xe0, 0x30);

void addClues(Annotations& notes, const Hint& hint, const Position& position) {
    for (const int clue : hint.clues) {
        notes.marks.push_back({clue, kClueColour});
        notes.lit.push_back(clue);
        position.grid().forEachNeighbour(clue, [&](int tile) {
            if (!position.isOpen(tile)) {
                notes.lit.push_back(tile);
            }
        });
    }
}

void addAnswer(Annotations& notes, const Hint& hint, const Position& position) {
    const Annotations::Mark answers[] = {
        {hint.tile, colourOf(Judgement::Proved), Sign::Safe},
        {hint.tile, colourOf(Judgement::CertainMine), Sign::Mine},
        {hint.tile, colourOf(Judgement::ForcedGuess), Sign::Guess}};
    notes.marks.insert(notes.marks.begin(), answers[static_cast<int>(hint.kind)]);
    notes.lit.push_back(hint.tile);
    if (hint.wrongFlag && hint.wrongFlag != hint.tile) {
        notes.marks.push_back({*hint.wrongFlag, colourOf(Judgement::CertainMine)});
        notes.lit.push_back(*hint.wrongFlag);
    }
    if (const std::optional<Refutation> refutation = refutationOf(hint, position)) {
        for (const Refutation::Step& step : refutation->steps) {
            notes.marks.push_back(
                {step.tile, {}, step.mine ? Sign::SupposedMine : Sign::SupposedSafe});
            notes.arrows.emplace_back(step.clue, step.tile);
        }
        notes.marks.push_back({refutation->brokenClue, colourOf(Judgement::CertainMine)});
    }
}

void addSafeTile(Annotations& notes, const ReviewedMove& move, Grid grid) {
    if (move.hadSafeTile) {
        notes.marks.push_back(
            {grid.indexOf(*move.safestTile), colourOf(Judgement::Proved), Sign::Safe});
    }
}

} // namespace

QColor colourOf(Judgement judgement) {
    constexpr QRgb kColours[] = {0x2b8cf0, 0xd98ab8, 0xf5a800, 0xe0431b};
    return kColours[static_cast<int>(judgement)];
}

Annotations annotationsOf(const MinesModel& model, const Coach& coach,
                          const ReviewSession& review) {
    const Position& position = model.game().position();
    Annotations notes;
    // A hint has the board to itself: the odds would give its answer away, and crowd its drawing.
    if (coach.hint()) {
        addClues(notes, *coach.hint(), position);
        if (coach.hintStep() == Coach::Step::Answer) {
            addAnswer(notes, *coach.hint(), position);
        }
        return notes;
    }
    notes.odds = coach.odds();
    if (review.isOpen() && model.isLookingBack()) {
        const ReviewedMove& move = review.moves()[review.step()];
        const Point tile = model.record().moves()[move.move].tile;
        notes.marks.push_back({position.grid().indexOf(tile), colourOf(move.judgement)});
        addSafeTile(notes, move, position.grid());
    } else if (review.losingMove() && model.game().isOver()) {
        addSafeTile(notes, *review.losingMove(), position.grid());
    }
    return notes;
}

} // namespace surefoot::mines

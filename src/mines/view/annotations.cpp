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
        position.grid().forEachNeighbour(clue, [&](int tile) { notes.lit.push_back(tile); });
    }
}

void addRefutation(Annotations& notes, const Refutation& refutation) {
    char letter = 'A' - 1;
    int lastClue = -1;
    for (const Refutation::Step& step : refutation.steps) {
        if (std::exchange(lastClue, step.clue) != step.clue && letter < 'Z') {
            notes.marks.push_back({.tile = step.clue, .badge = ++letter});
        }
        notes.marks.push_back({step.tile, {}, step.mine ? Sign::SupposedMine : Sign::SupposedSafe});
        notes.arrows.emplace_back(step.clue, step.tile);
    }
    notes.marks.push_back(
        {refutation.brokenClue, colourOf(Judgement::CertainMine), Sign::None, '!'});
}

Annotations::Mark answerMarkOf(const Hint& hint) {
    switch (hint.kind) {
    case Hint::Kind::Open:
        return {hint.tile, colourOf(Judgement::Proved), Sign::Safe};
    case Hint::Kind::Flag:
        return {hint.tile, colourOf(Judgement::CertainMine), Sign::Mine};
    case Hint::Kind::Guess:
        break;
    }
    return {hint.tile, colourOf(Judgement::ForcedGuess), Sign::Guess};
}

void addAnswer(Annotations& notes, const Hint& hint, const Position& position) {
    Annotations::Mark answer = answerMarkOf(hint);
    if (const std::optional<Refutation> refutation = refutationOf(hint, position)) {
        addRefutation(notes, *refutation);
        answer.sign = hint.kind == Hint::Kind::Open ? Sign::SupposedMine : Sign::SupposedSafe;
        answer.badge = '?';
    }
    if (hint.clues.size() == 2 && !hint.usesMineCount) {
        for (const int tile :
             remainderOf(hint.clues[0], position, givenMinesOf(hint, position.grid())).tiles) {
            if (position.grid().areNeighbours(tile, hint.clues[1])) {
                notes.marks.push_back({tile, {}, Sign::Shared});
            }
        }
    }
    if (hint.wrongFlag && hint.wrongFlag != hint.tile) {
        notes.marks.push_back({*hint.wrongFlag, {}, Sign::WrongFlag});
    } else if (hint.overflagged) {
        notes.marks.push_back(
            {*hint.overflagged, colourOf(Judgement::CertainMine), Sign::None, '!'});
    }
    notes.marks.insert(notes.marks.begin(), answer);
    for (const Annotations::Mark& mark : notes.marks) {
        notes.lit.push_back(mark.tile);
    }
}

void addBetterTile(Annotations& notes, const ReviewedMove& move, Grid grid) {
    if (move.hadSafeTile) {
        notes.marks.push_back(
            {grid.indexOf(*move.safestTile), colourOf(Judgement::Proved), Sign::Safe});
    } else if (move.wasNeedlesslyRisky()) {
        notes.marks.push_back(
            {grid.indexOf(*move.safestTile), colourOf(Judgement::Proved), Sign::Guess});
    }
}

} // namespace

QColor colourOf(Judgement judgement) {
    switch (judgement) {
    case Judgement::Proved:
        return 0x2b8cf0;
    case Judgement::ForcedGuess:
        return 0xd98ab8;
    case Judgement::NeedlessGuess:
        return 0xf5a800;
    case Judgement::CertainMine:
        break;
    }
    return 0xe0431b;
}

Annotations annotationsOf(const MinesModel& model, const Coach& coach,
                          const ReviewSession& review) {
    const Position& position = model.game().position();
    Annotations notes;
    // Shows a hint alone: the odds would give its answer away, and crowd its drawing.
    if (coach.hint()) {
        addClues(notes, *coach.hint(), position);
        if (coach.hintStep() == Coach::Step::Answer) {
            addAnswer(notes, *coach.hint(), position);
        }
        return notes;
    }
    notes.odds = coach.odds();
    if (review.moveInQuestion() != nullptr) {
        const ReviewedMove& move = *review.moveInQuestion();
        const Point tile = model.record().moves()[move.move].tile;
        const int index = position.grid().indexOf(tile);
        const bool hit =
            model.record().hasExploded(index) && move.move + 1 == model.record().moves().size();
        notes.marks.push_back({index, colourOf(move.judgement), hit ? Sign::Mine : Sign::Played});
        addBetterTile(notes, move, position.grid());
    } else if (review.losingMove() && model.game().isOver()) {
        addBetterTile(notes, *review.losingMove(), position.grid());
    }
    return notes;
}

} // namespace surefoot::mines

#include "mines/view/annotations.h"

namespace surefoot::mines {
namespace {

using Sign = Annotations::Sign;

void lightClues(Annotations& notes, const Hint& hint, const Position& position) {
    const ProvedTiles clues(position, {}, {}, hint.totals);
    for (const int clue : hint.clues) {
        notes.lit.push_back(clue);
        clues.forEachTileOf(clue, [&](int tile) {
            if (!clues.isTotal(tile)) { // One may stand where a neighbour would.
                notes.lit.push_back(tile);
            }
        });
    }
}

void ring(Annotations& notes, const std::vector<int>& numbers) {
    for (const int number : numbers) {
        notes.marks.push_back({number, kClueColour});
    }
}

void addGroup(Annotations& notes, const Hint& hint, int place, bool filled) {
    const ProofStep& step = hint.steps[place];
    const QString bound = step.least == step.most ? QString("=%1").arg(step.most)
                          : step.least == 0       ? QString("≤%1").arg(step.most)
                                                  : QString("≥%1").arg(step.least);
    const auto outlines = std::ranges::count(notes.groups, false, &Annotations::Group::isFilled);
    notes.groups.push_back({step.tiles, letterOf(hint.steps, place), bound, filled,
                            filled ? 0 : static_cast<int>(outlines)});
}

/// Draws a whole as an outline, and its parts as filled tiles.
void addStep(Annotations& notes, const Hint& hint, int place) {
    using enum ProofStep::Source;
    const ProofStep& step = hint.steps[place];
    for (const int from : step.from) {
        addGroup(notes, hint, from,
                 step.source == Shared ? from == step.from.back()
                                       : step.source == Sum || from != step.from.front());
    }
    if (place + 1 < hint.pageCount()) {
        addGroup(notes, hint, place, step.source != Sum && step.source != Count);
    } else {
        if (step.source != Rest && step.source != Shared &&
            hint.steps.size() > 1) { // Its words name it.
            addGroup(notes, hint, place, false);
        }
        for (const int tile : step.tiles) {
            notes.marks.push_back({tile, {}, step.most == 0 ? Sign::Safe : Sign::Mine});
        }
    }
    if (step.source == Number) {
        ring(notes, {step.clue});
    }
}

void addCase(Annotations& notes, const Supposition& supposed) {
    const auto signOf = [](const Supposition::Mark& mark) {
        return mark.mine ? Sign::SupposedMine : Sign::SupposedSafe;
    };
    for (const Supposition::Mark& mark : supposed.supposed) {
        notes.marks.push_back({mark.tile, {}, signOf(mark), '?'});
    }
    char letter = 'A' - 1;
    std::optional<int> lastClue;
    for (const Supposition::Mark& mark : supposed.forced) {
        notes.marks.push_back({mark.tile, {}, signOf(mark)});
        if (mark.clue) {
            if (std::exchange(lastClue, mark.clue) != mark.clue && letter < 'Z') {
                notes.marks.push_back({.tile = *mark.clue, .badge = ++letter});
            }
            notes.arrows.emplace_back(*mark.clue, mark.tile);
        }
    }
    ring(notes, supposed.demanding);
    if (supposed.brokenClue) {
        notes.marks.push_back(
            {*supposed.brokenClue, colourOf(Judgement::CertainMine), Sign::None, '!'});
    }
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

/// Marks what the hint takes as known, and what earlier hints of the same explanation have proved.
void addGiven(Annotations& notes, const Coach& coach, const Position& position) {
    const Hint& hint = *coach.hint();
    std::vector<int> mines = hint.flags;
    std::vector<int> safe = hint.cleared;
    for (auto earlier = coach.proof().begin(); earlier->tile != hint.tile; ++earlier) {
        (earlier->kind == Hint::Kind::Flag ? mines : safe).push_back(earlier->tile);
    }
    for (const int tile : mines) {
        if (!position.isFlagged(tile)) {
            notes.marks.push_back({tile, {}, Sign::Mine});
        }
    }
    for (const int tile : safe) {
        notes.marks.push_back({tile, {}, Sign::Safe});
    }
}

void addConclusion(Annotations& notes, const Hint& hint) {
    if (hint.naming && hint.naming->idea.pattern) {
        for (const Naming::Number& number : hint.naming->numbers) {
            ring(notes, {number.tile});
        }
    }
    if (hint.wrongFlag && hint.wrongFlag != hint.tile) {
        notes.marks.push_back({*hint.wrongFlag, {}, Sign::WrongFlag});
    } else if (hint.overflagged) {
        notes.marks.push_back(
            {*hint.overflagged, colourOf(Judgement::CertainMine), Sign::None, '!'});
    }
}

} // namespace

Annotations annotationsOf(const Coach& coach, const Position& position) {
    const Hint& hint = *coach.hint();
    Annotations notes;
    lightClues(notes, hint, position);
    if (coach.hintStep() != Coach::Step::Answer) {
        ring(notes, hint.clues);
        return notes;
    }
    const int page = coach.pageOfHint();
    const bool concludes = page + 1 == hint.pageCount();
    Annotations::Mark answer = answerMarkOf(hint);
    if (!concludes || !hint.cases.empty()) {
        answer.sign = Sign::None;
    }
    notes.marks.push_back(answer);
    notes.lit.push_back(hint.tile);
    if (const int goal = coach.lastHint().tile; goal != hint.tile) {
        notes.marks.push_back({goal, colourOf(Judgement::ForcedGuess), Sign::None, '?'});
    }
    addGiven(notes, coach, position);
    if (!hint.steps.empty()) {
        addStep(notes, hint, page);
    } else if (!hint.cases.empty()) {
        addCase(notes, hint.cases[page]);
    } else {
        ring(notes, hint.clues);
    }
    if (!notes.groups.empty()) { // Its line would be taken for another group.
        notes.lit.clear();
    }
    if (concludes) {
        addConclusion(notes, hint);
    }
    return notes;
}

} // namespace surefoot::mines

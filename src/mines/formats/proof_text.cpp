#include "mines/formats/proof_text.h"

#include "mines/formats/idea_names.h"
#include "runtime/languages.h"

namespace surefoot::mines {

ProofText::ProofText(const Hint& hint, const Position& position, PlaceText placeOf)
    : hint_(hint),
      position_(position),
      given_(position, hint.flags, hint.cleared, hint.totals),
      placeOf_(std::move(placeOf)) {}

QString ProofText::page(int place) const {
    if (hint_.clues.size() + (hint_.usesMineCount ? 1 : 0) == 1) {
        return singleStep();
    }
    if (hint_.steps.empty() && hint_.cases.empty()) {
        return tr("The proof is too long to show: it takes trying every layout that fits.");
    }
    return (hint_.steps.empty() ? supposition(place) : step(place)).join(' ');
}

QString ProofText::pattern() const {
    if (!hint_.naming || !hint_.naming->idea.pattern || hint_.clues.empty() ||
        hint_.naming->idea.family == Family::OneNumber) {
        return {};
    }
    QStringList shown;
    QStringList reduced;
    for (const auto& [tile, subtracted] : hint_.naming->numbers) {
        shown << QString::number(position_.number(tile));
        reduced << QString::number(position_.number(tile) - subtracted);
    }
    const QString name = tr("Players call this “%1”.").arg(IdeaNames::of(hint_.naming->idea));
    return shown == reduced
               ? name
               : tr("Subtract the known mines, and %1 acts as %2.")
                         .arg(keptInOrder(shown.join('-')), keptInOrder(reduced.join('-'))) +
                     ' ' + name;
}

QString ProofText::singleStep() const {
    const bool mines = hint_.kind == Hint::Kind::Flag;
    if (hint_.usesMineCount) {
        return mines ? tr("The mine count decides: there are just as many mines as unopened tiles.")
                     : tr("The mine count decides: no mine is left to find, so every other tile is "
                          "safe.");
    }
    const int shown = given_.numberOf(hint_.clues.front());
    if (given_.isTotal(hint_.clues.front())) {
        return mines ? tr("This total needs all its unopened tiles, so each is a mine.")
                     : tr("This total has all its mines, so its other tiles are safe.");
    }
    if (shown == 0) {
        return tr("A blank tile touches no mines, so every tile around it is safe.");
    }
    if (!mines) {
        return tr("This %n already touches its %n mine(s), so its other tiles are safe.", nullptr,
                  shown);
    }
    return hint_.cleared.empty()
               ? tr("This %n touches only %n unopened tile(s), so each is a mine.", nullptr, shown)
               : tr("Leave out the tiles that are proved safe, and this %n touches only %n "
                    "tile(s). So each is a mine.",
                    nullptr, shown);
}

QStringList ProofText::step(int place) const {
    const ProofStep& step = hint_.steps[place];
    QStringList sentences;
    switch (step.source) {
    case ProofStep::Source::Number:
        sentences = numberStep(place);
        break;
    case ProofStep::Source::Count:
        sentences << tr("%Ln mine(s) are left on the whole board.", nullptr,
                        given_.remainderOfCount().mines)
                  << tr("Group %1 is every tile that is still in doubt.").arg(group(place));
        break;
    case ProofStep::Source::Part:
        sentences << recalled(step.from[0])
                  << outside(hint_.steps[step.from[0]].size() - step.size(), place)
                  << concluded(place);
        break;
    case ProofStep::Source::Sum:
        sentences
            << recalled(step.from[0]) << recalled(step.from[1])
            << tr("They do not overlap, and together they make group %1.").arg(newGroup(place))
            << concluded(place);
        break;
    case ProofStep::Source::Shared:
        return {recalled(step.from[0]), recalled(step.from[1]), recalled(step.from[2]),
                tr("Each tile of group %3 is in group %1 or %2. A mine on any other tile that "
                   "those two share would use up one from each, and leave too few for group %3. So "
                   "those tiles are safe.")
                    .arg(group(step.from[0]), group(step.from[1]), group(step.from[2]))};
    case ProofStep::Source::Rest:
        return restStep(place);
    }
    if (step.isDecided()) {
        sentences << (step.most == 0 ? tr("Every tile of it is safe.")
                                     : tr("Every tile of it is a mine."));
    }
    return sentences;
}

QStringList ProofText::numberStep(int place) const {
    const ProofStep& step = hint_.steps[place];
    const Remainder rest = given_.remainderOf(step.clue);
    const int known = given_.numberOf(step.clue) - rest.mines;
    const QString need =
        known == 0
            ? tr("This %1 needs %n mine(s).", nullptr, rest.mines).arg(number(step.clue))
            : tr("This %1 already touches %n known mine(s), so it acts as a %2.", nullptr, known)
                  .arg(number(step.clue), QString::number(rest.mines));
    const int others = static_cast<int>(rest.tiles.size()) - step.size();
    if (others == 0) {
        return {need, tr("So its tiles, group %1, hold exactly %n mine(s).", nullptr, step.most)
                          .arg(newGroup(place))};
    }
    if (step.least == 0) {
        return {need, tr("Group %1 is some of its tiles, so it holds at most %n mine(s).", nullptr,
                         step.most)
                          .arg(newGroup(place))};
    }
    return {need, outside(others, place), concluded(place)};
}

QStringList ProofText::restStep(int place) const {
    const ProofStep& step = hint_.steps[place];
    const ProofStep& whole = hint_.steps[step.from[0]];
    const bool findsMines = step.least > 0 && step.most == step.size();
    QStringList sentences{recalled(step.from[0])};
    for (const int from : std::span(step.from).subspan(1)) {
        const ProofStep& part = hint_.steps[from];
        const bool isExact = part.least == part.most && notAmong(part.tiles, whole.tiles).empty();
        //: %L2 is a count of mines.
        sentences << (isExact      ? tr("Group %1 accounts for %L2.")
                      : findsMines ? tr("Group %1 accounts for at most %L2.")
                                   : tr("Group %1 accounts for at least %L2."))
                         .arg(group(from))
                         .arg(isExact || findsMines ? part.most : part.least);
    }
    if (!step.isDecided()) {
        return sentences
               << tr("The rest of group %1 is group %2.").arg(group(step.from[0]), newGroup(place))
               << concluded(place);
    }
    sentences << (findsMines
                      ? tr("That leaves %Ln mine(s) for the %Ln other tile(s) of group %1, so each "
                           "is a mine.",
                           nullptr, step.size())
                      : tr("That leaves none, so the %Ln other tile(s) of group %1 are safe.",
                           nullptr, step.size()))
                     .arg(group(step.from[0]));
    if (place + 1 < hint_.pageCount()) {
        sentences << tr("Call that group %1.").arg(newGroup(place));
    }
    return sentences;
}

QStringList ProofText::supposition(int place) const {
    const Supposition& supposed = hint_.cases[place];
    const bool safe = hint_.kind == Hint::Kind::Open;
    QStringList sentences{safe ? tr("Suppose this tile were a mine.")
                               : tr("Suppose this tile were safe.")};
    if (placeOf_) {
        for (const Supposition::Mark& mark : std::span(supposed.supposed).subspan(1)) {
            sentences << (mark.mine ? tr("Suppose too that %1 is a mine.")
                                    : tr("Suppose too that %1 is safe."))
                             .arg(placeOf_(mark.tile));
        }
        for (const Supposition::Mark& mark : supposed.forced) {
            sentences << (mark.mine ? tr("The %1 then makes %2 a mine.")
                                    : tr("The %1 then makes %2 safe."))
                             //: Fills %1 of "The %1 then makes…", where otherwise a number and its
                             //: place stand.
                             .arg(mark.clue ? number(*mark.clue) : tr("mine count"),
                                  placeOf_(mark.tile));
        }
    } else {
        if (supposed.supposed.size() > 1) {
            sentences << tr("Suppose the other tiles marked “?” as they are drawn.");
        }
        if (!supposed.forced.empty()) {
            sentences << tr("The lettered numbers then force the dotted marks in turn.");
        }
    }
    sentences << breach(supposed);
    if (place + 1 == hint_.pageCount()) {
        sentences << (safe ? tr("No way is left for it to be a mine, so it is safe.")
                           : tr("No way is left for it to be safe, so it is a mine."));
    }
    return sentences;
}

QString ProofText::breach(const Supposition& supposed) const {
    if (!supposed.brokenClue) {
        return supposed.tooManyMines
                   ? tr("That takes more mines than are left.")
                   : tr("That leaves too little room for the mines that are left.");
    }
    const QString broken = number(*supposed.brokenClue) + (placeOf_ ? "" : " (!)");
    return (supposed.tooManyMines ? tr("That gives the %1 too many mines.")
                                  : tr("That gives the %1 too few mines."))
        .arg(broken);
}

QString ProofText::recalled(int place) const {
    const ProofStep& step = hint_.steps[place];
    return (step.least == step.most ? tr("Group %1 holds exactly %Ln mine(s).", nullptr, step.most)
            : step.least == 0       ? tr("Group %1 holds at most %Ln mine(s).", nullptr, step.most)
                              : tr("Group %1 holds at least %Ln mine(s).", nullptr, step.least))
        .arg(group(place));
}

QString ProofText::concluded(int place) const {
    const ProofStep& step = hint_.steps[place];
    return (step.least == step.most
                ? tr("So group %1 holds exactly %Ln mine(s).", nullptr, step.most)
            : step.least == 0 ? tr("So group %1 holds at most %Ln mine(s).", nullptr, step.most)
                              : tr("So group %1 holds at least %Ln mine(s).", nullptr, step.least))
        .arg(group(place));
}

QString ProofText::outside(int count, int place) const {
    return tr("Only %Ln of its tiles lie(s) outside group %1.", nullptr, count)
        .arg(newGroup(place));
}

QString ProofText::group(int place) const {
    return QChar(letterOf(hint_.steps, place));
}

QString ProofText::newGroup(int place) const {
    constexpr int kMostListed = 10;
    if (!placeOf_) {
        return group(place);
    }
    QStringList places;
    const ProofStep& step = hint_.steps[place];
    for (const int tile : std::span(step.tiles).first(std::min(kMostListed, step.size()))) {
        places << placeOf_(tile);
    }
    return group(place) + " (" + places.join("; ") + (step.size() > kMostListed ? "; …)" : ")");
}

QString ProofText::number(int tile) const {
    const QString shown = QString::number(given_.numberOf(tile));
    //: A number on the board, and its place.
    return placeOf_ ? tr("%1 (at %2)").arg(shown, placeOf_(tile)) : shown;
}

} // namespace surefoot::mines

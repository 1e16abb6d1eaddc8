#include "mines/formats/explanations.h"

#include "mines/formats/proof_text.h"
#include "mines/formats/size_text.h"

#include <QLocale>

#include <algorithm>

namespace surefoot::mines {
namespace {

/// A number that needs a mine on every neighbour conflicts by itself once one of them is open.
/// Either may be the mistake, so the lowest such neighbour is named too.
std::vector<int> numbersToName(const Conflict& conflict, const Position& position) {
    if (conflict.usesMineCount || conflict.clues.size() != 1) {
        return conflict.clues;
    }
    const int clue = conflict.clues.front();
    int neighbours = 0;
    std::vector<int> open;
    position.grid().forEachNeighbour(clue, [&](int tile) {
        ++neighbours;
        if (position.isOpen(tile)) {
            open.push_back(tile);
        }
    });
    if (open.empty() || position.number(clue) != neighbours) {
        return conflict.clues;
    }
    return {clue, std::ranges::min(open, {}, [&](int tile) { return position.number(tile); })};
}

} // namespace

QString Explain::chance(double mineChance, bool exact) {
    const double percent = std::clamp(mineChance * 100, 0.1, 99.9);
    if (!exact) {
        return tr("about %L1%").arg(std::clamp(qRound(percent), 1, 99));
    }
    QString figure = tr("%1%").arg(QLocale().toString(qRound(percent * 10) / 10.0));
    if (percent == mineChance * 100) {
        return figure;
    }
    return (percent < 1 ? '<' : '>') + figure;
}

QString Explain::logic(Logic logic) {
    switch (logic) {
    case Logic::OneNumber:
        return tr("One number");
    case Logic::TwoNumbers:
        return tr("Two numbers");
    case Logic::Chain:
        return tr("Longer chains");
    case Logic::MineCount:
        break;
    }
    return tr("Mine count");
}

QString Explain::whereToLook(const Hint& hint) {
    const auto clues = static_cast<int>(hint.clues.size());
    if (hint.kind == Hint::Kind::Guess) {
        return hint.exact ? tr("No tile is provably safe, so you will have to guess.")
                          : tr("No safe tile was found, but this position is too tangled to be "
                               "sure that there is none.");
    }
    if (hint.usesMineCount) {
        return clues == 0 ? tr("Look at how many mines are left.")
                          : tr("Look at the %Ln lit number(s), and at how many mines are left.",
                               nullptr, clues);
    }
    return clues == 1 ? tr("Look at the lit number and the tiles around it.")
                      : tr("Look at the %Ln lit number(s) together.", nullptr, clues);
}

QString Explain::headline(const Hint& hint) {
    if (hint.kind == Hint::Kind::Guess) {
        return tr("The best guess");
    }
    if (hint.kind == Hint::Kind::Flag) {
        return tr("This tile is a mine");
    }
    return hint.wrongFlag == hint.tile ? tr("This flag is wrong") : tr("This tile is safe");
}

QString Explain::reason(const Hint& hint, const Position& position, Medium medium) {
    QStringList pages;
    for (int place = 0; place < hint.pageCount(); ++place) {
        pages << page(hint, place, position,
                      medium == Medium::Text ? coordinatesOn(position.grid()) : nullptr);
    }
    return pages.join(' ');
}

ProofText::PlaceText Explain::coordinatesOn(Grid grid) {
    return [grid](int tile) { return pointText(grid.pointOf(tile)); };
}

QString Explain::page(const Hint& hint, int place, const Position& position,
                      const ProofText::PlaceText& placeOf) {
    const ProofText proof(hint, position, placeOf);
    QStringList sentences;
    if (hint.kind == Hint::Kind::Guess) {
        sentences << whereToLook(hint)
                  << tr("This tile is the best guess: its chance of a mine is %1.")
                         .arg(chance(hint.mineChance, hint.exact));
    } else {
        sentences << proof.page(place);
    }
    if (place + 1 == hint.pageCount()) {
        sentences << proof.pattern() << flagFault(hint, placeOf);
    }
    sentences.removeAll(QString());
    return sentences.join(' ');
}

QString Explain::flagFault(const Hint& hint, const ProofText::PlaceText& placeOf) {
    if (hint.wrongFlag == hint.tile) {
        return tr("The flag on it is wrong.");
    }
    if (hint.wrongFlag) {
        return placeOf ? tr("Also, the flag at %1 is wrong.").arg(placeOf(*hint.wrongFlag))
                       : tr("Also, the crossed-out flag is wrong.");
    }
    if (hint.overflagged) {
        return placeOf ? tr("Also, the number at %1 has too many flags.")
                             .arg(placeOf(*hint.overflagged))
                       : tr("Also, the number marked “!” has too many flags.");
    }
    return {};
}

QString Explain::conflict(const Conflict& conflict, const Position& position) {
    constexpr std::size_t kMostNamed = 12;
    const std::vector<int> clues = numbersToName(conflict, position);
    QStringList named;
    for (const int clue : std::span(clues).first(std::min(kMostNamed, clues.size()))) {
        named << tr("the %1 at %2")
                     .arg(position.number(clue))
                     .arg(pointText(position.grid().pointOf(clue)));
    }
    if (clues.size() > kMostNamed) {
        named << tr("%Ln more number(s)", nullptr, static_cast<int>(clues.size() - kMostNamed));
    }
    if (conflict.usesMineCount) {
        named << tr("the count of %Ln mine(s)", nullptr, position.size().mines);
    }
    return tr("The position is impossible: no layout fits %1.")
        .arg(QLocale().createSeparatedList(named));
}

QString Explain::judgement(Judgement judgement) {
    switch (judgement) {
    case Judgement::Proved:
        return tr("Proved");
    case Judgement::ForcedGuess:
        return tr("Forced guess");
    case Judgement::NeedlessGuess:
        return tr("Needless guess");
    case Judgement::CertainMine:
        break;
    }
    return tr("Certain mine");
}

QString Explain::move(const ReviewedMove& move) {
    const QString taken = chance(move.mineChance, move.exact);
    const QString lowest = chance(move.lowestChance, move.exact);
    const QString flag = move.hadWrongFlag ? ' ' + tr("The flag on it is wrong.") : QString();
    switch (move.judgement) {
    case Judgement::Proved:
        return tr("This move could not hit a mine.");
    case Judgement::ForcedGuess:
        return (move.exact ? tr("No tile was provably safe.") : tr("No safe tile was found.")) +
               ' ' +
               (taken == lowest
                    ? tr("Your risk of %1 was the lowest there was.").arg(taken)
                    : tr("Your risk was %1, and the lowest was %2.").arg(taken, lowest));
    case Judgement::NeedlessGuess:
        return tr("You took a risk of %1, but the ticked tile was safe.").arg(taken) + flag;
    case Judgement::CertainMine:
        break;
    }
    return move.hadSafeTile ? tr("That was provably a mine, and the ticked tile was safe.") + flag
                            : tr("That was provably a mine.");
}

QString Explain::loss(const ReviewedMove& lost) {
    QString verdict = tr("It was not bad luck.");
    if (lost.judgement == Judgement::ForcedGuess) {
        verdict = lost.wasNeedlesslyRisky() ? tr("Partly bad luck.") : tr("Bad luck.");
    }
    return verdict + ' ' + move(lost);
}

QString Explain::move(const StudiedMove& studied) {
    return studied.meant ? tr("The ticked tile beside it was proved safe, and was probably the one "
                              "that you meant.")
                         : move(static_cast<const ReviewedMove&>(studied));
}

QString Explain::loss(const StudiedMove& lost) {
    return lost.meant ? tr("A slip of the hand.") + ' ' + move(lost)
                      : loss(static_cast<const ReviewedMove&>(lost));
}

QString Explain::judgement(const StudiedMove& studied) {
    return studied.meant ? tr("Slip of the hand") : judgement(studied.judgement);
}

} // namespace surefoot::mines

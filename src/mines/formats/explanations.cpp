#include "mines/formats/explanations.h"

#include "mines/coach/hint_drawing.h"
#include "mines/coach/pattern.h"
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
    QStringList sentences;
    if (hint.kind == Hint::Kind::Guess) {
        sentences << whereToLook(hint)
                  << tr("This tile is the best guess: its chance of a mine is %1.")
                         .arg(chance(hint.mineChance, hint.exact));
    } else if (hint.usesMineCount) {
        sentences << mineCount(hint, position);
    } else if (hint.clues.size() <= 2) {
        sentences << (hint.clues.size() == 1 ? oneNumber(hint, position)
                                             : twoNumbers(hint, position));
    } else {
        sentences << chain(hint, position, medium);
    }

    const bool drawn = medium == Medium::Drawing;
    const auto placeOf = [&](int tile) { return pointText(position.grid().pointOf(tile)); };
    if (hint.wrongFlag == hint.tile) {
        sentences << tr("The flag on it is wrong.");
    } else if (hint.wrongFlag) {
        sentences << (drawn ? tr("Also, the crossed-out flag is wrong.")
                            : tr("Also, the flag at %1 is wrong.").arg(placeOf(*hint.wrongFlag)));
    } else if (hint.overflagged) {
        sentences << (drawn ? tr("Also, the number marked “!” has too many flags.")
                            : tr("Also, the number at %1 has too many flags.")
                                  .arg(placeOf(*hint.overflagged)));
    }
    return sentences.join(' ');
}

QString Explain::oneNumber(const Hint& hint, const Position& position) {
    const int number = position.number(hint.clues.front());
    if (hint.kind == Hint::Kind::Flag) {
        return tr("This %n touches only %n unopened tile(s), so each is a mine.", nullptr, number);
    }
    return number == 0 ? tr("A blank tile touches no mines, so every tile around it is safe.")
                       : tr("This %n already touches its %n mine(s), so its other tiles are safe.",
                            nullptr, number);
}

// The first clue is the one beside the tile.
QString Explain::twoNumbers(const Hint& hint, const Position& position) {
    const std::vector<bool> given = givenMinesOf(hint, position.grid());
    const int beside = remainderOf(hint.clues[0], position, given).mines;
    const int other = remainderOf(hint.clues[1], position, given).mines;
    QString text =
        (hint.kind == Hint::Kind::Open
             ? tr("The tiles that both numbers touch must hold %n mine(s). That is all that the %1 "
                  "beside this tile still needs, so this tile is safe.",
                  nullptr, beside)
             : tr("The tiles that both numbers touch can hold only %n mine(s). So the %1 beside "
                  "this tile needs a mine on each of its other tiles.",
                  nullptr, other))
            .arg(position.number(hint.clues[0]));

    const QString pattern = QString::fromStdString(patternOf(hint, position));
    if (pattern.isEmpty()) {
        return text;
    }
    const QString naming = pattern.size() > 3 ? tr("They are part of the %1 pattern.")
                           : hint.flags.empty()
                               ? tr("This is the %1 pattern.")
                               : tr("Subtract their flags, and this is the %1 pattern.");
    return text + ' ' + naming.arg(pattern);
}

QString Explain::chain(const Hint& hint, const Position& position, Medium medium) {
    const auto clues = static_cast<int>(hint.clues.size());
    const bool safe = hint.kind == Hint::Kind::Open;
    const std::optional<Refutation> refutation = refutationOf(hint, position);
    if (refutation && medium == Medium::Drawing) {
        const QString outcome = refutation->tooManyMines
                                    ? tr("The lettered numbers then force the dotted marks in "
                                         "turn, and the %1 marked “!” gets too many mines.")
                                    : tr("The lettered numbers then force the dotted marks in "
                                         "turn, and the %1 marked “!” gets too few mines.");
        return (safe ? tr("Suppose it were a mine.") : tr("Suppose it were safe.")) + ' ' +
               outcome.arg(position.number(refutation->brokenClue));
    }
    return safe ? tr("Every way to meet these %Ln number(s) at once leaves this tile safe.",
                     nullptr, clues)
                : tr("Every way to meet these %Ln number(s) at once puts a mine on this tile.",
                     nullptr, clues);
}

QString Explain::mineCount(const Hint& hint, const Position& position) {
    const int left = position.size().mines - static_cast<int>(hint.flags.size());
    if (hint.kind == Hint::Kind::Flag) {
        return tr("The mine count decides: there are just as many mines as unopened tiles.");
    }
    if (hint.clues.empty()) {
        return tr("The mine count decides: no mine is left to find, so every other tile is safe.");
    }
    const Grid grid = position.grid();
    const bool touchesClue = std::any_of(hint.clues.begin(), hint.clues.end(), [&](int clue) {
        return grid.areNeighbours(clue, hint.tile);
    });
    return touchesClue ? tr("The mine count decides: if this tile were a mine, the numbers could "
                            "not be met with exactly the %Ln mine(s) left.",
                            nullptr, left)
                       : tr("The mine count decides: the tiles around these numbers must hold all "
                            "%Ln mine(s) left, so this tile is safe.",
                            nullptr, left);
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
    QString verdict = tr("Not bad luck.");
    if (lost.judgement == Judgement::ForcedGuess) {
        verdict = lost.wasNeedlesslyRisky() ? tr("Partly bad luck.") : tr("Bad luck.");
    }
    return verdict + ' ' + move(lost);
}

} // namespace surefoot::mines

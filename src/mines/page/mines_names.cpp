#include "mines/page/mines_names.h"

#include "mines/formats/explanations.h"
#include "mines/formats/idea_names.h"
#include "mines/formats/provenance.h"
#include "mines/page/mines_settings.h"
#include "mines/records/entries.h"

#include <QLocale>

namespace surefoot::mines {

QString MinesNames::of(Level level) {
    switch (level) {
    case Level::Easy:
        return tr("Easy");
    case Level::Medium:
        return tr("Medium");
    case Level::Hard:
        return tr("Hard");
    case Level::Beginner:
        return tr("Beginner");
    case Level::Beginner8x8:
        return tr("Beginner 8×8");
    case Level::Intermediate:
        return tr("Intermediate");
    case Level::Expert:
        return tr("Expert");
    case Level::Evil:
        //: The hardest level.
        return tr("Evil");
    case Level::Custom:
        break;
    }
    return tr("Custom");
}

QString MinesNames::of(GridKind kind) {
    switch (kind) {
    case GridKind::Square:
        return tr("Squares");
    case GridKind::Hex:
        return tr("Hexagons");
    case GridKind::Torus:
        //: A board whose opposite edges are joined.
        return tr("Torus");
    case GridKind::Knight:
        break;
    }
    //: Numbers count the tiles that a chess knight could leap to.
    return tr("Knight’s moves");
}

QString MinesNames::of(Mode mode) {
    return of(kindOf(mode));
}

QString MinesNames::of(BoardKind kind) {
    switch (kind) {
    case BoardKind::NoGuess:
        return tr("No guessing");
    case BoardKind::Classic:
        return tr("Classic", "mode");
    case BoardKind::Forgiving:
        return tr("Forgiving");
    case BoardKind::Strict:
        //: A mode in which every dig must be proved.
        return tr("Strict");
    case BoardKind::Analysis:
        return tr("Analysis");
    case BoardKind::Fixed:
        break;
    }
    return tr("Fixed board");
}

QString MinesNames::of(Grade grade) {
    return grade ? Explain::logic(*grade) : tr("Any grade");
}

QString MinesNames::of(BoardSize size) {
    return tr("%1×%2, %Ln mine(s)", nullptr, size.mines)
               .arg(size.grid.width)
               .arg(size.grid.height) +
           (size.grid.isSquare() ? QString() : " · " + of(size.grid.kind));
}

QString MinesNames::ruleOf(GridKind kind) {
    if (kind == GridKind::Knight) {
        return tr(
            "Here a number touches only the tiles a knight’s move away. Point at it to see them.");
    }
    return kind == GridKind::Torus ? tr("Opposite edges are joined, so numbers count across them.")
                                   : QString();
}

QString MinesNames::ofOrder(const QString& key) {
    if (const std::optional<Idea> idea = ideaOfKey(key)) {
        return IdeaNames::of(*idea);
    }
    if (key == kHardKey) {
        return tr("Hard throughout");
    }
    return key == kWeakestKey ? tr("My weakest pattern") : tr("Any board");
}

QString MinesNames::promiseOf(BoardKind kind) {
    switch (kind) {
    case BoardKind::NoGuess:
        return tr("Logic alone will clear this board.");
    case BoardKind::Classic:
        return tr("The mines lie at random, so you may have to guess.");
    case BoardKind::Forgiving:
        return tr("When no tile is safe, any guess that could be right will be.");
    case BoardKind::Strict:
        return tr("Logic alone will clear this board, and any guess hits a mine.");
    case BoardKind::Analysis:
        return tr("A position to study with the odds and hints. It cannot be dug.");
    case BoardKind::Fixed:
        break;
    }
    return tr("This board is played as it was given, so you may have to guess.");
}

QString MinesNames::of(BoardOrder::Range bbbv) {
    return tr("3BV %L1–%L2").arg(bbbv.least).arg(bbbv.most);
}

QString MinesNames::ofPlayer(const QString& name) {
    constexpr qsizetype kLongest = 32;
    if (name.isEmpty()) {
        return tr("No name");
    }
    return name.size() > kLongest ? plainName(name.left(kLongest)) + "…" : name;
}

QString MinesNames::ofOpenedBoard() {
    //: A board that was loaded from a file or a code.
    return tr("Opened board");
}

QString MinesNames::ofDaily() {
    return tr("Daily board");
}

QString MinesNames::glyphOf(BoardKind kind) {
    switch (kind) {
    case BoardKind::NoGuess:
        return "shield-check";
    case BoardKind::Classic:
        return "dice";
    case BoardKind::Forgiving:
        return "heart";
    case BoardKind::Strict:
        return "lock";
    case BoardKind::Analysis:
        return "lens";
    case BoardKind::Fixed:
        break;
    }
    return "pin";
}

} // namespace surefoot::mines

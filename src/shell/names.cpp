#include "shell/names.h"

#include "mines/formats/explanations.h"
#include "runtime/languages.h"

#include <QLocale>
#include <QRegularExpression>

namespace surefoot {

using mines::BoardKind;
using mines::Level;

QString Names::of(GameKind kind) {
    return QStringList{tr("Minesweeper"), tr("Blocks"), tr("Candy")}[static_cast<int>(kind)];
}

QString Names::of(Level level) {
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
    case Level::Custom:
        break;
    }
    return tr("Custom");
}

QString Names::of(mines::Mode mode) {
    return of(mines::kindOf(mode));
}

QString Names::of(BoardKind kind) {
    switch (kind) {
    case BoardKind::NoGuess:
        return tr("No guessing");
    case BoardKind::Classic:
        return tr("Classic", "mode");
    case BoardKind::Forgiving:
        return tr("Forgiving");
    case BoardKind::Analysis:
        return tr("Analysis");
    case BoardKind::Fixed:
        break;
    }
    return tr("Fixed board");
}

QString Names::of(mines::Grade grade) {
    return grade ? mines::Explain::logic(*grade) : tr("Any grade");
}

QString Names::of(mines::BoardSize size) {
    return tr("%1×%2, %Ln mine(s)", nullptr, size.mines).arg(size.grid.width).arg(size.grid.height);
}

QString Names::promiseOf(BoardKind kind) {
    switch (kind) {
    case BoardKind::NoGuess:
        return tr("Logic alone will clear this board.");
    case BoardKind::Classic:
        return tr("The mines lie at random, so you may have to guess.");
    case BoardKind::Forgiving:
        return tr("When no tile is safe, any guess that could be right will be.");
    case BoardKind::Analysis:
        return tr("A position to study with the odds and hints. It cannot be dug.");
    case BoardKind::Fixed:
        break;
    }
    return tr("This board is played as it was given, so you may have to guess.");
}

QString Names::ofTime(Milliseconds time) {
    return tr("%1 s").arg(QLocale().toString(static_cast<double>(time) / 1000, 'f', 3));
}

QString Names::ofBbbv(const mines::Measures& measures) {
    const QString whole = QLocale().toString(static_cast<qint64>(measures.bbbv));
    return measures.solved == measures.bbbv
               ? whole
               : QLocale().toString(static_cast<qint64>(measures.solved)) + '/' + whole;
}

QString Names::ofOpenedBoard() {
    return tr("Opened board");
}

QString Names::ofReplay() {
    return tr("Replay");
}

QString Names::ofSecondsPlayed() {
    return tr("Seconds played");
}

QString Names::withoutMnemonic(QString text) {
    static const QRegularExpression kMarks(R"(\(&.\)|&|…)");
    return text.remove(kMarks);
}

QString Names::joined(QStringList parts) {
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

QString Names::ofDaily() {
    return tr("Daily board");
}

QStringList Names::ofThemes() {
    return {tr("Meadow"), tr("Classic", "theme"), tr("Dark"), tr("High contrast"),
            tr("Light or dark, as the system is")};
}

QStringList Names::ofLanguages() {
    QStringList names(tr("Same as the system"));
    for (const Language& language : languages()) {
        names << language.name;
    }
    return names;
}

} // namespace surefoot

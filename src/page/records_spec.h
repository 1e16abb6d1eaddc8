#pragma once

#include "records/achievements.h"
#include "records/history.h"

#include <functional>

namespace surefoot {

struct Column {
    QString title;
    records::Order order = records::Order::Date;
    std::function<QString(const records::Entry&)> text;
    bool isFigure = true;
    /// It shows only for a player who has asked for the speed figures.
    bool isSpeedFigure = false;
    /// Of a figure that can be plotted, and filtered by.
    records::FigureOf value;
};

/// How one kind of game shows in the records, in the player's language.
struct RecordsSpec {
    /// What a category is ranked by.
    enum class Measure { Time, Score, ScorePerMove };

    /// Of the game on the board.
    records::Category current;
    std::function<QString(const records::Category&)> nameOf;
    /// Lists are in the order of this.
    std::function<qint64(const records::Category&)> placeOf;
    std::function<Measure(const records::Category&)> measureOf;
    QList<Column> figures;
    QList<records::Achievement> achievements;
    /// Of a game that has a daily board.
    std::optional<records::Category> daily;
    /// Its games can be told apart by whether a flag was set.
    bool hasFlags = false;
    bool canReview = false;
    bool canExport = false;
    bool canRace = false;
    /// Whether every try in a category counts, and not only the first. It may be empty.
    std::function<bool(const records::Category&)> countsEveryTry;
    /// Those that are not among its columns, but can be asked for.
    QList<Column> moreFigures;
    /// The stored causes of a loss, with their names.
    QList<std::pair<QString, QString>> causes;
    /// Its games have a 3BV, to hold their times against.
    bool hasBbbv = false;

    /// All that have a value.
    QList<Column> measuredFigures() const {
        QList<Column> all = figures + moreFigures;
        all.removeIf([](const Column& column) { return !column.value; });
        return all;
    }
};

} // namespace surefoot

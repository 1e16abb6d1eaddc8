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
};

} // namespace surefoot

#pragma once

#include "core/keys.h"
#include "core/stopwatch.h"

#include <QByteArray>
#include <QDate>
#include <QString>

#include <optional>

namespace surefoot::records {

enum class Outcome { Playing, Won, Lost, Abandoned, Finished };

constexpr Keys<Outcome, 5> kOutcomeKeys{{
    {Outcome::Playing, "playing"},
    {Outcome::Won, "won"},
    {Outcome::Lost, "lost"},
    {Outcome::Abandoned, "abandoned"},
    {Outcome::Finished, "finished"},
}};

/// Only first tries count towards rankings, win rates and streaks.
enum class Standing { FirstTry, KnownBoard, Practice };

constexpr Keys<Standing, 3> kStandingKeys{{
    {Standing::FirstTry, "first-try"},
    {Standing::KnownBoard, "known-board"},
    {Standing::Practice, "practice"},
}};

/// The games that can fairly be compared. Each kind of game chooses its own stable keys.
struct Category {
    QString game;
    QString level;
    QString mode;
    QString rule;

    bool operator==(const Category&) const = default;
};

/// One line of the history.
struct Entry {
    qint64 id = 0;
    Category category;
    Outcome outcome = Outcome::Playing;
    Standing standing = Standing::FirstTry;
    bool assisted = false;
    /// The game that this practice goes on from, or 0.
    qint64 practiceOf = 0;
    /// Of a daily board.
    QDate day;
    /// In milliseconds since 1970, UTC.
    qint64 startedAt = 0;
    Milliseconds time = 0;
    /// What it is ranked by, lowest first: a time, or a negated score. Empty if it is not ranked.
    std::optional<qint64> merit;
    qint64 score = 0;
    /// Clicks, pieces or swaps.
    qint64 moves = 0;
    /// 3BV solved, lines cleared or candies boxed.
    qint64 solved = 0;

    // Minesweeper's own.
    qint64 width = 0;
    qint64 height = 0;
    qint64 mines = 0;
    qint64 opened = 0;
    qint64 bbbv = 0;
    bool flagged = false;

    bool operator==(const Entry&) const = default;

    bool isFair() const { return standing == Standing::FirstTry && !assisted; }
};

/// A game's start and its timed steps, as its own kind encodes them. Steps only grow at their end,
/// so a game in progress is stored by appending.
struct Recording {
    QByteArray start;
    QByteArray steps;

    bool operator==(const Recording&) const = default;
};

} // namespace surefoot::records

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

/// Only first tries count towards rankings, win rates and streaks. Imported replays have their own,
/// in categories of their own.
enum class Standing { FirstTry, KnownBoard, Practice, Imported };

constexpr Keys<Standing, 4> kStandingKeys{{
    {Standing::FirstTry, "first-try"},
    {Standing::KnownBoard, "known-board"},
    {Standing::Practice, "practice"},
    {Standing::Imported, "imported"},
}};

/// The games that can fairly be compared. Each kind of game chooses its own stable keys.
struct Category {
    QString game;
    QString level;
    QString mode;
    QString rule;

    bool operator==(const Category&) const = default;

    /// The rule of the replays that were imported under this name.
    static QString ruleOfPlayer(const QString& name) { return "by:" + name; }
    /// Empty for games that were played here.
    std::optional<QString> player() const {
        const QString prefix = ruleOfPlayer({});
        return rule.startsWith(prefix) ? std::optional(rule.mid(prefix.size())) : std::nullopt;
    }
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
    /// In milliseconds since 1970, UTC; 0 for an imported replay that has no date.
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
    /// That made an imported replay.
    QString program;

    // These follow from the recording, and are filled in after the game.
    std::optional<qint64> openings, islands, zini, humanZini, fewestClicks;
    std::optional<qint64> leftClicks, rightClicks, chords, effectiveClicks, path;
    /// In millionths.
    std::optional<qint64> luck;
    /// Why it was lost.
    QString cause;
    /// The version of the measuring that has filled in all that it can, or 0.
    qint64 measured = 0;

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

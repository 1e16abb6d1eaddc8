#pragma once

#include "mines/training/insights.h"
#include "records/database.h"
#include "records/entry.h"

#include <span>

namespace surefoot::mines {

/// Larger boards are left out of the insights, since one could take minutes to study.
constexpr int kMostTilesStudied = 10'000;

/// A finished game of the history, with its notes or else with what it takes to make them.
struct GameToStudy {
    records::Entry entry;
    std::optional<GameNotes> notes;
    /// Both are empty for a game that came with its notes.
    records::Recording recording;
    /// Of the game that a practice goes on from, whose moves must not count twice.
    records::Recording origin;
};

/// Whose games are wanted: it is asked with an imported game's player, or nothing for one played
/// here.
using Whose = std::function<bool(const std::optional<QString>& player)>;

/// The ids of all that can be studied, oldest first.
QList<qint64> gamesToStudy(records::Database& database, const Whose& isWanted = {});
QList<GameToStudy> readForStudy(records::Database& database, const QList<qint64>& ids);
/// Gives each its notes. Those of a damaged recording are empty.
void makeNotes(QList<GameToStudy>& games, const std::stop_token& stop = {});
/// Stores the notes that were made, for the games that are still there.
void writeNotes(records::Database& database, const QList<GameToStudy>& games);

QByteArray encodeNotes(const GameNotes& notes);
/// Empty for bytes that are damaged.
std::optional<GameNotes> decodeNotes(QByteArrayView bytes);

} // namespace surefoot::mines

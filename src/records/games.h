#pragma once

#include "records/database.h"
#include "records/entry.h"

namespace surefoot::records {

/// The first version of the history that has imported replays, and the figures of a game.
constexpr int kVersionWithFigures = 3;

/// The columns of an entry, and its values in the same order.
const QStringList& entryColumns();
QVariantList valuesOf(const Entry& entry);

/// `clauses` follow "FROM games".
void forEachEntry(Database& database, const QString& clauses, const QVariantList& values,
                  const std::function<void(const Entry&)>& visit);
QList<Entry> entriesWhere(Database& database, const QString& clauses, const QVariantList& values);

/// A condition on the category, and the values that it binds.
constexpr auto kInCategory = "game = ? AND level = ? AND mode = ? AND rule = ?";
QVariantList valuesOf(const Category& category);

/// Adds the entry if its id is 0, or else replaces it. Returns its id.
qint64 writeEntry(Database& database, const Entry& entry);
qint64 writeEntry(Database& database, const Entry& entry, qint64 savedAt);
/// Stores the steps from byte `from` on. From 0, it replaces the whole recording.
void writeRecording(Database& database, qint64 id, const Recording& recording, qsizetype from);
Recording readRecording(Database& database, qint64 id);
QByteArray readStart(Database& database, qint64 id);
/// When the game was last written, in milliseconds since 1970.
qint64 savedAtOf(Database& database, qint64 id);
qint64 gameCount(Database& database);
void deleteGame(Database& database, qint64 id);

} // namespace surefoot::records

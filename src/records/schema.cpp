#include "records/schema.h"

#include "runtime/folders.h"

#include <QStandardPaths>

namespace surefoot::records {

QString historyPath() {
    return chosenFolder("XDG_DATA_HOME")
               .value_or(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) +
           "/history.sqlite";
}

const Migrations& migrations() {
    static const Migrations kSteps{
        {
            // Recordings have tables of their own, so that a pass over the games stays short.
            R"(CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL, level TEXT NOT NULL, mode TEXT NOT NULL, rule TEXT NOT NULL,
            outcome TEXT NOT NULL, standing TEXT NOT NULL, assisted INTEGER NOT NULL,
            practice_of INTEGER, day TEXT, started_at INTEGER NOT NULL, time_ms INTEGER NOT NULL,
            merit INTEGER, score INTEGER NOT NULL, moves INTEGER NOT NULL, solved INTEGER NOT NULL,
            width INTEGER NOT NULL, height INTEGER NOT NULL, mines INTEGER NOT NULL,
            opened INTEGER NOT NULL, bbbv INTEGER NOT NULL, flagged INTEGER NOT NULL,
            saved_at INTEGER NOT NULL DEFAULT 0))",
            "CREATE INDEX games_by_merit ON games (game, level, mode, rule, merit, flagged)",
            "CREATE INDEX games_in_play ON games (id) WHERE outcome = 'playing'",
            "CREATE TABLE starts (game_id INTEGER PRIMARY KEY, bytes BLOB NOT NULL)",
            R"(CREATE TABLE steps (
            game_id INTEGER NOT NULL, place INTEGER NOT NULL, bytes BLOB NOT NULL,
            PRIMARY KEY (game_id, place)))",
            "CREATE TABLE dailies (day TEXT PRIMARY KEY, cleared INTEGER NOT NULL)",
            R"(CREATE TABLE achievements (
            key TEXT PRIMARY KEY, progress INTEGER NOT NULL, earned_at INTEGER))",
        },
        {
            // Notes can be worked out again from the recordings, so they are not merged or rescued.
            R"(CREATE TABLE IF NOT EXISTS game_notes (
            game_id INTEGER PRIMARY KEY, version INTEGER NOT NULL, bytes BLOB NOT NULL))",
            R"(CREATE TABLE IF NOT EXISTS training (
            kind TEXT NOT NULL, at INTEGER NOT NULL, item TEXT NOT NULL, solved INTEGER NOT NULL,
            time_ms INTEGER NOT NULL, value INTEGER NOT NULL, PRIMARY KEY (kind, at, item)))",
        },
        {
            "ALTER TABLE games ADD COLUMN program TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE games ADD COLUMN openings INTEGER",
            "ALTER TABLE games ADD COLUMN islands INTEGER",
            "ALTER TABLE games ADD COLUMN zini INTEGER",
            "ALTER TABLE games ADD COLUMN human_zini INTEGER",
            "ALTER TABLE games ADD COLUMN fewest_clicks INTEGER",
            "ALTER TABLE games ADD COLUMN left_clicks INTEGER",
            "ALTER TABLE games ADD COLUMN right_clicks INTEGER",
            "ALTER TABLE games ADD COLUMN chords INTEGER",
            "ALTER TABLE games ADD COLUMN effective_clicks INTEGER",
            "ALTER TABLE games ADD COLUMN path INTEGER",
            "ALTER TABLE games ADD COLUMN luck INTEGER",
            "ALTER TABLE games ADD COLUMN cause TEXT NOT NULL DEFAULT ''",
            "ALTER TABLE games ADD COLUMN measured INTEGER NOT NULL DEFAULT 0",
            // By which an import finds the games that it may already have.
            "CREATE INDEX games_by_time ON games (opened, time_ms) WHERE outcome <> 'playing'",
        }};
    return kSteps;
}

void checkSoundness(Database& database) {
    if (const QString verdict = database.value("PRAGMA integrity_check(1)").toString();
        verdict != "ok") {
        throw StoreError(StoreError::Kind::Damaged, verdict);
    }
    database.checkTables();
}

} // namespace surefoot::records

#include "mines/records/stored_notes.h"

#include "mines/records/entries.h"
#include "mines/records/recording.h"
#include "records/attempts.h"
#include "records/bytes.h"
#include "records/games.h"

namespace surefoot::mines {
namespace {

/// Notes of any other version are made afresh, so this also goes up when the study itself changes.
constexpr int kNotesVersion = 1;

GameNotes notesOf(const GameToStudy& game, const std::stop_token& stop) {
    const Replay replay = decode(game.entry, game.recording).replay;
    const Game played = replay.played();
    std::size_t first = 0;
    if (!game.origin.start.isEmpty()) {
        const Game origin = decode({}, game.origin).replay.played();
        first = std::ranges::mismatch(played.moves(), origin.moves()).in1 - played.moves().begin();
    }
    std::vector<StudiedMove> moves = study(replay, played, first, stop);
    if (first > 0 && !moves.empty()) { // The clock went on from the end of the other game.
        moves.front().time.pause = moves.front().time.thinking();
    }
    return notesOf(moves);
}

} // namespace

QList<qint64> gamesToStudy(records::Database& database, const Whose& isWanted) {
    QList<qint64> ids;
    database.forEachRow(
        "SELECT id, rule FROM games WHERE game = ? AND outcome != 'playing' AND width * height <= "
        "? "
        "AND id IN (SELECT game_id FROM starts) ORDER BY started_at, id",
        {kGameKey, kMostTilesStudied}, [&](const QSqlQuery& row) {
            if (!isWanted ||
                isWanted(records::Category{.rule = row.value(1).toString()}.player())) {
                ids << row.value(0).toLongLong();
            }
        });
    return ids;
}

QList<GameToStudy> readForStudy(records::Database& database, const QList<qint64>& ids) {
    QList<GameToStudy> games;
    for (const qint64 id : ids) {
        for (const records::Entry& entry : entriesWhere(database, "WHERE id = ?", {id})) {
            GameToStudy game{entry};
            if (database.version() >= records::kVersionWithTraining) {
                game.notes = decodeNotes(
                    database
                        .value("SELECT bytes FROM game_notes WHERE game_id = ? AND version = ?",
                               {id, kNotesVersion})
                        .toByteArray());
            }
            if (!game.notes) {
                game.recording = readRecording(database, id);
                game.origin = readRecording(database, entry.practiceOf);
            }
            games << std::move(game);
        }
    }
    return games;
}

void makeNotes(QList<GameToStudy>& games, const std::stop_token& stop) {
    for (GameToStudy& game : games) {
        try {
            if (!game.notes && !stop.stop_requested()) {
                game.notes = notesOf(game, stop);
            }
        } catch (const InputError&) {
            game.notes.emplace();
        }
    }
}

void writeNotes(records::Database& database, const QList<GameToStudy>& games) {
    for (const GameToStudy& game : games) {
        if (!game.recording.start.isEmpty()) {
            // By its time too, since the file may have been replaced meanwhile.
            database.run(
                "REPLACE INTO game_notes SELECT id, ?, ? FROM games WHERE id = ? AND started_at = "
                "?",
                {kNotesVersion, encodeNotes(*game.notes), game.entry.id, game.entry.startedAt});
        }
    }
}

QByteArray encodeNotes(const GameNotes& notes) {
    QByteArray bytes;
    records::appendNumber(bytes, std::ssize(notes.steps));
    for (const GameNotes::Step& step : notes.steps) {
        records::appendNumber(bytes, numberOf(step.idea));
        records::appendNumber(bytes, step.wentWrong ? -2 : step.thinking.value_or(-1));
    }
    for (const std::size_t move : notes.stumbles) {
        records::appendNumber(bytes, static_cast<std::int64_t>(move));
    }
    return bytes;
}

std::optional<GameNotes> decodeNotes(QByteArrayView bytes) {
    if (bytes.isEmpty()) {
        return std::nullopt;
    }
    records::RecordingReader reader(bytes);
    GameNotes notes;
    try {
        for (std::int64_t count = reader.number(0, bytes.size()); count > 0; --count) {
            const Idea idea = ideaNumbered(reader.integer(0, kIdeaCount - 1));
            const Milliseconds time = reader.number(-2, records::RecordingReader::kLongestTime);
            notes.steps.push_back(
                {idea, time < 0 ? std::nullopt : std::optional(time), time == -2});
        }
        while (!reader.atEnd()) {
            notes.stumbles.push_back(reader.integer(0, std::numeric_limits<int>::max()));
        }
    } catch (const InputError&) {
        return std::nullopt;
    }
    return notes;
}

} // namespace surefoot::mines

#include "mines/records/stored_figures.h"

#include "mines/records/entries.h"
#include "mines/records/recording.h"
#include "mines/records/stored_notes.h"
#include "mines/speed/fewest_clicks.h"
#include "mines/speed/game_progress.h"
#include "records/games.h"
#include "runtime/key_text.h"

namespace surefoot::mines {
namespace {

/// It goes up when a figure is added or changes, and then every game is measured again.
constexpr int kFiguresVersion = 1;
constexpr double kLuckUnits = 1e6;

using GameToMeasure = std::pair<records::Entry, records::Recording>;

LossCause causeOf(const StudiedMove& move, const Game& game) {
    if (game.openedCount() == 0) {
        return LossCause::FirstDig;
    }
    if (move.meant) {
        return LossCause::Slip;
    }
    if (move.hadWrongFlag) {
        return LossCause::WrongFlag;
    }
    if (move.judgement == Judgement::CertainMine) {
        return LossCause::CertainMine;
    }
    return move.isMistake() ? LossCause::NeedlessGuess : LossCause::ForcedGuess;
}

void writeFigures(records::Database& database, const QList<GameToMeasure>& games) {
    for (const auto& [entry, recording] : games) {
        // By its time too, since the file may have been replaced meanwhile.
        for (const records::Entry& stored :
             entriesWhere(database, "WHERE id = ? AND started_at = ? AND time_ms = ?",
                          {entry.id, entry.startedAt, qint64{entry.time}})) {
            records::Entry measured = entry;
            measured.practiceOf = stored.practiceOf;
            writeEntry(database, measured, savedAtOf(database, entry.id));
        }
    }
}

} // namespace

Figures figuresOf(const records::Entry& entry) {
    return {.size = {{static_cast<int>(entry.width), static_cast<int>(entry.height)},
                     static_cast<int>(entry.mines)},
            .measures = measuresOf(entry),
            .openings = entry.openings,
            .islands = entry.islands,
            .zini = entry.zini,
            .humanZini = entry.humanZini,
            .fewestClicks = entry.fewestClicks,
            .left = entry.leftClicks,
            .right = entry.rightClicks,
            .chords = entry.chords,
            .effectiveClicks = entry.effectiveClicks,
            .path = entry.path,
            .luck = entry.luck ? std::optional(static_cast<double>(*entry.luck) / kLuckUnits)
                               : std::nullopt};
}

void measureQuickly(records::Entry& entry, const Replay& replay, const std::stop_token& stop) {
    GameProgress progress(replay);
    if (replay.layout.grid().tileCount() <= kMostTilesStudied) {
        const Game game = replay.played();
        progress.addLuck(review(game, 0, stop));
        if (game.phase() == Phase::Lost) {
            for (const StudiedMove& last : study(replay, game, game.moves().size() - 1, stop)) {
                entry.cause = keyText(kLossCauseKeys, causeOf(last, game));
            }
        }
    }
    const Figures figures = progress.atEnd();
    entry.bbbv = figures.measures.bbbv;
    entry.solved = figures.measures.solved;
    entry.openings = figures.openings;
    entry.islands = figures.islands;
    entry.zini = figures.zini;
    entry.humanZini = figures.humanZini;
    entry.leftClicks = figures.left;
    entry.rightClicks = figures.right;
    entry.chords = figures.chords;
    entry.effectiveClicks = figures.effectiveClicks;
    entry.path = figures.path;
    entry.luck = figures.luck ? std::optional(qRound64(*figures.luck * kLuckUnits)) : std::nullopt;
}

void measure(records::Entry& entry, const records::Recording& recording,
             const std::stop_token& stop) {
    constexpr int kMostTilesForFewest = 2500;
    entry.measured = kFiguresVersion;
    try {
        const Replay replay = decode(entry, recording).replay;
        measureQuickly(entry, replay, stop);
        if (replay.layout.grid().tileCount() <= kMostTilesForFewest) {
            const FewestClicks fewest =
                fewestClicks(*replay.played().layout(), stop, kClicksBudget / 8);
            entry.fewestClicks =
                fewest.exact ? std::optional(std::ssize(fewest.moves)) : std::nullopt;
        }
    } catch (const InputError&) {
        entry.fewestClicks.reset();
    }
}

void HistoryMeasurer::measureAll() {
    history_.askIfStored(
        [](records::Database& database) {
            QList<qint64> ids;
            if (!database.refusal()) {
                database.forEachRow(
                    "SELECT id FROM games NOT INDEXED WHERE game = ? AND outcome <> 'playing' AND "
                    "measured < ? "
                    "AND id IN (SELECT game_id FROM starts) ORDER BY started_at, id",
                    {kGameKey, kFiguresVersion},
                    [&](const QSqlQuery& row) { ids << row.value(0).toLongLong(); });
            }
            return ids;
        },
        this,
        [this](const QList<qint64>& ids) {
            waiting_.clear();
            take(ids);
        });
}

void HistoryMeasurer::measureOne(qint64 id) {
    take({id});
}

void HistoryMeasurer::take(const QList<qint64>& ids) {
    waiting_ += ids;
    if (!isBusy_) {
        goOn();
    }
}

void HistoryMeasurer::goOn() {
    constexpr qsizetype kGamesInBatch = 100;
    const QList<qint64> ids = waiting_.last(std::min(kGamesInBatch, waiting_.size()));
    waiting_.resize(waiting_.size() - ids.size());
    isBusy_ = !ids.isEmpty();
    if (!isBusy_) {
        return;
    }
    const auto read = [ids](records::Database& database) {
        QList<GameToMeasure> games;
        for (const qint64 id : ids) {
            for (const records::Entry& entry :
                 entriesWhere(database, "WHERE id = ? AND outcome <> 'playing'", {id})) {
                if (entry.measured < kFiguresVersion) {
                    games.append({entry, readRecording(database, id)});
                }
            }
        }
        return games;
    };
    const auto store = [this](const QList<GameToMeasure>& games) {
        history_.run(
            [games](records::HistoryStore& history) {
                return !games.isEmpty() && history.change([&](records::Database& database) {
                    writeFigures(database, games);
                });
            },
            this,
            [this](bool written) {
                if (written) {
                    emit history_.measured();
                }
                goOn();
            });
    };
    history_.ask(read, this, [this, store](const QList<GameToMeasure>& found) {
        worker_.run(
            [found](const std::stop_token& stop) {
                QList<GameToMeasure> games = found;
                for (auto& [entry, recording] : games) {
                    if (!stop.stop_requested()) {
                        measure(entry, std::exchange(recording, {}), stop);
                    }
                }
                return games;
            },
            store);
    });
}

} // namespace surefoot::mines

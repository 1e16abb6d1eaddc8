#include "mines/records/replay_import.h"

#include "mines/formats/any_file.h"
#include "mines/formats/community/evfs.h"
#include "mines/formats/file_bytes.h"
#include "mines/records/entries.h"
#include "mines/records/recording.h"
#include "mines/records/stored_figures.h"
#include "mines/speed/board_parts.h"
#include "records/games.h"
#include "runtime/key_text.h"

#include <QFile>

namespace surefoot::mines {
namespace {

using records::ReplayFormats;

/// Any other is filed under kOtherModePrefix and its number.
constexpr Keys<ReplayMode, 5> kReplayModeKeys{{{ReplayMode::Standard, "classic"},
                                               {ReplayMode::KnownBoard, kFixedKey},
                                               {ReplayMode::NoGuess, "no-guess"},
                                               {ReplayMode::Strict, "strict"},
                                               {ReplayMode::Forgiving, "forgiving"}}};

QString modeKeyOf(ReplayMode mode) {
    return std::ranges::count(kReplayModeKeys, mode, &Keyed<ReplayMode>::value) > 0
               ? keyText(kReplayModeKeys, mode)
               : kOtherModePrefix + QString::number(static_cast<int>(mode));
}

ReplayFormats::Source openReplays(const QString& path, const QString& name) {
    const auto file = std::make_shared<QFile>(path);
    if (!file->open(QFile::ReadOnly)) {
        throw LineReader::errorIn(name, file->errorString());
    }
    if (!looksLikeEvfs(file->peek(2000)) && !name.endsWith(".evfs", Qt::CaseInsensitive)) {
        return [file, name, done = false]() mutable -> std::optional<ReplayFormats::Bytes> {
            if (std::exchange(done, true)) {
                return std::nullopt;
            }
            return ReplayFormats::Bytes{
                name, file->read(std::min<qint64>(file->size(), kLargestFile + 1))};
        };
    }
    return [file, set = std::make_shared<EvfsReader>(*file, name)] {
        const std::optional<EvfsReader::Member> member = set->next();
        return member ? std::optional(ReplayFormats::Bytes{member->name, member->evf})
                      : std::nullopt;
    };
}

std::optional<ReplayFormats::Game> readReplay(const ReplayFormats::Bytes& given) {
    const std::optional<ReplayFile> file = readReplayBytes(given.bytes, given.name);
    if (!file) {
        return std::nullopt;
    }
    const auto& [replay, told] = *file;
    const Game game = replay.played();
    const bool won = game.phase() == Phase::Won;
    records::Entry entry = entryOf(game, {}, replay.time, std::ssize(replay.clicks));
    entry.category.mode = modeKeyOf(told.mode);
    entry.category.rule = records::Category::ruleOfPlayer(plainName(told.player));
    entry.outcome = won ? records::Outcome::Won
                        : (game.isOver() ? records::Outcome::Lost : records::Outcome::Abandoned);
    entry.standing = records::Standing::Imported;
    entry.assisted = told.mode == ReplayMode::Assisted;
    // A date past the year 9999 is a damaged one.
    const qint64 startedAt = told.started.isValid() ? told.started.toMSecsSinceEpoch() : 0;
    entry.startedAt = startedAt > 0 && startedAt < 253'402'300'800'000 ? startedAt : 0;
    entry.merit = won && !entry.assisted ? std::optional(entry.time) : std::nullopt;
    entry.program = plainName(told.program);
    measureQuickly(entry, replay);
    return ReplayFormats::Game{entry, encode({.replay = replay})};
}

/// The same mines, and the same digs and chords at the same times. Some formats keep only
/// hundredths of a second.
bool isSameGame(const Game& one, const Game& other) {
    const auto digsOf = [](const Game& game) {
        std::vector<Move> digs = game.moves();
        std::erase_if(digs, [](const Move& move) {
            return move.action != Action::Dig && move.action != Action::Chord;
        });
        return digs;
    };
    const auto isCoarse = [](const std::vector<Move>& digs) {
        return std::ranges::all_of(digs, [](const Move& move) { return move.time % 10 == 0; });
    };
    const std::vector<Move> ours = digsOf(one);
    const std::vector<Move> theirs = digsOf(other);
    const Milliseconds slack = isCoarse(ours) != isCoarse(theirs) ? 10 : 0;
    return withoutStart(*one.layout()) == withoutStart(*other.layout()) &&
           std::ranges::equal(ours, theirs, [slack](const Move& a, const Move& b) {
               return a.tile == b.tile && std::abs(a.time - b.time) <= slack;
           });
}

/// Past ASCII one name reads in two ways, since the older formats do not state their encoding.
bool areOtherPlayers(const QString& one, const QString& other) {
    const auto isSure = [](const QString& name) {
        return !name.isEmpty() && name.toUtf8().size() == name.size();
    };
    return one != other && isSure(one) && isSure(other);
}

bool isReplayStored(records::Database& database, const ReplayFormats::Game& game) {
    const records::Entry& entry = game.entry;
    const QString player = *entry.category.player();
    const auto isTwin = [&](const records::Entry& stored) {
        const QString theirs = stored.category.player().value_or(QString());
        try {
            return !areOtherPlayers(player, theirs) &&
                   isSameGame(decode(entry, game.recording).replay.played(),
                              decode(stored, readRecording(database, stored.id)).replay.played());
        } catch (const InputError&) { // It has lost its replay.
            return false;
        }
    };
    return std::ranges::any_of(
        entriesWhere(database,
                     "WHERE outcome <> 'playing' AND opened = ? AND time_ms BETWEEN ? AND ? "
                     "AND +game = ? AND width = ? AND height = ? AND bbbv = ?",
                     {entry.opened, qint64{entry.time} - 10, qint64{entry.time} + 10, kGameKey,
                      entry.width, entry.height, entry.bbbv}),
        isTwin);
}

} // namespace

ReplayFormats replayFormats() {
    return {{"avf", "evf", "evfs", "mvf", "rawvf", "rmv", kChallengeSuffix},
            {"evfs"},
            openReplays,
            readReplay,
            isReplayStored};
}

Provenance provenanceOfImport(const records::Entry& entry) {
    const QString& mode = entry.category.mode;
    return {.mode =
                valueOf(kReplayModeKeys, mode)
                    .value_or(static_cast<ReplayMode>(mode.mid(qstrlen(kOtherModePrefix)).toInt())),
            .started = entry.startedAt == 0 ? QDateTime()
                                            : QDateTime::fromMSecsSinceEpoch(entry.startedAt),
            .player = entry.category.player().value_or(QString()),
            .program = entry.program};
}

} // namespace surefoot::mines

#include "records/merge.h"

#include "records/games.h"

#include <QHash>

namespace surefoot::records {
namespace {

bool isAsFarAlong(const Entry& one, const Entry& other) {
    return std::tie(one.outcome, one.time, one.moves, one.score) ==
           std::tie(other.outcome, other.time, other.moves, other.score);
}

bool isEarlierStateOf(const Entry& one, const Entry& other) {
    return one.outcome == Outcome::Playing &&
           (other.outcome != Outcome::Playing ||
            std::tie(one.time, one.moves) < std::tie(other.time, other.moves));
}

/// Two rows are of one game if they have the same category, starting time and start. A game that
/// was ended in two ways, on two machines, counts as two.
class GameMerger {
public:
    GameMerger(Database& from, Database& into, std::function<bool(qint64)> isInPlay)
        : from_(from), into_(into), isInPlay_(std::move(isInPlay)) {
        forEachEntry(into, "ORDER BY id", {},
                     [this](const Entry& entry) { unmatched_[entry.startedAt] << entry; });
    }

    Merged run() {
        const bool keepsIds = unmatched_.isEmpty();
        // Equal rows pair off first, so that none is taken for another's earlier state.
        QList<Entry> others;
        forEachEntry(from_, "ORDER BY id", {}, [&](const Entry& entry) {
            if (const std::optional<Entry> twin = takeMatch(entry, isAsFarAlong)) {
                noteDuplicate(entry, *twin);
            } else {
                others << entry;
            }
        });
        for (const Entry& entry : others) {
            if (const std::optional<Entry> later = takeMatch(entry, isEarlierStateOf)) {
                noteDuplicate(entry, *later);
                continue;
            }
            const std::optional<Entry> earlier =
                takeMatch(entry, [this](const Entry& given, const Entry& ours) {
                    return isEarlierStateOf(ours, given) && !isInPlay_(ours.id);
                });
            write(entry, earlier.value_or(Entry{.id = keepsIds ? entry.id : 0}));
        }
        for (const auto& [id, origin] : links_) {
            if (newIds_.contains(origin)) {
                into_.run("UPDATE games SET practice_of = ? WHERE id = ?", {newIds_[origin], id});
            }
        }
        return merged_;
    }

private:
    std::optional<Entry> takeMatch(const Entry& given,
                                   const std::function<bool(const Entry&, const Entry&)>& fits) {
        const auto found = unmatched_.find(given.startedAt);
        for (qsizetype place = 0; found != unmatched_.end() && place < found->size(); ++place) {
            const Entry& ours = found->at(place);
            if (ours.category != given.category || !fits(given, ours)) {
                continue;
            }
            const QByteArray theirStart = readStart(from_, given.id);
            const QByteArray ourStart = readStart(into_, ours.id);
            if (theirStart == ourStart || theirStart.isEmpty() || ourStart.isEmpty()) {
                lacksReplay_ = ourStart.isEmpty() && !theirStart.isEmpty();
                return found->takeAt(place);
            }
        }
        return std::nullopt;
    }

    void noteDuplicate(const Entry& given, const Entry& ours) {
        ++merged_.duplicates;
        if (lacksReplay_ && isAsFarAlong(given, ours)) {
            writeRecording(into_, ours.id, readRecording(from_, given.id), 0);
        }
        link(given, ours);
    }

    void write(const Entry& given, const Entry& replaced) {
        Entry entry = given;
        entry.id = replaced.id;
        entry.practiceOf = replaced.practiceOf;
        entry.id = writeEntry(into_, entry, savedAtOf(from_, given.id));
        if (const Recording recording = readRecording(from_, given.id); recording.start.isEmpty()) {
            ++merged_.withoutReplay;
        } else {
            writeRecording(into_, entry.id, recording, 0);
        }
        ++merged_.imported;
        link(given, entry);
    }

    void link(const Entry& given, const Entry& ours) {
        newIds_[given.id] = ours.id;
        if (given.practiceOf != 0) {
            links_.append({ours.id, given.practiceOf});
        }
    }

    Database& from_;
    Database& into_;
    std::function<bool(qint64)> isInPlay_;
    /// Our games, by their starting time.
    QHash<qint64, QList<Entry>> unmatched_;
    /// Of the last match: it has lost its replay, and the given game has one.
    bool lacksReplay_ = false;
    QHash<qint64, qint64> newIds_;
    /// A practice's id here, and its origin's id there.
    QList<std::pair<qint64, qint64>> links_;
    Merged merged_;
};

void copyRows(Database& from, const QString& select, Database& into, const QString& insert) {
    from.forEachRow(select, {}, [&](const QSqlQuery& row) {
        QVariantList values;
        while (values.size() < insert.count('?')) {
            values << row.value(static_cast<int>(values.size()));
        }
        into.run(insert, values);
    });
}

} // namespace

Merged merge(Database& from, Database& into, const std::function<bool(qint64)>& isInPlay) {
    copyRows(from, "SELECT day, cleared FROM dailies", into,
             "INSERT INTO dailies VALUES (?, ?) "
             "ON CONFLICT (day) DO UPDATE SET cleared = max(cleared, excluded.cleared)");
    // Not the sum, since both counts may be of the same games.
    copyRows(from, "SELECT key, progress, earned_at FROM achievements", into,
             "INSERT INTO achievements VALUES (?, ?, ?) "
             "ON CONFLICT (key) DO UPDATE SET progress = max(progress, excluded.progress), "
             "earned_at = coalesce(min(earned_at, excluded.earned_at), earned_at, "
             "excluded.earned_at)");
    // An exercise that was under way in one copy may have gone further in the other.
    copyRows(from, "SELECT kind, at, item, solved, time_ms, value FROM training", into,
             "INSERT INTO training VALUES (?, ?, ?, ?, ?, ?) "
             "ON CONFLICT (kind, at, item) DO UPDATE SET solved = excluded.solved, "
             "time_ms = excluded.time_ms, value = excluded.value "
             "WHERE (excluded.solved, excluded.value) > (solved, value)");
    return GameMerger(from, into, isInPlay).run();
}

} // namespace surefoot::records

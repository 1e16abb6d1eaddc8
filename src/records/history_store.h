#pragma once

#include "records/achievements.h"
#include "records/attempts.h"
#include "records/entry.h"
#include "records/merge.h"
#include "records/statistics.h"

#include <QDateTime>

#include <memory>

namespace surefoot::records {

/// One game's place in the store, and all that would be needed to write it afresh. While someone
/// holds the handle of a game in progress, no other window can take that game.
struct SaveState;
using SaveHandle = std::shared_ptr<SaveState>;

/// For a game that is not stored yet. A practice names the game that it goes on from.
SaveHandle newSaveHandle(SaveHandle practiceOf = {});

struct StoredGame {
    Entry entry;
    Recording recording;
    /// Null for a game that a window is playing, which then comes without its recording.
    SaveHandle handle;
    /// That window is this one.
    bool isOurs = false;
};

/// What the store made of a game that has ended, or that has earned something in play.
struct Receipt {
    Entry entry;
    std::optional<Placing> placing;
    QList<Achievement> earned;

    /// It beat earlier games, and not merely none.
    bool isPersonalBest() const { return placing && placing->rank == 1 && placing->among > 1; }
};

/// A game's own rule that needs the history: it may change the entry just before that is written,
/// in the same transaction. It gets the entry as it was stored last, if it was.
using Amend = std::function<void(Database&, Entry&, const std::optional<Entry>&)>;

/// What a game has done for the achievements so far, given its entry as stored.
using Judge = std::function<QList<ProgressUpdate>(Database&, const Entry&)>;

/// The news of a game since its last update.
struct Update {
    Entry entry;
    /// With a start it replaces the recording; without, its steps are appended.
    Recording recording;
    Judge judge;
    QList<Achievement> achievements;
    Amend amend;
};

/// Something that the player should be told, once.
struct Trouble {
    enum class Kind { CannotSave, CannotResume, SetAside };

    Kind kind = Kind::CannotSave;
    /// The cause, or where the damaged file now lies.
    QString detail;
    /// Of a damaged file: what was carried into the new one, and the games known to be lost.
    Merged rescued;
    qint64 lost = 0;
};

/// The history file, with what it takes to lose nothing: it keeps what could not be written and
/// tries again, rescues a damaged file, and shares the games in progress with other windows. The
/// file is open only during a call, so it may be copied or replaced between calls.
/// For use on one thread. Only `add` and `changeOrThrow` throw a StoreError.
class HistoryStore {
    Q_DECLARE_TR_FUNCTIONS(surefoot::records::HistoryStore)

public:
    HistoryStore(QString path, std::function<void(const Trouble&)> tell);
    /// Tries once more, and warns of each game that stays unsaved.
    ~HistoryStore();
    Q_DISABLE_COPY_MOVE(HistoryStore)

    const QString& path() const { return path_; }
    /// False if the database could not be used.
    bool use(const std::function<void(Database&)>& work);

    /// The same for work that writes, in one transaction. It is not tried again.
    bool change(const std::function<void(Database&)>& work);
    void changeOrThrow(const std::function<void(Database&)>& work);

    /// What cannot be written is kept and tried again, as a game is.
    void save(const Attempt& attempt);
    /// Empty while the game goes on, and if it could not be stored.
    std::optional<Receipt> save(const SaveHandle& handle, Update update);
    bool hasUnsaved() const { return !unsaved_.isEmpty() || !unsavedAttempts_.isEmpty(); }
    void retry() { saveUnsaved({}); }
    /// Merges another history into this one, whole or not at all.
    Merged add(Database& other);
    /// The last one saved that no window is playing, of any kind if `game` is empty. A valid `day`
    /// asks for that day's board.
    std::optional<StoredGame> takeUnfinished(const QString& game, QDate day = {});
    std::optional<StoredGame> load(qint64 id);
    /// Those of these games that no window is playing.
    QList<qint64> idle(QList<qint64> ids);
    /// False if any stays, as one does that a window is playing.
    bool remove(const QList<qint64>& ids);

private:
    std::unique_ptr<Database> open();
    void useOrThrow(const std::function<void(Database&)>& work);
    void change(Database& database, const std::function<void()>& work);
    Merged add(Database& other, Database& database);
    void mend();
    /// Returns the receipt of `wanted`.
    std::optional<Receipt> saveUnsaved(const SaveHandle& wanted);
    std::optional<Receipt> write(Database& database, const SaveHandle& handle);
    /// False if another holds the game.
    bool claim(const SaveHandle& handle, qint64 id);
    bool isInPlay(Database& database, qint64 id);
    std::optional<StoredGame> read(Database& database, qint64 id);

    QString path_;
    std::function<void(const Trouble&)> tell_;
    bool stamped_ = false;
    /// The last try failed, so the next does not wait for a lock. Or saves would queue up.
    bool shutOut_ = false;
    QString lastFailure_;
    QList<SaveHandle> unsaved_;
    QList<Attempt> unsavedAttempts_;
    QHash<qint64, std::weak_ptr<SaveState>> claimed_;
};

} // namespace surefoot::records

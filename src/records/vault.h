#pragma once

#include "records/achievements.h"
#include "records/entry.h"
#include "records/statistics.h"

#include <QDateTime>

#include <memory>

namespace surefoot::records {

/// One game's place in the store, and all that would be needed to write it afresh. While someone
/// holds the ticket of a game in progress, no other window can take that game.
struct Berth;
using Ticket = std::shared_ptr<Berth>;

/// For a game that is not stored yet. A practice names the game that it goes on from.
Ticket newTicket(Ticket practiceOf = {});

struct StoredGame {
    Entry entry;
    Recording recording;
    /// Null for a game that a window is playing, which then comes without its recording.
    Ticket ticket;
    /// That window is this one.
    bool isOurs = false;
};

/// What the store made of a game that has ended.
struct Receipt {
    Entry entry;
    std::optional<Placing> placing;
    QList<Achievement> earned;
};

/// The news of a game since its last update.
struct Update {
    Entry entry;
    /// With a start it replaces the recording; without, its steps are appended.
    Recording recording;
    /// For a game that has ended: what it did, given its entry as stored and the daily streak.
    std::function<QList<Deed>(const Entry&, int)> judge;
    QList<Achievement> achievements;
};

/// Something that the player should be told, once.
struct Trouble {
    enum class Kind { CannotSave, CannotResume, SetAside };

    Kind kind = Kind::CannotSave;
    /// The cause, or where the damaged file now lies.
    QString detail;
};

/// The history file, with what it takes to lose nothing: it keeps what could not be written and
/// tries again, sets a damaged file aside, and shares the games in progress with other windows.
/// For use on one thread. It throws no StoreError.
class Vault {
public:
    Vault(QString path, std::function<void(const Trouble&)> tell);
    ~Vault();
    Q_DISABLE_COPY_MOVE(Vault)

    /// False if the database could not be used.
    bool use(const std::function<void(Database&)>& work);

    /// Empty while the game goes on, and if it could not be stored.
    std::optional<Receipt> save(const Ticket& ticket, Update update);
    /// The last one saved that no window is playing, of any kind if `game` is empty. A valid `day`
    /// asks for that day's board.
    std::optional<StoredGame> takeUnfinished(const QString& game, QDate day = {});
    std::optional<StoredGame> load(qint64 id);
    /// Those of these games that no window is playing.
    QList<qint64> idle(QList<qint64> ids);
    /// False if any stays, as one does that a window is playing.
    bool remove(const QList<qint64>& ids);

private:
    Database& database();
    void mend();
    void giveUp(const StoreError& error);
    std::optional<Receipt> write(Database& database, const Ticket& ticket);
    /// False if another holds the game.
    bool claim(const Ticket& ticket, qint64 id);
    bool isInPlay(Database& database, qint64 id);
    std::optional<StoredGame> read(Database& database, qint64 id);

    QString path_;
    std::function<void(const Trouble&)> tell_;
    std::unique_ptr<Database> database_;
    /// Ids hold only within one file, which damage or another window may replace.
    int generation_ = 1;
    QDateTime fileBirth_;
    QList<Ticket> unsaved_;
    QHash<qint64, std::weak_ptr<Berth>> claimed_;
    bool toldCannotSave_ = false;
};

} // namespace surefoot::records

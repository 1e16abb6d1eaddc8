#pragma once

#include "page/page.h"
#include "page/records_spec.h"

#include <any>

namespace surefoot {

/// What the player chose to do with a game of the history.
enum class Use { Watch, Review, Retry, Continue, Export, Race };

/// One of the games, as the window sees it: a page with a clock and records.
class GamePage : public Page {
    Q_OBJECT

public:
    virtual GameClock& clock() = 0;
    /// Whether these settings start another sort of game than those.
    virtual bool dealsOtherwise(const Settings& these, const Settings& those) const = 0;
    /// For a place among the levels of its status. Empty for an entry that opens the settings.
    virtual std::optional<Settings> settingsFor(int level) const = 0;

    virtual void newGame() = 0;
    /// Starts with what its descriptor read from the command line.
    virtual void open(const std::any& /*opened*/) {}
    virtual bool isInProgress() const = 0;
    /// Whether a slip of the finger must not end it. A short game restarts at once, as speed
    /// players want.
    virtual bool isWorthAQuestion();

    virtual RecordsSpec recordsSpec() = 0;
    /// Throws InputError, and then changes nothing.
    virtual void use(const records::StoredGame& game, Use use) = 0;
    /// From a replay to the game that was in play. False if there was none.
    virtual bool comeBack() = 0;
    /// For a game whose records have a daily board.
    virtual void playDaily(QDate /*day*/) {}
    virtual QDate dayInPlay() const { return {}; }

    /// The game's own status, with its readings and its pause filled in.
    Status status() final;
    void run(const QString& command) final;
    void choose(const QString& command, int place) override;
    /// Pauses a game that is left, and covers one that is come back to.
    void setShown(bool shown) override;
    void setHeld(Hold reason, bool held) override { clock().setHeld(reason, held); }

signals:
    /// The player chose another board or mode, which starts a new game.
    void settingsWanted(const surefoot::Settings& settings);
    /// A game that was brought back sets the level and mode for this run, as a flag would.
    void settingsImplied(const surefoot::Settings& settings);
    /// The player wants to type a level into the settings.
    void ownLevelWanted();
    /// It is about to put a game of its own choosing on the board, and must be the page shown.
    void showWanted();
    void resumeFailed(const surefoot::records::Entry& entry, const QString& cause);

protected:
    virtual Status gameStatus() = 0;
    /// For any command but a new game and a pause.
    virtual void runOwn(const QString& command) = 0;
    /// Runs `end`, after a question if the game is worth one.
    void askBeforeEnding(std::function<void()> end);
};

} // namespace surefoot

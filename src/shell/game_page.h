#pragma once

#include "presentation/theme.h"
#include "records/vault.h"
#include "runtime/playback.h"
#include "shell/records/ledger.h"
#include "shell/settings.h"
#include "shell/widgets/banner.h"
#include "shell/widgets/level_box.h"
#include "shell/widgets/timeline.h"

namespace surefoot {

/// What one of the two displays shows.
struct Reading {
    QString glyph;
    QString name;
    qint64 value = 0;
    bool isRunningOut = false;
};

/// What the header and the menus show of a game.
struct Status {
    QList<LevelBox::Entry> levels;
    /// -1 for none, and then the placeholder shows.
    int level = -1;
    QString placeholder;
    /// At the end of the menu bar.
    QString badge, badgeGlyph, badgeTip;
    bool canHint = false;
    bool canRetry = false;
    bool canReplay = false;
};

/// What never changes about a game.
struct Manner {
    bool hasHints = true;
    /// Enter pauses or restarts it, and Esc leaves it for Minesweeper.
    bool isRealTime = false;
    /// The room that its notices need.
    int bannerLines = 3;
};

enum class ReplayStep { First, FarBack, Back, On, FarOn, Last };

struct ReplayMarks {
    QList<Timeline::Bar> bars;
    /// Rich text.
    QString legend;
};

/// What the player chose to do with a game of the history.
enum class Use { Watch, Review, Retry, Continue, Export };

/// One of the games, as the window sees it.
class GamePage : public QObject {
    Q_OBJECT

public:
    virtual Manner manner() const = 0;
    virtual QWidget& view() = 0;
    virtual GameClock& clock() = 0;

    /// Takes up everything but the level and mode: those wait for the next new game.
    virtual void apply(const Settings& settings, const Theme& theme) = 0;
    /// Whether these settings start another sort of game than those.
    virtual bool dealsOtherwise(const Settings& these, const Settings& those) const = 0;
    /// For a place among the levels of its status. Empty for an entry that opens the settings.
    virtual std::optional<Settings> settingsFor(int level) const = 0;

    virtual void newGame() = 0;
    /// The same board or the same pieces again.
    virtual void retry() = 0;
    virtual void hint() = 0;
    virtual bool isInProgress() const = 0;
    /// A slip of the finger must not end it. A short game restarts at once, as speed players want.
    virtual bool isWorthAQuestion() {
        constexpr Milliseconds kLongGame = 180'000;
        return isInProgress() && clock().elapsed() >= kLongGame;
    }
    /// Throws InputError, and then changes nothing. A dialog that it needs opens over `parent`.
    virtual void use(const records::StoredGame& game, Use use, QWidget& parent) = 0;
    /// From a replay to the game that was in play. False if there was none.
    virtual bool comeBack() = 0;

    virtual void watchReplay() = 0;
    /// Null unless a replay is open.
    virtual Playback* replay() = 0;
    virtual void stepReplay(ReplayStep step) = 0;
    virtual ReplayMarks replayMarks() = 0;

    virtual std::array<Reading, 2> readings() = 0;
    virtual Status status() = 0;
    /// Its offers act on this page.
    virtual Notice notice() = 0;
    virtual Ledger ledger() = 0;

signals:
    /// The status, the notice, or whether a replay is open or plays.
    void changed();
    /// Only the readings or the replay's time, which can happen in every frame.
    void ticked();
    void replayMarksChanged();
    /// The player took an offer of another board or mode.
    void settingsWanted(const surefoot::Settings& settings);
    /// A game that was brought back sets the level and mode for this run, as a flag would.
    void settingsImplied(const surefoot::Settings& settings);
    /// The player did something that the settings remember.
    void settingsLearned(const surefoot::Settings& settings);
};

} // namespace surefoot

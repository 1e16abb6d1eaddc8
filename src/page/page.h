#pragma once

#include "page/command.h"
#include "page/status.h"
#include "presentation/sound_player.h"
#include "presentation/theme.h"
#include "records/async_history.h"
#include "runtime/playback.h"
#include "widgets/choice_menu.h"
#include "widgets/timeline.h"
#include "widgets/toasts.h"

namespace surefoot {

enum class ReplayStep { First, FarBack, Back, On, FarOn, Last };

struct ReplayMarks {
    QList<Timeline::Bar> bars;
    /// Rich text.
    QString legend;
};

/// What the window lends to a page. All of it outlives the page.
struct PageContext {
    /// The parent of the page's view.
    QWidget& stage;
    SoundPlayer& sound;
    records::AsyncHistory& history;
    /// With one, every game of the run is a known one.
    std::optional<std::uint64_t> seed;
    TimeSource now;
};

/// What stands behind a door of the window: a view, and the status that is shown around it.
class Page : public QObject {
    Q_OBJECT

public:
    virtual QWidget& view() = 0;
    virtual Status status() = 0;
    /// The part of the status that can change in every frame.
    virtual Readings readings() { return {}; }

    /// Takes up everything but the level and mode: those wait for the next new game.
    void apply(const Settings& settings, const Theme& theme, const KeyMap& keys);
    const Settings& settings() const { return settings_; }
    /// The first key of a command, as the player's system writes it.
    QString keyFor(const QString& command) const { return keyName(keys_.value(command)); }

    /// Called when the page comes into sight, and when it leaves.
    virtual void setShown(bool /*shown*/) {}
    /// A dialog or a hidden window stops whatever runs against the clock.
    virtual void setHeld(Hold /*reason*/, bool /*held*/) {}
    /// Runs a command that the status offers.
    virtual void run(const QString& /*command*/) {}
    /// Called when the player asks for its door while it is open.
    virtual void goHome() {}
    /// For a command that is a list.
    virtual Choices choices(const QString& /*command*/) { return {}; }
    virtual void choose(const QString& /*command*/, int /*place*/) {}

    /// Null unless a replay is open.
    virtual Playback* replay() { return nullptr; }
    virtual void stepReplay(ReplayStep /*step*/) {}
    virtual ReplayMarks replayMarks() { return {}; }

    /// Has statusChanged() follow in this turn of the event loop, once however often it is called.
    void markChanged() { mark(Stale::Everything); }
    /// The same for readingsChanged().
    void markTicked() { mark(Stale::Displays); }
    /// Tells at once of what was marked. A page that is out of sight tells nothing.
    void flush();

signals:
    void statusChanged(const surefoot::Status& status);
    void readingsChanged(const surefoot::Readings& readings);
    void replayMarksChanged();

    /// The player did something that the settings remember.
    void settingsLearned(const surefoot::Settings& settings);
    void commandWanted(const QString& command);
    void toastWanted(const surefoot::Toast& toast);

protected:
    /// Takes up settings(), theme() and keys().
    virtual void takeSettings() = 0;
    /// Brings the view in step with all that has changed, before the status is taken.
    virtual void refreshView() {}

    const Theme& theme() const { return theme_; }
    const KeyMap& keys() const { return keys_; }

private:
    enum class Stale { Nothing, Displays, Everything };

    void mark(Stale stale);

    Settings settings_;
    Theme theme_;
    KeyMap keys_;
    Stale stale_ = Stale::Nothing;
};

} // namespace surefoot

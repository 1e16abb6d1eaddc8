#pragma once

#include "blocks/rules/game.h"
#include "candy/rules/game.h"
#include "mines/model/mines_model.h"
#include "mines/rules/controls.h"
#include "presentation/key_map.h"

#include <QSettings>
#include <QSize>
#include <QString>

namespace surefoot {

enum class GameKind { Mines, Blocks, Candy };

constexpr Keys<GameKind, 3> kGameKeys{
    {{GameKind::Mines, "mines"}, {GameKind::Blocks, "blocks"}, {GameKind::Candy, "candy"}}};

inline QString glyphOf(GameKind kind) {
    return std::array{"mine", "blocks", "candy"}[static_cast<int>(kind)];
}

/// The themes, and then one that follows the system's dark mode.
QStringList themeChoices();

/// The name under which the player is logged in.
QString accountName();

struct Settings {
    mines::Level level = mines::Level::Easy;
    mines::BoardSize customSize{{24, 18}, 80};
    bool sideways = false;
    mines::Mode mode = mines::Mode::NoGuess;
    mines::FirstClick classicFirstClick = mines::FirstClick::Opening;
    mines::Grade grade;
    mines::Controls controls;
    /// A click or tap flags, where it would dig.
    bool flagTool = false;
    /// Goes into exported replays.
    QString playerName = accountName();
    /// By their keys.
    QStringList lessonsDone;

    blocks::Mode blocksMode = blocks::Mode::Marathon;
    int firstLevel = 1;
    blocks::Handling handling;

    candy::Mode candyMode = candy::Mode::Moves;
    candy::Difficulty difficulty = candy::Difficulty::Easy;
    bool candyIntroduced = false;

    /// Only those that the player has changed.
    KeyMap keys;
    /// One of themeChoices().
    QString theme = "meadow";
    /// In logical pixels; 0 fits the board to the window.
    int tileSize = 0;
    bool reducedMotion = false;
    int volume = 80;
    bool muted = false;
    /// Empty to follow the system.
    QString language;

    QSize windowSize{960, 740};
    bool maximized = false;

    bool operator==(const Settings&) const = default;

    template <typename Value>
    Settings with(Value Settings::*field, const Value& value) const {
        Settings changed = *this;
        changed.*field = value;
        return changed;
    }

    /// The game that these settings start.
    mines::GameSetup gameSetup() const;
    /// These settings, changed to start that game.
    Settings playing(const mines::GameSetup& setup) const;
};

/// Keeps the settings in an INI file under the user's configuration folder.
class SettingsStore : public QObject {
    Q_OBJECT

public:
    static constexpr int kVersion = 1;

    SettingsStore();
    explicit SettingsStore(const QString& path);

    /// A value that is missing, damaged or out of range gives way to its default.
    Settings load() const;
    /// Writes only what differs. So a flag's value for one run is not stored, and two windows do
    /// not undo each other's changes.
    void save(const Settings& before, const Settings& after);

signals:
    /// Once, at the first change that could not be written.
    void writingFailed(const QString& path);

private:
    QSettings file_;
    bool failed_ = false;
};

} // namespace surefoot

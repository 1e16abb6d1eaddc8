#pragma once

#include "page/game_page.h"
#include "page/guide.h"
#include "page/settings_tab.h"
#include "records/replay_formats.h"
#include "runtime/options.h"

namespace surefoot {

/// The places in the window, in the order in which they stand.
enum class Door { Play, Train, Puzzles, Analyse, Records };

/// How the window starts.
struct Launch {
    /// The stored settings, with the flags laid over them for this run.
    Settings settings;
    std::optional<std::uint64_t> seed;
    /// What a game read from a file, for its page to open. With no `game`, it is the first's.
    std::any opened;
    /// No board was asked for, so the last unfinished game comes back.
    bool resumes = false;
    /// The key of the game that was asked for, if any.
    QString game;
    /// Why the file cannot be opened, for the window to say.
    QString failure;
};

/// All that the window knows of a game. Texts come from functions, since the language can change.
/// Only the first four members are needed.
struct GameDescriptor {
    /// Stored, so it never changes.
    QString key;
    QString glyph;
    /// With its mnemonic, as in a menu.
    std::function<QString()> title;
    std::function<std::unique_ptr<GamePage>(const PageContext&)> makePage;

    /// Enter pauses or restarts it, and Esc pauses it and then leaves it for the first game.
    bool isRealTime = false;
    std::function<QList<Command>()> commands;
    /// Keys that its board takes, and that cannot be given to a command.
    QList<QKeySequence> fixedKeys;
    std::function<QList<SettingsTab*>(SettingsForm&)> makeSettingsTabs;
    std::function<Guide(const Theme&, const KeyMap&, double pixelRatio)> guide;
    /// Of the one game whose replay files can be imported.
    std::function<records::ReplayFormats()> replayFormats;
    /// What it puts behind the doors other than Play and Records.
    QMap<Door, std::function<std::unique_ptr<Page>(const PageContext&)>> doors;

    std::function<void(Options&)> declareFlags;
    /// Lays its flags over the launch. Throws InputError.
    std::function<void(const Options&, Launch&)> readFlags;
};

using Games = QList<GameDescriptor>;

} // namespace surefoot

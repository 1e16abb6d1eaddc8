#include "shell/window_commands.h"

namespace surefoot {

QList<Command> WindowCommands::own() {
    using namespace Qt;
    using namespace command;
    using enum Command::Kind;
#ifdef Q_OS_MACOS
    constexpr Key kHistoryKey = Key_Y; // Command+H hides the application.
#else
    constexpr Key kHistoryKey = Key_H;
#endif
    return {
        {kNewGame, tr("&New game"), {Key_F2, CTRL | Key_N}, Action, Menu::Play, 0},
        {kRetry, tr("&Try this game again"), {Key_F3}, Action, Menu::Play, 1},
        {kPause, tr("&Pause"), {Key_P, Key_Pause}, Toggle, Menu::Play, 3, "pause", tr("Pause")},
        {kLevel, tr("&Difficulty"), {}, List, Menu::Play, 10},
        {kHint, tr("&Hint"), {Key_H}, Action, Menu::Coach, 0, "bulb", tr("Hint")},
        {kReplay, tr("&Watch the replay"), {Key_W}, Action, Menu::Coach, 6},
        {command::kSpeedFigures, tr("Speed figures"), {CTRL | Key_I}, Toggle, Menu::Coach, 10},

        {kPlay, tr("Play", "door"), {Key_F5}, Toggle, Menu::View, 0},
        {kTrain, tr("Train", "door"), {Key_F6}, Toggle, Menu::View, 1},
        {kPuzzles, tr("Puzzles", "door"), {Key_F7}, Toggle, Menu::View, 2},
        {kAnalyse, tr("Analyse", "door"), {Key_F8}, Toggle, Menu::View, 3},
        {kRecords, tr("Records"), {Key_F9}, Toggle, Menu::View, 4},

        {kBest, tr("&Best games"), {CTRL | Key_B}, Action, Menu::Records, 0},
        {kStatistics, tr("&Statistics"), {CTRL | Key_T}, Action, Menu::Records, 1},
        {kProgress, tr("&Progress"), {}, Action, Menu::Records, 2},
        {kHistory, tr("&History"), {CTRL | kHistoryKey}, Action, Menu::Records, 3},
        {kAchievements, tr("&Achievements"), {}, Action, Menu::Records, 4},
        {kCalendar, tr("&Daily calendar"), {}, Action, Menu::Records, 5},
        {kBackUp, tr("Back &up…"), {}, Action, Menu::Records, 10},
        {kImport, tr("&Import…"), {}, Action, Menu::Records, 11},
        {kImportFolder, tr("Import a &folder…"), {}, Action, Menu::Records, 12},

        {kFullScreen, tr("&Full screen"), {Key_F11}, Toggle, Menu::View, 19},
        {kChooseTheme, tr("&Theme"), {}, List, Menu::View, 20},
        {kChooseLanguage, tr("&Language"), {}, List, Menu::View, 21},
        {kMute, tr("&Mute"), {Key_M}, Toggle, Menu::View, 22},
        {kMenu, tr("Menu"), {Key_F10}},
        {kSettings, tr("&Settings…"), {CTRL | Key_Comma}, Action, Menu::File, 20},
        {kQuit, tr("&Quit"), {CTRL | Key_Q}, Action, Menu::File, 21},
        {kHelp, tr("&How to play"), {Key_F1}, Action, Menu::Help, 0},
        {kAbout, tr("&About Surefoot"), {}, Action, Menu::Help, 1},
    };
}

namespace {

QList<DoorSign> allDoors() {
    return {{Door::Play, command::kPlay, "play"},
            {Door::Train, command::kTrain, "train"},
            {Door::Puzzles, command::kPuzzles, "puzzle"},
            {Door::Analyse, command::kAnalyse, "lens"},
            {Door::Records, command::kRecords, "trophy"}};
}

bool leadsSomewhere(Door door, const Games& games) {
    return door == Door::Play || door == Door::Records ||
           std::any_of(games.begin(), games.end(),
                       [door](const GameDescriptor& game) { return game.doors.contains(door); });
}

} // namespace

QList<DoorSign> WindowCommands::doorsOf(const Games& games) {
    QList<DoorSign> doors = allDoors();
    doors.removeIf([&](const DoorSign& sign) { return !leadsSomewhere(sign.door, games); });
    return doors;
}

QString WindowCommands::toOpen(Door door) {
    const QList<DoorSign> doors = allDoors();
    return std::find_if(doors.begin(), doors.end(),
                        [door](const DoorSign& sign) { return sign.door == door; })
        ->command;
}

QList<Command> WindowCommands::with(const Games& games) {
    QList<Command> commands = own();
    for (const DoorSign& sign : allDoors()) {
        if (!leadsSomewhere(sign.door, games)) {
            commands.removeIf([&](const Command& each) { return each.id == sign.command; });
        }
    }
    for (int place = 0; place < games.size(); ++place) {
        commands.append({command::toShow(games[place]),
                         games[place].title(),
                         {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + place)},
                         Command::Kind::Toggle,
                         Menu::Games,
                         place});
    }
    for (const GameDescriptor& game : games) {
        commands += game.commands ? game.commands() : QList<Command>();
    }
    return commands;
}

QMap<QString, QString> WindowCommands::conflictsIn(const KeyMap& keys, const Games& games) {
    KeyMap taken = keys;
    taken["all."] = {Qt::Key_Escape, Qt::Key_Tab, Qt::SHIFT | Qt::Key_Backtab};
    // The menus' letters differ from one language to the next.
    for (int letter = Qt::Key_A; letter <= Qt::Key_Z; ++letter) {
        taken["all."] << (Qt::ALT | static_cast<Qt::Key>(letter));
    }
    for (const GameDescriptor& game : games) {
        taken[game.key + '.'] = game.fixedKeys;
    }
    QMap<QString, QString> conflicts;
    for (const auto& [id, own] : keys.asKeyValueRange()) {
        for (const auto& [other, others] : taken.asKeyValueRange()) {
            if (id != other &&
                std::find_first_of(own.begin(), own.end(), others.begin(), others.end()) !=
                    own.end() &&
                (scopeOf(id) == scopeOf(other) || scopeOf(id) == "all" ||
                 scopeOf(other) == "all")) {
                conflicts[id] = keys.contains(other) ? other : QString();
            }
        }
    }
    return conflicts;
}

Settings WindowCommands::withOwnKeysFirst(Settings settings, const Games& games) {
    const QStringList stored = settings.texts().keys();
    if (std::ranges::any_of(stored, [](const QString& key) { return key.startsWith("keys/"); })) {
        const QList<Command> commands = with(games);
        const KeyMap keys = keyMapOf(commands, settings);
        const QMap<QString, QString> conflicts = conflictsIn(keys, games);
        for (const Command& command : commands) {
            if (conflicts.contains(command.id) && keys[command.id] == command.defaults) {
                QList<QKeySequence> free = command.defaults;
                free.removeIf([&](const QKeySequence& key) {
                    KeyMap alone = keys;
                    alone[command.id] = {key};
                    return conflictsIn(alone, games).contains(command.id);
                });
                settings = settings.with(keysSetting(command), free);
            }
        }
    }
    return settings;
}

} // namespace surefoot

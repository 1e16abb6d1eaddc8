#pragma once

#include "page/game_descriptor.h"

namespace surefoot {

namespace command {
inline const QString kPuzzles = "all.puzzles";
inline const QString kRecords = "all.records";
inline const QString kBest = "all.best";
inline const QString kStatistics = "all.statistics";
inline const QString kHistory = "all.history";
inline const QString kAchievements = "all.achievements";
inline const QString kCalendar = "all.calendar";
inline const QString kBackUp = "all.back-up";
inline const QString kImport = "all.import";
inline const QString kImportFolder = "all.import-folder";
inline const QString kProgress = "all.progress";
inline const QString kSpeedFigures = "all.speed-figures";
inline const QString kMute = "all.mute";
inline const QString kFullScreen = "all.full-screen";
inline const QString kChooseTheme = "all.theme";
inline const QString kChooseLanguage = "all.language";
inline const QString kMenu = "all.menu";
inline const QString kSettings = "all.settings";
inline const QString kHelp = "all.help";
inline const QString kAbout = "all.about";
inline const QString kQuit = "all.quit";
/// The command that shows a game.
inline QString toShow(const GameDescriptor& game) {
    return "all." + game.key;
}
} // namespace command

struct DoorSign {
    Door door;
    QString command;
    QString glyph;
};

/// The commands of the window and of all its games, and the rules for their keys.
class WindowCommands {
    Q_DECLARE_TR_FUNCTIONS(surefoot::WindowCommands)

public:
    /// The window's come first. Texts are in the present language.
    static QList<Command> with(const Games& games);
    /// Those that have something behind them, in their order.
    static QList<DoorSign> doorsOf(const Games& games);
    static QString toOpen(Door door);

    /// For each command with a key that something else takes at the same time: the other command,
    /// or an empty id where the key's job is fixed.
    static QMap<QString, QString> conflictsIn(const KeyMap& keys, const Games& games);
    /// Takes away each default key that the player had given to another command, as they may have
    /// before that default came.
    static Settings withOwnKeysFirst(Settings settings, const Games& games);

private:
    static QList<Command> own();
};

} // namespace surefoot

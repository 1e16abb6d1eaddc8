#pragma once

#include "page/settings.h"
#include "presentation/key_map.h"

namespace surefoot {

enum class Menu { None, File, Play, Games, Coach, Records, View, Help };

/// Something that a key, a menu or a button can do.
struct Command {
    enum class Kind {
        Action,
        /// It is ticked while it is on.
        Toggle,
        /// One of a few that stand together above the board, as a switch. It has no key.
        Tool,
        /// A submenu of choices. It has no key.
        List,
        /// A key that the board takes by itself, and that only points or moves.
        BoardKey,
        /// The same, but it changes the game for good.
        BoardMove,
    };

    /// Stored, so it never changes. Before its dot stands its game's key, or "all".
    QString id;
    /// In the player's language, as in a menu.
    QString text;
    QList<QKeySequence> defaults;
    Kind kind = Kind::Action;
    Menu menu = Menu::None;
    /// Its place in the menu. A line parts each ten from the next.
    int place = 0;
    /// With one, it has a button above the board. The higher its place, the sooner that gives way
    /// in a narrow window.
    QString glyph;
    /// The button's name, and a tool's tip.
    QString label, tip;
    /// A held key runs it again and again.
    bool repeats = false;
    /// Shift alone can be its key.
    bool takesShiftAlone = false;

    bool hasAction() const { return kind != Kind::BoardKey && kind != Kind::BoardMove; }
    bool takesKeys() const { return kind != Kind::Tool && kind != Kind::List; }
};

/// The window's commands that a page answers.
namespace command {
inline const QString kNewGame = "all.new-game";
inline const QString kRetry = "all.retry";
inline const QString kPause = "all.pause";
inline const QString kHint = "all.hint";
inline const QString kReplay = "all.replay";
/// Its choices are the levels of the page's status.
inline const QString kLevel = "all.level";
/// These open a door.
inline const QString kAnalyse = "all.analyse";
inline const QString kTrain = "all.train";
inline const QString kPlay = "all.play";
} // namespace command

/// A game's key, or "all".
QString scopeOf(const QString& id);
Setting<QList<QKeySequence>> keysSetting(const Command& command);
/// The defaults, with the player's own keys in their place.
KeyMap keyMapOf(const QList<Command>& commands, const Settings& settings);

} // namespace surefoot

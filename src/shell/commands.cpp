#include "shell/commands.h"

namespace surefoot {

const QList<Commands::Command>& Commands::all() {
    using namespace Qt;
    static const QList<Command> kCommands{
        {"all.new-game", {Key_F2, CTRL | Key_N}, "newGameAction"},
        {"all.retry", {Key_F3}, "retryAction"},
        {"all.pause", {Key_P, Key_Pause}, "pauseAction"},
        {"all.hint", {Key_H}, "hintAction"},
        {"all.replay", {Key_W}, "replayAction"},
        {"all.mines", {CTRL | Key_1}, "minesAction"},
        {"all.blocks", {CTRL | Key_2}, "blocksAction"},
        {"all.candy", {CTRL | Key_3}, "candyAction"},
        {"all.open", {CTRL | Key_O}, "openAction"},
        {"all.paste", {CTRL | Key_V}, "pasteAction"},
        {"all.best", {CTRL | Key_B}, "bestAction"},
        {"all.statistics", {CTRL | Key_T}, "statisticsAction"},
        {"all.history", {CTRL | Key_H}, "historyAction"},
        {"all.mute", {Key_M}, "muteAction"},
        {"all.full-screen", {Key_F11}, "fullScreenAction"},
        {"all.settings", {CTRL | Key_Comma}, "settingsAction"},
        {"all.help", {Key_F1}, "helpAction"},
        {"all.quit", {CTRL | Key_Q}, "quitAction"},

        {"mines.left", {Key_Left}, nullptr, QT_TR_NOOP("Move left")},
        {"mines.right", {Key_Right}, nullptr, QT_TR_NOOP("Move right")},
        {"mines.up", {Key_Up}, nullptr, QT_TR_NOOP("Move up")},
        {"mines.down", {Key_Down}, nullptr, QT_TR_NOOP("Move down")},
        {"mines.dig", {Key_Space, Key_Return}, nullptr, QT_TR_NOOP("Dig or chord"), true},
        {"mines.flag", {Key_F}, nullptr, QT_TR_NOOP("Flag"), true},
        {"mines.read", {Key_N}, nullptr, QT_TR_NOOP("Read out the neighbours")},
        {"mines.odds", {Key_O}, "oddsAction"},
        {"mines.undo", {CTRL | Key_Z}, "undoAction"},
        {"mines.review", {Key_R}, "reviewAction"},
        {"mines.daily", {CTRL | Key_D}, "dailyAction"},
        {"mines.export", {CTRL | Key_E}, "exportAction"},
        {"mines.share", {CTRL | SHIFT | Key_C}, "shareAction"},
        {"mines.copy", {CTRL | Key_C}, "copyAction"},
        {"mines.zoom-in", {CTRL | Key_Plus, CTRL | Key_Equal}, "zoomInAction"},
        {"mines.zoom-out", {CTRL | Key_Minus}, "zoomOutAction"},
        {"mines.zoom-reset", {CTRL | Key_0}, "zoomResetAction"},

        {"blocks.left", {Key_Left}, nullptr, QT_TR_NOOP("Move left")},
        {"blocks.right", {Key_Right}, nullptr, QT_TR_NOOP("Move right")},
        {"blocks.turn-right", {Key_Up, Key_X}, nullptr, QT_TR_NOOP("Turn right")},
        {"blocks.turn-left", {Key_Z}, nullptr, QT_TR_NOOP("Turn left")},
        {"blocks.soft-drop", {Key_Down}, nullptr, QT_TR_NOOP("Soft drop")},
        {"blocks.hard-drop", {Key_Space}, nullptr, QT_TR_NOOP("Hard drop"), true},
        {"blocks.hold", {Key_C}, nullptr, QT_TR_NOOP("Hold"), true},

        {"candy.left", {Key_Left}, nullptr, QT_TR_NOOP("Move left")},
        {"candy.right", {Key_Right}, nullptr, QT_TR_NOOP("Move right")},
        {"candy.up", {Key_Up}, nullptr, QT_TR_NOOP("Move up")},
        {"candy.down", {Key_Down}, nullptr, QT_TR_NOOP("Move down")},
        {"candy.pick", {Key_Space, Key_Return}, nullptr, QT_TR_NOOP("Pick or crush"), true},
        {"candy.read", {Key_N}, nullptr, QT_TR_NOOP("Read out the neighbours")},
    };
    return kCommands;
}

KeyMap keyMapOf(const KeyMap& changed) {
    KeyMap keys;
    for (const Commands::Command& command : Commands::all()) {
        keys[command.id] = changed.value(command.id, command.defaults);
    }
    return keys;
}

QString scopeOf(const QString& id) {
    return id.section('.', 0, 0);
}

QMap<QString, QString> conflictsIn(const KeyMap& keys) {
    KeyMap taken = keys;
    taken["all."] = {Qt::Key_Escape, Qt::Key_Tab, Qt::SHIFT | Qt::Key_Backtab};
    // The menus' letters differ from one language to the next.
    for (int letter = Qt::Key_A; letter <= Qt::Key_Z; ++letter) {
        taken["all."] << (Qt::ALT | static_cast<Qt::Key>(letter));
    }
    taken["mines."] = {Qt::Key_Home, Qt::Key_End, Qt::Key_PageUp, Qt::Key_PageDown};
    taken["blocks."] = {Qt::Key_Return};
    QMap<QString, QString> conflicts;
    for (const auto& [id, own] : keys.asKeyValueRange()) {
        for (const auto& [other, others] : taken.asKeyValueRange()) {
            const bool together =
                scopeOf(id) == scopeOf(other) || scopeOf(id) == "all" || scopeOf(other) == "all";
            if (id != other && together &&
                std::find_first_of(own.begin(), own.end(), others.begin(), others.end()) !=
                    own.end()) {
                conflicts[id] = keys.contains(other) ? other : QString();
            }
        }
    }
    return conflicts;
}

} // namespace surefoot

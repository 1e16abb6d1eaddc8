#pragma once

#include "presentation/key_map.h"

#include <QCoreApplication>

namespace surefoot {

/// Everything that a key can do.
class Commands {
    Q_DECLARE_TR_FUNCTIONS(surefoot::Commands)

public:
    struct Command {
        /// Stored, so it never changes. Before its dot stands its game's key, or "all".
        const char* id;
        QList<QKeySequence> defaults;
        /// The window's action that it triggers, and is named after. Null for a board's own.
        const char* action = nullptr;
        /// For tr(), where there is no action.
        const char* name = nullptr;
        /// It changes the game for good, where an arrow only points.
        bool makesMove = false;
    };

    static const QList<Command>& all();
};

/// The defaults, with the player's own keys in their place.
KeyMap keyMapOf(const KeyMap& changed);
/// A game's key, or "all".
QString scopeOf(const QString& id);
/// For each command with a key that something else takes at the same time: the other command, or
/// an empty id where the key's job is fixed.
QMap<QString, QString> conflictsIn(const KeyMap& keys);

} // namespace surefoot

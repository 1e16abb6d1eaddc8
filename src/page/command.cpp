#include "page/command.h"

namespace surefoot {

QString scopeOf(const QString& id) {
    return id.section('.', 0, 0);
}

Setting<QList<QKeySequence>> keysSetting(const Command& command) {
    using Sequences = QList<QKeySequence>;
    const auto read = [](const QString& text) -> std::optional<Sequences> {
        const Sequences keys = text == "none" ? Sequences() : QKeySequence::listFromString(text);
        const bool sound = std::all_of(keys.begin(), keys.end(), [](const QKeySequence& key) {
            return key.count() == 1 && key[0].key() != Qt::Key_unknown;
        });
        return sound && text != "default" ? std::optional(keys) : std::nullopt;
    };
    const auto write = [defaults = command.defaults](const Sequences& keys) -> QString {
        if (keys == defaults) {
            return "default";
        }
        return keys.isEmpty() ? "none" : QKeySequence::listToString(keys);
    };
    return {"keys/" + command.id, command.defaults, read, write};
}

KeyMap keyMapOf(const QList<Command>& commands, const Settings& settings) {
    KeyMap keys;
    for (const Command& command : commands) {
        if (command.takesKeys()) {
            keys[command.id] = settings[keysSetting(command)];
        }
    }
    return keys;
}

} // namespace surefoot

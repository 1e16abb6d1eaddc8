#include "shell/command_actions.h"

namespace surefoot {

CommandActions::CommandActions(QWidget& window, QMap<Menu, QMenu*> menus,
                               const QList<Command>& commands, Lister choicesOf)
    : window_(window), menus_(std::move(menus)), choicesOf_(std::move(choicesOf)) {
    QList<Command> inOrder = commands;
    std::stable_sort(inOrder.begin(), inOrder.end(),
                     [](const Command& a, const Command& b) { return a.place < b.place; });
    QMap<Menu, int> lastGroups;
    for (const Command& command : inOrder) {
        if (!command.hasAction()) {
            continue;
        }
        actions_[command.id] = make(command);
        if (QMenu* const menu = menus_.value(command.menu)) {
            if (std::exchange(lastGroups[command.menu], command.place / 10) != command.place / 10) {
                menu->addSeparator();
            }
            menu->addAction(actions_[command.id]);
        }
    }
    rename(commands);
}

QAction* CommandActions::make(const Command& command) {
    const QString id = command.id;
    if (command.kind == Command::Kind::List) {
        auto* const menu = new QMenu(&window_);
        menu->setObjectName(id);
        offerChoices(
            *menu, [this, id] { return choicesOf_(id); },
            [this, id](int place) { emit chosen(id, place); });
        return menu->menuAction();
    }
    auto* const action = new QAction(&window_);
    action->setObjectName(id);
    action->setCheckable(command.kind != Command::Kind::Action);
    action->setAutoRepeat(command.repeats);
    connect(action, &QAction::triggered, this, [this, id] { emit triggered(id); });
    window_.addAction(action);
    return action;
}

void CommandActions::rename(const QList<Command>& commands) {
    commands_ = commands;
    for (const Command& command : commands) {
        if (QAction* const each = action(command.id)) {
            each->setText(command.text);
        }
    }
}

void CommandActions::setKeys(const KeyMap& keys) {
    if (std::exchange(keys_, keys) != keys) {
        for (const auto& [id, each] : actions_.asKeyValueRange()) {
            each->setShortcuts(keys[id]);
        }
    }
}

void CommandActions::show(const Status& status) {
    for (const auto& [id, each] : actions_.asKeyValueRange()) {
        const auto offered = status.commands.constFind(id);
        each->setVisible(offered != status.commands.cend());
        each->setEnabled(offered != status.commands.cend() && *offered);
        each->setChecked(status.ticked.contains(id));
    }
    for (QMenu* const menu : std::as_const(menus_)) {
        const QList<QAction*> held = menu->actions();
        menu->menuAction()->setVisible(
            std::any_of(held.begin(), held.end(), [](const QAction* each) {
                return each->isVisible() && !each->isSeparator();
            }));
    }
}

} // namespace surefoot

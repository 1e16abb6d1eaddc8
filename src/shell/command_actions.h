#pragma once

#include "page/command.h"
#include "page/status.h"
#include "widgets/choice_menu.h"

namespace surefoot {

/// An action for each command, in its menu and with its keys.
class CommandActions : public QObject {
    Q_OBJECT

public:
    using Lister = std::function<Choices(const QString&)>;

    /// `choicesOf` fills a command that is a list, each time that it opens.
    CommandActions(QWidget& window, QMap<Menu, QMenu*> menus, const QList<Command>& commands,
                   Lister choicesOf);

    /// Takes the texts of the same commands in another language.
    void rename(const QList<Command>& commands);
    void setKeys(const KeyMap& keys);
    /// Shows, enables and ticks each action as the status says.
    void show(const Status& status);

    const QList<Command>& commands() const { return commands_; }
    /// Null for a key that a board takes by itself.
    QAction* action(const QString& id) const { return actions_.value(id); }

signals:
    void triggered(const QString& id);
    void chosen(const QString& id, int place);

private:
    QAction* make(const Command& command);

    QWidget& window_;
    QMap<Menu, QMenu*> menus_;
    QList<Command> commands_;
    Lister choicesOf_;
    QHash<QString, QAction*> actions_;
    KeyMap keys_;
};

} // namespace surefoot

#include "shell/dialogs/keys_tab.h"

#include "page/names.h"
#include "presentation/keyboard.h"
#include "shell/window_commands.h"

#include <QKeyEvent>

namespace surefoot {

KeysTab::KeysTab(SettingsForm& form, Games games)
    : FormTab(form), games_(std::move(games)), commands_(WindowCommands::with(games_)) {
    for (const Command& command : std::as_const(commands_)) {
        if (!command.takesKeys()) {
            continue;
        }
        QTreeWidgetItem*& group = rows_[scopeOf(command.id)];
        if (group == nullptr) {
            group = new QTreeWidgetItem(ui.keyList);
            group->setFlags(Qt::ItemIsEnabled);
            group->setExpanded(true);
        }
        auto* const row = new QTreeWidgetItem(group);
        row->setData(0, Qt::UserRole, command.id);
        rows_[command.id] = row;
    }
    ui.keyList->setCurrentItem(rows_[commands_.first().id]);
    ui.keyList->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    ui.keyList->installEventFilter(this);
    connect(ui.keyList, &QTreeWidget::currentItemChanged, this, [this] { listen(Listening::No); });
    connect(ui.keyList, &QTreeWidget::itemDoubleClicked, this,
            [this] { listen(Listening::ToReplace); });
    connect(ui.changeKey, &QPushButton::clicked, this, [this] { listen(Listening::ToReplace); });
    connect(ui.addKey, &QPushButton::clicked, this, [this] { listen(Listening::ToAdd); });
    connect(ui.clearKey, &QPushButton::clicked, this, [this] { setKeys({}); });
    connect(ui.resetKeys, &QPushButton::clicked, this, &KeysTab::resetKeys);
}

void KeysTab::retranslate() {
    FormTab::retranslate();
    commands_ = WindowCommands::with(games_);
}

QString KeysTab::nameOf(const QString& id) const {
    for (const Command& command : commands_) {
        if (id == command.id) {
            return Names::withoutMnemonic(command.text);
        }
    }
    for (const GameDescriptor& game : games_) {
        if (id == game.key) {
            return Names::withoutMnemonic(game.title());
        }
    }
    return tr("All games");
}

const Command* KeysTab::chosen() const {
    const QString id = ui.keyList->currentItem()->data(0, Qt::UserRole).toString();
    const auto found = std::find_if(commands_.begin(), commands_.end(),
                                    [&](const Command& command) { return command.id == id; });
    return found == commands_.end() ? nullptr : &*found;
}

void KeysTab::showConsequences() {
    const KeyMap keys = keyMapOf(commands_, settings());
    conflicts_ = WindowCommands::conflictsIn(keys, games_);
    const QMap<QString, QString>& conflicts = conflicts_;
    const auto conflictOf = [&](const QString& id) {
        return conflicts[id].isEmpty() ? tr("This key has a fixed job")
                                       : tr("Also used for “%1”").arg(nameOf(conflicts[id]));
    };
    for (const auto& [id, row] : rows_.asKeyValueRange()) {
        QStringList names;
        for (const QKeySequence& key : keys.value(id)) {
            names << keyName({key});
        }
        QFont font = ui.keyList->font();
        font.setBold(!keys.contains(id));
        row->setFont(0, font);
        row->setText(0, nameOf(id));
        row->setText(1, names.join("  ·  ") +
                            (conflicts.contains(id) ? "   ⚠ " + conflictOf(id) : QString()));
        row->setData(1, Qt::ForegroundRole,
                     conflicts.contains(id) ? ui.keyList->palette().brightText() : QVariant());
    }
    QString note = tr("Choose a command and press Space, then the key that you want.");
    if (listening_ != Listening::No) {
        note = tr("Press a key for “%1”, or Esc to leave it as it is.").arg(nameOf(chosen()->id));
    } else if (!conflicts.isEmpty()) {
        note = "⚠ " + nameOf(conflicts.firstKey()) + ": " + conflictOf(conflicts.firstKey());
    }
    ui.keyNote->setText(note);
    ui.keyList->setAccessibleDescription(note);
    for (QPushButton* button : {ui.changeKey, ui.addKey, ui.clearKey}) {
        button->setEnabled(chosen() != nullptr);
    }
}

void KeysTab::listen(Listening listening) {
    listening_ = chosen() == nullptr ? Listening::No : listening;
    if (listening_ != Listening::No) {
        ui.keyList->setFocus();
    }
    showConsequences();
}

bool KeysTab::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool listening = listening_ != Listening::No;
    if (listening && event->type() == QEvent::FocusOut) {
        listen(Listening::No);
    } else if (listening && event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    } else if (event->type() == QEvent::KeyPress) {
        const auto& key = static_cast<QKeyEvent&>(*event);
        if (listening && !key.isAutoRepeat()) {
            take(key);
        } else if (key.key() == Qt::Key_Space) {
            listen(Listening::ToReplace);
        }
        return listening || key.key() == Qt::Key_Space;
    }
    return false;
}

void KeysTab::take(const QKeyEvent& event) {
    const Qt::Key key = combinationOf(event).key();
    const bool loneShift = key == Qt::Key_Shift && chosen()->takesShiftAlone;
    const bool isModifier = (key >= Qt::Key_Shift && key <= Qt::Key_Alt) || key == Qt::Key_AltGr;
    if (key == Qt::Key_Escape) {
        listen(Listening::No);
    } else if (loneShift || (!isModifier && key != Qt::Key_unknown && key != 0)) {
        const QKeySequence pressed(loneShift ? key : combinationOf(event));
        QList<QKeySequence> keys = listening_ == Listening::ToAdd
                                       ? settings()[keysSetting(*chosen())]
                                       : QList<QKeySequence>();
        keys.removeAll(pressed);
        setKeys(keys << pressed);
    }
}

void KeysTab::setKeys(const QList<QKeySequence>& keys) {
    listening_ = Listening::No;
    edit(settings().with(keysSetting(*chosen()), keys));
}

void KeysTab::resetKeys() {
    Settings reset = settings();
    for (const Command& command : std::as_const(commands_)) {
        reset = reset.with(keysSetting(command), command.defaults);
    }
    listening_ = Listening::No;
    edit(reset);
}

} // namespace surefoot

#include "shell/keys_tab.h"

#include "presentation/keyboard.h"
#include "runtime/key_text.h"
#include "shell/names.h"
#include "ui_settings_dialog.h"

#include <QKeyEvent>

namespace surefoot {

KeysTab::KeysTab(Ui::SettingsDialog& ui, KeyMap changed, const QWidget* window)
    : ui_(ui), window_(window), changed_(std::move(changed)) {
    for (const Commands::Command& command : Commands::all()) {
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
    ui.keyList->setCurrentItem(rows_[Commands::all().first().id]);
    ui.keyList->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    ui.keyList->installEventFilter(this);
    connect(ui.keyList, &QTreeWidget::currentItemChanged, this, [this] { listen(Listening::No); });
    connect(ui.keyList, &QTreeWidget::itemDoubleClicked, this,
            [this] { listen(Listening::ToReplace); });
    connect(ui.changeKey, &QPushButton::clicked, this, [this] { listen(Listening::ToReplace); });
    connect(ui.addKey, &QPushButton::clicked, this, [this] { listen(Listening::ToAdd); });
    connect(ui.clearKey, &QPushButton::clicked, this, [this] { setKeys({}); });
    connect(ui.resetKeys, &QPushButton::clicked, this, [this] {
        changed_.clear();
        listen(Listening::No);
        emit edited();
    });
    refresh();
}

QString KeysTab::nameOf(const QString& id) const {
    for (const Commands::Command& command : Commands::all()) {
        if (id == command.id && command.action == nullptr) {
            return Commands::tr(command.name);
        }
        if (id == command.id && window_ != nullptr) {
            return Names::withoutMnemonic(window_->findChild<QAction*>(command.action)->text());
        }
    }
    const std::optional<GameKind> game = valueOf(kGameKeys, id);
    return game ? Names::of(*game) : tr("All games");
}

QString KeysTab::chosen() const {
    return ui_.keyList->currentItem()->data(0, Qt::UserRole).toString();
}

void KeysTab::refresh() {
    const KeyMap keys = keyMapOf(changed_);
    const QMap<QString, QString> conflicts = conflictsIn(keys);
    const auto conflictOf = [&](const QString& id) {
        return conflicts[id].isEmpty() ? tr("This key has a fixed job")
                                       : tr("Also used for “%1”").arg(nameOf(conflicts[id]));
    };
    for (const auto& [id, row] : rows_.asKeyValueRange()) {
        QStringList names;
        for (const QKeySequence& key : keys.value(id)) {
            names << keyName({key});
        }
        QFont font = ui_.keyList->font();
        font.setBold(!keys.contains(id));
        row->setFont(0, font);
        row->setText(0, nameOf(id));
        row->setText(1, names.join("  ·  ") +
                            (conflicts.contains(id) ? "   ⚠ " + conflictOf(id) : QString()));
        row->setData(1, Qt::ForegroundRole,
                     conflicts.contains(id) ? ui_.keyList->palette().brightText() : QVariant());
    }
    QString note = tr("Choose a command and press Space, then the key that you want.");
    if (listening_ != Listening::No) {
        note = tr("Press a key for “%1”, or Esc to leave it as it is.").arg(nameOf(chosen()));
    } else if (!conflicts.isEmpty()) {
        note = "⚠ " + nameOf(conflicts.firstKey()) + ": " + conflictOf(conflicts.firstKey());
    }
    ui_.keyNote->setText(note);
    ui_.keyList->setAccessibleDescription(note);
    for (QPushButton* button : {ui_.changeKey, ui_.addKey, ui_.clearKey}) {
        button->setEnabled(!chosen().isEmpty());
    }
}

void KeysTab::listen(Listening listening) {
    listening_ = chosen().isEmpty() ? Listening::No : listening;
    if (listening_ != Listening::No) {
        ui_.keyList->setFocus();
    }
    refresh();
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
    // Many hold a piece with Shift alone. Anywhere else it begins a combination.
    const bool loneShift = key == Qt::Key_Shift && scopeOf(chosen()) == "blocks";
    const bool isModifier = (key >= Qt::Key_Shift && key <= Qt::Key_Alt) || key == Qt::Key_AltGr;
    if (key == Qt::Key_Escape) {
        listen(Listening::No);
    } else if (loneShift || (!isModifier && key != Qt::Key_unknown && key != 0)) {
        const QKeySequence pressed(loneShift ? key : combinationOf(event));
        QList<QKeySequence> keys =
            listening_ == Listening::ToAdd ? keyMapOf(changed_)[chosen()] : QList<QKeySequence>();
        keys.removeAll(pressed);
        setKeys(keys << pressed);
    }
}

void KeysTab::setKeys(const QList<QKeySequence>& keys) {
    changed_.remove(chosen());
    if (keyMapOf(changed_)[chosen()] != keys) {
        changed_[chosen()] = keys;
    }
    listen(Listening::No);
    emit edited();
}

} // namespace surefoot

#pragma once

#include "shell/commands.h"

#include <QObject>

class QTreeWidgetItem;

namespace Ui {
class SettingsDialog;
}

namespace surefoot {

/// The settings' list of keys. A command takes the next key that is pressed.
class KeysTab : public QObject {
    Q_OBJECT

public:
    /// The commands are named after the actions of `window`, where there is one.
    KeysTab(Ui::SettingsDialog& ui, KeyMap changed, const QWidget* window);

    /// Only those that differ from the defaults.
    const KeyMap& changed() const { return changed_; }
    bool hasConflict() const { return !conflictsIn(keyMapOf(changed_)).isEmpty(); }
    /// Also for a change of language.
    void refresh();

signals:
    void edited();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Listening { No, ToReplace, ToAdd };

    QString nameOf(const QString& id) const;
    QString chosen() const;
    void listen(Listening listening);
    void take(const QKeyEvent& event);
    void setKeys(const QList<QKeySequence>& keys);

    Ui::SettingsDialog& ui_;
    const QWidget* window_;
    KeyMap changed_;
    QMap<QString, QTreeWidgetItem*> rows_;
    Listening listening_ = Listening::No;
};

} // namespace surefoot

#pragma once

#include "page/game_descriptor.h"
#include "ui_keys_settings.h"

namespace surefoot {

/// The settings' list of keys. A command takes the next key that is pressed.
class KeysTab : public FormTab<Ui::KeysSettings> {
    Q_DECLARE_TR_FUNCTIONS(surefoot::KeysTab)

public:
    KeysTab(SettingsForm& form, Games games);

    bool isValid() const override { return conflicts_.isEmpty(); }

protected:
    void showConsequences() override;
    void retranslate() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Listening { No, ToReplace, ToAdd };

    QString nameOf(const QString& id) const;
    /// Null on a heading.
    const Command* chosen() const;
    void listen(Listening listening);
    void take(const QKeyEvent& event);
    void setKeys(const QList<QKeySequence>& keys);
    void resetKeys();

    Games games_;
    QList<Command> commands_;
    QMap<QString, QString> conflicts_;
    QMap<QString, QTreeWidgetItem*> rows_;
    Listening listening_ = Listening::No;
};

} // namespace surefoot

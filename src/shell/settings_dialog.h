#pragma once

#include "shell/keys_tab.h"
#include "shell/settings.h"

#include <QDialog>

#include <memory>

namespace Ui {
class SettingsDialog;
}

namespace surefoot {

class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    /// It warns of a change for which `endsGame` holds.
    explicit SettingsDialog(const Settings& settings,
                            std::function<bool(const Settings&)> endsGame = {},
                            QWidget* parent = nullptr);
    ~SettingsDialog() override;

    /// As edited so far.
    const Settings& settings() const { return settings_; }
    /// Turns to a game's own settings. With `ownLevel`, the level is ready for typing.
    void openOn(GameKind game, bool ownLevel);

signals:
    /// For showing a theme, a language or a volume before it is accepted.
    void edited(const surefoot::Settings& settings);
    void volumeTried();

protected:
    void changeEvent(QEvent* event) override;

private:
    void fillChoices();
    void showValues();
    void connectFields();
    void readFields();
    void showSize();
    void showConsequences();

    std::unique_ptr<Ui::SettingsDialog> ui_;
    std::unique_ptr<KeysTab> keys_;
    Settings settings_;
    std::function<bool(const Settings&)> endsGame_;
};

} // namespace surefoot

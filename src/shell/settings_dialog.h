#pragma once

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
    explicit SettingsDialog(const Settings& settings, QWidget* parent = nullptr);
    ~SettingsDialog() override;

    /// As edited so far.
    const Settings& settings() const { return settings_; }
    /// Then the dialog warns of a change that would end the game.
    void setGameInProgress(bool inProgress) { gameInProgress_ = inProgress; }
    /// Opens on the custom size, ready for typing.
    void editCustomSize();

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
    Settings settings_;
    mines::GameSetup initialSetup_;
    bool gameInProgress_ = false;
};

} // namespace surefoot

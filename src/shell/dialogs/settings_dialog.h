#pragma once

#include "page/game_descriptor.h"

#include <QDialog>

namespace Ui {
class SettingsDialog;
}

namespace surefoot {

/// The games' tabs of settings, and then the window's own.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    /// It warns of a change for which `endsGame` holds.
    SettingsDialog(const Games& games, const Settings& settings,
                   std::function<bool(const Settings&)> endsGame = {}, QWidget* parent = nullptr);
    ~SettingsDialog() override;

    /// As edited so far.
    const Settings& settings() const { return form_.settings(); }
    /// Turns to a game's own settings. With `ownLevel`, the level is ready for typing.
    void openOn(const QString& game, bool ownLevel);

signals:
    /// For showing a theme, a language or a volume before it is accepted.
    void edited(const surefoot::Settings& settings);
    void volumeTried();
    void musicTried();

protected:
    void changeEvent(QEvent* event) override;

private:
    void add(SettingsTab* tab);
    void showSettings();

    std::unique_ptr<Ui::SettingsDialog> ui_;
    SettingsForm form_;
    std::function<bool(const Settings&)> endsGame_;
    QList<SettingsTab*> tabs_;
    /// The place of each game's first tab, by its key.
    QMap<QString, int> firstTabs_;
};

} // namespace surefoot

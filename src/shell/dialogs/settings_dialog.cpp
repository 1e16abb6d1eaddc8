#include "shell/dialogs/settings_dialog.h"

#include "page/names.h"
#include "shell/appearance.h"
#include "shell/dialogs/keys_tab.h"
#include "ui_look_settings.h"
#include "ui_settings_dialog.h"
#include "widgets/dialogs.h"

#include <QPushButton>

namespace surefoot {
namespace {

class LookTab : public FormTab<Ui::LookSettings> {
public:
    LookTab(SettingsForm& form, SettingsDialog& dialog) : FormTab(form) {
        bind(ui.theme, kTheme, LookNames::ofTheme);
        bind(ui.language, kLanguage, LookNames::ofLanguage);
        bind(ui.reducedMotion, kReducedMotion);
        bind(ui.volume, kVolume);
        bind(ui.musicVolume, kMusicVolume);
        bind(ui.muted, kMuted);
        // Queued, so that the new volume has been taken up.
        connect(
            ui.volume, &QSlider::valueChanged, this,
            [this, &dialog] {
                if (!ui.volume->isSliderDown()) {
                    emit dialog.volumeTried();
                }
            },
            Qt::QueuedConnection);
        connect(ui.volume, &QSlider::sliderReleased, &dialog, &SettingsDialog::volumeTried);
        connect(ui.musicVolume, &QSlider::actionTriggered, &dialog, &SettingsDialog::musicTried);
    }

protected:
    void showConsequences() override {
        ui.volume->setEnabled(!settings()[kMuted]);
        ui.musicVolume->setEnabled(!settings()[kMuted]);
    }
};

} // namespace

SettingsDialog::SettingsDialog(const Games& games, const Settings& settings,
                               std::function<bool(const Settings&)> endsGame, QWidget* parent)
    : QDialog(parent),
      ui_(std::make_unique<Ui::SettingsDialog>()),
      form_(settings),
      endsGame_(std::move(endsGame)) {
    ui_->setupUi(this);
    for (const GameDescriptor& game : games) {
        if (game.makeSettingsTabs) {
            firstTabs_[game.key] = ui_->tabs->count();
            for (SettingsTab* const tab : game.makeSettingsTabs(form_)) {
                add(tab);
            }
        }
    }
    add(new KeysTab(form_, games));
    add(new LookTab(form_, *this));
    connect(&form_, &SettingsForm::edited, this, [this](const Settings& edit) {
        showSettings();
        emit edited(edit);
    });
    showSettings();
}

SettingsDialog::~SettingsDialog() {
    qDeleteAll(tabs_); // They read the form, which as a member would go before them.
}

void SettingsDialog::add(SettingsTab* tab) {
    tabs_ << tab;
    const int place = ui_->tabs->addTab(scrolling(tab), tab->windowTitle());
    connect(tab, &QWidget::windowTitleChanged, this,
            [this, place](const QString& title) { ui_->tabs->setTabText(place, title); });
}

void SettingsDialog::openOn(const QString& game, bool ownLevel) {
    ui_->tabs->setCurrentIndex(firstTabs_.value(game));
    if (ownLevel) {
        tabs_[ui_->tabs->currentIndex()]->editLevel();
    }
}

void SettingsDialog::showSettings() {
    QString note = endsGame_ && endsGame_(settings()) ? tr("This starts a new game.") : QString();
    bool valid = true;
    for (SettingsTab* const tab : std::as_const(tabs_)) {
        tab->showSettings();
        if (!tab->isValid() && std::exchange(valid, false)) { // It may be out of sight.
            note = "⚠ " + tr("See the page “%1”.").arg(Names::withoutMnemonic(tab->windowTitle()));
        }
    }
    ui_->buttons->button(QDialogButtonBox::Ok)->setEnabled(valid);
    ui_->restartNote->setText(note);
}

void SettingsDialog::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        ui_->retranslateUi(this);
        QMetaObject::invokeMethod(this, &SettingsDialog::showSettings, Qt::QueuedConnection);
    }
    QDialog::changeEvent(event);
}

} // namespace surefoot

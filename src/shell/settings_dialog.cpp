#include "shell/settings_dialog.h"

#include "mines/rules/keys.h"
#include "mines/view/board_view.h"
#include "runtime/languages.h"
#include "shell/names.h"
#include "ui_settings_dialog.h"

#include <QPushButton>
#include <QTimer>

namespace surefoot {
namespace {

/// Renames the items without disturbing the choice.
void setItems(QComboBox& box, const QStringList& texts) {
    const QSignalBlocker quiet(box);
    for (int place = 0; place < texts.size(); ++place) {
        place < box.count() ? box.setItemText(place, texts[place]) : box.addItem(texts[place]);
    }
}

} // namespace

SettingsDialog::SettingsDialog(const Settings& settings,
                               std::function<bool(const Settings&)> endsGame, QWidget* parent)
    : QDialog(parent),
      ui_(std::make_unique<Ui::SettingsDialog>()),
      settings_(settings),
      endsGame_(std::move(endsGame)) {
    ui_->setupUi(this);
    // Too much can be typed, so that the dialog can say why it is too much.
    ui_->width->setRange(1, mines::kMaxSide * 10);
    ui_->height->setRange(1, mines::kMaxSide * 10);
    ui_->mines->setRange(0, mines::kMaxSide * mines::kMaxSide * 10);
    ui_->tileSize->setRange(mines::BoardView::kSmallestTile, mines::BoardView::kLargestTile);
    ui_->firstLevel->setRange(1, blocks::kHighestStart);
    for (QSpinBox* box : {ui_->repeatDelay, ui_->repeatInterval, ui_->softDropFactor}) {
        box->setRange(0, blocks::Handling::kMost);
    }
    for (QLabel* note : {ui_->modeNote, ui_->chordNote, ui_->liftNote, ui_->questionNote}) {
        note->setForegroundRole(QPalette::PlaceholderText);
    }
    keys_ = std::make_unique<KeysTab>(*ui_, settings.keys, parent);
    connect(keys_.get(), &KeysTab::edited, this, &SettingsDialog::readFields);
    fillChoices();
    showValues();
    showSize();
    showConsequences();
    connectFields();
}

SettingsDialog::~SettingsDialog() = default;

void SettingsDialog::openOn(GameKind game, bool ownLevel) {
    const bool blocks = game == GameKind::Blocks;
    if (blocks) {
        ui_->tabs->setCurrentWidget(ui_->blocksTab);
    } else if (ownLevel) {
        ui_->level->setCurrentIndex(placeOf(mines::kLevelKeys, mines::Level::Custom));
    }
    if (ownLevel) {
        QSpinBox* const level = blocks ? ui_->firstLevel : ui_->width;
        level->setFocus();
        level->selectAll();
    }
}

void SettingsDialog::fillChoices() {
    setItems(*ui_->level, Names::ofAll(mines::kLevelKeys));
    setItems(*ui_->mode, Names::ofAll(mines::kModeKeys));
    setItems(*ui_->grade, Names::ofAll(mines::kGradeKeys));
    setItems(*ui_->theme, Names::ofThemes());
    setItems(*ui_->language, Names::ofLanguages());
    // Left alone, a bare number goes to the left, and one with an Arabic unit to the right.
    for (QSpinBox* box : findChildren<QSpinBox*>()) {
        box->setAlignment(Qt::AlignAbsolute |
                          (QGuiApplication::isRightToLeft() ? Qt::AlignRight : Qt::AlignLeft));
    }
}

void SettingsDialog::showValues() {
    ui_->level->setCurrentIndex(placeOf(mines::kLevelKeys, settings_.level));
    ui_->sideways->setChecked(settings_.sideways);
    ui_->mode->setCurrentIndex(placeOf(mines::kModeKeys, settings_.mode));
    ui_->grade->setCurrentIndex(placeOf(mines::kGradeKeys, settings_.grade));
    ui_->merelySafe->setChecked(settings_.classicFirstClick == mines::FirstClick::Safe);
    ui_->clickChords->setChecked(settings_.controls.clickChords);
    ui_->clickLiftsFlag->setChecked(settings_.controls.clickLiftsFlag);
    ui_->questionMarks->setChecked(settings_.controls.questionMarks);
    ui_->playerName->setText(settings_.playerName);
    ui_->theme->setCurrentIndex(static_cast<int>(themeChoices().indexOf(settings_.theme)));
    ui_->language->setCurrentIndex(static_cast<int>(languageChoices().indexOf(settings_.language)));
    ui_->fixedTiles->setChecked(settings_.tileSize > 0);
    ui_->tileSize->setValue(settings_.tileSize > 0 ? settings_.tileSize : 32);
    ui_->reducedMotion->setChecked(settings_.reducedMotion);
    ui_->firstLevel->setValue(settings_.firstLevel);
    ui_->repeatDelay->setValue(settings_.handling.repeatDelay);
    ui_->repeatInterval->setValue(settings_.handling.repeatInterval);
    ui_->softDropFactor->setValue(settings_.handling.softDropFactor);
    ui_->volume->setValue(settings_.volume);
    ui_->muted->setChecked(settings_.muted);
}

void SettingsDialog::connectFields() {
    for (const QCheckBox* box : findChildren<QCheckBox*>()) {
        connect(box, &QCheckBox::toggled, this, &SettingsDialog::readFields);
    }
    for (const QComboBox* box : findChildren<QComboBox*>()) {
        connect(box, &QComboBox::currentIndexChanged, this, &SettingsDialog::readFields);
    }
    for (const QSpinBox* box : {ui_->width, ui_->height, ui_->mines}) {
        connect(box, &QSpinBox::valueChanged, this, [this] {
            settings_.customSize = {{ui_->width->value(), ui_->height->value()},
                                    ui_->mines->value()};
            ui_->level->setCurrentIndex(placeOf(mines::kLevelKeys, mines::Level::Custom));
            readFields();
        });
    }
    for (const QSpinBox* box : {ui_->tileSize, ui_->firstLevel, ui_->repeatDelay,
                                ui_->repeatInterval, ui_->softDropFactor}) {
        connect(box, &QSpinBox::valueChanged, this, &SettingsDialog::readFields);
    }
    connect(ui_->playerName, &QLineEdit::textChanged, this, &SettingsDialog::readFields);
    connect(ui_->volume, &QSlider::valueChanged, this, [this] {
        readFields();
        if (!ui_->volume->isSliderDown()) {
            emit volumeTried();
        }
    });
    connect(ui_->volume, &QSlider::sliderReleased, this, &SettingsDialog::volumeTried);
}

void SettingsDialog::readFields() {
    settings_.level = mines::kLevelKeys[ui_->level->currentIndex()].value;
    settings_.sideways = ui_->sideways->isChecked();
    settings_.mode = mines::kModeKeys[ui_->mode->currentIndex()].value;
    settings_.grade = mines::kGradeKeys[ui_->grade->currentIndex()].value;
    settings_.classicFirstClick =
        ui_->merelySafe->isChecked() ? mines::FirstClick::Safe : mines::FirstClick::Opening;
    settings_.controls = {ui_->clickChords->isChecked(), ui_->clickLiftsFlag->isChecked(),
                          ui_->questionMarks->isChecked()};
    settings_.playerName = ui_->playerName->text();
    settings_.theme = themeChoices()[ui_->theme->currentIndex()];
    settings_.language = languageChoices()[ui_->language->currentIndex()];
    settings_.tileSize = ui_->fixedTiles->isChecked() ? ui_->tileSize->value() : 0;
    settings_.reducedMotion = ui_->reducedMotion->isChecked();
    settings_.firstLevel = ui_->firstLevel->value();
    settings_.handling = {ui_->repeatDelay->value(), ui_->repeatInterval->value(),
                          ui_->softDropFactor->value()};
    settings_.volume = ui_->volume->value();
    settings_.keys = keys_->changed();
    settings_.muted = ui_->muted->isChecked();
    showSize();
    showConsequences();
    emit edited(settings_);
}

void SettingsDialog::showSize() {
    const mines::BoardSize size = settings_.gameSetup().size;
    for (const auto& [box, value] : {std::pair{ui_->width, size.grid.width},
                                     {ui_->height, size.grid.height},
                                     {ui_->mines, size.mines}}) {
        if (box->value() != value) { // Setting the same value would move the caret.
            const QSignalBlocker quiet(box);
            box->setValue(value);
        }
    }
}

void SettingsDialog::showConsequences() {
    const mines::GameSetup setup = settings_.gameSetup();
    const int most = mostMines(setup.size.grid, setup.firstClick);
    const bool fits = setup.size.mines <= most;
    const bool valid =
        fits && std::max(setup.size.grid.width, setup.size.grid.height) <= mines::kMaxSide;
    const QString density =
        QLocale().toString(100.0 * setup.size.mines / setup.size.grid.tileCount(), 'f', 1);
    const QString tooMany =
        setup.firstClick == mines::FirstClick::Opening
            ? tr("Too many mines for a clear 3×3 start: at most %Ln fit.", nullptr, most)
            : tr("Too many mines for a safe start: at most %Ln fit.", nullptr, most);
    ui_->sizeNote->setText(
        (fits ? tr("Density %1%. From 0 to %Ln mine(s) fit.", nullptr, most).arg(density)
              : tooMany) +
        '\n' + tr("Sides run from 1 to %L1.").arg(mines::kMaxSide));
    ui_->sizeNote->setForegroundRole(valid ? QPalette::PlaceholderText : QPalette::BrightText);
    const bool ok = valid && !keys_->hasConflict();
    ui_->buttons->button(QDialogButtonBox::Ok)->setEnabled(ok);

    ui_->modeNote->setText(Names::promiseOf(mines::kindOf(settings_.mode)));
    ui_->merelySafe->setEnabled(settings_.mode == mines::Mode::Classic);
    ui_->grade->setEnabled(settings_.mode == mines::Mode::NoGuess);
    ui_->tileSize->setEnabled(ui_->fixedTiles->isChecked());
    ui_->volume->setEnabled(!settings_.muted);

    QString note = endsGame_ && endsGame_(settings_) ? tr("This starts a new game.") : QString();
    if (!ok) { // The page that says why may be out of sight.
        const QString page =
            ui_->tabs->tabText(ui_->tabs->indexOf(valid ? ui_->keysTab : ui_->gameTab));
        note = "⚠ " + tr("See the page “%1”.").arg(Names::withoutMnemonic(page));
    }
    ui_->restartNote->setText(note);
}

void SettingsDialog::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        ui_->retranslateUi(this);
        // The window names the commands, and hears of the language after its dialog.
        QTimer::singleShot(0, keys_.get(), &KeysTab::refresh);
        fillChoices();
        showConsequences();
    }
    QDialog::changeEvent(event);
}

} // namespace surefoot

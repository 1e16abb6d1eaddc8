#include "shell/guide/guide_dialog.h"

#include "mines/view/board_sounds.h"
#include "shell/commands.h"
#include "shell/guide/pictures.h"
#include "shell/palettes.h"
#include "shell/widgets/shapes.h"
#include "ui_help_dialog.h"

namespace surefoot {

GuideDialog::GuideDialog(const Settings& settings, const Theme& theme, SoundPlayer& sound,
                         QWidget* parent)
    : QDialog(parent),
      ui_(std::make_unique<Ui::HelpDialog>()),
      lessons_(mines::lessons()),
      done_(settings.lessonsDone),
      scene_(model_) {
    ui_->setupUi(this);
    for (const auto& [game, key] : kGameKeys) {
        for (int step = 0; step < 3; ++step) {
            findChild<QLabel*>(QString("%1Picture%2").arg(key.data()).arg(step + 1))
                ->setPixmap(guidePicture(game, step, theme, devicePixelRatio()));
        }
    }
    const KeyMap keys = keyMapOf(settings.keys);
    nameKeys(keys);

    scene_.setTheme(theme);
    scene_.setMotion(!settings.reducedMotion);
    ui_->lessonBoard->setPalette(backdropPalette(theme));
    input_.emplace(model_, scene_, *ui_->lessonBoard);
    input_->setControls(settings.controls);
    input_->setKeys(keys);
    reader_.emplace(model_, *ui_->lessonBoard, scene_, *input_);
    ui_->lessonControls->setForegroundRole(QPalette::PlaceholderText);
    ui_->lessonTitle->setFont(emphasised(font(), 1.35));
    for (const mines::Lesson& lesson : std::as_const(lessons_)) {
        ui_->lessonList->addItem(lesson.title);
    }
    tickLessons();
    connect(ui_->lessonList, &QListWidget::currentRowChanged, this, &GuideDialog::startLesson);
    const auto undone =
        std::find_if(lessons_.cbegin(), lessons_.cend(),
                     [this](const mines::Lesson& lesson) { return !done_.contains(lesson.key); });
    ui_->lessonList->setCurrentRow(
        static_cast<int>((undone - lessons_.cbegin()) % lessons_.size()));
    connectSounds(model_, sound);

    connect(ui_->lessonAgain, &QPushButton::clicked, this, [this] {
        startLesson();
        ui_->lessonBoard->setFocus();
    });
    connect(ui_->lessonNext, &QPushButton::clicked, this, [this] {
        ui_->lessonList->setCurrentRow((ui_->lessonList->currentRow() + 1) %
                                       ui_->lessonList->count());
        ui_->lessonBoard->setFocus();
    });
    connect(&model_, &mines::MinesModel::gameEnded, this, &GuideDialog::endLesson);
    for (const auto signal : {&mines::MinesModel::tileFlagged, &mines::MinesModel::tilesRevealed}) {
        connect(&model_, signal, this, &GuideDialog::showStatus);
    }
    secondLook_.setSingleShot(true);
    secondLook_.setInterval(1500);
    connect(&secondLook_, &QTimer::timeout, this, [this] { model_.undo(); });
}

GuideDialog::~GuideDialog() = default;

void GuideDialog::nameKeys(const KeyMap& keys) {
    for (QLabel* label : findChildren<QLabel*>()) {
        QStringList names;
        for (const QString& command :
             label->property("commands").toString().split(' ', Qt::SkipEmptyParts)) {
            names << keyName(keys[command]);
        }
        if (!names.isEmpty()) {
            label->setText(names.join("  "));
            label->setAlignment(Qt::AlignAbsolute | Qt::AlignVCenter |
                                (isRightToLeft() ? Qt::AlignRight : Qt::AlignLeft));
        }
        if (label->property("heading").toBool()) {
            label->setFont(emphasised(font(), 1));
        }
    }
}

void GuideDialog::showGuide(GameKind game) {
    ui_->tabs->setCurrentWidget(
        std::array{ui_->minesTab, ui_->blocksTab, ui_->candyTab}[static_cast<int>(game)]);
}

void GuideDialog::showLessons() {
    ui_->tabs->setCurrentWidget(ui_->lessonsTab);
    ui_->lessonBoard->setFocus();
}

void GuideDialog::startLesson() {
    const mines::Lesson& lesson = lessons_[ui_->lessonList->currentRow()];
    secondLook_.stop();
    model_.resume({.replay = lesson.start});
    model_.clock().setHeld(Hold::Player, false);
    ui_->lessonTitle->setText(lesson.title);
    ui_->lessonText->setText(lesson.text);
    showStatus();
    announce(*ui_->lessonBoard, lesson.title + ". " + lesson.text);
}

void GuideDialog::endLesson(bool won) {
    if (const QString& key = lessons_[ui_->lessonList->currentRow()].key;
        won && !done_.contains(key)) {
        done_ << key;
        emit lessonDone(key);
        tickLessons();
    }
    if (!won) {
        secondLook_.start();
    }
    showStatus();
    announce(*ui_->lessonBoard, ui_->lessonStatus->text());
}

void GuideDialog::tickLessons() {
    for (int place = 0; place < lessons_.size(); ++place) {
        ui_->lessonList->item(place)->setText(
            QString("%L1. %2%3")
                .arg(place + 1)
                .arg(lessons_[place].title, done_.contains(lessons_[place].key) ? "  ✓" : ""));
    }
}

void GuideDialog::showStatus() {
    const mines::Game& game = model_.game();
    const bool won = game.phase() == mines::Phase::Won;
    QString status = tr("Open every safe tile. Mines left: %L1.").arg(game.flagsLeft());
    if (game.phase() == mines::Phase::Lost) {
        status = tr("That was a mine. Have another look.");
    } else if (won) {
        status = done_.size() < lessons_.size() ? tr("Well done!")
                                                : tr("Well done! That is every lesson.");
    }
    ui_->lessonStatus->setText(status);
    ui_->lessonAgain->setDefault(!won);
    ui_->lessonNext->setDefault(won);
}

} // namespace surefoot

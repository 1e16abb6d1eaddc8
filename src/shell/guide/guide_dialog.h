#pragma once

#include "mines/lessons/lessons.h"
#include "mines/view/board_reader.h"
#include "presentation/sound_player.h"
#include "shell/settings.h"

#include <QDialog>

#include <memory>

namespace Ui {
class HelpDialog;
}

namespace surefoot {

/// A short illustrated guide to each game, and Minesweeper's lessons on a board of their own.
class GuideDialog : public QDialog {
    Q_OBJECT

public:
    GuideDialog(const Settings& settings, const Theme& theme, SoundPlayer& sound, QWidget* parent);
    ~GuideDialog() override;

    void showGuide(GameKind game);
    void showLessons();
    const mines::MinesModel& model() const { return model_; }

signals:
    void lessonDone(const QString& key);

private:
    void nameKeys(const KeyMap& keys);
    void startLesson();
    void endLesson(bool won);
    void tickLessons();
    void showStatus();

    std::unique_ptr<Ui::HelpDialog> ui_;
    QList<mines::Lesson> lessons_;
    QStringList done_;
    mines::MinesModel model_;
    mines::BoardScene scene_;
    std::optional<mines::BoardInput> input_;
    std::optional<mines::BoardReader> reader_;
    /// Takes back a dig that hit a mine.
    QTimer secondLook_;
};

} // namespace surefoot

#pragma once

#include "mines/view/board_input.h"
#include "presentation/sound_player.h"
#include "shell/settings.h"
#include "shell/widgets/banner.h"

#include <QObject>
#include <QTimer>

#include <cstdint>

namespace surefoot {

/// Minesweeper as the window sees it: the model, its scene and input, and what to tell the player.
class MinesPage : public QObject {
    Q_OBJECT

public:
    /// Game N of a run is board N of its seed.
    MinesPage(mines::BoardView& view, SoundPlayer& sound, std::uint64_t seed, TimeSource now);

    /// Takes up everything but the board: that waits for the next new game.
    void apply(const Settings& settings, const Theme& theme);
    void newGame();
    void setFlagging(bool flagging) { input_.setFlagging(flagging); }

    mines::MinesModel& model() { return model_; }
    Notice notice();

signals:
    void noticeChanged();
    /// The player took an offer of another board or mode.
    void settingsWanted(const surefoot::Settings& settings);

private:
    Notice resultNotice();
    Notice failureNotice();
    QString quietLine() const;

    mines::BoardView& view_;
    mines::MinesModel model_;
    mines::BoardScene scene_;
    mines::BoardInput input_;
    Settings settings_;
    std::uint64_t seed_;
    std::uint64_t gamesDealt_ = 0;
    bool layingFailed_ = false;
    /// Most boards are laid too soon for a word about it to be read.
    QTimer slowLaying_;
};

} // namespace surefoot

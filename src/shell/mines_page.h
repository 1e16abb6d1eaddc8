#pragma once

#include "mines/formats/board_file.h"
#include "mines/view/board_input.h"
#include "presentation/sound_player.h"
#include "shell/settings.h"

#include <QObject>
#include <QTimer>

#include <cstdint>

namespace surefoot {

/// Minesweeper as the window sees it: the model, the coach and the review, joined to a scene.
class MinesPage : public QObject {
    Q_OBJECT

public:
    /// Game N of a run is board N of its seed.
    MinesPage(mines::BoardView& view, SoundPlayer& sound, std::uint64_t seed, TimeSource now);

    /// Takes up everything but the board: that waits for the next new game.
    void apply(const Settings& settings, const Theme& theme);
    void newGame();
    void open(const mines::BoardFile& board);
    void setFlagging(bool flagging) { input_.setFlagging(flagging); }

    mines::MinesModel& model() { return model_; }
    mines::Coach& coach() { return coach_; }
    mines::ReviewSession& review() { return review_; }
    const Settings& settings() const { return settings_; }
    bool hasLayingFailed() const { return layingFailed_; }
    /// Most digs are answered too soon for a word about the wait to be read.
    bool isKeptWaiting() const { return model_.pendingDig() && !patience_.isActive(); }

signals:
    /// Something that the header, the menus or the banner show.
    void changed();
    /// The player took an offer of another board or mode.
    void settingsWanted(const surefoot::Settings& settings);

private:
    void refresh();

    mines::BoardView& view_;
    mines::MinesModel model_;
    mines::Coach coach_;
    mines::ReviewSession review_;
    mines::BoardScene scene_;
    mines::BoardInput input_;
    Settings settings_;
    std::uint64_t seed_;
    std::uint64_t gamesDealt_ = 0;
    bool layingFailed_ = false;
    QTimer patience_;
};

} // namespace surefoot

#pragma once

#include "mines/formats/board_file.h"
#include "mines/records/mines_keeper.h"
#include "mines/view/board_input.h"
#include "presentation/sound_player.h"
#include "shell/settings.h"

#include <QObject>
#include <QTimer>

#include <cstdint>

namespace surefoot {

/// Minesweeper as the window sees it: the model, the coach, the review and the keeper of its
/// records, joined to a scene.
class MinesPage : public QObject {
    Q_OBJECT

public:
    /// With a seed, game N of a run is board N of that seed, and counts as a known board.
    MinesPage(mines::BoardView& view, SoundPlayer& sound, records::Archive& archive,
              std::optional<std::uint64_t> seed, TimeSource now);

    /// Takes up everything but the board: that waits for the next new game.
    void apply(const Settings& settings, const Theme& theme);
    void setFlagging(bool flagging) { input_.setFlagging(flagging); }

    void newGame();
    void open(const mines::BoardFile& board);
    /// Only today's board counts. If it is in play already, that game goes on.
    void playDaily(QDate day);
    /// The board of this game from its start, as a known one.
    void retry(const mines::SavedGame& game);
    /// Throws InputError, and then changes nothing.
    void resume(const records::StoredGame& game) { keeper_.resume(game); }
    void watch(mines::SavedGame game, records::Ticket ticket = {}, bool judgedFirst = false);
    /// From a replay to the game that was in play, if there was one.
    bool comeBack() { return keeper_.comeBack(); }

    mines::MinesModel& model() { return model_; }
    mines::Coach& coach() { return coach_; }
    mines::ReviewSession& review() { return review_; }
    const std::optional<records::Receipt>& receipt() const { return keeper_.keeper().receipt(); }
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
    void showPointer();

    mines::BoardView& view_;
    mines::MinesModel model_;
    mines::MinesKeeper keeper_;
    mines::Coach coach_;
    mines::ReviewSession review_;
    mines::BoardScene scene_;
    mines::BoardInput input_;
    Settings settings_;
    std::optional<std::uint64_t> seed_;
    std::uint64_t gamesDealt_ = 0;
    bool layingFailed_ = false;
    QTimer patience_;
};

} // namespace surefoot

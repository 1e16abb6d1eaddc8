#pragma once

#include "mines/formats/board_file.h"
#include "mines/formats/provenance.h"
#include "mines/records/mines_keeper.h"
#include "mines/view/board_reader.h"
#include "presentation/sound_player.h"
#include "shell/game_page.h"

#include <QObject>
#include <QTimer>

#include <cstdint>

namespace surefoot {

/// Minesweeper as the window sees it: the model, the coach, the review and the keeper of its
/// records, joined to a scene.
class MinesPage : public GamePage {
    Q_OBJECT

public:
    /// With a seed, game N of a run is board N of that seed, and counts as a known board.
    MinesPage(mines::BoardView& view, SoundPlayer& sound, records::Archive& archive,
              std::optional<std::uint64_t> seed, TimeSource now);

    Manner manner() const override { return {.bannerLines = 5}; }
    QWidget& view() override { return view_; }
    GameClock& clock() override { return model_.clock(); }
    void apply(const Settings& settings, const Theme& theme) override;
    bool dealsOtherwise(const Settings& these, const Settings& those) const override {
        return these.gameSetup() != those.gameSetup();
    }
    std::optional<Settings> settingsFor(int level) const override;

    void newGame() override;
    void retry() override { retry(model_.saved()); }
    void hint() override { coach_.advanceHint(); }
    bool isInProgress() const override { return model_.isInProgress(); }
    bool isWorthAQuestion() override;
    void use(const records::StoredGame& game, Use use, QWidget& parent) override;
    bool comeBack() override { return keeper_.comeBack(); }

    void watchReplay() override { review_.watch(); }
    Playback* replay() override { return review_.isOpen() ? &review_.playback() : nullptr; }
    void stepReplay(ReplayStep step) override;
    ReplayMarks replayMarks() override;

    std::array<Reading, 2> readings() override;
    Status status() override;
    Notice notice() override;
    Ledger ledger() override;

    void open(const mines::BoardFile& board, const mines::Provenance& provenance = {});
    void playDaily(QDate day, const mines::Deal& deal);

    mines::MinesModel& model() { return model_; }
    mines::Coach& coach() { return coach_; }
    mines::ReviewSession& review() { return review_; }
    const std::optional<records::Receipt>& receipt() const { return keeper_.keeper().receipt(); }
    /// Of the game that is shown, for a file that is exported.
    mines::Provenance provenance() const;
    const Settings& settings() const { return settings_; }
    /// Most digs are answered too soon for a word about the wait to be read.
    bool isKeptWaiting() const { return model_.pendingDig() && !patience_.isActive(); }

private:
    /// The board of this game from its start, as a known one.
    void retry(const mines::SavedGame& game);
    void watch(mines::SavedGame game, records::Ticket ticket = {}, bool judgedFirst = false);
    mines::Provenance provenanceOf(const mines::Deal& deal, bool assisted, qint64 startedAt) const;
    void implySettings();
    void refresh();
    void showPointer();

    mines::BoardView& view_;
    mines::MinesModel model_;
    mines::MinesKeeper keeper_;
    mines::Coach coach_;
    mines::ReviewSession review_;
    mines::BoardScene scene_;
    mines::BoardInput input_;
    mines::BoardReader reader_;
    Settings settings_;
    std::optional<std::uint64_t> seed_;
    std::uint64_t gamesDealt_ = 0;
    /// Of a game that is watched, which the keeper does not follow.
    mines::Provenance watched_;
    QTimer patience_;
};

} // namespace surefoot

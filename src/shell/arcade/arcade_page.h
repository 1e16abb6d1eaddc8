#pragma once

#include "arcade/view/stage_view.h"
#include "shell/game_page.h"

namespace surefoot {

/// What Blocks and Candy share as pages: dealing, resuming, replays, and the result.
class ArcadePage : public GamePage {
    Q_OBJECT

public:
    struct Parts {
        QWidget& stage;
        SoundPlayer& sound;
        records::Archive& archive;
        /// With one, every game of the run is a known one.
        std::optional<std::uint64_t> seed;
        TimeSource now;
    };

    ~ArcadePage() override;

    QWidget& view() override { return *view_; }
    GameClock& clock() override { return session_.clock(); }
    void apply(const Settings& settings, const Theme& theme) override;
    bool dealsOtherwise(const Settings& these, const Settings& those) const override;

    void newGame() override;
    void retry() override { retry(session_.run().start); }
    bool isInProgress() const override { return session_.isInProgress(); }
    void use(const records::StoredGame& game, Use use, QWidget& parent) override;
    bool comeBack() override { return session_.stopWatching(); }

    void watchReplay() override { session_.watchAgain(); }
    Playback* replay() override { return session_.isWatching() ? &session_.playback() : nullptr; }
    void stepReplay(ReplayStep step) override;
    ReplayMarks replayMarks() override;
    Notice notice() override;

    arcade::Session& session() { return session_; }

protected:
    ArcadePage(arcade::Rulebook rulebook, const Parts& parts);

    /// With no seed yet.
    virtual arcade::Start startOf(const Settings& settings) const = 0;
    virtual Settings settingsPlaying(const arcade::Start& start) const = 0;
    virtual QString nameOf(const arcade::Start& start) const = 0;
    /// Whether a replay steps to this input.
    virtual bool isLandmark(Input input) const = 0;
    /// While the game is not over.
    virtual Notice playingNotice() = 0;
    /// The title, the facts and the figures of the game as it is shown.
    virtual Notice summary(const records::Entry& entry) = 0;

    void setView(arcade::StageView* view) { view_ = view; }
    const Settings& settings() const { return settings_; }
    /// With all but the levels.
    Status statusAs(GameKind kind) const;
    /// In seconds, counted down from `limit` if that is not 0.
    Reading timeReading(Milliseconds limit) const;
    static Reading scoreReading(qint64 score);
    /// With the category and the achievements.
    Ledger ledgerWith(const QList<Column>& figures) const;

private:
    void retry(arcade::Start start);
    void closeReplay();
    QList<Milliseconds> landmarks() const;

    arcade::Session session_;
    /// The stage is its parent, but it must go before the session does.
    arcade::StageView* view_ = nullptr;
    Settings settings_;
    std::optional<std::uint64_t> seed_;
    std::uint64_t gamesDealt_ = 0;
};

} // namespace surefoot

#pragma once

#include "arcade/view/stage_view.h"
#include "page/game_page.h"

namespace surefoot::arcade {

/// What Blocks and Candy share as pages: dealing, resuming, replays, and the result.
class ArcadePage : public GamePage {
    Q_OBJECT

public:
    StageView& view() override = 0;
    GameClock& clock() override { return session_.clock(); }
    bool dealsOtherwise(const Settings& these, const Settings& those) const override;

    void newGame() override;
    bool isInProgress() const override { return session_.isInProgress(); }
    void use(const records::StoredGame& game, Use use) override;
    bool comeBack() override { return session_.stopWatching(); }

    Playback* replay() override { return session_.isWatching() ? &session_.playback() : nullptr; }
    void stepReplay(ReplayStep step) override;
    ReplayMarks replayMarks() override;

    Session& session() { return session_; }

protected:
    ArcadePage(Rulebook rulebook, const PageContext& context);

    void takeSettings() override;
    /// With all but the levels.
    Status gameStatus() override;
    void runOwn(const QString& command) override;

    /// With no seed yet.
    virtual Start startOf(const Settings& settings) const = 0;
    virtual Settings settingsPlaying(const Start& start) const = 0;
    virtual QString nameOf(const Start& start) const = 0;
    /// Whether a replay steps to this input.
    virtual bool isLandmark(Input input) const = 0;
    /// While the game is not over.
    virtual Notice playingNotice() = 0;
    /// The result of the game as it is shown.
    virtual NoticeWords summary(const records::Entry& entry) = 0;

    /// In seconds, counted down from `limit` if that is not 0.
    Reading timeReading(Milliseconds limit) const;
    static Reading scoreReading(qint64 score);
    /// With the category and the achievements.
    RecordsSpec recordsSpecWith(const QList<Column>& figures) const;

private:
    Notice notice();
    void retry(Start start);
    void closeReplay();
    QList<Milliseconds> landmarks() const;

    Session session_;
    std::optional<std::uint64_t> seed_;
    std::uint64_t gamesDealt_ = 0;
};

} // namespace surefoot::arcade

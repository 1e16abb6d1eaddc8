#pragma once

#include "arcade/view/stage_view.h"
#include "page/game_page.h"
#include "runtime/worker.h"

namespace surefoot::arcade {

/// What a review found, in the player's language.
struct ReviewWords {
    /// A move that could have been better.
    struct Finding {
        Instant instant;
        NamedFigure label;
        QString detail;
        QList<NamedFigure> figures;
        /// For a screen reader: what the stage shows.
        QString spoken;
    };

    QString verdict;
    QList<NamedFigure> figures;
    QList<Finding> findings;
};

/// What Blocks and Candy share as pages: dealing, resuming, replays, the result and its review.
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

    /// What the result offers before all else, if anything.
    virtual std::optional<Notice::Offer> nextOffer() { return std::nullopt; }
    virtual records::Standing standingOf(const Start& /*start*/, records::Standing usual) const {
        return usual;
    }
    /// 0 for none.
    virtual Milliseconds timeLimit() = 0;
    /// False while the view is still showing how the game got here.
    virtual bool isSettled() { return true; }

    /// Forgets the last review, and has the worker review this run. Then calls reviewed().
    virtual void startReview(const Run& run, Worker& worker) = 0;
    void reviewed();
    /// Empty until the review is ready.
    virtual std::optional<ReviewWords> reviewWords() = 0;
    /// Draws a finding on the stage, until the game on it changes.
    virtual void showFinding(qsizetype place) = 0;

    /// In seconds, counted down if there is a limit.
    Reading timeReading();
    static Reading scoreReading(qint64 score);
    /// With the category and the achievements.
    RecordsSpec recordsSpecWith(const QList<Column>& figures) const;

private:
    Notice notice();
    Notice replayNotice();
    Notice findingNotice(const ReviewWords& review);
    void watchAgain(bool reviews);
    void beginReview(bool rests);
    void goToFinding(qsizetype place);
    void retry(Start start);
    void closeReplay();
    QList<Milliseconds> landmarks() const;

    Session session_;
    std::optional<std::uint64_t> seed_;
    std::uint64_t gamesDealt_ = 0;
    /// The place of the finding that shows.
    std::optional<qsizetype> finding_;
    Worker reviewer_;
};

} // namespace surefoot::arcade

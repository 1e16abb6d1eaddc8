#pragma once

#include "mines/model/live_choices.h"
#include "mines/page/board_opener.h"
#include "mines/page/guided_game.h"
#include "mines/page/player_records.h"
#include "mines/page/shown_board.h"
#include "mines/page/speed_play.h"
#include "mines/records/history_study.h"
#include "mines/records/mines_autosaver.h"
#include "page/game_page.h"

#include <QTimer>

namespace surefoot::mines {

/// Minesweeper behind the Play door: the model, the coach, the review and the autosaver, joined to
/// a board.
class MinesPage : public GamePage {
    Q_OBJECT

public:
    /// With a seed, game N of a run is board N of that seed, and counts as a known board.
    explicit MinesPage(const PageContext& context);

    QWidget& view() override { return board_.view; }
    GameClock& clock() override { return model_.clock(); }
    Readings readings() override;
    void setShown(bool shown) override;
    Choices choices(const QString& command) override;
    void choose(const QString& command, int place) override;
    bool dealsOtherwise(const Settings& these, const Settings& those) const override;
    std::optional<Settings> settingsFor(int level) const override;

    void newGame() override;
    /// The same board again, from its start.
    void retry() { retry(model_.saved()); }
    void open(const std::any& opened) override;
    void openBoard(const BoardFile& board, const Provenance& provenance = {});
    /// Opens a board or replay, or says why it cannot and leaves the game as it is.
    void openFile(const QString& path) { opener_.openFile(path); }
    /// Only today's board counts. A try of it that is unfinished goes on.
    void playDaily(QDate day) override;
    QDate dayInPlay() const override { return model_.deal().day; }
    bool isInProgress() const override { return model_.isInProgress(); }
    bool isWorthAQuestion() override;

    RecordsSpec recordsSpec() override;
    void use(const records::StoredGame& game, Use use) override;
    bool comeBack() override { return autosaver_.comeBack(); }

    Playback* replay() override;
    void stepReplay(ReplayStep step) override;
    ReplayMarks replayMarks() override;

    bool canExplainLoss() const;
    /// Shows the board before the move that lost, with the proof that it missed.
    void explainLoss();
    bool isExplainingLoss() const { return explainsLoss_; }
    /// Goes back to where the explanation was asked for.
    void endExplanation();
    /// Opens the Train door on drills of this idea.
    void practise(Idea idea);

    MinesModel& model() { return model_; }
    Coach& coach() { return coach_; }
    ReviewSession& review() { return review_; }
    SpeedPlay& speed() { return speed_; }
    /// Of the forced guess on which the review rests.
    const LiveChoices& guessChoices() const { return guessChoices_; }
    /// Of a replay from a file: its player, and that with its date and program as one line.
    std::optional<QString> watchedPlayer() const;
    QString watchedSource() const;
    const ShownBoard& board() const { return board_; }
    const GuidedGame& guide() const { return guide_; }
    const PlayerRecords& playerRecords() const { return playerRecords_; }
    const std::optional<records::Receipt>& receipt() const {
        return autosaver_.autosaver().receipt();
    }
    /// Most digs are answered too soon for a word about the wait to be read.
    bool isKeptWaiting() const { return model_.pendingDig() && !patience_.isActive(); }

protected:
    void takeSettings() override;
    void refreshView() override;
    Status gameStatus() override;
    void runOwn(const QString& command) override;

private:
    void listen();
    void retry(const SavedGame& game);
    void watch(SavedGame game, records::SaveHandle handle = {}, bool judgedFirst = false);
    void share();
    void exportGame();
    void toggleReview();
    void analyse();
    void openInEditor(const Position& position, const QString& picture);
    void weighGuess();
    void advanceHint();
    void takeReceipt();
    void takeInsights();
    Random nextRandom();
    void implySettings();
    void showPointer();
    records::Category category() const;

    records::AsyncHistory& history_;
    MinesModel model_;
    MinesAutosaver autosaver_;
    Coach coach_;
    ReviewSession review_;
    ShownBoard board_;
    BoardOpener opener_;
    PlayerRecords playerRecords_;
    HistoryStudy study_;
    GuidedGame guide_;
    SpeedPlay speed_;
    LiveChoices guessChoices_;
    std::optional<std::uint64_t> seed_;
    std::uint64_t gamesDealt_ = 0;
    /// Of a game that is watched, which is not being stored.
    Provenance watched_;
    bool isWatchedOwn_ = false;
    QTimer patience_;
    bool explainsLoss_ = false;
    /// In the Strict mode, the explanation follows a mistake by itself.
    QTimer afterMistake_;
};

} // namespace surefoot::mines

#pragma once

#include "mines/coach/hint.h"
#include "mines/model/mines_model.h"

#include <QObject>
#include <QTimer>

#include <memory>
#include <mutex>

namespace surefoot::mines {

/// Hints and odds for the model's position, worked out off the window's thread. An answer for a
/// position that has changed is dropped.
class Coach : public QObject {
    Q_OBJECT

public:
    enum class Step { None, Clues, Answer, Play };

    explicit Coach(MinesModel& model, QObject* parent = nullptr);

    bool canHint() const;
    /// The first call shows where to look, the second the tile and the reason, and the third
    /// plays it. Calls that come while the hint is being worked out all count. In an explanation
    /// each call turns a page, and the last ends it.
    void advanceHint();
    /// Shows at once why this tile is safe or a mine. If neither can be proved, it shows a hint.
    void explain(Point tile);
    /// The same for a proof that is at hand.
    void explain(std::vector<Hint> proof);
    bool isExplaining() const { return explaining_; }
    /// A proof is told a page at a time, and may take several hints.
    int page() const { return page_; }
    int pageCount() const;
    void turnTo(int page);
    /// The page among those of hint().
    int pageOfHint() const { return pageOfHint_; }
    /// The hint that the proof ends on. Only while there is a hint().
    const Hint& lastHint() const { return proof_.back(); }
    const std::vector<Hint>& proof() const { return proof_; }
    void dismissHint();
    Step hintStep() const { return step_; }
    /// Empty while it is being worked out.
    const std::optional<Hint>& hint() const { return hint_; }
    /// Whether a hint was asked for, and has kept the player waiting.
    bool isThinking() const { return step_ != Step::None && !hint_ && !hintPatience_.isActive(); }

    void setShowingOdds(bool showing);
    bool isShowingOdds() const { return showingOdds_; }
    /// Null while there are none to show.
    const std::shared_ptr<const Odds>& odds() const { return odds_; }

signals:
    void hintChanged();
    void oddsChanged();
    void showingOddsChanged(bool showing);

private:
    /// One analyzer for all the workers, so that it can reuse what a move left unchanged.
    struct SharedAnalyzer {
        /// Empty for a position that was drawn, and is impossible.
        std::optional<Odds> analyze(const Position& position, const std::stop_token& stop);

        std::mutex mutex;
        Analyzer analyzer;
    };

    bool hasSomethingToTell() const;
    void positionChanged();
    /// For the tile if there is one that can be proved, and else near it.
    void requestHint(std::optional<Point> tile = {});
    void takeProof(std::vector<Hint> proof);
    void showHint();
    void playHint(const Hint& hint);
    void showOdds(bool showing);
    void refreshOdds();
    void setOdds(std::shared_ptr<const Odds> odds);

    MinesModel& model_;
    Step step_ = Step::None;
    bool explaining_ = false;
    std::vector<Hint> proof_;
    int page_ = 0;
    std::optional<Hint> hint_;
    int pageOfHint_ = 0;
    QTimer hintPatience_;
    bool showingOdds_ = false;
    /// They were asked for during a game, and so stay on for the next.
    bool oddsInPlay_ = false;
    std::shared_ptr<const Odds> odds_;
    QTimer oddsPatience_;
    SharedAnalyzer analyzer_;
    Worker hintWorker_;
    Worker oddsWorker_;
};

} // namespace surefoot::mines

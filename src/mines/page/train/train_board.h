#pragma once

#include "mines/page/shown_board.h"
#include "mines/training/drill.h"

namespace surefoot::mines {

/// The one board behind the Train door. It is played freely, or holds a drill for one answer.
class TrainBoard : public QObject {
    Q_OBJECT

public:
    enum class State {
        /// A lesson, or a covered board that takes no moves.
        NoDrill,
        /// The next drill is being made.
        Waiting,
        Asking,
        Right,
        /// Also after the player has given up.
        Wrong,
    };
    using Maker = std::function<std::optional<Drill>(const std::stop_token&)>;

    explicit TrainBoard(const PageContext& context);

    void cover();
    /// The numbers are ringed until the first move.
    void playFreely(const Replay& start, std::vector<int> ringed);
    /// Makes a drill on a worker, and asks it no sooner than `delay` from now. The board's clock
    /// starts at `clockFrom`.
    void ask(Maker make, int delay = 0, Milliseconds clockFrom = 0);
    /// Leaves the board as it is, and takes no more moves.
    void stop();
    void giveUp();
    /// Shows why a wrong move was wrong if that can be proved, and else the drill's own proof.
    void explain();

    State state() const { return state_; }
    /// While it is asked, and after.
    const Drill& drill() const { return *drill_; }
    /// Spent on the drill, up to its answer.
    Milliseconds time() const { return model_.clock().elapsed() - clockFrom_; }
    /// The last try was proved, but lay away from the lit tiles.
    bool hasStrayed() const { return strayed_; }
    /// Of a wrong answer: the move, and the tile that it was provably wrong about, if any.
    const std::optional<Move>& wrongMove() const { return wrongMove_; }
    std::optional<Point> refutedTile() const;
    Annotations annotations() const;

    MinesModel& model() { return model_; }
    Coach& coach() { return coach_; }
    ShownBoard& shown() { return shown_; }

signals:
    void answered(bool right);
    /// The maker gave no drill.
    void unavailable();
    void changed();

private:
    void enter(State state, bool takesMoves);
    void load(Replay start);
    void poseIfReady();
    bool admit(const Move& move);
    void conclude(bool right);

    MinesModel model_;
    Coach coach_;
    ShownBoard shown_;
    State state_ = State::NoDrill;
    std::optional<Drill> drill_;
    std::optional<Drill> next_;
    Milliseconds clockFrom_ = 0;
    bool strayed_ = false;
    std::optional<Move> wrongMove_;
    std::vector<int> ringed_;
    std::size_t movesAtStart_ = 0;
    QTimer delay_;
    Worker worker_;
};

} // namespace surefoot::mines

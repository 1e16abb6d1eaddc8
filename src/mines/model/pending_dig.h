#pragma once

#include "mines/rules/move.h"
#include "runtime/game_clock.h"
#include "runtime/worker.h"

#include <QTimer>

#include <optional>
#include <vector>

namespace surefoot::mines {

/// A dig or chord that waits for a worker to lay or redraw its board, with the clicks that follow
/// it.
class PendingDig : public QObject {
    Q_OBJECT

public:
    explicit PendingDig(TimeSource now);

    /// Runs `work` as a Worker does. Then calls `done(answer, moves)`, with the dig first.
    template <typename Work, typename Done>
    void start(const Move& dig, Work work, Done done) {
        worker_.run(std::move(work),
                    [this, done](auto answer) { done(std::move(answer), take()); });
        hold(dig);
    }

    std::optional<Point> tile() const;
    /// It has waited long enough to be worth a sign of progress.
    bool isSlow() const { return slow_; }
    /// False for a move that need not wait.
    bool intercept(const Move& move);
    /// Ends the wait, if there is one.
    std::vector<Move> take();

signals:
    void changed(bool pending);
    /// Several times a second while it is slow.
    void stillWaiting();

private:
    void hold(const Move& dig);

    TimeSource now_;
    std::vector<Move> moves_;
    Milliseconds since_ = 0;
    bool slow_ = false;
    QTimer reminder_;
    Worker worker_;
};

} // namespace surefoot::mines

#pragma once

#include "mines/coach/review.h"
#include "mines/model/mines_model.h"

#include <QObject>

namespace surefoot::mines {

/// Judges a finished game on a worker, and steps the model through its moves.
class ReviewSession : public QObject {
    Q_OBJECT

public:
    explicit ReviewSession(MinesModel& model, QObject* parent = nullptr);

    /// The move that lost, once it has been judged, which is soon after a loss.
    const std::optional<ReviewedMove>& losingMove() const { return losingMove_; }

    bool canOpen() const { return model_.record().isOver(); }
    /// Opens on the move that lost, or else on the first that was not proved.
    void open();
    void close();
    bool isOpen() const { return !moves_.empty(); }
    bool isOpening() const { return opening_; }

    const std::vector<ReviewedMove>& moves() const { return moves_; }
    int step() const { return step_; }
    /// Shows the board as it was just before that move.
    void goTo(int step);

signals:
    void changed();

private:
    void judgeLoss();
    void forget();

    MinesModel& model_;
    std::optional<ReviewedMove> losingMove_;
    std::vector<ReviewedMove> moves_;
    int step_ = 0;
    bool opening_ = false;
    Worker lossWorker_;
    Worker gameWorker_;
};

} // namespace surefoot::mines

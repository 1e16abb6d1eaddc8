#pragma once

#include "mines/coach/study.h"
#include "mines/model/mines_model.h"
#include "runtime/playback.h"

#include <QObject>

namespace surefoot::mines {

/// Shows a finished game as it stood at that time. While it is `flowing`, moves come with their
/// effects.
void showUpTo(MinesModel& model, Milliseconds time, bool flowing);

/// A look back at a finished game: its replay, and its moves as judged on a worker.
class ReviewSession : public QObject {
    Q_OBJECT

public:
    ReviewSession(MinesModel& model, TimeSource now, QObject* parent = nullptr);

    /// The move that lost, once it has been judged, which is soon after a loss.
    const std::optional<StudiedMove>& losingMove() const { return losingMove_; }

    bool canOpen() const { return model_.isFinished(); }
    /// Opens on the summary, which stands at the game's end.
    void open();
    /// Opens at once, just before the move that lost. Only once that has been judged.
    void showLoss();
    /// Opens at once and plays from the start. The judgements follow when they are ready.
    void watch();
    /// Opens at once on the last moment, with nothing judged.
    void restAtEnd();
    void close();
    bool isOpen() const { return model_.isLookingBack(); }
    bool isJudging() const { return judging_; }

    Playback& playback() { return playback_; }
    const Playback& playback() const { return playback_; }
    const std::vector<StudiedMove>& moves() const { return moves_; }
    /// Places among moves(), longest first.
    const std::vector<std::size_t>& longThinks() const { return longThinks_; }
    bool isLongThink(std::size_t place) const { return std::ranges::count(longThinks_, place) > 0; }
    bool showsSummary() const;
    /// The place among moves() of the one that comes next, or their number past the last.
    int step() const;
    /// That move, if the replay rests before one.
    const StudiedMove* moveInQuestion() const;
    /// Shows the board as it was just before that move, or at the end.
    void goTo(int step);

signals:
    void changed();

private:
    void judgeLoss();
    void judgeGame(bool showsSummary);
    void restBefore(std::size_t move);
    void stop();
    void forget();

    MinesModel& model_;
    Playback playback_;
    std::optional<StudiedMove> losingMove_;
    std::vector<StudiedMove> moves_;
    std::vector<std::size_t> longThinks_;
    bool judging_ = false;
    Worker lossWorker_;
    Worker gameWorker_;
};

} // namespace surefoot::mines

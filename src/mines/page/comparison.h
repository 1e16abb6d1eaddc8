#pragma once

#include "mines/model/game_figures.h"
#include "mines/page/shown_board.h"
#include "mines/view/second_board.h"

namespace surefoot::mines {

/// Holds a finished game against another: the one with the fewest clicks, or its rival's.
class Comparison : public QObject {
    Q_OBJECT

public:
    enum class Kind { None, WastedClicks, IdealGame, Race };

    Comparison(MinesModel& model, ShownBoard& board, ReviewSession& review,
               const GameFigures& figures, TimeSource now);

    Kind kind() const { return kind_; }
    /// These two need the figures' clicks.
    void showWastedClicks();
    void showIdealGame();
    /// Needs a rival with a replay. The names are the player's and the rival's.
    void showRace(const QStringList& names);
    void close();

    /// Of the ideal game, or of both games of a race. Null for the rest.
    Playback* playback() { return second_ ? &playback_ : nullptr; }
    void step(ReplayStep step);
    /// Only while there is a playback.
    const MinesModel& secondModel() const { return second_->model(); }
    /// Those where most time was won and lost, which are lettered from A.
    const std::vector<RacePart>& parts() const { return parts_; }
    Annotations annotations() const;
    void setLook(const Theme& theme, bool motion);

signals:
    void changed();
    void timeChanged();

private:
    void enter(Kind kind);
    void play(SavedGame game, const QStringList& names);
    void show(Milliseconds time, bool flowing);

    MinesModel& model_;
    ShownBoard& board_;
    ReviewSession& review_;
    const GameFigures& figures_;
    TimeSource now_;
    Kind kind_ = Kind::None;
    std::unique_ptr<SecondBoard> second_;
    Playback playback_;
    std::vector<RacePart> parts_;
};

} // namespace surefoot::mines

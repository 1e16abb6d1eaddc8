#pragma once

#include "mines/model/mines_model.h"
#include "mines/speed/fewest_clicks.h"

namespace surefoot::mines {

/// The figures of the model's game: those of the hand while it is played, and all of them, from
/// workers, once it is finished.
class GameFigures : public QObject {
    Q_OBJECT

public:
    struct Clicks {
        FewestClicks fewest;
        /// Of a won game: the tiles of the clicks that could have been left out.
        std::vector<Point> wasted;
    };

    explicit GameFigures(const MinesModel& model);

    /// While it is played, only those that give nothing away.
    Figures inPlay();
    /// Of a finished game: at its end, and at the moment that the model shows.
    Figures atEnd() const;
    Figures at(Milliseconds time) const;
    /// Both are empty until they are worked out, and the second stays so for a very large board.
    const std::optional<GameProgress>& progress() const { return progress_; }
    const std::optional<Clicks>& clicks() const { return clicks_; }

signals:
    void changed();

private:
    void forget();
    void work();
    void findClicks();

    const MinesModel& model_;
    HandCounter hand_;
    std::optional<GameProgress> progress_;
    std::optional<Clicks> clicks_;
    Worker worker_;
};

} // namespace surefoot::mines

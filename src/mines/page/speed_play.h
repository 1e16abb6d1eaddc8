#pragma once

#include "mines/formats/challenge.h"
#include "mines/model/race_session.h"
#include "mines/page/comparison.h"
#include "mines/records/stored_figures.h"
#include "mines/view/countdown.h"

namespace surefoot::mines {

class MinesPage;

/// What the page has for speed players: the figures, the fewest clicks, races and challenges.
class SpeedPlay : public QObject {
    Q_OBJECT

public:
    SpeedPlay(MinesPage& page, ShownBoard& board, const PageContext& context);

    /// Adds its commands.
    void describe(Status& status) const;
    /// Runs one of them. False for any other.
    bool run(const QString& command);
    /// Brings its parts of the view in step.
    void refreshView(const Theme& theme);
    void startRace(const Challenge& challenge);

    /// The counters that the player has picked, for the moment that is shown.
    QList<NamedFigure> counters();
    /// What the player of the game on the board, and its rival, are called.
    QString ownName() const;
    QString rivalName() const;
    bool canShowClicks() const;
    bool canCompareRace() const;
    bool canCopyDaily() const;

    const GameFigures& figures() const { return figures_; }
    RaceSession& race() { return race_; }
    Comparison& comparison() { return comparison_; }
    HistoryMeasurer& measurer() { return measurer_; }

private:
    QString dailyText() const;

    MinesPage& page_;
    MinesModel& model_;
    records::AsyncHistory& history_;
    GameFigures figures_;
    RaceSession race_;
    Comparison comparison_;
    HistoryMeasurer measurer_;
    Countdown countdown_;
    /// Runs while a ghost or the counters move.
    QTimer ticker_;
};

} // namespace surefoot::mines

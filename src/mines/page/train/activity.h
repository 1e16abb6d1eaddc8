#pragma once

#include "mines/page/train/train_board.h"
#include "mines/records/training_log.h"

namespace surefoot::mines {

/// What the Train door lends to its activities. All of it outlives them.
struct Training {
    Page& page;
    TrainBoard& board;
    TrainingLog& log;
    HistoryStudy& study;
    records::AsyncHistory& history;
    SoundPlayer& sound;
};

/// One thing to do on the Train door's board. It lives for as long as the player stays with it.
class Activity : public QObject {
    Q_OBJECT

public:
    explicit Activity(const Training& training) : training_(training) {}

    /// Fills in the commands and the notice, and its levels if it has any.
    virtual void describe(Status& status) = 0;
    virtual Readings readings() = 0;
    /// For the key that starts a new game.
    virtual void advance() = 0;
    virtual void hint() {}
    /// For a place among its levels. Those of one that has none are the other ways to train.
    virtual void choose(int place);
    /// The player comes back from another door, or the settings have changed.
    virtual void refresh() {}
    /// The board is covered after the player has been away.
    virtual bool runsAgainstClock() const { return false; }

protected:
    const Training& training() const { return training_; }
    TrainBoard& board() const { return training_.board; }
    const Settings& settings() const { return training_.page.settings(); }
    Reading flagsLeft() const;

    /// The card for a drill, from the wait for it to its proof. `facts` stand on each.
    Notice drillNotice(const QString& facts);
    /// For the hint key in a drill: gives up, and then pages through the proof.
    void showProof();

private:
    NoticeWords verdict() const;

    Training training_;
};

} // namespace surefoot::mines

#pragma once

#include "mines/model/mines_model.h"

namespace surefoot::mines {

/// The race that the model's game is, if it is one: its countdown, and how the two stand.
class RaceSession : public QObject {
    Q_OBJECT

public:
    static constexpr int kCountdown = 5;

    explicit RaceSession(MinesModel& model);

    /// Null for any other game, and once it has gone on as practice.
    const Rival* rival() const;
    /// The seconds until the first dig is made for the player, who may also make it sooner; or 0.
    int countdown() const { return countdown_; }
    /// A second has passed. The timer calls it.
    void countDown();
    void stopCountdown();
    /// The tile that is dug when the count ends. Only while it counts.
    Point start() const { return *model_.game().layout()->start(); }

    /// Only with a rival. These are in percent of the safe tiles, and by the game's clock.
    int ownPercent() const { return percentOf(model_.game().openedCount()); }
    int rivalPercent() const { return percentOf(ghost_->openedAt(model_.clock().elapsed())); }
    std::optional<Milliseconds> lead() const;
    bool hasRivalWon() const { return percentOf(ghost_->openedAt(rival()->time + 1)) == 100; }

signals:
    void countdownChanged();

private:
    void follow();
    int percentOf(int opened) const;

    MinesModel& model_;
    std::optional<Ghost> ghost_;
    int countdown_ = 0;
    QTimer timer_;
};

} // namespace surefoot::mines

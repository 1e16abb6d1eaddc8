#pragma once

#include "mines/player/choices.h"
#include "runtime/worker.h"

namespace surefoot::mines {

/// Weighs the moves of a position on a worker, and goes on sharpening them where they are
/// estimates.
class LiveChoices : public QObject {
    Q_OBJECT

public:
    /// Does nothing if it is weighing just this.
    void weigh(const Position& position, std::optional<Point> played = {});
    void stop();

    /// Best first. Empty at first, and where they cannot be weighed.
    const std::vector<Choice>& choices() const { return choices_; }
    bool isWorking() const { return isWorking_; }

signals:
    void changed();

private:
    void goOn(const std::shared_ptr<std::optional<ChoiceWeigher>>& weigher, int layoutsDone);

    std::optional<std::pair<Position, std::optional<Point>>> question_;
    std::vector<Choice> choices_;
    bool isWorking_ = false;
    Worker worker_;
};

} // namespace surefoot::mines

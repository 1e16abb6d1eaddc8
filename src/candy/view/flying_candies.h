#pragma once

#include "arcade/view/stage.h"
#include "core/stopwatch.h"

#include <array>

namespace surefoot::candy {

/// Finished candies on their way into the box. It is a pool of fixed size: when it is full, the
/// oldest counts as landed.
class FlyingCandies {
public:
    static constexpr Milliseconds kFlightTime = 520;

    void launch(QPointF from, Milliseconds when);
    void clear() { flights_.fill({}); }
    /// Counts those that have not landed, also if they have yet to leave.
    int countInFlight(Milliseconds now) const;
    void paint(arcade::Stage& stage, QPainter& painter, Milliseconds now) const;

private:
    struct Flight {
        QPointF from;
        Milliseconds landing = 0;
    };

    std::array<Flight, 96> flights_{};
    std::size_t launched_ = 0;
};

} // namespace surefoot::candy

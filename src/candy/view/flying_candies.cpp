#include "candy/view/flying_candies.h"

#include "candy/view/poses.h"

namespace surefoot::candy {

void FlyingCandies::launch(QPointF from, Milliseconds when) {
    flights_[launched_++ % flights_.size()] = {from, when + kFlightTime};
}

int FlyingCandies::countInFlight(Milliseconds now) const {
    return static_cast<int>(
        std::count_if(flights_.begin(), flights_.end(),
                      [now](const Flight& flight) { return flight.landing > now; }));
}

void FlyingCandies::paint(arcade::Stage& stage, QPainter& painter, Milliseconds now) const {
    for (int place = 0; place < std::ssize(flights_); ++place) {
        const Flight& flight = flights_[place];
        const double left = static_cast<double>(flight.landing - now) / kFlightTime;
        if (left <= 0 || left > 1) {
            continue;
        }
        const double gone = 1 - left;
        const QPointF mouth = kBoxArea.center() + QPointF((place % 5 - 2) * 0.3, 0.2);
        const QPointF apex(mouth.x() - 0.4, std::min(flight.from.y(), kBoxArea.top()) - 2.2);
        const QPointF centre =
            flight.from * left * left + apex * 2 * left * gone + mouth * gone * gone;
        stage.paintSprite(painter,
                          stage.turned("sweet-" + QString::number(place % 3 + 1), 0.8,
                                       (place % 2 == 0 ? 300 : -260) * gone),
                          centre, std::min(1.0, 0.4 + gone * 4));
    }
}

} // namespace surefoot::candy

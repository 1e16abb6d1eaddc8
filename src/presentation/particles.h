#pragma once

#include "core/stopwatch.h"

#include <QColor>
#include <QPointF>
#include <QRectF>

#include <vector>

class QPainter;

namespace surefoot {

/// A tumbling bit of something, in scene units and seconds. Its whole flight follows from its
/// launch, so a late frame changes nothing.
struct Particle {
    QPointF origin;
    QPointF velocity;
    double gravity = 0;
    double size = 0;
    /// In radians a second.
    double spin = 0;
    QRgb colour = 0;
    Milliseconds launch = 0;
    Milliseconds lifetime = 0;
};

/// A pool of fixed size: when it is full, new particles take the places of old ones.
class Particles {
public:
    static constexpr std::size_t kCapacity = 600;

    void add(const Particle& particle);
    void clear() { pool_.clear(); }
    std::size_t count() const { return pool_.size(); }

    /// Drops those that are spent, and returns the area that the rest cover.
    QRectF advance(Milliseconds now);
    void paint(QPainter& painter, Milliseconds now) const;

private:
    std::vector<Particle> pool_;
    std::size_t nextReplaced_ = 0;
};

} // namespace surefoot

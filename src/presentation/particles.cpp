#include "presentation/particles.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace surefoot {
namespace {

QPointF placeAt(const Particle& particle, double seconds) {
    return particle.origin + particle.velocity * seconds +
           QPointF(0, particle.gravity * seconds * seconds / 2);
}

} // namespace

void Particles::add(const Particle& particle) {
    if (pool_.size() < kCapacity) {
        pool_.push_back(particle);
    } else {
        pool_[nextReplaced_++ % kCapacity] = particle;
    }
}

QRectF Particles::advance(Milliseconds now) {
    std::erase_if(pool_, [now](const Particle& particle) {
        return now >= particle.launch + particle.lifetime;
    });
    QRectF area;
    for (const Particle& particle : pool_) {
        if (now >= particle.launch) {
            const QPointF reach(particle.size, particle.size);
            const QPointF place = placeAt(particle, double(now - particle.launch) / 1000);
            area |= QRectF(place - reach, place + reach);
        }
    }
    return area;
}

void Particles::paint(QPainter& painter, Milliseconds now) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Particle& particle : pool_) {
        const auto age = static_cast<double>(now - particle.launch);
        const double left = 1 - age / static_cast<double>(particle.lifetime);
        if (age < 0 || left <= 0) {
            continue;
        }
        const double seconds = age / 1000;
        const double angle = particle.spin * seconds;
        const double half = particle.size / 2 * std::min(1.0, left * 2.5);
        // A square that is squashed as it turns looks as if it tumbled in depth.
        const double depth = 0.65 + 0.35 * std::cos(angle * 1.7);
        const QPointF along(std::cos(angle) * half, std::sin(angle) * half);
        const QPointF across = QPointF(-along.y(), along.x()) * depth;
        const QPointF place = placeAt(particle, seconds);
        const QPointF corners[] = {place + along + across, place + along - across,
                                   place - along - across, place - along + across};
        painter.setBrush(QColor(particle.colour));
        painter.drawConvexPolygon(corners, 4);
    }
    painter.restore();
}

} // namespace surefoot

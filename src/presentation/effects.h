#pragma once

#include "core/random.h"
#include "presentation/particles.h"
#include "runtime/game_clock.h"

#include <QObject>
#include <QTimer>

namespace surefoot {

/// Particles, shake, and the timer that drives every animation of a scene. The timer runs only
/// while something moves. Effects follow the game and never hold it up.
class Effects : public QObject {
    Q_OBJECT

public:
    /// A handful of particles thrown from one place. Lengths are in scene units.
    struct Burst {
        QPointF centre;
        QList<QColor> colours;
        int count = 0;
        double speed = 0;
        double size = 0;
        double gravity = 0;
        Milliseconds lifetime = 0;
        Milliseconds delay = 0;
    };

    explicit Effects(TimeSource now = uptime, QObject* parent = nullptr);

    /// Off for reduced motion: then nothing starts.
    void setEnabled(bool enabled);
    bool isEnabled() const { return enabled_; }
    void clear();

    void burst(const Burst& burst);
    /// `strength` is in logical pixels. A weaker shake does not cut a stronger one short.
    void shake(double strength);
    /// Keeps frames coming for this long, for an animation that the scene draws itself.
    void runFor(Milliseconds duration);

    /// The time of the frame being drawn. All of one frame uses the same.
    Milliseconds frameTime() const { return frameTime_; }
    bool isRunning() const { return timer_.isActive(); }
    const Particles& particles() const { return particles_; }
    double shakeStrength() const;
    QPointF shakeOffset() const;

    /// Moves on to the present. The timer calls it, and so does whatever starts an animation.
    void advance();

signals:
    /// `changed` covers the particles in this frame and the last; a shake changes everything.
    void frame(const QRectF& changed, bool shaken);

private:
    TimeSource now_;
    QTimer timer_;
    Random random_{0};
    Particles particles_;
    QRectF lastArea_;
    Milliseconds frameTime_ = 0;
    Milliseconds runUntil_ = 0;
    Milliseconds shakeStart_ = 0;
    double shakePeak_ = 0;
    bool enabled_ = true;
};

} // namespace surefoot

#include "widgets/timeline.h"

#include "presentation/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace surefoot {
namespace {

constexpr double kTrackInset = 10;

} // namespace

Timeline::Timeline(QWidget* parent) : QAbstractSlider(parent) {
    setOrientation(Qt::Horizontal);
    setLayoutDirection(Qt::LeftToRight);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setSingleStep(200);
    setPageStep(5000);
}

void Timeline::setBars(QList<Bar> bars) {
    bars_ = std::move(bars);
    update();
}

double Timeline::placeOf(int time) const {
    return kTrackInset + (width() - 2 * kTrackInset) * time / std::max(1, maximum());
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const double track = height() - 10.0;
    const double floor = track - 5;
    const double pitch = width() / static_cast<double>(std::max<qsizetype>(1, bars_.size()));
    // The tall ones last and never thin, so that a guess shows among thousands of moves.
    for (const bool tall : {false, true}) {
        const double thickness = std::clamp(pitch * 0.45, tall ? 4.0 : 1.0, 5.0);
        double lastDrawn = -1;
        for (const Bar& bar : bars_) {
            const double x = placeOf(bar.time);
            if ((bar.weight > 0) == tall && (tall || x >= lastDrawn + 1)) {
                const double rise = 8 + bar.weight * (floor - 9);
                painter.setBrush(bar.colour);
                painter.drawRoundedRect(QRectF(x - thickness / 2, floor - rise, thickness, rise),
                                        1.5, 1.5);
                lastDrawn = x;
            }
        }
    }
    const QColor ink = palette().windowText().color();
    const QPointF knob(placeOf(value()), track);
    painter.setPen(QPen(withOpacity(ink, 0.3), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(kTrackInset, track), QPointF(width() - kTrackInset, track));
    painter.setPen(QPen(ink, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(kTrackInset, track), knob);
    painter.setPen(QPen(palette().window(), 2));
    painter.setBrush(ink);
    painter.drawEllipse(knob, 8, 8);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    const double share = (event->position().x() - kTrackInset) / (width() - 2 * kTrackInset);
    setValue(qRound(std::clamp(share, 0.0, 1.0) * maximum()));
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) {
        triggerAction(event->key() == Qt::Key_PageUp ? SliderPageStepSub : SliderPageStepAdd);
    } else {
        event->ignore();
    }
}

} // namespace surefoot

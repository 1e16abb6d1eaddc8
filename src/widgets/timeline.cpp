#include "widgets/timeline.h"

#include "presentation/theme.h"
#include "widgets/plot.h"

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

void Timeline::paintAxis(QPainter& painter, double top) const {
    const int room = fontMetrics().horizontalAdvance("00:00") * 2;
    const double seconds = maximum() / 1000.0;
    const int parts = std::max(1, width() / room);
    const double unit = seconds / parts > 20 ? 60 : 1;
    const auto step =
        static_cast<int>(unit * std::max(1.0, roundStep(std::max(1.0, seconds / unit), parts)));
    painter.setPen(withOpacity(palette().windowText().color(), 0.85));
    for (int second = 0; second <= seconds; second += step) {
        const double x = placeOf(second * 1000);
        const QString text = QString("%1:%2").arg(second / 60).arg(second % 60, 2, 10, QChar('0'));
        const double wide = fontMetrics().horizontalAdvance(text);
        painter.drawLine(QLineF(x, top, x, top + 4));
        painter.drawText(QPointF(std::max(0.0, std::min(x - wide / 2, width() - wide)),
                                 top + 5 + fontMetrics().ascent()),
                         text);
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const double track = height() - 10.0 - fontMetrics().height();
    const double floor = track - 5;
    const double pitch = width() / static_cast<double>(std::max<qsizetype>(1, bars_.size()));
    for (const Bar& bar : bars_) {
        if (bar.span > 0) {
            const double from = placeOf(bar.time - bar.span);
            painter.setBrush(withOpacity(bar.colour, 0.6));
            painter.drawRect(QRectF(from, floor - 12, placeOf(bar.time) - from, 12));
        }
    }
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
    paintAxis(painter, track + 4);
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

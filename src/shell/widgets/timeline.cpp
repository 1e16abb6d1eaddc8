#include "shell/widgets/timeline.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace surefoot {
namespace {

constexpr int kWidestPitch = 26;

} // namespace

Timeline::Timeline(QWidget* parent) : QAbstractSlider(parent) {
    setOrientation(Qt::Horizontal);
    setLayoutDirection(Qt::LeftToRight);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

void Timeline::setBars(QList<Bar> bars) {
    bars_ = std::move(bars);
    setRange(0, static_cast<int>(bars_.size()) - 1);
    updateGeometry();
    update();
}

QSize Timeline::sizeHint() const {
    return {static_cast<int>(std::min<qsizetype>(bars_.size(), 200)) * kWidestPitch + 12, 38};
}

double Timeline::pitch() const {
    return std::min(double{kWidestPitch}, (width() - 12.0) / static_cast<double>(bars_.size()));
}

double Timeline::centreOf(qsizetype step) const {
    return width() / 2.0 + (static_cast<double>(step) - maximum() / 2.0) * pitch();
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    if (bars_.isEmpty()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const double floor = height() - 9.0;
    // The tall ones last and never thin, so that a guess shows among thousands of moves.
    for (const bool tall : {false, true}) {
        const double thickness = std::max(tall ? 4.0 : 1.0, pitch() * 0.7);
        for (qsizetype step = 0; step < bars_.size(); ++step) {
            if ((bars_[step].weight > 0) == tall) {
                const double rise = 9 + bars_[step].weight * (floor - 10);
                painter.setBrush(bars_[step].colour);
                painter.drawRoundedRect(
                    QRectF(centreOf(step) - thickness / 2, floor - rise, thickness, rise), 1.5,
                    1.5);
            }
        }
    }
    const double x = centreOf(value());
    const QPointF pointer[] = {{x, floor + 1}, {x + 6, floor + 9}, {x - 6, floor + 9}};
    painter.setBrush(palette().windowText());
    painter.drawConvexPolygon(pointer, 3);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    setValue(qRound((event->position().x() - centreOf(0)) / pitch()));
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        QAbstractSlider::keyPressEvent(event);
        return;
    }
    const int way = event->key() == Qt::Key_Up ? -1 : 1;
    for (int step = value() + way; step >= 0 && step < bars_.size(); step += way) {
        if (bars_[step].weight > 0) {
            setValue(step);
            return;
        }
    }
}

} // namespace surefoot

#pragma once

#include <QAbstractSlider>

namespace surefoot {

/// A time in milliseconds as the timeline counts it.
inline int onTimeline(qint64 time) {
    return static_cast<int>(std::min<qint64>(time, std::numeric_limits<int>::max() / 2));
}

/// A seek bar whose value is a time, with an axis under it and a bar standing on it for each move.
/// It leaves the keys to its parent.
class Timeline : public QAbstractSlider {
    Q_OBJECT

public:
    struct Bar {
        int time = 0;
        QColor colour;
        /// From 0 for an ordinary move to 1. It sets the height, so colour is not the only sign.
        double weight = 0;
        /// The time before it that stands out, as a band of this colour.
        int span = 0;
    };

    explicit Timeline(QWidget* parent = nullptr);

    void setBars(QList<Bar> bars);
    QSize sizeHint() const override { return {200, 42 + fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return {40, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double placeOf(int time) const;
    void paintAxis(QPainter& painter, double top) const;

    QList<Bar> bars_;
};

} // namespace surefoot

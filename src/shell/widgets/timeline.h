#pragma once

#include <QAbstractSlider>

namespace surefoot {

/// A row of bars, one for each step, to click or key through. Up and Down go to the tall ones.
class Timeline : public QAbstractSlider {
    Q_OBJECT

public:
    struct Bar {
        QColor colour;
        /// From 0 for an ordinary step to 1. It sets the height, so colour is not the only sign.
        double weight = 0;
    };

    explicit Timeline(QWidget* parent = nullptr);

    void setBars(QList<Bar> bars);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {40, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double pitch() const;
    double centreOf(qsizetype step) const;

    QList<Bar> bars_;
};

} // namespace surefoot

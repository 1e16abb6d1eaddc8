#pragma once

#include <QPolygonF>
#include <QWidget>

#include <functional>

namespace surefoot {

/// The round step, of 1, 2 or 5 times a power of ten, that cuts `span` into at most `parts`.
double roundStep(double span, int parts);

/// A small chart on a card: lines with dots, or bars.
class Plot : public QWidget {
    Q_OBJECT

public:
    struct Series {
        QString name;
        QPolygonF points;
        /// Its points stand alone, with no line between them.
        bool isScatter = false;
    };

    struct Content {
        QString title;
        /// The first is solid, and the second dashed or scattered.
        QList<Series> series;
        /// Draws the first series as bars of this width, each starting at its point.
        double barWidth = 0;
        /// The labels along the bottom stand at multiples of this from the first point.
        double xUnit = 1;
        std::function<QString(double)> xLabel;
    };

    explicit Plot(QWidget* parent = nullptr);

    void setContent(Content content);
    const Content& content() const { return content_; }
    QSize minimumSizeHint() const override { return {200, 170}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintLegend(QPainter& painter, QRect line) const;
    /// Returns what takes the data to the widget.
    QTransform paintAxes(QPainter& painter, QRectF area) const;
    QPen penOf(qsizetype series) const;
    QPen dotPen(qsizetype dots) const;

    Content content_;
};

} // namespace surefoot

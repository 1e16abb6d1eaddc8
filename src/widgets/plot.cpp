#include "widgets/plot.h"

#include "widgets/shapes.h"

#include <QLocale>

#include <cmath>

namespace surefoot {

double roundStep(double span, int parts) {
    const double least = std::max(span, 1e-3) / parts;
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least) {
            return factor * power;
        }
    }
    return 10 * power;
}

Plot::Plot(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setLayoutDirection(Qt::LeftToRight);
}

void Plot::setContent(Content content) {
    content_ = std::move(content);
    setAccessibleName(content_.title);
    update();
}

QPen Plot::penOf(qsizetype series) const {
    return series == 0 ? QPen(palette().link(), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)
                       : QPen(palette().placeholderText(), 1.5, Qt::DashLine);
}

QPen Plot::dotPen(qsizetype dots) const {
    return {withOpacity(palette().placeholderText().color(), dots > 1000 ? 0.35 : 0.7),
            dots > 1000 ? 3.0 : 5.0, Qt::SolidLine, Qt::RoundCap};
}

void Plot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setLayoutDirection(Qt::LeftToRight);
    paintCard(painter, rect(), palette());
    const int line = fontMetrics().height();
    const QRect inside = rect().adjusted(14, 10, -16, -8);
    painter.setPen(palette().windowText().color());
    painter.setFont(emphasised(font(), 1));
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignTop, content_.title);
    painter.setFont(font());
    if (content_.series.isEmpty() || content_.series.first().points.isEmpty()) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(inside, Qt::AlignCenter | Qt::TextWordWrap, tr("No ranked games yet"));
        return;
    }
    paintLegend(painter, {inside.left(), inside.top() + line + 2, inside.width(), line});
    const QTransform toWidget = paintAxes(painter, inside.adjusted(0, line * 3, 0, -line - 6));

    if (content_.barWidth > 0) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().link());
        for (const QPointF& top : content_.series.first().points) {
            const QRectF bar = toWidget.mapRect(QRectF(top.x(), 0, content_.barWidth, top.y()));
            painter.drawRoundedRect(bar.adjusted(1, top.y() > 0 ? -0.5 : 0, -1, 0), 2, 2);
        }
        return;
    }
    for (qsizetype series = content_.series.size() - 1; series >= 0; --series) {
        const QPolygonF points = toWidget.map(content_.series[series].points);
        if (content_.series[series].isScatter) {
            painter.setPen(dotPen(points.size()));
            painter.drawPoints(points);
            continue;
        }
        painter.setPen(penOf(series));
        painter.drawPolyline(points);
        painter.setBrush(series == 0 ? penOf(series).brush() : palette().base());
        painter.setPen(QPen(penOf(series).brush(), 1.5));
        for (const QPointF& point : points.size() <= 40 ? points : QPolygonF()) {
            painter.drawEllipse(point, 3, 3);
        }
    }
}

void Plot::paintLegend(QPainter& painter, QRect line) const {
    for (qsizetype series = 0; series < content_.series.size(); ++series) {
        if (content_.barWidth == 0) {
            const QPoint middle(line.left() + 8, line.center().y() + 1);
            const bool isDot = content_.series[series].isScatter;
            painter.setPen(isDot ? dotPen(1) : penOf(series));
            isDot ? painter.drawPoint(middle)
                  : painter.drawLine(middle - QPoint(8, 0), middle + QPoint(8, 0));
            line.adjust(22, 0, 0, 0);
        }
        const QString& name = content_.series[series].name;
        painter.setPen(palette().placeholderText().color());
        painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter, name);
        line.adjust(fontMetrics().horizontalAdvance(name) + 16, 0, 0, 0);
    }
}

QTransform Plot::paintAxes(QPainter& painter, QRectF area) const {
    QPolygonF all;
    for (const Series& series : content_.series) {
        all += series.points;
    }
    const QRectF range = all.boundingRect();
    const bool bars = content_.barWidth > 0;
    const double least = bars ? 0 : range.top();
    const double yStep = std::max(
        bars ? 1 : 0.0, roundStep(std::max(range.bottom() - least, range.bottom() / 10), 4));
    const double low = std::floor(least / yStep);
    const int ySteps = std::max(1, static_cast<int>(std::ceil(range.bottom() / yStep) - low));
    const auto yLabel = [&](int step) { return QLocale().toString((low + step) * yStep, 'g', 9); };
    int widest = 0;
    for (int step = 0; step <= ySteps; ++step) {
        widest = std::max(widest, fontMetrics().horizontalAdvance(yLabel(step)));
    }
    area.adjust(widest + 8, 0, 0, 0);

    const double first = range.left();
    const double span = range.width() + content_.barWidth;
    const double pad = std::max(span * 0.05, span == 0 ? 1.0 : 0.0);
    QTransform toWidget = QTransform::fromTranslate(area.left(), area.bottom());
    toWidget.scale(area.width() / (span + 2 * pad), -area.height() / (ySteps * yStep));
    toWidget.translate(pad - first, -low * yStep);

    const QColor quiet = palette().placeholderText().color();
    for (int step = 0; step <= ySteps; ++step) {
        const double y = std::round(area.bottom() - area.height() * step / ySteps) + 0.5;
        painter.setPen(withOpacity(quiet, step == 0 ? 0.6 : 0.2));
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter.setPen(quiet);
        painter.drawText(QRectF(0, y - 20, area.left() - 8, 40), Qt::AlignRight | Qt::AlignVCenter,
                         yLabel(step));
    }
    const int room = fontMetrics().horizontalAdvance(content_.xLabel(first + span)) + 26;
    const double labels = std::max(1.0, std::floor(area.width() / room) - 1);
    const double xStep = content_.xUnit * std::max(1.0, std::ceil(span / content_.xUnit / labels));
    for (int step = 0; step * xStep <= span * 1.001; ++step) {
        const double x = first + step * xStep;
        const double centre = std::min(toWidget.map(QPointF(x, 0)).x(), width() + 8 - room / 2.0);
        painter.drawText(QRectF(centre - room, area.bottom() + 5, room * 2, 40),
                         Qt::AlignHCenter | Qt::AlignTop, content_.xLabel(x));
    }
    return toWidget;
}

} // namespace surefoot

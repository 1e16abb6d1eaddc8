#include "shell/widgets/lcd.h"

#include "presentation/theme.h"

#include <QPainter>

#include <array>
#include <utility>

namespace surefoot {
namespace {

constexpr int kDigitPitch = 18;
constexpr QSizeF kDigitSize(10, 20);
constexpr double kSegmentWidth = 3;

/// Clockwise from the top, then the middle, in a box of 1 by 1.
constexpr std::array<QLineF, 7> kSegments{{{0, 0, 1, 0},
                                           {1, 0, 1, 0.5},
                                           {1, 0.5, 1, 1},
                                           {0, 1, 1, 1},
                                           {0, 0.5, 0, 1},
                                           {0, 0, 0, 0.5},
                                           {0, 0.5, 1, 0.5}}};
constexpr std::array<int, 10> kLitSegments{0x3f, 0x06, 0x5b, 0x4f, 0x66,
                                           0x6d, 0x7d, 0x07, 0x7f, 0x6f};
constexpr int kMinusSegments = 0x40;

/// A bar with pointed ends, which meets its neighbours along a thin diagonal gap.
QPolygonF segmentShape(const QLineF& unit) {
    const QTransform scale = QTransform::fromScale(kDigitSize.width(), kDigitSize.height());
    const QLineF line = scale.map(unit);
    const QPointF along = (line.p2() - line.p1()) / line.length();
    const QPointF across = along.transposed() * kSegmentWidth / 2;
    const QPointF from = line.p1() + along * 0.45;
    const QPointF to = line.p2() - along * 0.45;
    const QPointF point = along * kSegmentWidth / 2;
    return QList{from, from + point + across, to - point + across,
                 to,   to - point - across,   from + point - across};
}

} // namespace

Lcd::Lcd(QWidget* parent) : QLCDNumber(parent) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    showNumber(0);
}

void Lcd::showNumber(qint64 number) {
    const QString digits = QString("%1").arg(number, 3, 10, QChar('0'));
    if (std::exchange(digits_, digits) == digits) {
        return;
    }
    setAccessibleDescription(QString::number(number));
    // The count comes first: QLCDNumber drops a value that does not fit.
    if (digitCount() != digits_.size()) {
        setDigitCount(static_cast<int>(digits_.size()));
        updateGeometry();
    }
    display(digits_);
}

void Lcd::setUrgent(bool urgent) {
    if (std::exchange(urgent_, urgent) != urgent) {
        update();
    }
}

QSize Lcd::sizeHint() const {
    return {digitCount() * kDigitPitch + 2, 30};
}

void Lcd::paintEvent(QPaintEvent* /*event*/) {
    QColor lit = palette().brightText().color();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (urgent_) {
        painter.setBrush(std::exchange(lit, palette().button().color()));
        painter.drawRoundedRect(rect(), 5, 5);
    }
    painter.translate(4.5, (height() - kDigitSize.height()) / 2 + 0.5);
    for (const QChar digit : digits_) {
        const int segments = digit.isDigit() ? kLitSegments[digit.digitValue()] : kMinusSegments;
        for (std::size_t segment = 0; segment < kSegments.size(); ++segment) {
            painter.setBrush(((segments >> segment) & 1) != 0 ? lit : withOpacity(lit, 0.09));
            painter.drawConvexPolygon(segmentShape(kSegments[segment]));
        }
        painter.translate(kDigitPitch, 0);
    }
}

} // namespace surefoot

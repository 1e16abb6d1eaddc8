#include "widgets/lcd.h"

#include "presentation/sprites.h"
#include "widgets/palettes.h"
#include "widgets/shapes.h"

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
    }
    display(digits_);
}

void Lcd::setGlyph(const QString& name) {
    if (std::exchange(glyph_, name) != name) {
        update();
    }
}

void Lcd::setUrgent(bool urgent) {
    if (std::exchange(urgent_, urgent) != urgent) {
        update();
    }
}

int Lcd::widthFor(bool withGlyph) const {
    return scaled(*this, digitCount() * kDigitPitch + (withGlyph ? 44 : 16));
}

void Lcd::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    const QColor lit = urgent_ ? theme.well : theme.lcd;
    QPainter painter(this);
    paintWell(painter, rect(), scaled(*this, 11), urgent_ ? theme.lcd : theme.well, theme.backdrop,
              theme.backdropText);
    const bool withGlyph = width() >= widthFor(true);
    if (withGlyph) {
        paintIcon(painter, glyph_, QPointF(scaled(*this, 21), height() / 2.0), scaled(*this, 19),
                  withOpacity(lit, 0.85));
    }
    const double scale = textSizeOf(*this) / kUsualTextSize;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.translate(scaled(*this, withGlyph ? 39 : 12) + 0.5,
                      qRound((height() - kDigitSize.height() * scale) / 2) + 0.5);
    painter.scale(scale, scale);
    for (const QChar digit : digits_) {
        const int segments = digit.isDigit() ? kLitSegments[digit.digitValue()] : kMinusSegments;
        for (std::size_t segment = 0; segment < kSegments.size(); ++segment) {
            painter.setBrush(((segments >> segment) & 1) != 0 ? lit : withOpacity(lit, 0.11));
            painter.drawConvexPolygon(segmentShape(kSegments[segment]));
        }
        painter.translate(kDigitPitch, 0);
    }
}

} // namespace surefoot

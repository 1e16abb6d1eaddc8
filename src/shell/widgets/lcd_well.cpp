#include "shell/widgets/lcd_well.h"

#include "presentation/sprites.h"
#include "shell/widgets/shapes.h"

#include <QLCDNumber>
#include <QStyle>

namespace surefoot {

void Well::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintWell(painter, rect(), palette());
    if (!glyph_.isEmpty()) {
        const QRect area = QStyle::visualRect(layoutDirection(), rect(), {8, 0, 22, height()});
        paintIcon(painter, glyph_, QRectF(area).center(), 20, palette().windowText().color());
    }
}

void showOnLcd(QLCDNumber& lcd, qint64 value) {
    const QString digits = QString("%1").arg(value, 3, 10, QChar('0'));
    // The count comes first: QLCDNumber keeps its old picture when a value does not fit.
    lcd.setDigitCount(static_cast<int>(digits.size()));
    lcd.setFixedWidth(lcd.digitCount() * 18 + 4);
    lcd.display(digits);
}

} // namespace surefoot

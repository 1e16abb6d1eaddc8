#include "shell/widgets/well.h"

#include "presentation/sprites.h"
#include "shell/widgets/shapes.h"

namespace surefoot {

void Well::setGlyph(const QString& name) {
    if (std::exchange(glyph_, name) != name) {
        update();
    }
}

void Well::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintWell(painter, rect(), palette());
    if (!glyph_.isEmpty()) {
        const QRect area(8, 0, 22, height());
        paintIcon(painter, glyph_, QRectF(area).center(), 20, palette().windowText().color());
    }
}

} // namespace surefoot

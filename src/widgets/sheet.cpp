#include "widgets/sheet.h"

#include "widgets/palettes.h"
#include "widgets/shapes.h"

#include <QLayout>

namespace surefoot {

Sheet::Sheet(QWidget* parent) : QWidget(parent) {
    takeTheme();
}

void Sheet::takeTheme() {
    setPalette(panelPalette(currentTheme()));
}

void Sheet::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    QPainter painter(this);
    paintPlate(painter, rect() - layout()->contentsMargins() + (QMargins() + scaled(*this, 10)),
               scaled(*this, 14), theme.panel, theme.backdrop, theme.panelText);
}

void Sheet::resizeEvent(QResizeEvent* /*event*/) {
    const int margin = scaled(*this, 20);
    const int side = std::max(margin, (width() - scaled(*this, 1000)) / 2);
    layout()->setContentsMargins(side, margin, side, margin);
}

} // namespace surefoot

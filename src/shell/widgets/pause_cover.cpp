#include "shell/widgets/pause_cover.h"

#include "presentation/sprites.h"
#include "shell/widgets/shapes.h"

#include <QApplication>
#include <QVBoxLayout>

namespace surefoot {

PauseCover::PauseCover(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins({});
    layout->addWidget(this);
    hide();
}

void PauseCover::paintEvent(QPaintEvent* /*event*/) {
    const QPalette panel = QApplication::palette();
    const QColor ink = panel.windowText().color();
    const QString advice = tr("Click or press P to go on");
    QRect card(0, 0, std::max(220, fontMetrics().horizontalAdvance(advice) + 56), 156);
    card.moveCenter(rect().center());

    QPainter painter(this);
    painter.fillRect(rect(), withOpacity(palette().window().color(), 0.62));
    paintPlate(painter, card, 18, panel.window().color(), palette().window().color(), ink);
    paintIcon(painter, "pause", QPointF(card.center().x() + 1, card.top() + 46), 44,
              panel.link().color());
    painter.setPen(ink);
    if (QApplication::activeModalWidget() == nullptr) {
        painter.drawText(card.adjusted(0, 112, 0, -16), Qt::AlignCenter, advice);
    }
    painter.setFont(emphasised(font(), 1.7));
    painter.drawText(card.adjusted(0, 72, 0, -44), Qt::AlignCenter, tr("Paused"));
}

} // namespace surefoot

#include "shell/widgets/pause_cover.h"

#include "presentation/sprites.h"
#include "shell/widgets/shapes.h"

#include <QApplication>

namespace surefoot {

PauseCover::PauseCover(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    parent->installEventFilter(this);
    hide();
}

bool PauseCover::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        resize(parentWidget()->size());
    } else if (event->type() == QEvent::WindowUnblocked || event->type() == QEvent::WindowBlocked) {
        update();
    }
    return false;
}

void PauseCover::setWelcoming(bool welcoming) {
    if (std::exchange(welcoming_, welcoming) != welcoming) {
        update();
    }
}

void PauseCover::paintEvent(QPaintEvent* /*event*/) {
    const QPalette panel = QApplication::palette();
    const QColor ink = panel.windowText().color();
    const QString advice = tr("Click or press %1 to go on").arg(keyName_);
    const QString title = welcoming_ ? tr("Welcome back") : tr("Paused");
    const int text = std::max(fontMetrics().horizontalAdvance(advice),
                              QFontMetrics(emphasised(font(), 1.7)).horizontalAdvance(title));
    QRect card(0, 0, std::max(220, text + 56), 156);
    card.moveCenter(rect().center());

    QPainter painter(this);
    painter.fillRect(rect(), withOpacity(palette().window().color(), 0.62));
    if (QApplication::activeModalWidget() != nullptr) {
        return;
    }
    paintPlate(painter, card, 18, panel.window().color(), palette().window().color(), ink);
    paintIcon(painter, welcoming_ ? "play" : "pause",
              QPointF(card.center().x() + 1, card.top() + 46), 44, panel.link().color());
    painter.setPen(ink);
    painter.drawText(card.adjusted(0, 112, 0, -16), Qt::AlignCenter, advice);
    painter.setFont(emphasised(font(), 1.7));
    painter.drawText(card.adjusted(0, 72, 0, -44), Qt::AlignCenter, title);
}

} // namespace surefoot

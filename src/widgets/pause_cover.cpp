#include "widgets/pause_cover.h"

#include "presentation/sprites.h"
#include "widgets/shapes.h"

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
    const auto px = [this](int length) { return scaled(*this, length); };
    QRect card(0, 0, std::min(width(), std::max(px(220), text + px(56))), px(150));
    card.moveCenter(rect().center());

    QPainter painter(this);
    if (QApplication::activeModalWidget() != nullptr) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 60));
    painter.drawRoundedRect(card.adjusted(-px(3), -px(1), px(3), px(6)), px(20), px(20));
    paintPlate(painter, card, px(18), panel.window().color(), palette().window().color(), ink);
    paintIcon(painter, welcoming_ ? "play" : "pause",
              QPointF(card.center().x() + 1, card.top() + px(42)), px(42), panel.link().color());
    painter.setPen(ink);
    painter.drawText(card.adjusted(px(6), px(104), -px(6), -px(8)),
                     Qt::AlignCenter | Qt::TextWordWrap, advice);
    painter.setFont(emphasised(font(), 1.7));
    painter.drawText(card.adjusted(0, px(66), 0, -px(42)), Qt::AlignCenter, title);
}

} // namespace surefoot

#include "shell/widgets/toast.h"

#include "access/grid_reader.h"
#include "presentation/sprites.h"
#include "shell/widgets/shapes.h"

#include <QApplication>
#include <QStyle>

namespace surefoot {
namespace {

constexpr int kToastMargin = 6;
constexpr int kToastIndent = 58;

} // namespace

Toast::Toast(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    parent->installEventFilter(this);
    stay_.setSingleShot(true);
    connect(&stay_, &QTimer::timeout, this, [this] {
        messages_.removeFirst();
        messages_.isEmpty() ? hide() : showFirst();
    });
    slide_.setStartValue(1.0);
    slide_.setEndValue(0.0);
    slide_.setDuration(280);
    slide_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&slide_, &QVariantAnimation::valueChanged, this, &Toast::place);
}

void Toast::post(Message message) {
    messages_ << std::move(message);
    if (messages_.size() == 1) {
        showFirst();
    }
}

void Toast::showFirst() {
    if (QWidget* const focus = window()->focusWidget()) {
        announce(*focus, messages_.first().title + ". " + messages_.first().detail);
    }
    stay_.start(messages_.size() > 1 ? 2600 : 3800);
    if (motion_) {
        slide_.start();
    }
    place();
    raise();
    show();
    update();
}

void Toast::place() {
    if (messages_.isEmpty()) {
        return;
    }
    const QRect room = parentWidget()->rect();
    const int text =
        std::max(QFontMetrics(emphasised(font(), 1.1)).horizontalAdvance(messages_.first().title),
                 fontMetrics().horizontalAdvance(messages_.first().detail));
    const QSize size(std::min(kToastIndent + text + 22, room.width() - 2 * kToastMargin),
                     room.height() - 4);
    const bool sliding = slide_.state() == QAbstractAnimation::Running;
    const int lift =
        sliding ? qRound(slide_.currentValue().toDouble() * (size.height() + kToastMargin)) : 0;
    setGeometry(
        QStyle::visualRect(QApplication::layoutDirection(), room,
                           {QPoint(room.width() - size.width() - kToastMargin, 1 - lift), size}));
}

bool Toast::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

void Toast::paintEvent(QPaintEvent* /*event*/) {
    if (messages_.isEmpty()) {
        return;
    }
    const Message& message = messages_.first();
    const QPalette panel = QApplication::palette();
    const auto placed = [this](QRect area) {
        return QStyle::visualRect(QApplication::layoutDirection(), rect(), area);
    };
    QPainter painter(this);
    painter.setLayoutDirection(QApplication::layoutDirection());
    paintPlate(painter, rect(), 14, panel.window().color(), panel.window().color(),
               withOpacity(panel.windowText().color(), 0.5));
    paintIcon(painter, message.glyph, QRectF(placed({14, 0, 32, height()})).center(), 30,
              panel.link().color());
    const int pad = std::max(0, height() / 2 - fontMetrics().height() - 2);
    const QRect text = placed(rect().adjusted(kToastIndent, pad, -12, -pad));
    painter.setPen(panel.windowText().color());
    painter.drawText(text, Qt::AlignLeading | Qt::AlignBottom,
                     fontMetrics().elidedText(message.detail, Qt::ElideRight, text.width()));
    painter.setFont(emphasised(font(), 1.1));
    painter.drawText(text, Qt::AlignLeading | Qt::AlignTop, message.title);
}

} // namespace surefoot

#include "presentation/click_guard.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QStyleHints>

namespace surefoot {
namespace {

/// How far apart the halves of a double click or tap may land, in logical pixels.
constexpr double kMouseReach = 12;
constexpr double kFingerReach = 32;
/// A window manager activates a window just before it passes on the click that caused that.
constexpr int kWakingClickDelay = 250;

} // namespace

ClickGuard::ClickGuard(QObject& board) : board_(board) {
    qApp->installEventFilter(this);
}

void ClickGuard::noteDismissal(std::optional<QRectF> area) {
    last_.played = false;
    last_.area = area.value_or(last_.area);
}

bool ClickGuard::eventFilter(QObject* watched, QEvent* event) {
    const bool onBoard = watched == &board_;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::TouchBegin:
        if (watched->isWidgetType() && !admits(static_cast<QPointerEvent&>(*event), onBoard)) {
            event->accept(); // Or a touch would come again as a click.
            return true;
        }
        break;
    case QEvent::WindowDeactivate:
        // Our own dialog hands the board back when it closes, with no click.
        inactive_ = inactive_ || (onBoard && QGuiApplication::modalWindow() == nullptr);
        break;
    case QEvent::WindowActivate:
        if (onBoard && std::exchange(inactive_, false)) {
            sinceWaking_.start();
        }
        break;
    case QEvent::MouseMove:
    case QEvent::KeyPress:
        sinceWaking_.invalidate();
        break;
    default:
        break;
    }
    return false;
}

bool ClickGuard::admits(const QPointerEvent& event, bool onBoard) {
    if (event.points().isEmpty()) {
        return true;
    }
    const auto* const mouse =
        event.isSinglePointEvent() ? static_cast<const QMouseEvent*>(&event) : nullptr;
    const bool finger =
        mouse == nullptr || event.pointerType() == QPointingDevice::PointerType::Finger;
    const QPointF place = event.points().first().globalPosition();
    const QPointF reach = QPointF(1, 1) * (finger ? kFingerReach : kMouseReach);
    Press press{{place - reach, place + reach},
                event.timestamp(),
                finger ? Qt::NoButton : mouse->button(),
                onBoard};

    const auto interval =
        static_cast<quint64>(QGuiApplication::styleHints()->mouseDoubleClickInterval());
    const bool soon =
        event.type() == QEvent::MouseButtonDblClick || press.time - last_.time <= interval;
    const bool repeats = soon && press.button == last_.button && last_.area.contains(place);
    const bool joins = !finger && mouse->buttons() != mouse->button();
    if (onBoard && !last_.played && (repeats || joins)) {
        last_.time = press.time;
        return false;
    }
    if (onBoard && wakesWindow()) {
        press.played = false;
        inactive_ = false;
    }
    sinceWaking_.invalidate();
    last_ = press;
    return !onBoard || press.played;
}

bool ClickGuard::wakesWindow() const {
    return inactive_ || (sinceWaking_.isValid() && !sinceWaking_.hasExpired(kWakingClickDelay));
}

} // namespace surefoot

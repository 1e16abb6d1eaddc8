#include "shell/window_geometry.h"

#include "shell/frame.h"
#include "shell/window_settings.h"
#include "widgets/dialogs.h"

#include <QEvent>

namespace surefoot {
namespace {

/// With its frame, it fits a screen of 1280×800 at 200%.
constexpr QSize kSmallestWindow(400, 330);

} // namespace

WindowGeometry::WindowGeometry(QWidget& window, Frame& frame, const Settings& settings)
    : window_(window), frame_(frame), ownSize_(settings[kWindowWidth], settings[kWindowHeight]) {
    window.setMinimumSize(kSmallestWindow);
    window.resize(ownSize_.boundedTo(roomOnScreen(window)));
    window.setWindowState(settings[kMaximized] ? Qt::WindowMaximized : Qt::WindowNoState);
    window.installEventFilter(this);
    // Not only at closing: a logout or a kill does not close the window.
    rest_.setSingleShot(true);
    rest_.setInterval(400);
    connect(&rest_, &QTimer::timeout, this, &WindowGeometry::settled);
}

void WindowGeometry::wrap(QSize view) {
    const bool wraps = view.isValid() && !window_.isMaximized() && !window_.isFullScreen();
    frame_.setWrapping(wraps);
    const QSize wanted = wraps ? frame_.sizeAround(view).boundedTo(roomOnScreen(window_)) : QSize();
    const QSize before = std::exchange(wrapped_, wanted);
    if (before == wanted) {
        return;
    }
    if (!before.isValid()) {
        ownSize_ = window_.size();
    }
    window_.setMinimumSize(wraps ? wanted.boundedTo(kSmallestWindow) : kSmallestWindow);
    if (!window_.isMaximized() && !window_.isFullScreen()) {
        window_.resize(wraps ? wanted : ownSize_);
    }
}

Settings WindowGeometry::noted(const Settings& settings) {
    if (!wrapped_.isValid() && window_.normalGeometry().isValid()) {
        ownSize_ = window_.normalGeometry().size();
    }
    return settings.with(kMaximized, window_.isMaximized())
        .with(kWindowWidth, ownSize_.width())
        .with(kWindowHeight, ownSize_.height());
}

bool WindowGeometry::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && window_.isVisible()) {
        rest_.start();
    } else if (event->type() == QEvent::Close) {
        emit settled();
    }
    return false;
}

} // namespace surefoot

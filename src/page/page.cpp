#include "page/page.h"

namespace surefoot {

void Page::apply(const Settings& settings, const Theme& theme, const KeyMap& keys) {
    settings_ = settings;
    theme_ = theme;
    keys_ = keys;
    takeSettings();
    markChanged();
}

void Page::mark(Stale stale) {
    if (std::exchange(stale_, std::max(stale_, stale)) == Stale::Nothing) {
        QMetaObject::invokeMethod(this, &Page::flush, Qt::QueuedConnection);
    }
}

void Page::flush() {
    const Stale stale = std::exchange(stale_, Stale::Nothing);
    if (stale == Stale::Nothing || view().isHidden()) {
        return;
    }
    if (stale == Stale::Everything) {
        refreshView();
        emit statusChanged(status());
    } else {
        emit readingsChanged(readings());
    }
}

} // namespace surefoot

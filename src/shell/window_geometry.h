#pragma once

#include "page/settings.h"

#include <QTimer>
#include <QWidget>

namespace surefoot {

class Frame;

/// Sizes the window: as the player left it, within the screen, or tightly around the board.
class WindowGeometry : public QObject {
    Q_OBJECT

public:
    WindowGeometry(QWidget& window, Frame& frame, const Settings& settings);

    /// Wraps a view of this size. With no size, the window gets its own size back.
    void wrap(QSize view);
    /// These settings, with the window's own size as it is now.
    Settings noted(const Settings& settings);

signals:
    /// The player has stopped resizing, or is closing the window.
    void settled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& window_;
    Frame& frame_;
    QSize ownSize_;
    /// Invalid unless it wraps.
    QSize wrapped_;
    QTimer rest_;
};

} // namespace surefoot

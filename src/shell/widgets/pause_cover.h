#pragma once

#include <QWidget>

namespace surefoot {

/// Dims its parent and says that the game is paused. Clicks and keys go through to the parent.
class PauseCover : public QWidget {
    Q_OBJECT

public:
    explicit PauseCover(QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace surefoot

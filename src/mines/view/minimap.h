#pragma once

#include <QWidget>

namespace surefoot::mines {

class BoardScene;
class BoardView;

/// A large board in small, with a frame around what is in view. A click or drag goes there.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(BoardScene& scene, BoardView& view);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// Takes tiles to this widget's pixels.
    QTransform mapping() const;

    BoardScene& scene_;
    BoardView& view_;
};

} // namespace surefoot::mines

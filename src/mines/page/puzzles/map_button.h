#pragma once

#include "mines/puzzle/puzzle.h"

#include <QPushButton>

namespace surefoot::mines {

/// A puzzle on the map: its shape or an icon, a caption, and how far the player is with it.
class MapButton : public QPushButton {
    Q_OBJECT

public:
    enum class State { Locked, Open, Begun, Solved, Clean };

    explicit MapButton(QWidget* parent);

    /// The puzzle outlives this.
    void setShape(const Puzzle& puzzle) { puzzle_ = &puzzle; }
    void setWords(const QString& name, const QString& caption, State state,
                  const QString& glyph = {});
    State state() const { return state_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintShape(QPainter& painter, const QRectF& area, const QColor& ink) const;

    const Puzzle* puzzle_ = nullptr;
    QString caption_;
    QString glyph_;
    State state_ = State::Open;
};

} // namespace surefoot::mines

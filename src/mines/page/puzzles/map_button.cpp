#include "mines/page/puzzles/map_button.h"

#include "mines/view/board_geometry.h"
#include "presentation/sprites.h"
#include "widgets/palettes.h"
#include "widgets/shapes.h"

namespace surefoot::mines {

MapButton::MapButton(QWidget* parent) : QPushButton(parent) {
    setAutoDefault(true); // So that Enter presses it.
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void MapButton::setWords(const QString& name, const QString& caption, State state,
                         const QString& glyph) {
    caption_ = caption;
    glyph_ = glyph;
    state_ = state;
    setAccessibleName(name);
    setAccessibleDescription(
        QStringList{tr("Locked"),
                    {},
                    tr("Begun"),
                    tr("Solved"),
                    tr("Solved with no mistake or hint")}[static_cast<int>(state)]);
    setToolTip(accessibleDescription());
    setEnabled(state != State::Locked);
    setCursor(state == State::Locked ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

void MapButton::paintShape(QPainter& painter, const QRectF& area, const QColor& ink) const {
    const Grid grid = puzzle_->grid();
    const BoardGeometry geometry(false, grid);
    const QSizeF size = geometry.shownSize();
    const double side =
        std::min({area.width() / size.width(), area.height() / size.height(), area.height() / 6});
    const QPointF origin =
        area.center() - geometry.toShown().map(geometry.sceneArea().center()) * side;
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    for (const int tile : puzzle_->tiles.list()) {
        QRectF square(0, 0, side, side);
        square.moveCenter(
            origin + geometry.toShown().map(geometry.sceneCentreOf(grid.pointOf(tile))) * side);
        geometry.isHex() ? painter.drawPolygon(BoardGeometry::hexagonAround(square, 0.88))
                         : painter.drawRect(square - (QMarginsF() + side * 0.07));
    }
}

void MapButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    const auto px = [this](double length) { return scaled(*this, length); };
    const QRectF area = QRectF(rect()).adjusted(2, 2, -2, -2);
    const double radius = theme.bevelled ? 0 : px(9);
    const bool isDone = state_ >= State::Solved;
    const double lift =
        state_ == State::Locked ? 0.02 : (isDown() ? 0.2 : (underMouse() ? 0.15 : 0.08));
    const QColor ink =
        isDone ? theme.accentText : withOpacity(theme.panelText, state_ == State::Locked ? 0.3 : 1);
    QPainter painter(this);
    if (state_ != State::Locked) {
        paintPlate(painter, area, radius,
                   isDone ? blend(theme.accent, theme.accentText, lift - 0.08)
                          : blend(theme.panel, theme.panelText, lift),
                   theme.panel, theme.panelText);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus()) {
        painter.setPen(QPen(theme.panelText, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(area.adjusted(-1, -1, 1, 1), radius, radius);
    }
    const QRectF words(area.left() + px(3), area.bottom() - fontMetrics().height() - px(3),
                       area.width() - px(6), fontMetrics().height());
    const QRectF picture(area.topLeft() + QPointF(px(8), px(7)),
                         words.topRight() - QPointF(px(5), px(2)));
    const QColor art = isDone || state_ == State::Locked ? ink : theme.win;
    puzzle_ != nullptr
        ? paintShape(painter, picture, art)
        : paintIcon(painter, glyph_, picture.center(), qRound(picture.height() * 0.8), art);
    painter.setPen(ink);
    painter.setFont(emphasised(font(), 1));
    painter.drawText(
        words, Qt::AlignCenter,
        painter.fontMetrics().elidedText(caption_, Qt::ElideRight, qRound(words.width())));
    if (const QString sign =
            QStringList{{}, {}, "pause", "check", "star"}[static_cast<int>(state_)];
        !sign.isEmpty()) {
        const double y = puzzle_ != nullptr ? words.center().y() : area.top() + px(11);
        paintIcon(painter, sign, {area.right() - px(11), y}, px(13), ink);
    }
}

} // namespace surefoot::mines

#include "mines/page/analyse/brush_bar.h"

#include "presentation/sprites.h"
#include "widgets/palettes.h"
#include "widgets/shapes.h"

#include <QAbstractButton>
#include <QEvent>

namespace surefoot::mines {
namespace {

class BrushButton : public QAbstractButton {
public:
    BrushButton(Brush brush, QWidget* parent) : QAbstractButton(parent), brush_(brush) {
        setObjectName(QString("brush%1").arg(static_cast<int>(brush)));
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        static const QMap<Brush, QString> kGlyphs{{Brush::Covered, "grid"},
                                                  {Brush::Flag, "flag"},
                                                  {Brush::Mine, "mine"},
                                                  {Brush::Safe, "check"},
                                                  {Brush::Start, "shovel"}};
        const Theme& theme = currentTheme();
        QPainter painter(this);
        const QRectF area = rect().adjusted(2, 2, -2, -2);
        if (isChecked()) {
            paintPlate(painter, area, scaled(*this, 9), theme.backdropText, theme.backdrop,
                       theme.backdrop);
        } else {
            paintControl(painter, *this, area, underMouse());
        }
        const QColor ink = isChecked() ? theme.backdrop : theme.backdropText;
        painter.setPen(ink);
        if (kGlyphs.contains(brush_)) {
            paintIcon(painter, kGlyphs[brush_], area.center(), qRound(area.height() * 0.55), ink);
        } else {
            painter.setFont(emphasised(font(), 1.3));
            painter.drawText(area, Qt::AlignCenter, text());
        }
        if (hasFocus()) {
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(area.adjusted(3, 3, -3, -3), 4, 4);
        }
    }

private:
    Brush brush_;
};

} // namespace

BrushBar::BrushBar(QWidget* parent) : QWidget(parent) {
    setLayoutDirection(Qt::LeftToRight);
    for (int brush = 0; brush <= static_cast<int>(Brush::Start); ++brush) {
        group_.addButton(new BrushButton(static_cast<Brush>(brush), this), brush);
    }
    group_.button(1)->setChecked(true);
}

QString BrushBar::nameOf(Brush brush) {
    switch (brush) {
    case Brush::Covered:
        return tr("Covered");
    case Brush::Flag:
        return tr("Flagged");
    case Brush::Mine:
        return tr("Mine");
    case Brush::Safe:
        return tr("No mine");
    case Brush::Start:
        return tr("First dig");
    }
    return QString::number(static_cast<int>(brush));
}

void BrushBar::offerFor(bool layout) {
    for (QAbstractButton* const button : group_.buttons()) {
        const auto brush = static_cast<Brush>(group_.id(button));
        button->setText(nameOf(brush));
        button->setToolTip(brush < Brush::Covered ? QString() : nameOf(brush));
        button->setHidden((brush >= Brush::Mine) != layout);
    }
    if (group_.checkedButton()->isHidden()) {
        group_.button(layout ? static_cast<int>(Brush::Mine) : 1)->setChecked(true);
    }
    arrange();
}

void BrushBar::arrange() {
    QList<QAbstractButton*> shown = group_.buttons();
    shown.removeIf([](const QAbstractButton* button) { return button->isHidden(); });
    setFixedHeight(scaled(*this, 44));
    const auto count = static_cast<int>(shown.size());
    const int side = std::min(height(), width() / std::max(1, count));
    for (int place = 0; place < count; ++place) {
        shown[place]->setGeometry((width() - side * count) / 2 + place * side,
                                  (height() - side) / 2, side, side);
    }
}

void BrushBar::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void BrushBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        arrange();
    }
}

} // namespace surefoot::mines

#include "widgets/tool_row.h"

#include "presentation/sprites.h"
#include "widgets/palettes.h"
#include "widgets/shapes.h"

#include <QAbstractButton>
#include <QEvent>

namespace surefoot {
namespace {

class RowButton : public QAbstractButton {
public:
    explicit RowButton(QWidget* parent) : QAbstractButton(parent) {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

    decltype(ToolRow::Tool::paint) face;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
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
        if (hasFocus()) {
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(area.adjusted(3, 3, -3, -3), 4, 4);
        }
        painter.setFont(emphasised(font(), 1.3));
        face ? face(painter, area, ink) : painter.drawText(area, Qt::AlignCenter, text());
    }
};

} // namespace

ToolRow::ToolRow(QString name, QWidget* parent) : QWidget(parent), name_(std::move(name)) {
    setLayoutDirection(Qt::LeftToRight);
}

decltype(ToolRow::Tool::paint) ToolRow::iconOf(const QString& glyph) {
    return [glyph](QPainter& painter, const QRectF& area, const QColor& ink) {
        paintIcon(painter, glyph, area.center(), qRound(area.height() * 0.55), ink);
    };
}

void ToolRow::offer(const QList<Tool>& tools) {
    for (const Tool& tool : tools) {
        if (group_.button(tool.id) == nullptr) {
            group_.addButton(new RowButton(this), tool.id);
        }
        auto& button = static_cast<RowButton&>(*group_.button(tool.id));
        button.setObjectName(name_ + QString::number(tool.id));
        button.setText(tool.name);
        button.setToolTip(tool.paint ? tool.name : QString());
        button.face = tool.paint;
    }
    for (QAbstractButton* const button : group_.buttons()) {
        button->setHidden(std::ranges::count(tools, group_.id(button), &Tool::id) == 0);
    }
    arrange();
}

void ToolRow::arrange() {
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

void ToolRow::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ToolRow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        arrange();
    }
}

} // namespace surefoot

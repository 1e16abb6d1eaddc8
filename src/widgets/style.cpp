#include "widgets/style.h"

#include "widgets/shapes.h"

#include <QGuiApplication>
#include <QPainter>
#include <QStyleOption>

namespace surefoot {
namespace {

void paintButton(const QStyleOption* option, QPainter* painter) {
    const QPalette& palette = option->palette;
    const QColor ink = palette.buttonText().color();
    const auto* const button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const bool stressed = option->state.testFlag(QStyle::State_HasFocus) ||
                          (button && button->features.testFlag(QStyleOptionButton::DefaultButton));
    const double lift = option->state.testFlag(QStyle::State_Sunken)
                            ? 0.16
                            : (option->state.testFlag(QStyle::State_MouseOver) ? 0.07 : 0);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(stressed && option->state.testFlag(QStyle::State_Enabled)
                        ? QPen(palette.highlight(), 2)
                        : QPen(blend(palette.window().color(), ink, 0.4), 1));
    painter->setBrush(blend(palette.button().color(), ink, lift));
    const double inset = painter->pen().widthF() / 2;
    painter->drawRoundedRect(QRectF(option->rect).adjusted(inset, inset, -inset, -inset), 6, 6);
    painter->restore();
}

void paintCheckBox(const QStyleOption* option, QPainter* painter) {
    const QPalette& palette = option->palette;
    const bool on = option->state.testFlag(QStyle::State_On);
    const QRectF box = QRectF(option->rect).adjusted(1, 1, -1, -1);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setOpacity(option->state.testFlag(QStyle::State_Enabled) ? 1 : 0.45);
    painter->setPen(QPen(on ? palette.highlight() : palette.placeholderText(), 1.5));
    painter->setBrush(on ? palette.highlight() : palette.base());
    painter->drawRoundedRect(box, 3, 3);
    if (on) {
        const auto at = [&](double x, double y) {
            return box.topLeft() + QPointF(x, y) * box.width();
        };
        painter->setPen(
            QPen(palette.highlightedText(), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->drawPolyline(QPolygonF{at(0.22, 0.52), at(0.42, 0.73), at(0.78, 0.28)});
    }
    painter->restore();
}

void paintTab(const QStyleOption* option, QPainter* painter) {
    const QRect area = option->rect;
    if (option->state.testFlag(QStyle::State_MouseOver)) {
        painter->fillRect(area, withOpacity(option->palette.windowText().color(), 0.08));
    }
    if (option->state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(area.adjusted(2, area.height() - 4, -2, 0), option->palette.highlight());
    }
}

} // namespace

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* extra) const {
    // Qt breaks an Arabic word apart to underline one of its letters.
    if (hint == SH_UnderlineShortcut && QGuiApplication::isRightToLeft()) {
        return 0;
    }
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup) {
        return 0;
    }
    return QProxyStyle::styleHint(hint, option, widget, extra);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option,
                       const QWidget* widget) const {
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
        return widget != nullptr ? scaled(*widget, 17) : 17;
    case PM_TabBarTabShiftVertical:
        return 0;
    case PM_ScrollBarExtent:
        return 12;
    case PM_HeaderMargin:
    case PM_MenuVMargin:
        return 5;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_MenuItem:
        return size + QSize(16, 7);
    case CT_PushButton:
    case CT_TabBarTab:
        return size + QSize(10, 8);
    case CT_ItemViewItem:
        return size + QSize(10, 6);
    case CT_HeaderSection:
    case CT_ComboBox:
    case CT_SpinBox:
        return size + QSize(0, 6);
    default:
        return size;
    }
}

QIcon Style::standardIcon(StandardPixmap icon, const QStyleOption* option,
                          const QWidget* widget) const {
    // The menu bar, which never shows in the window, would load this at start-up.
    return icon == SP_ToolBarHorizontalExtensionButton
               ? QIcon()
               : QProxyStyle::standardIcon(icon, option, widget);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    if (element == PE_PanelButtonCommand) {
        paintButton(option, painter);
    } else if (element == PE_IndicatorCheckBox) {
        paintCheckBox(option, painter);
    } else if (element == PE_FrameTabWidget) {
        painter->fillRect(option->rect.x(), option->rect.y(), option->rect.width(), 1,
                          withOpacity(option->palette.windowText().color(), 0.3));
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    const auto* const item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (element == CE_MenuItem && item && !item->checked) {
        QStyleOptionMenuItem plain = *item; // An empty box says nothing that no box does not.
        plain.checkType = QStyleOptionMenuItem::NotCheckable;
        QProxyStyle::drawControl(element, &plain, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        paintTab(option, painter);
    } else if (element == CE_HeaderSection) {
        painter->fillRect(option->rect, option->palette.base());
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0),
                          withOpacity(option->palette.text().color(), 0.35));
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                               QPainter* painter, const QWidget* widget) const {
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const bool lit = option->state.testAnyFlags(State_MouseOver | State_Sunken);
    painter->save();
    painter->fillRect(option->rect, option->palette.window());
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(withOpacity(option->palette.windowText().color(), lit ? 0.8 : 0.5));
    painter->drawRoundedRect(
        subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), 3, 3);
    painter->restore();
}

} // namespace surefoot

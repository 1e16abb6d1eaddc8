#include "shell/widgets/style.h"

#include "presentation/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace surefoot {

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* extra) const {
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup) {
        return 0;
    }
    return QProxyStyle::styleHint(hint, option, widget, extra);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option,
                       const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent:
        return 12;
    case PM_HeaderMargin:
    case PM_MenuVMargin:
    case PM_MenuBarHMargin:
        return 5;
    case PM_MenuBarVMargin:
        return 2;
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
    case CT_HeaderSection:
    case CT_ComboBox:
    case CT_SpinBox:
        return size + QSize(0, 6);
    default:
        return size;
    }
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    if (element != PE_PanelButtonCommand) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        return;
    }
    const QPalette& palette = option->palette;
    const QColor ink = palette.buttonText().color();
    const auto* const button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const bool stressed = option->state.testFlag(State_HasFocus) ||
                          (button && button->features.testFlag(QStyleOptionButton::DefaultButton));
    const double lift = option->state.testFlag(State_Sunken)
                            ? 0.16
                            : (option->state.testFlag(State_MouseOver) ? 0.07 : 0);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(stressed && option->state.testFlag(State_Enabled)
                        ? QPen(palette.highlight(), 2)
                        : QPen(blend(palette.window().color(), ink, 0.4), 1));
    painter->setBrush(blend(palette.button().color(), ink, lift));
    const double inset = painter->pen().widthF() / 2;
    painter->drawRoundedRect(QRectF(option->rect).adjusted(inset, inset, -inset, -inset), 6, 6);
    painter->restore();
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    const auto* const item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (element == CE_MenuItem && item && !item->checked) {
        QStyleOptionMenuItem plain = *item; // An empty box says nothing that no box does not.
        plain.checkType = QStyleOptionMenuItem::NotCheckable;
        QProxyStyle::drawControl(element, &plain, painter, widget);
    } else if (element == CE_MenuBarItem && item && !item->state.testFlag(State_Sunken)) {
        const bool lit = item->state.testFlag(State_Selected);
        painter->fillRect(item->rect, lit ? item->palette.button() : item->palette.window());
        drawItemText(painter, item->rect, Qt::AlignCenter | Qt::TextShowMnemonic, item->palette,
                     true, item->text, QPalette::WindowText);
    } else if (element == CE_HeaderSection) {
        painter->fillRect(option->rect, option->palette.base());
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), withOpacity(option->palette.text().color(), 0.35));
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, option->palette.window());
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

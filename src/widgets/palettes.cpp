#include "widgets/palettes.h"

#include <QApplication>
#include <QToolTip>

namespace surefoot {
namespace {

QPalette paletteOf(const QColor& ground, const QColor& text, const Theme& theme) {
    const bool dark = ground.lightness() < 128;
    QPalette palette(blend(ground, text, dark ? 0.14 : 0.04), ground);
    palette.setColor(QPalette::Base, blend(ground, dark ? text : Qt::white, dark ? 0.07 : 0.7));
    palette.setColor(QPalette::AlternateBase, blend(ground, text, 0.06));
    palette.setColor(QPalette::ToolTipBase, ground);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.accentText);
    palette.setColor(QPalette::PlaceholderText, blend(text, ground, 0.25));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(text, ground, 0.55));
    }
    return palette;
}

Theme& storedTheme() {
    static Theme theme;
    return theme;
}

} // namespace

void useTheme(const Theme& theme) {
    storedTheme() = theme;
    QApplication::setPalette(panelPalette(theme));
    QToolTip::setPalette(panelPalette(theme));
}

const Theme& currentTheme() {
    return storedTheme();
}

QColor quietColour(const Theme& theme) {
    if (theme.bevelled) {
        return theme.header;
    }
    const bool dark = theme.backdrop.lightness() < 32;
    return blend(theme.backdrop, dark ? theme.header : theme.well, dark ? 0.6 : 0.55);
}

QPalette panelPalette(const Theme& theme) {
    QPalette palette = paletteOf(theme.panel, theme.panelText, theme);
    palette.setColor(QPalette::BrightText, theme.loss);
    palette.setColor(QPalette::Link, theme.win);
    return palette;
}

QPalette headerPalette(const Theme& theme) {
    QPalette palette = paletteOf(theme.header, theme.headerText, theme);
    palette.setColor(QPalette::Button, theme.control);
    palette.setColor(QPalette::Highlight, theme.headerText);
    palette.setColor(QPalette::HighlightedText, theme.header);
    return palette;
}

QPalette backdropPalette(const Theme& theme) {
    return paletteOf(theme.backdrop, theme.backdropText, theme);
}

} // namespace surefoot

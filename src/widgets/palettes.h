#pragma once

#include "presentation/theme.h"

#include <QPalette>

namespace surefoot {

/// For what is celebrated, in every theme.
constexpr QColor kGold(0xff, 0xc5, 0x33);
constexpr QColor kOnGold(0x5a, 0x36, 0x00);

/// Makes every widget take up this theme.
void useTheme(const Theme& theme);
const Theme& currentTheme();

/// For menus, dialogs and cards.
QPalette panelPalette(const Theme& theme);
/// For the bar of doors, and the controls above a board.
QPalette headerPalette(const Theme& theme);
/// For what lies around the board.
QPalette backdropPalette(const Theme& theme);

/// The ground of words that lie quietly on the backdrop.
QColor quietColour(const Theme& theme);

} // namespace surefoot

#pragma once

#include "presentation/theme.h"

#include <QPalette>

namespace surefoot {

/// For menus, dialogs and cards.
QPalette panelPalette(const Theme& theme);
/// For the menu bar and the header. Button is the wells' colour, and BrightText the digits'.
QPalette headerPalette(const Theme& theme);
/// For what lies around the board.
QPalette backdropPalette(const Theme& theme);

} // namespace surefoot

#pragma once

#include "presentation/theme.h"
#include "shell/settings.h"

#include <QPixmap>

namespace surefoot {

/// One of the three pictures in a game's guide, drawn with the theme's own art.
QPixmap guidePicture(GameKind game, int step, const Theme& theme, double pixelRatio);

} // namespace surefoot

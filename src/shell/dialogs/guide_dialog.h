#pragma once

#include "page/game_descriptor.h"

namespace surefoot {

/// Opens a short illustrated guide to each game that has one, on the game with this key.
void showGuide(QWidget& parent, const Games& games, const QString& key, const KeyMap& keys);

} // namespace surefoot

#pragma once

#include "mines/rules/position.h"

#include <QString>

#include <optional>

namespace surefoot::mines {

/// A line of letters and digits that holds a position, as a share code does a layout.
QString positionCode(const Position& position);
/// Empty if the text holds none. Throws InputError for one that is mistyped or cut short. No layout
/// need fit the result.
std::optional<Position> parsePositionCode(const QString& text);

} // namespace surefoot::mines

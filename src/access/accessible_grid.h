#pragma once

class QWidget;

namespace surefoot {

/// From now on, a widget with a GridReader among its children is a table of its tiles.
void installAccessibleGrids();
/// For a widget that gains or loses its reader.
void forgetInterfaceOf(QWidget& view);

} // namespace surefoot

#pragma once

#include "mines/formats/board_text.h"
#include "mines/rules/layout.h"

#include <QStringList>

namespace surefoot::mines {

/// Throws an InputError, through the `lines` that it came from, for a board that cannot be played.
Layout layoutOf(const BoardText& board, const LineReader& lines);
/// Why a layout whose header gives `mines` cannot be played, if it cannot.
std::optional<QString> faultOf(const Layout& layout, int mines);

QStringList layoutRows(const Layout& layout);
/// The header and the rows, each ending in a newline.
QString layoutText(const Layout& layout);

} // namespace surefoot::mines

#pragma once

#include "mines/formats/line_reader.h"
#include "mines/rules/layout.h"

#include <QStringList>

namespace surefoot::mines {

/// Reads input that holds one layout. Throws an InputError that names the line and the cause.
Layout readLayout(LineReader& lines);

QStringList layoutRows(const Layout& layout);
/// The header and the rows, each ending in a newline.
QString layoutText(const Layout& layout);

} // namespace surefoot::mines

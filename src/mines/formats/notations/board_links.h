#pragma once

#include "mines/rules/layout.h"

#include <QString>

#include <optional>

namespace surefoot::mines {

// Each is empty if the text holds no such thing, and throws InputError for one that is damaged.

/// A game ID of Simon Tatham's Mines, alone or in a link.
std::optional<Layout> parseTathamId(const QString& text);
/// The `b=…&m=…` of PTTACGfans' calculator and of Llamasweeper, alone or in a link.
std::optional<Layout> parseCalculatorLink(const QString& text);

} // namespace surefoot::mines

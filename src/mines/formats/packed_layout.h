#pragma once

#include "mines/formats/range_coder.h"
#include "mines/rules/layout.h"

#include <optional>

namespace surefoot::mines {

/// The most digits that a packed layout spends on its size.
constexpr std::size_t kLongestPackedHeader = 10;

/// A playable layout and its start, in nearly as few digits as there can be.
Digits packLayout(const Layout& layout);
/// How many digits belong to the layout that begins with these. Empty if none begins so.
std::optional<std::size_t> packedLength(std::span<const std::uint8_t> digits);
/// For exactly that many digits. The result can be played, whatever they are.
Layout unpackLayout(std::span<const std::uint8_t> digits);

} // namespace surefoot::mines

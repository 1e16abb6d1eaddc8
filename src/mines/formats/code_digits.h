#pragma once

#include "mines/formats/packed_layout.h"

#include <QString>

namespace surefoot::mines {

// What share codes and challenge codes have in common: digits of base 32 that survive a chat.

/// Empty for anything but a Latin letter or digit.
std::optional<std::uint8_t> digitOf(QChar symbol);
/// East Asian keyboards type the Latin letters in a wide form.
QString narrowed(QString text);
/// Takes up to `count` digits off the front of the text, past whatever stands between them.
Digits takeDigits(QStringView& text, std::size_t count);

/// Those digits, the layout, and a check of both.
QString spelled(Digits before, const Layout& layout);
/// For the text that follows those digits. Empty if the check fails.
std::optional<Layout> layoutAtFront(QStringView text, Digits before = {});

} // namespace surefoot::mines

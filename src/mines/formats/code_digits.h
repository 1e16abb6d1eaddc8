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

/// A number that is too large is written as the largest that fits.
void appendDigits(Digits& digits, std::int64_t number, int count);
std::int64_t numberIn(std::span<const std::uint8_t> digits);

/// Regroups bits. What is left over at the end is filled up if it is to be `whole`, or else
/// dropped.
template <typename To, typename From>
To regrouped(const From& from, int fromBits, int toBits, bool whole) {
    To to;
    unsigned held = 0;
    int bits = 0;
    for (const auto each : from) {
        held = held << fromBits | static_cast<std::uint8_t>(each);
        for (bits += fromBits; bits >= toBits;) {
            bits -= toBits;
            to.push_back((held >> bits) % (1U << toBits));
        }
    }
    if (whole && bits > 0) {
        to.push_back((held << (toBits - bits)) % (1U << toBits));
    }
    return to;
}

/// With their check.
QString spelled(Digits digits);
/// Takes `count` more digits and a check of them all, which must end a word. Empty if that fails.
std::optional<Digits> checkedAtFront(QStringView text, Digits before, std::size_t count);

/// Those digits, the layout, and a check of both.
QString spelled(Digits before, const Layout& layout);
/// For the text that follows those digits. Empty if the check fails.
std::optional<Layout> layoutAtFront(QStringView text, Digits before = {});

} // namespace surefoot::mines

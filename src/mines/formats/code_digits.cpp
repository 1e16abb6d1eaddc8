#include "mines/formats/code_digits.h"

#include <string_view>

namespace surefoot::mines {
namespace {

/// It leaves out I, L, O and U, which are read as 1, 1, 0 and V.
constexpr std::string_view kCodeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int kCheckDigits = 4;

/// Adds a CRC of 20 bits. Its polynomial is primitive, so that it sees any one wrong digit, and
/// any two that change places, in the longest code.
Digits withCheck(Digits digits) {
    constexpr int kCheckBits = kCheckDigits * kDigitBits;
    constexpr std::uint32_t kPolynomial = 0x1b5ac1;
    std::uint32_t rest = (1U << kCheckBits) - 1;
    for (const std::uint32_t digit : digits) {
        rest ^= digit << (kCheckBits - kDigitBits);
        for (int bit = 0; bit < kDigitBits; ++bit) {
            rest <<= 1;
            rest ^= rest >> kCheckBits != 0 ? kPolynomial : 0;
        }
    }
    for (int shift = kCheckBits - kDigitBits; shift >= 0; shift -= kDigitBits) {
        digits.push_back((rest >> shift) % kDigitBase);
    }
    return digits;
}

} // namespace

std::optional<std::uint8_t> digitOf(QChar symbol) {
    if (symbol.unicode() > 'z') {
        return std::nullopt;
    }
    char letter = symbol.toUpper().toLatin1();
    if (const std::size_t twin = std::string_view("ILOU").find(letter);
        twin != std::string_view::npos) {
        letter = "110V"[twin];
    }
    const std::size_t place = kCodeAlphabet.find(letter);
    return place == std::string_view::npos ? std::nullopt : std::optional<std::uint8_t>(place);
}

QString narrowed(QString text) {
    for (QChar& symbol : text) {
        if (symbol.unicode() >= u'！' && symbol.unicode() <= u'～') {
            symbol = QChar(symbol.unicode() - u'！' + '!');
        }
    }
    return text;
}

Digits takeDigits(QStringView& text, std::size_t count) {
    Digits digits;
    for (; !text.isEmpty() && digits.size() < count; text = text.sliced(1)) {
        if (const std::optional<std::uint8_t> digit = digitOf(text.front())) {
            digits.push_back(*digit);
        }
    }
    return digits;
}

void appendDigits(Digits& digits, std::int64_t number, int count) {
    number = std::min(number, (std::int64_t{1} << kDigitBits * count) - 1);
    while (count-- > 0) {
        digits.push_back((number >> kDigitBits * count) % kDigitBase);
    }
}

std::int64_t numberIn(std::span<const std::uint8_t> digits) {
    std::int64_t number = 0;
    for (const std::uint8_t digit : digits) {
        number = number * kDigitBase + digit;
    }
    return number;
}

QString spelled(Digits digits) {
    QString code;
    for (const std::uint8_t digit : withCheck(std::move(digits))) {
        code += QLatin1Char(kCodeAlphabet[digit]);
    }
    return code;
}

std::optional<Digits> checkedAtFront(QStringView text, Digits before, std::size_t count) {
    const Digits taken = takeDigits(text, count);
    const Digits check = takeDigits(text, kCheckDigits);
    const bool endsAWord = text.isEmpty() || !digitOf(text.front());
    before.insert(before.end(), taken.begin(), taken.end());
    const Digits checked = withCheck(std::move(before));
    const bool holds =
        check.size() == kCheckDigits && std::equal(check.rbegin(), check.rend(), checked.rbegin());
    return holds && endsAWord ? std::optional(taken) : std::nullopt;
}

QString spelled(Digits before, const Layout& layout) {
    const Digits packed = packLayout(layout);
    before.insert(before.end(), packed.begin(), packed.end());
    return spelled(std::move(before));
}

std::optional<Layout> layoutAtFront(QStringView text, Digits before) {
    QStringView ahead = text;
    const std::optional<std::size_t> length = packedLength(takeDigits(ahead, kLongestPackedHeader));
    const std::optional<Digits> packed =
        length ? checkedAtFront(text, std::move(before), *length) : std::nullopt;
    return packed ? std::optional(unpackLayout(*packed)) : std::nullopt;
}

} // namespace surefoot::mines

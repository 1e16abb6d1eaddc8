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

QString spelled(Digits before, const Layout& layout) {
    const Digits packed = packLayout(layout);
    before.insert(before.end(), packed.begin(), packed.end());
    QString code;
    for (const std::uint8_t digit : withCheck(std::move(before))) {
        code += QLatin1Char(kCodeAlphabet[digit]);
    }
    return code;
}

std::optional<Layout> layoutAtFront(QStringView text, Digits before) {
    QStringView ahead = text;
    const std::optional<std::size_t> length = packedLength(takeDigits(ahead, kLongestPackedHeader));
    if (!length) {
        return std::nullopt;
    }
    const Digits code = takeDigits(text, *length + kCheckDigits);
    const bool endsAWord = text.isEmpty() || !digitOf(text.front());
    if (code.size() != *length + kCheckDigits || !endsAWord) {
        return std::nullopt;
    }
    const Digits packed(code.begin(), code.end() - kCheckDigits);
    before.insert(before.end(), packed.begin(), packed.end());
    const Digits checked = withCheck(std::move(before));
    return std::equal(code.rbegin(), code.rend(), checked.rbegin())
               ? std::optional(unpackLayout(packed))
               : std::nullopt;
}

} // namespace surefoot::mines

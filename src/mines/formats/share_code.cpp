#include "mines/formats/share_code.h"

#include "mines/formats/packed_layout.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <string_view>

namespace surefoot::mines {
namespace {

class ShareCodeText {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::ShareCodeText)
};

/// It leaves out I, L, O and U, which are read as 1, 1, 0 and V.
constexpr std::string_view kCodeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int kCodeVersion = 1;
constexpr int kCheckDigits = 4;

/// Empty for anything but a Latin letter or digit.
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

/// East Asian keyboards type the Latin letters in a wide form.
QString narrowed(QString text) {
    for (QChar& symbol : text) {
        if (symbol.unicode() >= u'！' && symbol.unicode() <= u'～') {
            symbol = QChar(symbol.unicode() - u'！' + '!');
        }
    }
    return text;
}

/// Takes up to `count` digits off the front of the text, past whatever stands between them.
Digits takeDigits(QStringView& text, std::size_t count) {
    Digits digits;
    for (; !text.isEmpty() && digits.size() < count; text = text.sliced(1)) {
        if (const std::optional<std::uint8_t> digit = digitOf(text.front())) {
            digits.push_back(*digit);
        }
    }
    return digits;
}

/// For the text that follows a prefix.
std::optional<Layout> layoutAtFront(QStringView text) {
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
    return withCheck(packed) == code ? std::optional(unpackLayout(packed)) : std::nullopt;
}

} // namespace

QString shareCode(const Layout& layout) {
    QString code = QString("SF%1-").arg(kCodeVersion);
    for (const std::uint8_t digit : withCheck(packLayout(layout))) {
        code += QLatin1Char(kCodeAlphabet[digit]);
    }
    return code;
}

std::optional<Layout> parseShareCode(const QString& text) {
    // Each try may cost as much as reading the largest board.
    constexpr int kMostTries = 16;
    // Only a dash or a long word after the prefix shows that a code was meant.
    static const QRegularExpression kPrefix(
        R"((?<![A-Z0-9])S[\s\p{Pd}]{0,9}F[\s\p{Pd}]{0,9}([1-9IL])(?=(\s{0,9}\p{Pd}|\s?\w{12})?))",
        QRegularExpression::CaseInsensitiveOption);

    const QString plain = narrowed(text);
    std::optional<ShareCodeError> firstError;
    QRegularExpressionMatchIterator prefixes = kPrefix.globalMatch(plain);
    for (int tries = 0; tries < kMostTries && prefixes.hasNext();) {
        const QRegularExpressionMatch prefix = prefixes.next();
        const bool known = digitOf(prefix.captured(1).front()) == kCodeVersion;
        if (known) {
            ++tries;
            if (auto layout = layoutAtFront(QStringView(plain).sliced(prefix.capturedEnd()))) {
                return layout;
            }
        }
        if (!firstError && prefix.capturedLength(2) > 0) {
            firstError.emplace(
                known ? ShareCodeText::tr("The share code is mistyped or incomplete.")
                      : ShareCodeText::tr("The share code needs a newer version of Surefoot."),
                1 + static_cast<int>(
                        QStringView(plain).first(prefix.capturedStart()).count(u'\n')));
        }
    }
    if (firstError) {
        throw ShareCodeError(*firstError);
    }
    return std::nullopt;
}

} // namespace surefoot::mines

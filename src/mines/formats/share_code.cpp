#include "mines/formats/share_code.h"

#include "mines/formats/code_digits.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace surefoot::mines {
namespace {

class ShareCodeText {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::ShareCodeText)
};

/// Version 2 adds the other grids. A code has the lowest that holds its board.
constexpr int kCodeVersion = 2;

} // namespace

QString shareCode(const Layout& layout) {
    return QString("SF%1-").arg(layout.grid().isSquare() ? 1 : kCodeVersion) + spelled({}, layout);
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
        const bool known = digitOf(prefix.captured(1).front()) <= kCodeVersion;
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

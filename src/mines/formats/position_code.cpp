#include "mines/formats/position_code.h"

#include "mines/formats/code_digits.h"
#include "mines/formats/position_text.h"

#include <QRegularExpression>

namespace surefoot::mines {
namespace {

constexpr int kSideDigits = 2;
constexpr int kMineDigits = 4;
/// A tile is one of kPositionSymbols, and two tiles take seven bits.
constexpr int kTileKinds = 11;
constexpr int kPairBits = 7;

} // namespace

QString positionCode(const Position& position) {
    const auto [grid, mines] = position.size();
    const auto kindOf = [&](int tile) {
        return tile >= position.grid().tileCount()
                   ? 0
                   : (position.isOpen(tile) ? position.number(tile)
                                            : (position.isFlagged(tile) ? 10 : 9));
    };
    Digits pairs;
    for (int tile = 0; tile < grid.tileCount(); tile += 2) {
        pairs.push_back(kindOf(tile) * kTileKinds + kindOf(tile + 1));
    }
    Digits digits;
    appendDigits(digits, grid.width, kSideDigits);
    appendDigits(digits, grid.height, kSideDigits);
    appendDigits(digits, mines, kMineDigits);
    const auto tiles = regrouped<Digits>(pairs, kPairBits, kDigitBits, true);
    digits.insert(digits.end(), tiles.begin(), tiles.end());
    return "SFP1-" + spelled(std::move(digits));
}

std::optional<Position> parsePositionCode(const QString& text) {
    static const QRegularExpression kPrefix(
        R"((?<![A-Z0-9])SFP([1-9IL])(?=\s{0,9}\p{Pd}|\s?\w{12}))",
        QRegularExpression::CaseInsensitiveOption);
    const QString plain = narrowed(text);
    const QRegularExpressionMatch prefix = kPrefix.match(plain);
    if (!prefix.hasMatch()) {
        return std::nullopt;
    }
    if (digitOf(prefix.captured(1).front()) != 1) {
        throw InputError(QCoreApplication::translate(
            "surefoot::mines::ShareCodeText", "The share code needs a newer version of Surefoot."));
    }
    QStringView rest = QStringView(plain).sliced(prefix.capturedEnd());
    Digits head = takeDigits(rest, 2 * kSideDigits + kMineDigits);
    head.resize(2 * kSideDigits + kMineDigits);
    const auto numberAt = [&](int first, int count) {
        return static_cast<int>(numberIn(std::span(head).subspan(first, count)));
    };
    BoardText board{{{numberAt(0, kSideDigits), numberAt(kSideDigits, kSideDigits)},
                     numberAt(2 * kSideDigits, kMineDigits)}};
    const int tiles = board.size.grid.tileCount();
    const Digits digits =
        checkedAtFront(rest, head, ((tiles + 1) / 2 * kPairBits + kDigitBits - 1) / kDigitBits)
            .value_or(Digits());
    for (const int pair : regrouped<Digits>(digits, kDigitBits, kPairBits, false)) {
        board.symbols +=
            {kPositionSymbols[pair / kTileKinds % kTileKinds], kPositionSymbols[pair % kTileKinds]};
    }
    if (digits.empty() || board.size.mines > tiles ||
        std::max(board.size.grid.width, board.size.grid.height) > kMaxSide) {
        throw InputError(QCoreApplication::translate("surefoot::mines::ShareCodeText",
                                                     "The share code is mistyped or incomplete."));
    }
    return positionOf(board);
}

} // namespace surefoot::mines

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
    appendDigits(digits, static_cast<int>(grid.kind), grid.isSquare() ? 0 : 1);
    appendDigits(digits, grid.width, kSideDigits);
    appendDigits(digits, grid.height, kSideDigits);
    appendDigits(digits, mines, kMineDigits);
    const auto tiles = regrouped<Digits>(pairs, kPairBits, kDigitBits, true);
    digits.insert(digits.end(), tiles.begin(), tiles.end());
    return (grid.isSquare() ? "SFP1-" : "SFP2-") + spelled(std::move(digits));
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
    // Version 2 begins with the kind of grid.
    const int kindDigits = *digitOf(prefix.captured(1).front()) - 1;
    if (kindDigits > 1) {
        throw InputError(QCoreApplication::translate(
            "surefoot::mines::ShareCodeText", "The share code needs a newer version of Surefoot."));
    }
    QStringView rest = QStringView(plain).sliced(prefix.capturedEnd());
    const std::size_t headDigits = kindDigits + 2 * kSideDigits + kMineDigits;
    Digits head = takeDigits(rest, headDigits);
    head.resize(headDigits);
    const auto numberAt = [&](int first, int count) {
        return static_cast<int>(numberIn(std::span(head).subspan(kindDigits + first, count)));
    };
    BoardText board{{{numberAt(0, kSideDigits), numberAt(kSideDigits, kSideDigits),
                      static_cast<GridKind>(numberAt(-kindDigits, kindDigits) % 4)},
                     numberAt(2 * kSideDigits, kMineDigits)}};
    const int tiles = board.size.grid.tileCount();
    const Digits digits =
        checkedAtFront(rest, head, ((tiles + 1) / 2 * kPairBits + kDigitBits - 1) / kDigitBits)
            .value_or(Digits());
    for (const int pair : regrouped<Digits>(digits, kDigitBits, kPairBits, false)) {
        board.symbols +=
            {kPositionSymbols[pair / kTileKinds % kTileKinds], kPositionSymbols[pair % kTileKinds]};
    }
    if (digits.empty() ||
        std::min(board.size.grid.width, board.size.grid.height) <
            shortestSideOf(board.size.grid.kind) ||
        board.size.mines > tiles ||
        std::max(board.size.grid.width, board.size.grid.height) > kMaxSide) {
        throw InputError(QCoreApplication::translate("surefoot::mines::ShareCodeText",
                                                     "The share code is mistyped or incomplete."));
    }
    return positionOf(board);
}

} // namespace surefoot::mines

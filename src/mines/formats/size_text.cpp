#include "mines/formats/size_text.h"
#include "mines/rules/keys.h"
#include "runtime/key_text.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <limits>

namespace surefoot::mines {
namespace {

class SizeText {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::SizeText)
};

/// Digits as a number, or the largest int where there are too many.
int saturated(const QString& digits) {
    bool fits = false;
    const int value = digits.toInt(&fits);
    return fits ? value : std::numeric_limits<int>::max();
}

} // namespace

std::optional<BoardSize> parseSize(const QString& text) {
    static const QRegularExpression kForm(R"(^(\d+) ?[xX×] ?(\d+) ?/ ?(\d+)(?: grid (\w+))?$)");
    const QRegularExpressionMatch match = kForm.match(text.simplified());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const std::optional<GridKind> kind =
        match.hasCaptured(4) ? valueOf(kGridKeys, match.captured(4)) : GridKind::Square;
    if (!kind) {
        throw InputError(
            SizeText::tr("“%1” is not a grid. There are square, hex, torus and knight.")
                .arg(match.captured(4).left(30)));
    }
    const BoardSize size{{saturated(match.captured(1)), saturated(match.captured(2)), *kind},
                         saturated(match.captured(3))};
    const auto [shorter, longer] = std::minmax(size.grid.width, size.grid.height);
    if (shorter < 1 || longer > kMaxSide) {
        throw InputError(wrongSides(match.captured(1), match.captured(2), kMaxSide));
    }
    requireWideEnough(size.grid);
    if (size.mines > size.grid.tileCount()) {
        throw InputError(SizeText::tr("%1 has more mines than tiles.").arg(match.captured()));
    }
    return size;
}

std::optional<Point> parsePoint(const QString& text) {
    static const QRegularExpression kForm(R"(^(\d+) ?, ?(\d+)$)");
    const QRegularExpressionMatch match = kForm.match(text.simplified());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return Point{saturated(match.captured(1)), saturated(match.captured(2))};
}

QString sizeText(BoardSize size) {
    return QString("%1x%2/%3").arg(size.grid.width).arg(size.grid.height).arg(size.mines) +
           (size.grid.isSquare() ? QString() : " grid " + keyText(kGridKeys, size.grid.kind));
}

QString pointText(Point point) {
    return QString("%1,%2").arg(point.x).arg(point.y);
}

QString wrongSides(const QString& width, const QString& height, int longest) {
    return SizeText::tr("A board cannot be %1×%2: its sides run from 1 to %3.")
        .arg(width, height, QString::number(longest));
}

void requireWideEnough(Grid grid) {
    if (std::min(grid.width, grid.height) < shortestSideOf(grid.kind)) {
        throw InputError(SizeText::tr("The sides of a torus must be at least 3."));
    }
}

void requireSquares(Grid grid, const QString& format) {
    if (!grid.isSquare()) {
        throw InputError(SizeText::tr("%1 knows only the square grid, and this board is on "
                                      "another. Text and share codes hold any grid.")
                             .arg(format));
    }
}

void requireOnBoard(Point start, Grid grid) {
    if (!grid.contains(start)) {
        throw InputError(SizeText::tr("The start %1 is off the board, which runs from 0,0 to %2.")
                             .arg(pointText(start), pointText(grid.pointOf(grid.tileCount() - 1))));
    }
}

void requireMinesFit(BoardSize size, FirstClick firstClick, Point start) {
    const int most = mostMines(size.grid, firstClick, start);
    if (size.mines > most) {
        const QString cause =
            firstClick == FirstClick::Opening
                ? SizeText::tr("%1 has too many mines for a clear 3×3 start: at most %2 fit.")
                : SizeText::tr("%1 has too many mines for a safe start: at most %2 fit.");
        throw InputError(cause.arg(sizeText(size)).arg(most));
    }
}

} // namespace surefoot::mines

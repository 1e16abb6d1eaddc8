#include "mines/formats/daily_text.h"

namespace surefoot::mines {

QString paceSquares(const GameProgress& progress) {
    constexpr int kSquares = 10;
    const Figures end = progress.atEnd();
    const int safe = end.size.grid.tileCount() - end.size.mines;
    // From the first flood on, whose size would be a hint.
    const int first = progress.openedAt(0);
    std::vector<Milliseconds> times;
    Milliseconds before = 0;
    for (int square = 1; square <= kSquares; ++square) {
        if (const auto time =
                progress.timeToOpen(first + ((safe - first) * square + kSquares - 1) / kSquares)) {
            times.push_back(*time - std::exchange(before, *time));
        }
    }
    QString squares;
    const auto count = static_cast<int>(times.size());
    for (const Milliseconds time : times) {
        squares += time * count <= before ? "🟩" : (time * count <= 2 * before ? "🟨" : "🟥");
    }
    return count == kSquares ? squares
                             : squares + "💥" + QString("⬜").repeated(kSquares - 1 - count);
}

} // namespace surefoot::mines

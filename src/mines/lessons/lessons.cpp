#include "mines/lessons/lessons.h"

#include <QCoreApplication>

#include <string_view>

namespace surefoot::mines {
namespace {

/// `-` is an opened tile, `#` an unopened safe one, `*` a mine, and `F` a flagged mine.
Replay startFrom(const std::vector<std::string_view>& rows) {
    const Grid grid{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    const auto signOf = [&](int tile) { return rows[tile / grid.width][tile % grid.width]; };
    Layout layout(grid);
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        if (signOf(tile) == '*' || signOf(tile) == 'F') {
            layout.setMine(tile, true);
        }
    }

    // Playing it out drops the digs that a flood has made needless.
    Game game(layout);
    const auto applyWhere = [&](Action action, auto&& wanted) {
        for (int tile = 0; tile < grid.tileCount(); ++tile) {
            if (wanted(tile)) {
                game.apply({.action = action, .tile = grid.pointOf(tile)});
            }
        }
    };
    applyWhere(Action::Dig, [&](int tile) { return signOf(tile) == '-' && layout.isZero(tile); });
    applyWhere(Action::Dig, [&](int tile) { return signOf(tile) == '-'; });
    applyWhere(Action::Flag, [&](int tile) { return signOf(tile) == 'F'; });
    return {.layout = std::move(layout), .clicks = game.moves()};
}

class Lessons {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::Lessons)

public:
    static QList<Lesson> oneNumber();
    static QList<Lesson> patterns();
    static QList<Lesson> longerProofs();
};

QList<Lesson> Lessons::oneNumber() {
    return {
        {QStringLiteral("first-one"), tr("The first 1"),
         tr("A number tells how many mines touch it, diagonals included. Find the 1 that touches "
            "just one unopened tile, corner to corner, and flag that mine. Any 1 that touches the "
            "flag is then complete, so dig its other tiles."),
         startFrom({
             "##*---", //
             "#-----", //
             "#-----", //
             "*-----", //
         })},
        {QStringLiteral("all-mines-found"), tr("All mines found"),
         tr("When a number already touches all its mines, every other tile around it is safe. The "
            "flags here are right. Look for a number with as many flags as it shows, and dig its "
            "other tiles."),
         startFrom({
             "###F--", //
             "#F----", //
             "------", //
             "------", //
         })},
        {QStringLiteral("no-tile-to-spare"), tr("No tile to spare"),
         tr("When a number touches only as many unopened tiles as it shows, they are all mines. "
            "Find a 2 with just two unopened tiles, and flag both. Then see which numbers have all "
            "their mines."),
         startFrom({
             "--###", //
             "--**#", //
             "-----", //
             "-----", //
         })},
        {QStringLiteral("chording"), tr("Chording"),
         tr("Once a number has as many flags around it as it shows, chord on it to open all its "
            "other tiles at once. Try it on a 1 in the middle of the board, then on the numbers "
            "that appear. A chord trusts your flags, so be sure of them."),
         startFrom({
             "--####--", //
             "--F##F--", //
             "--------", //
             "--------", //
         })},
    };
}

QList<Lesson> Lessons::patterns() {
    return {
        {QStringLiteral("one-one"), tr("1-1 from a wall"),
         tr("The 1 at the edge of the board has its mine in one of two tiles. The next 1 touches "
            "both of them, so that mine is its mine too. Its third tile must be safe."),
         startFrom({
             "#*##*#", //
             "------", //
             "------", //
             "------", //
         })},
        {QStringLiteral("one-two"), tr("The 1-2 pattern"),
         tr("Look at a 1 beside a 2. The two tiles that they share can hold only one mine, so the "
            "2 needs its third tile to be a mine. Flag it, and see what follows."),
         startFrom({
             "*#**#*", //
             "------", //
             "------", //
             "------", //
         })},
        {QStringLiteral("one-two-one"), tr("The 1-2-1 pattern"),
         tr("Along a straight row of unopened tiles, 1-2-1 is the 1-2 pattern from both sides. "
            "There is a mine in front of each 1, and the tile in front of the 2 is safe."),
         startFrom({
             "*#*#*", //
             "-----", //
             "-----", //
             "-----", //
         })},
        {QStringLiteral("one-two-two-one"), tr("The 1-2-2-1 pattern"),
         tr("Along a straight row of unopened tiles, 1-2-2-1 has only one answer. There is a mine "
            "in front of each 2, and the other tiles around these four numbers are safe."),
         startFrom({
             "#**##*#", //
             "-------", //
             "-------", //
             "-------", //
         })},
        {QStringLiteral("subtract-flags"), tr("Subtract the flags"),
         tr("A 2 that touches one flag needs only one more mine, so it acts like a 1. Subtract the "
            "flag from the numbers beside it, and look for a 1-1 that starts at the edge of the "
            "board."),
         startFrom({
             "*###*", //
             "--F--", //
             "-----", //
             "-----", //
         })},
    };
}

QList<Lesson> Lessons::longerProofs() {
    return {
        {QStringLiteral("chain"), tr("A chain of numbers"),
         tr("Sometimes it takes three or more numbers to prove anything. Suppose that a tile is a "
            "mine, and follow what that forces from one number to the next. If a number ends up "
            "with too many mines or too few, the tile is safe."),
         startFrom({
             "-----*", //
             "--F--#", //
             "---*##", //
             "---###", //
         })},
        {QStringLiteral("rest-is-safe"), tr("Count the mines"),
         tr("The count of mines left is a clue too. Only one mine is left here, and the 3 still "
            "needs one. So any tile that does not touch the 3 is safe."),
         startFrom({
             "*F----", //
             "#-----", //
             "#F----", //
             "#F----", //
         })},
        {QStringLiteral("count-decides"), tr("The count decides"),
         tr("The numbers allow two arrangements here: one mine in the middle tile, or a mine on "
            "each side of it. Look at how many mines are left. Only one arrangement uses exactly "
            "that many."),
         startFrom({
             "*#*F--", //
             "-F-F--", //
             "------", //
             "------", //
         })},
    };
}

} // namespace

QList<Lesson> lessons() {
    return Lessons::oneNumber() + Lessons::patterns() + Lessons::longerProofs();
}

int countDone(const QList<Lesson>& lessons, const QStringList& keys) {
    return static_cast<int>(std::ranges::count_if(
        lessons, [&](const Lesson& lesson) { return keys.contains(lesson.key); }));
}

} // namespace surefoot::mines

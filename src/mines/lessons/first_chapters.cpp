#include "mines/lessons/chapters.h"

namespace surefoot::mines {

QList<Lesson> Lessons::oneNumber() {
    return {
        {"first-one", tr("The first 1"),
         tr("A number tells how many mines touch it, diagonals included. Find the 1 that touches "
            "just one unopened tile, corner to corner, and flag that mine. Any 1 that touches the "
            "flag is then complete, so dig its other tiles."),
         startFrom({
             "##*---", //
             "#-----", //
             "#-----", //
             "*-----", //
         }),
         ideaOf(Pattern::AllMines)},
        {"all-mines-found", tr("All mines found"),
         tr("When a number already touches all its mines, every other tile around it is safe. The "
            "flags here are right. Look for a number with as many flags as it shows, and dig its "
            "other tiles."),
         startFrom({
             "###F--", //
             "#F----", //
             "------", //
             "------", //
         }),
         ideaOf(Pattern::AllSafe)},
        {"no-tile-to-spare", tr("No tile to spare"),
         tr("When a number touches only as many unopened tiles as it shows, they are all mines. "
            "Find a 2 with just two unopened tiles, and flag both. Then see which numbers have all "
            "their mines."),
         startFrom({
             "--###", //
             "--**#", //
             "-----", //
             "-----", //
         }),
         ideaOf(Pattern::AllMines)},
        {"chording", tr("Chording"),
         tr("Once a number has as many flags around it as it shows, chord on it to open all its "
            "other tiles at once. Try it on a 1 in the middle of the board, then on the numbers "
            "that appear. A chord trusts your flags, so be sure of them."),
         startFrom({
             "--####--", //
             "--F##F--", //
             "--------", //
             "--------", //
         }),
         ideaOf(Pattern::AllSafe)},
    };
}

QList<Lesson> Lessons::walls() {
    return {
        {"one-one", tr("1-1 from a wall"),
         tr("The 1 at the edge of the board has its mine in one of two tiles. The next 1 touches "
            "both of them, so that mine is its mine too. Its third tile must be safe."),
         startFrom({
             "#*##*#", //
             "------", //
             "------", //
             "------", //
         }),
         ideaOf(Pattern::OneOne)},
        named("one-one-plus", Pattern::OneOnePlus,
              tr("One ringed 1 has its mine in one of two tiles. The other 1 touches both of them, "
                 "and three tiles more. That mine is its mine too, so all three are safe."),
              {
                  "#-*##", //
                  "F---#", //
                  "----#", //
                  "----*", //
                  "---F#", //
              }),
        {"one-two", tr("The 1-2 pattern"),
         tr("Look at a 1 beside a 2. The two tiles that they share can hold only one mine, so the "
            "2 needs its third tile to be a mine. Flag it, and see what follows."),
         startFrom({
             "*#**#*", //
             "------", //
             "------", //
             "------", //
         }),
         ideaOf(Pattern::OneTwo)},
        named("one-two-plus", Pattern::OneTwoPlus,
              tr("The 1 allows only one mine in the two tiles that it shares with the 4. The 4 "
                 "needs three more, and has just three other tiles. All three are mines."),
              {
                  "##*##", //
                  "#-#**", //
                  "#---*", //
                  "*---*", //
                  "#---#", //
                  "##*##", //
              }),
        named("one-two-c", Pattern::OneTwoC,
              tr("The 1 allows one mine in the tiles that it shares with the 2. So the 2 needs its "
                 "own tile as a mine, and one shared tile too. That completes the 1, so its own "
                 "tile is safe."),
              {
                  "*#*#**#", //
                  "F------", //
                  "-------", //
                  "-------", //
              }),
        named("one-two-c-plus", Pattern::OneTwoCPlus,
              tr("The 1 allows one mine in the tiles that it shares with the 4. So the 4 needs all "
                 "three of its own tiles as mines, and one shared tile too. That completes the 1, "
                 "so its own tile is safe."),
              {
                  "*#*#*", //
                  "*---*", //
                  "#---*", //
                  "*---#", //
              }),
        {"one-two-one", tr("The 1-2-1 pattern"),
         tr("Along a straight row of unopened tiles, 1-2-1 is the 1-2 pattern from both sides. "
            "There is a mine in front of each 1, and the tile in front of the 2 is safe."),
         startFrom({
             "*#*#*", //
             "-----", //
             "-----", //
             "-----", //
         }),
         ideaOf(Pattern::OneTwoOne)},
        {"one-two-two-one", tr("The 1-2-2-1 pattern"),
         tr("Along a straight row of unopened tiles, 1-2-2-1 has only one answer. There is a mine "
            "in front of each 2, and the other tiles around these four numbers are safe."),
         startFrom({
             "#**##*#", //
             "-------", //
             "-------", //
             "-------", //
         }),
         ideaOf(Pattern::OneTwoTwoOne)},
    };
}

QList<Lesson> Lessons::reductions() {
    return {
        {"subtract-flags", tr("Subtract the flags"),
         tr("A 2 that touches one flag needs only one more mine, so it acts like a 1. Subtract the "
            "flag from the numbers beside it, and look for a 1-1 that starts at the edge of the "
            "board."),
         startFrom({
             "*###*", //
             "--F--", //
             "-----", //
             "-----", //
         }),
         ideaOf(Pattern::ReducedOneOne)},
        named("reduced-one-two", Pattern::ReducedOneTwo,
              tr("The ringed 3 touches one flag, so it acts as a 2. Beside the 1, that is the 1-2 "
                 "pattern, and its third tile is a mine."),
              {
                  "###---", //
                  "*#*---", //
                  "--FF--", //
                  "------", //
                  "------", //
              }),
        named("reduced-one-two-one", Pattern::ReducedOneTwoOne,
              tr("Each outer 2 touches a flag, so it acts as a 1. That makes this row a 1-2-1, "
                 "with a mine in front of each outer 2."),
              {
                  "#*#*#", //
                  "F---F", //
                  "-----", //
                  "-----", //
              }),
    };
}

} // namespace surefoot::mines

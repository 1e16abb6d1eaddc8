#include "mines/lessons/chapters.h"

namespace surefoot::mines {

QList<Lesson> Lessons::holes() {
    return {
        named("hole-1", Pattern::Hole1,
              tr("The lower ringed 1 has its mine on the left or the right of the hole. The 1 in "
                 "the hole touches both of those tiles, so the three beyond it are safe."),
              {
                  "####*#", //
                  "######", //
                  "###-*#", //
                  "#*----", //
                  "#*----", //
                  "*#----", //
              }),
        named("hole-2", Pattern::Hole2,
              tr("This hole is deeper. The 1 in its neck has its mine on the left or the right. "
                 "The 1 beyond it touches both of those tiles, so its other three are safe."),
              {
                  "*#####", //
                  "#---##", //
                  "*#-*##", //
                  "----**", //
                  "----##", //
              }),
        named("hole-3", Pattern::Hole3,
              tr("The ringed 1s do not touch each other, but they share two tiles. The lower 1 has "
                 "no others, so its mine is there. Every other tile around the upper 1 is safe."),
              {
                  "#####", //
                  "#---#", //
                  "**-#*", //
                  "##---", //
                  "#*---", //
              }),
    };
}

QList<Lesson> Lessons::triangles() {
    return {
        named("triangle-1", Pattern::Triangle1,
              tr("The ringed 1s share three tiles. The lower 1 has no others, so its mine is one "
                 "of the three. Every other tile around the upper 1 is safe."),
              {
                  "####*", //
                  "##-##", //
                  "#*--*", //
                  "----#", //
                  "---##", //
                  "---*#", //
              }),
        named("triangle-2", Pattern::Triangle2,
              tr("The 1 allows one mine in the three tiles that it shares with the 2. So the 2 "
                 "needs its fourth tile as a mine, and one shared tile too. That completes the 1, "
                 "so its other tiles are safe."),
              {
                  "##*##", //
                  "#####", //
                  "#-*#*", //
                  "#----", //
                  "*----", //
              }),
        named("triangle-3", Pattern::Triangle3,
              tr("The 2 allows two mines in the three tiles that it shares with the 3. So the 3 "
                 "needs its fourth tile as a mine, and two shared tiles too. That completes the 2, "
                 "so its other tiles are safe."),
              {
                  "###*#", //
                  "#-*#*", //
                  "*----", //
                  "*----", //
                  "#----", //
              }),
        named("triangle-4", Pattern::Triangle4,
              tr("The 2 allows two mines in the three tiles that it shares with the 4. So the 4 "
                 "needs both of its own tiles as mines, and two shared tiles too. That completes "
                 "the 2, so its own tiles are safe."),
              {
                  "#***#", //
                  "#---#", //
                  "##-*#", //
                  "*----", //
                  "*----", //
                  "#----", //
              }),
        named("triangle-5", Pattern::Triangle5,
              tr("The 1 allows one mine in the two tiles that it shares with the 2. So the 2 needs "
                 "its third tile as a mine, and one shared tile too. That completes the 1, so its "
                 "other tiles are safe."),
              {
                  "#####", //
                  "#---#", //
                  "**-#*", //
                  "**--#", //
              }),
    };
}

QList<Lesson> Lessons::severalNumbers() {
    return {
        {"chain",
         tr("A chain of numbers"),
         tr("Sometimes it takes three or more numbers to prove anything. Suppose that a tile is a "
            "mine, and follow what that forces from one number to the next. If a number ends up "
            "with too many mines or too few, the tile is safe."),
         startFrom({
             "-----*", //
             "--F--#", //
             "---*##", //
             "---###", //
         }),
         {Family::Chain}},
        named("corner-131", Pattern::Corner131,
              tr("The 3 shares a pair of tiles with each 1, and each pair can hold only one mine. "
                 "So the corner tile is its third mine, and each pair does hold one. The tile "
                 "beyond each 1 is safe."),
              {
                  "###**", //
                  "#---*", //
                  "*---#", //
                  "#---#", //
                  "##*##", //
              }),
        named("corner-222", Pattern::Corner222,
              tr("Each outer 2 has three tiles, so it puts at least one mine in the pair that it "
                 "shares with the middle 2. That completes the middle 2, so the corner tile is "
                 "safe. The tile beyond each outer 2 is a mine."),
              {
                  "#**##", //
                  "F---#", //
                  "----*", //
                  "----*", //
                  "---F#", //
              }),
        named("split-two", Pattern::SplitTwo,
              tr("The 2 has two pairs of tiles, and shares each pair with a 1. Neither pair can "
                 "hold two mines, so each holds one. That completes both 1s, so all their other "
                 "tiles are safe."),
              {
                  "###*###", //
                  "#-#-*-#", //
                  "##*-###", //
              }),
        named(
            "t-pattern", Pattern::TShape,
            tr("Each ringed 1 puts one mine in a pair of tiles. Subtract those pairs as you would "
               "flags, and the 3 acts as a 2 and the 2 as a 1. That is the 1-2 pattern again."),
            {
                "#**###", //
                "#---##", //
                "#*-#**", //
                "-----#", //
            }),
        named("dependency-chain", Pattern::DependencyChain,
              tr("What one number says of a few tiles can be handed to the next number, and on "
                 "along the row. Start at one end, and see what is left for the 1 at the other. A "
                 "hint shows each step."),
              {
                  "########", //
                  "#------#", //
                  "#*#**#*#", //
              }),
    };
}

QList<Lesson> Lessons::counting() {
    return {
        {"rest-is-safe", tr("Count the mines"),
         tr("The count of mines left is a clue too. Only one mine is left here, and the 3 still "
            "needs one. So any tile that does not touch the 3 is safe."),
         startFrom({
             "*F----", //
             "#-----", //
             "#F----", //
             "#F----", //
         }),
         ideaOf(Pattern::MineCounting)},
        {"count-decides", tr("The count decides"),
         tr("The numbers allow two arrangements here: one mine in the middle tile, or a mine on "
            "each side of it. Look at how many mines are left. Only one arrangement uses exactly "
            "that many."),
         startFrom({
             "*#*F--", //
             "-F-F--", //
             "------", //
             "------", //
         }),
         ideaOf(Pattern::Combinations)},
    };
}

} // namespace surefoot::mines

#pragma once

#include "mines/speed/board_parts.h"

#include <cstdint>
#include <vector>

namespace surefoot::mines {

/// The question of which numbers to chord. A choice costs a click for each chord, for each mine
/// beside one, for each lone number that is neither chorded nor beside a chord, and for each
/// connected group of chords and openings.
struct ChordChoice {
    /// A number that may be chorded. Its lists are of places in this question's own.
    struct Chord {
        int tile = 0;
        /// The chord itself, and the mines and lone numbers that no other has to do with.
        int cost = 1;
        /// The chords that it opens, but for those that share a hub with it.
        std::vector<int> links;
        std::vector<int> hubs;
        std::vector<int> mines;
        std::vector<int> lones;
    };

    Grid grid;
    std::vector<Chord> chords;
    /// A hub is a group that is there in any case: an opening, or chords that are not in question.
    int hubCount = 0;
    int mineCount = 0;
    int loneCount = 0;
};

/// For each tile, 1 if it is chorded.
using ChordSet = std::vector<std::uint8_t>;

/// For the numbers from `first` to `last`, given those outside that are `chorded`. It leaves out
/// numbers that some cheapest choice does without.
ChordChoice chordChoiceOf(const Layout& layout, const BoardParts& parts, const ChordSet& chorded,
                          Point first, Point last);

} // namespace surefoot::mines

#pragma once

#include "mines/model/coach.h"
#include "mines/model/review_session.h"

#include <QColor>

#include <memory>
#include <vector>

namespace surefoot::mines {

/// What the coach or the review draws over the tiles.
struct Annotations {
    enum class Sign { None, Safe, Mine, Guess, Played, WrongFlag, SupposedSafe, SupposedMine };

    struct Mark {
        int tile = 0;
        /// The colour of a ring around the tile; invalid for none.
        QColor ring;
        Sign sign = Sign::None;
        /// A letter on the tile's corner, or none.
        char badge = 0;

        bool operator==(const Mark&) const = default;
    };

    /// Tiles that a step of a proof speaks of.
    struct Group {
        /// In order.
        std::vector<int> tiles;
        char letter = 0;
        /// How many mines it holds, such as "≤1".
        QString bound;
        /// Each tile shows the letter. Otherwise a line goes around them all.
        bool isFilled = false;
        /// The outlines that come before it, inside which it is drawn.
        int depth = 0;

        bool operator==(const Group&) const = default;
    };

    std::shared_ptr<const Odds> odds;
    /// For tiles where the player thought, how long that took: 1 for the longest.
    std::vector<std::pair<int, double>> heat;
    /// The tiles that a hint is about. A glowing line goes around them.
    std::vector<int> lit;
    std::vector<Group> groups;
    std::vector<Mark> marks;
    /// Arrows, each from a number to a tile that it forces.
    std::vector<std::pair<int, int>> arrows;

    bool operator==(const Annotations&) const = default;
};

/// The colour of a judgement. They stay apart with every common kind of colour blindness.
QColor colourOf(Judgement judgement);
constexpr QColor kClueColour(0xff, 0xe0, 0x30);
constexpr QColor kThinkColour(0x8a, 0x4f, 0xe0);

/// The coach's hint as far as it has been told. Only while there is one.
Annotations annotationsOf(const Coach& coach, const Position& position);
Annotations annotationsOf(const MinesModel& model, const Coach& coach, const ReviewSession& review);

} // namespace surefoot::mines

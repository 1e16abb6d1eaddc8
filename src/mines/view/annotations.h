#pragma once

#include "mines/model/coach.h"
#include "mines/model/review_session.h"

#include <QColor>

#include <memory>
#include <vector>

namespace surefoot::mines {

/// What the coach or the review draws over the tiles.
struct Annotations {
    enum class Sign {
        None,
        Safe,
        Mine,
        Guess,
        Played,
        WrongFlag,
        Shared,
        SupposedSafe,
        SupposedMine
    };

    struct Mark {
        int tile = 0;
        /// The colour of a ring around the tile; invalid for none.
        QColor ring;
        Sign sign = Sign::None;
        /// A letter on the tile's corner, or none.
        char badge = 0;

        bool operator==(const Mark&) const = default;
    };

    std::shared_ptr<const Odds> odds;
    /// The tiles that a hint is about. A glowing line goes around them.
    std::vector<int> lit;
    std::vector<Mark> marks;
    /// Arrows, each from a number to a tile that it forces.
    std::vector<std::pair<int, int>> arrows;

    bool operator==(const Annotations&) const = default;
};

/// The colour of a judgement. They stay apart with every common kind of colour blindness.
QColor colourOf(Judgement judgement);

Annotations annotationsOf(const MinesModel& model, const Coach& coach, const ReviewSession& review);

} // namespace surefoot::mines

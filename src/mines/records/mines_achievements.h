#pragma once

#include "mines/model/mines_model.h"
#include "records/achievements.h"
#include "records/entry.h"

namespace surefoot::mines {

/// In the player's language.
QList<records::Achievement> achievements();

/// What the achievements need to know of a game beyond its entry.
struct Highlights {
    Grade grade;
    int highestNumber = 0;
    int forgiven = 0;
};

Highlights highlightsOf(const MinesModel& model);
/// Only first tries earn anything, and those for skill need an unassisted one.
QList<records::ProgressUpdate> progressOf(const records::Entry& entry, Highlights highlights,
                                          int dailyStreak);

} // namespace surefoot::mines

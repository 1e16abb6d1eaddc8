#pragma once

#include "mines/model/mines_model.h"
#include "records/entry.h"

namespace surefoot::mines {

constexpr auto kGameKey = "mines";
/// In place of a level, and of a mode for a loaded board.
constexpr auto kDailyKey = "daily";
constexpr auto kFixedKey = "fixed";
/// Before EVF's number for an imported mode that we do not have.
constexpr auto kOtherModePrefix = "evf-";
/// Before the range in a category's rule.
constexpr auto kBbbvPrefix = "3bv:";

constexpr auto kHardKey = "hard";

records::Standing standingOf(Origin origin);

/// A pattern's key, or a family's after "any-".
QString keyOf(Idea idea);
std::optional<Idea> ideaOfKey(const QString& key);
/// What the player ordered beyond the level: an idea's key, kHardKey, or nothing.
QString orderKeyOf(const GameSetup& setup);

/// A size is filed under its level's key, on its side too, and a custom one as `WxH/MINES`.
/// Another grid than squares stands before that, with a colon.
/// An order and a range of 3BV follow the rule of the first click, each after a plus.
records::Category categoryOf(const Deal& deal, BoardSize size);
records::Category dailyCategory();

/// All that does not depend on how it ended, or on its 3BV.
records::Entry entryOf(const Game& game, const Deal& deal, Milliseconds time, qint64 clicks);
/// The model's game as it stands. Its 3BV takes a pass over the board, so only a game that has
/// ended gets it.
records::Entry entryOf(const MinesModel& model, records::Outcome outcome);

Measures measuresOf(const records::Entry& entry);

} // namespace surefoot::mines

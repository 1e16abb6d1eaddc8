#pragma once

#include "mines/formats/line_reader.h"
#include "mines/rules/replay.h"

#include <stop_token>
#include <variant>

namespace surefoot::mines {

/// A layout to play, a position to analyse, or a replay to watch.
using BoardFile = std::variant<Layout, Position, Replay>;

/// Reads input that holds one board, of either form. Throws an InputError that names the line and
/// the cause, also for a position that no layout fits.
BoardFile readBoardFile(LineReader& lines, const std::stop_token& stop = {});

} // namespace surefoot::mines

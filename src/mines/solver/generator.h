#pragma once

#include "core/random.h"
#include "mines/rules/layout.h"
#include "mines/solver/grade.h"
#include "mines/solver/search_budget.h"

#include <optional>
#include <stop_token>

namespace surefoot::mines {

struct BoardRequest {
    BoardSize size;
    Point start;
    Mode mode = Mode::NoGuess;
    FirstClick firstClick = FirstClick::Opening;
    Grade grade;
};

struct SearchLimit {
    /// In the units of SearchBudget.
    std::int64_t work = 0;
    /// Called on the thread that searches.
    ProgressListener onProgress;
};

struct Board {
    Layout layout;
    /// None for a board that is not a no-guess one.
    Grade grade;
};

/// A board that depends only on the request and on `random`. Empty if the mines do not fit, if it
/// was stopped, or if no no-guess board was found within a fixed amount of work.
std::optional<Board> generate(const BoardRequest& request, Random random,
                              const std::stop_token& stop = {});
/// The same within a limit of the caller's, which decides whether the board is found, but not which
/// board it is.
std::optional<Board> generate(const BoardRequest& request, Random random,
                              const std::stop_token& stop, SearchLimit limit);

} // namespace surefoot::mines

#pragma once

#include "core/budget.h"
#include "core/grid.h"

#include <functional>

namespace surefoot::mines {

/// Hears each further whole percent of a budget that has been used.
using ProgressListener = std::function<void(int percent)>;

/// What the search for one no-guess board may spend. It has two limits, and ends at either.
///
/// The steps of repair decide what deduction can prove, so the board of every seed depends on how
/// they are counted. The work weighs all that takes time, and only ever ends the search.
class SearchBudget {
public:
    /// About three seconds' worth for up to 100×100 tiles, and more in proportion, up to a cap.
    static std::int64_t fullWork(Grid grid);

    SearchBudget(Grid grid, std::int64_t work, std::stop_token stop, ProgressListener onProgress);

    /// For deduction during repair.
    Budget& steps() { return steps_; }
    bool isSpent() const { return steps_.isSpent() || work() > mostWork_; }

    /// For a random layout that was played with a budget of its own.
    void spendOnDraw(int tilesHandled, std::int64_t deductionSteps);
    void spendOnPocket(std::size_t tiles);
    /// Both are false once the budget is spent.
    bool spendOnPass();
    bool spendOnEdit();

private:
    std::int64_t work() const;
    bool spendPlainSteps(std::int64_t count);
    void report();

    int tiles_;
    std::int64_t mostSteps_;
    std::int64_t mostWork_;
    Budget steps_;
    /// The steps that were not spent on deduction.
    std::int64_t plainSteps_ = 0;
    std::int64_t otherWork_ = 0;
    int percent_ = 0;
    ProgressListener onProgress_;
};

} // namespace surefoot::mines

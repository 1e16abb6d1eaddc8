#include "mines/solver/search_budget.h"

namespace surefoot::mines {
namespace {

// A unit of work takes about as long as playing one tile. The `refusals` benchmark times them.
constexpr std::int64_t kWorkForTile = 6600;
constexpr std::int64_t kLeastWork = kWorkForTile * 100 * 100;
constexpr std::int64_t kMostWork = 500'000'000;
/// With finding the part that the step is taken in.
constexpr int kWorkOfDeductionStep = 8;
constexpr int kWorkOfTenPocketTiles = 4;

constexpr int kStepsOfPass = 100;
constexpr int kStepsOfEdit = 20;

} // namespace

std::int64_t SearchBudget::fullWork(Grid grid) {
    return std::clamp(kWorkForTile * grid.tileCount(), kLeastWork, kMostWork);
}

SearchBudget::SearchBudget(Grid grid, std::int64_t work, std::stop_token stop,
                           ProgressListener onProgress)
    : tiles_(grid.tileCount()),
      mostSteps_(30'000'000 + std::int64_t{100} * tiles_),
      mostWork_(work),
      steps_(mostSteps_, std::move(stop)),
      onProgress_(std::move(onProgress)) {}

void SearchBudget::spendOnDraw(int tilesHandled, std::int64_t deductionSteps) {
    otherWork_ += tilesHandled + kWorkOfDeductionStep * deductionSteps;
    report();
}

void SearchBudget::spendOnPocket(std::size_t tiles) {
    otherWork_ += static_cast<std::int64_t>(tiles) * kWorkOfTenPocketTiles / 10;
}

bool SearchBudget::spendOnPass() {
    return spendPlainSteps(kStepsOfPass + tiles_);
}

bool SearchBudget::spendOnEdit() {
    return spendPlainSteps(kStepsOfEdit);
}

std::int64_t SearchBudget::work() const {
    const std::int64_t deductionSteps = mostSteps_ - steps_.left() - plainSteps_;
    return plainSteps_ + kWorkOfDeductionStep * deductionSteps + otherWork_;
}

bool SearchBudget::spendPlainSteps(std::int64_t count) {
    plainSteps_ += count;
    steps_.spend(count);
    report();
    return !isSpent();
}

void SearchBudget::report() {
    while (onProgress_ && percent_ < 100 &&
           (100 * work() >= (percent_ + 1) * mostWork_ ||
            100 * (mostSteps_ - steps_.left()) >= (percent_ + 1) * mostSteps_)) {
        onProgress_(++percent_);
    }
}

} // namespace surefoot::mines

#pragma once

#include "core/budget.h"
#include "mines/solver/frontier_counter.h"
#include "mines/solver/knowledge.h"

#include <optional>
#include <vector>

namespace surefoot::mines {

/// The kinds of reasoning, simplest first, so that `<` compares them. Together they are complete.
enum class Logic { OneNumber, TwoNumbers, Chain, MineCount };

/// Proves tiles safe or mined, always by the simplest logic that will do. It holds only working
/// memory, so one deducer can serve many boards.
class Deducer {
public:
    /// Works until `knowledge` has a safe cell, and says what that took. Empty if no tile is
    /// provably safe with logic up to `hardest`, or none was found within the budget.
    std::optional<Logic> findSafe(Knowledge& knowledge, Budget& budget,
                                  Logic hardest = Logic::MineCount);

    /// Settles every tile that can be proved, or finds that no layout fits. False if some logic was
    /// beyond the budget; what was settled is still right.
    bool settleAll(Knowledge& knowledge, Budget& budget, Logic hardest = Logic::MineCount);

private:
    bool step(Knowledge& knowledge, Budget& budget, Logic logic);
    bool applyChains(Knowledge& knowledge, Budget& budget);
    bool applyMineCount(Knowledge& knowledge, Budget& budget);

    PartFinder finder_;
    DiagramBuilder builder_;
    ChartedPart charted_;
    FrontierCounter frontier_;
    bool skippedWork_ = false;
};

} // namespace surefoot::mines

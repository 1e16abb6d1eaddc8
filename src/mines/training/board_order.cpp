#include "mines/training/board_order.h"

#include "mines/rules/measures.h"
#include "mines/solver/proof.h"
#include "mines/solver/stalls.h"
#include "mines/training/layout_changes.h"
#include "mines/training/need.h"

#include <algorithm>

namespace surefoot::mines {
namespace {

/// A range of 3BV that is not rare is met by plain draws, which are a fair sample.
constexpr int kMostDrawsForRange = 200;
constexpr int kMostTilesForDraws = 1024;
/// Up to this size, an order is given four times the work of a plain board.
constexpr int kMostTilesForLongSearch = 10'000;
constexpr int kWantedCases = 3;
/// After this many trials, a board will do that has its idea less often than it might.
constexpr int kEffortForMoreCases = 4500;
/// A larger board gets fewer.
constexpr int kTilesForEffort = 256;
/// A trial takes about as long as this many passes over the board.
constexpr int kPassesOfTrial = 8;
/// A search that gets no nearer for this long starts again from another board.
constexpr int kPatience = 4000;
/// In the units of SearchBudget, for each tile of the board.
constexpr int kWorkOfTrial = 3;

/// How far a layout is from its order. Less is nearer, in the order of the members.
struct Shortfall {
    int bbbv = 0;
    int stalls = 0;
    bool lacksIdea = false;
    int cases = 0;
    /// Negated: the stalls at which the idea is one of several ways on.
    int offers = 0;

    auto operator<=>(const Shortfall&) const = default; // NOLINT(modernize-use-nullptr)
};

class OrderSearch {
public:
    OrderSearch(const BoardRequest& request, const BoardOrder& order, Random random,
                const std::stop_token& stop, SearchLimit limit)
        : request_(request),
          order_(order),
          tiles_(request.size.grid.tileCount()),
          random_(random),
          stop_(stop),
          work_(limit.work),
          budget_(request.size.grid, limit.work * (tiles_ <= kMostTilesForLongSearch ? 4 : 1), stop,
                  std::move(limit.onProgress)) {}

    std::optional<Board> run() {
        const bool onlyRange = order_.stalls == 0 && !order_.idea && tiles_ <= kMostTilesForDraws;
        for (int drawn = 0; !budget_.isSpent(); ++drawn) {
            std::optional<Board> board = generate(request_, Random(random_.next()), stop_, {work_});
            if (!board) {
                break;
            }
            budget_.spendOnDraw(20 * tiles_, 0);
            const bool changes = !onlyRange || drawn >= kMostDrawsForRange;
            if (improve(board->layout, changes ? patience() : 0)) {
                board->grade = board->grade ? prove(board->layout, stop_) : std::nullopt;
                if (board->grade || !needsNoGuess(request_.mode)) {
                    return board;
                }
            }
        }
        return std::nullopt;
    }

private:
    bool wantsCount() const { return order_.idea && order_.idea->family == Family::MineCount; }

    /// A board has one ending, and few changes keep it, so another board is the better try.
    int patience() const { return wantsCount() && order_.stalls == 0 ? 8 : kPatience; }

    /// Takes every change that leaves the layout no further off, and says whether it got there.
    bool improve(Layout& layout, int patience) {
        std::optional<Shortfall> best = shortfallOf(layout, std::nullopt);
        for (int idle = 0; best && !isEnough(*best) && idle < patience && !budget_.isSpent();
             ++idle) {
            Layout changed = layout;
            change(changed, *best);
            if (const std::optional<Shortfall> found = shortfallOf(changed, best);
                found && found <= best) {
                idle = found < best ? 0 : idle;
                best = found;
                layout = std::move(changed);
            }
        }
        return best && isEnough(*best);
    }

    bool isEnough(const Shortfall& shortfall) const {
        const bool isTired = passes_ * std::max(1, tiles_ / kTilesForEffort) >
                             std::int64_t{kEffortForMoreCases} * kPassesOfTrial;
        const bool standsThere =
            shortfall.offers < 0 && !order_.isForDrill && order_.idea->family < Family::Chain;
        return shortfall.bbbv == 0 && shortfall.stalls == 0 &&
               (shortfall.cases == 0 || (isTired && (!shortfall.lacksIdea || standsThere)));
    }

    void change(Layout& layout, const Shortfall& now) {
        const bool hasNone = now.lacksIdea && now.offers == 0;
        const bool plants = now.cases > 0 && now.stalls == 0 && order_.idea->pattern &&
                            random_.below(now.offers < 0 ? 2 : 8) != 0;
        bool planted = false;
        for (int count = hasNone && !order_.isForDrill ? 3 : 1; plants && count > 0; --count) {
            planted = plantPattern(layout, *order_.idea->pattern, random_) || planted;
        }
        if (!planted) {
            moveMine(layout, firstClickIn(request_.mode, request_.firstClick), random_);
        }
    }

    /// Empty for a layout that breaks the request, or is plainly further off than `best`.
    std::optional<Shortfall> shortfallOf(const Layout& layout,
                                         const std::optional<Shortfall>& best) {
        budget_.spendOnDraw(kWorkOfTrial * tiles_, 0);
        Shortfall shortfall;
        if (order_.bbbv) {
            const int has = bbbv(layout);
            shortfall.bbbv = std::abs(has - std::clamp(has, order_.bbbv->least, order_.bbbv->most));
        }
        if (best && shortfall.bbbv > best->bbbv) {
            return std::nullopt;
        }
        if (!needsNoGuess(request_.mode)) {
            return shortfall;
        }
        Budget forProof(proofBudget(layout.grid()), stop_);
        int cases = 0;
        int passes = 0;
        std::int64_t looksLeft = order_.idea && order_.idea->family != Family::OneNumber
                                     ? kMostTilesLookedAt / tiles_
                                     : 0;
        const std::optional<int> stalls =
            countStalls(layout, deducer_, forProof, [&](const Knowledge& at) {
                const Need need =
                    --looksLeft < 0 ? Need::None : needAtStall(at, layout, *order_.idea, passes);
                cases += need == Need::Needed ? 1 : 0;
                shortfall.offers -= need == Need::Offered ? 1 : 0;
            });
        budget_.spendOnDraw(0, proofBudget(layout.grid()) - forProof.left() +
                                   std::int64_t{passes} * tiles_ / 8);
        passes_ += kPassesOfTrial + passes;
        if (!stalls || (request_.grade && prove(layout, stop_) != request_.grade)) {
            return std::nullopt;
        }
        shortfall.stalls = std::max(0, order_.stalls - *stalls);
        if (order_.idea) {
            if (order_.idea->family == Family::OneNumber && digsByOneNumber(layout)) {
                cases = kWantedCases;
            }
            shortfall.lacksIdea = cases == 0;
            shortfall.cases =
                std::max(0, (order_.isForDrill || wantsCount() ? 1 : kWantedCases) - cases);
        }
        return shortfall;
    }

    /// Whether single numbers lead on from the first opening, which takes both their patterns.
    static bool digsByOneNumber(const Layout& layout) {
        Game game(layout);
        game.apply({Action::Dig, *layout.start()});
        Knowledge knowledge(game.position());
        knowledge.applySingles();
        return !game.isOver() && knowledge.hasSafeCell();
    }

    /// On a huge board only the first stalls are looked at for an idea.
    static constexpr std::int64_t kMostTilesLookedAt = 4'000'000;

    const BoardRequest& request_;
    const BoardOrder& order_;
    int tiles_;
    Random random_;
    std::stop_token stop_;
    std::int64_t work_;
    SearchBudget budget_;
    Deducer deducer_;
    std::int64_t passes_ = 0;
};

} // namespace

int stallsForHardBoard(BoardSize size) {
    constexpr int kTilesForStall = 40;
    // On a large board, stalls in many places at once count as one.
    return std::clamp((size.grid.tileCount() + kTilesForStall / 2) / kTilesForStall, 2, 15);
}

std::optional<Board> orderBoard(const BoardRequest& request, const BoardOrder& order, Random random,
                                const std::stop_token& stop, SearchLimit limit) {
    if (order.isEmpty()) {
        return generate(request, random, stop, std::move(limit));
    }
    return OrderSearch(request, order, random, stop, std::move(limit)).run();
}

std::optional<Board> orderBoard(const BoardRequest& request, const BoardOrder& order, Random random,
                                const std::stop_token& stop) {
    return orderBoard(request, order, random, stop, {SearchBudget::fullWork(request.size.grid)});
}

} // namespace surefoot::mines

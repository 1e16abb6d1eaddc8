#include "mines/player/endgame.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace surefoot::mines {
namespace {

/// Stands for a mine among the numbers that a tile can show.
constexpr int kShowsMine = 9;

/// One layout, as the player would see it.
struct World {
    TileBits mines = 0;
    /// The binary digits of the number on each safe tile, leaving out the known mines.
    std::array<TileBits, 4> digits{};
    /// The sum of these names a set of layouts.
    std::uint64_t key = 0;

    int shownOn(std::size_t tile) const {
        const auto number =
            static_cast<int>((digits[0] >> tile & 1) | (digits[1] >> tile & 1) << 1 |
                             (digits[2] >> tile & 1) << 2 | (digits[3] >> tile & 1) << 3);
        return (mines >> tile & 1) != 0 ? kShowsMine : number;
    }
};

World worldOf(TileBits mines, const LayoutList& list, Random& random) {
    World world{mines, {}, random.next()};
    for (TileBits left = mines; left != 0; left &= left - 1) {
        TileBits carry = list.neighbours[std::countr_zero(left)] & ~mines;
        for (TileBits& digit : world.digits) {
            carry &= std::exchange(digit, digit ^ carry);
        }
    }
    return world;
}

/// Sets of layouts are runs of one stack, and a split pushes its groups on top.
class EndgameSearch {
public:
    EndgameSearch(const LayoutList& list, Breadth breadth, Budget& budget)
        : breadth_(breadth), budget_(budget) {
        Random random(0);
        worlds_.reserve(list.layouts.size());
        for (const TileBits mines : list.layouts) {
            stack_.push_back(static_cast<int>(worlds_.size()));
            worlds_.push_back(worldOf(mines, list, random));
        }
        for (std::size_t tile = 0; tile < list.cells.size(); ++tile) {
            for (const World& world : worlds_) {
                shown_.push_back(static_cast<std::uint8_t>(world.shownOn(tile)));
            }
        }
        top_ = static_cast<int>(stack_.size());
        memo_.resize(std::bit_ceil(std::min(worlds_.size() * kMemoPerLayout, kMostMemo)));
    }

    struct Choice {
        int tile = 0;
        int wins = 0;
    };

    Choice chooseFirst() {
        const Run all{0, top_};
        const TileBits live = summarise(all).live;
        // Where nothing can be learnt, each way to finish wins one layout.
        return live == 0 ? Choice{0, 1} : guess(all, live, 0, breadth_.first);
    }

private:
    static constexpr std::size_t kMemoPerLayout = 8;
    static constexpr std::size_t kMostMemo = 1 << 20;

    struct Run {
        int start = 0;
        int size = 0;
    };

    struct Summary {
        /// The tiles that can show more than one number.
        TileBits live = 0;
        TileBits mined = 0;
        std::uint64_t key = 0;
    };

    struct Memo {
        std::uint64_t key = 0;
        int wins = 0;
        /// Otherwise it is an upper bound.
        bool exact = false;
    };

    std::span<const int> membersOf(Run run) const {
        return {stack_.data() + run.start, std::size_t(run.size)};
    }

    int breadthFor(Run run) const {
        const double share = run.size / static_cast<double>(worlds_.size());
        return std::max(breadth_.later, static_cast<int>(breadth_.first * share));
    }

    Summary summarise(Run run) const {
        Summary summary;
        std::array<TileBits, 4> ones{};
        std::array<TileBits, 4> neverZero{~TileBits{}, ~TileBits{}, ~TileBits{}, ~TileBits{}};
        for (const int member : membersOf(run)) {
            const World& world = worlds_[member];
            summary.mined |= world.mines;
            summary.key += world.key;
            for (int digit = 0; digit < 4; ++digit) {
                ones[digit] |= world.digits[digit];
                neverZero[digit] &= world.digits[digit] | world.mines;
            }
        }
        for (int digit = 0; digit < 4; ++digit) {
            summary.live |= ones[digit] & ~neverZero[digit];
        }
        return summary;
    }

    // Like guess() and open(), this returns the layouts won if that is more than `toBeat`, and
    // otherwise an upper bound that is not.
    int solve(Run run, int toBeat) {
        if (run.size == 1 || run.size <= toBeat) {
            return run.size;
        }
        const Summary summary = summarise(run);
        const TileBits free = summary.live & ~summary.mined;
        if (summary.live == 0 || run.size == 2) {
            return free == 0 ? 1 : 2;
        }
        Memo& memo = memo_[summary.key & (memo_.size() - 1)];
        if (memo.key == summary.key && (memo.exact || memo.wins <= toBeat)) {
            return memo.wins;
        }
        if (!budget_.spend(run.size)) {
            return 0;
        }
        const int wins = free != 0 ? open(run, std::countr_zero(free), toBeat)
                                   : guess(run, summary.live, toBeat, breadthFor(run)).wins;
        memo = {summary.key, wins, wins > toBeat};
        return wins;
    }

    Choice guess(Run run, TileBits live, int toBeat, int breadth) {
        std::array<int, LayoutList::kMostTiles> losses{};
        for (const int member : membersOf(run)) {
            for (TileBits mines = worlds_[member].mines & live; mines != 0; mines &= mines - 1) {
                ++losses[std::countr_zero(mines)];
            }
        }
        Choice best;
        for (; live != 0 && breadth > 0; --breadth) {
            int tile = std::countr_zero(live);
            for (TileBits others = live; others != 0; others &= others - 1) {
                const int other = std::countr_zero(others);
                tile = losses[other] < losses[tile] ? other : tile;
            }
            const int bar = std::max(toBeat, best.wins);
            if (run.size - losses[tile] <= bar) {
                best.wins = std::max(best.wins, run.size - losses[tile]);
                break;
            }
            if (const int wins = open(run, tile, bar); wins > best.wins) {
                best = {tile, wins};
            }
            live &= ~minedWith(run, tile);
        }
        return best;
    }

    /// The tiles that are mines whenever this one is. None of them can be the better guess.
    TileBits minedWith(Run run, int tile) const {
        TileBits always = ~TileBits{};
        for (const int member : membersOf(run)) {
            const TileBits mines = worlds_[member].mines;
            always &= mines | ((mines >> tile & 1) - 1);
        }
        return always;
    }

    int open(Run run, int tile, int toBeat) {
        const std::uint8_t* const shown = &shown_[tile * worlds_.size()];
        const int base = top_;
        top_ += run.size;
        stack_.resize(std::max<std::size_t>(stack_.size(), top_));
        std::array<int, kShowsMine + 1> sizes{};
        for (const int member : membersOf(run)) {
            ++sizes[shown[member]];
        }
        std::array<int, kShowsMine + 1> ends{base};
        for (int group = 0; group < kShowsMine; ++group) {
            ends[group + 1] = ends[group] + sizes[group];
        }
        for (const int member : membersOf(run)) {
            stack_[ends[shown[member]]++] = member;
        }

        int hope = run.size - sizes[kShowsMine];
        for (int number = 0; number < kShowsMine && hope > toBeat; ++number) {
            if (const int size = sizes[number]; size > 1) {
                hope -= size;
                hope += solve({ends[number] - size, size}, toBeat - hope);
            }
        }
        top_ = base;
        return hope;
    }

    Breadth breadth_;
    Budget& budget_;
    std::vector<World> worlds_;
    /// For each tile, what it shows in each world.
    std::vector<std::uint8_t> shown_;
    std::vector<int> stack_;
    int top_ = 0;
    std::vector<Memo> memo_;
};

} // namespace

std::optional<EndgamePlan> searchEndgame(const LayoutList& list, Breadth breadth, Budget& budget) {
    const auto [tile, wins] = EndgameSearch(list, breadth, budget).chooseFirst();
    return budget.isSpent() ? std::nullopt : std::optional(EndgamePlan{list.cells[tile], wins});
}

} // namespace surefoot::mines

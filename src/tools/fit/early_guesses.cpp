#include "tools/fit/early_guesses.h"

#include "core/parallel.h"
#include "mines/player/layout_draw.h"
#include "mines/player/player.h"
#include "mines/solver/odds.h"

#include <cmath>
#include <functional>
#include <map>

namespace surefoot::fit {
namespace {

using namespace mines;

/// A position with its layouts counted.
struct Counted {
    explicit Counted(const Position& position) : knowledge(position) {
        Budget budget(kDefaultBudget);
        isPossible = frontier.take(knowledge, budget) == FrontierCounter::Outcome::Counted;
    }

    Knowledge knowledge;
    FrontierCounter frontier;
    bool isPossible = false;
};

/// The player itself for the first few tiles, whose positions recur and are remembered, and then
/// the safest tile. That is about fifty times as quick.
bool winsQuickly(const Layout& layout, Position position, int tile) {
    constexpr std::size_t kRememberedTiles = 5;
    thread_local std::map<std::vector<int>, int> remembered;
    const Grid grid = layout.grid();
    std::vector<int> seen{grid.width, grid.height, layout.mineCount()};
    for (int each = 0; each < grid.tileCount(); ++each) {
        if (position.isOpen(each)) {
            seen.push_back(each * 9 + position.number(each));
        }
    }
    for (std::size_t step = 0; step < kRememberedTiles && !layout.hasMine(tile); ++step) {
        position.open(tile, layout.number(tile));
        seen.push_back(tile * 9 + layout.number(tile));
        const auto [entry, isNew] = remembered.try_emplace(seen);
        if (isNew) {
            entry->second = grid.indexOf(*bestTile(position));
        }
        tile = entry->second;
    }
    return winsFrom(layout, std::move(position), tile, 0);
}

/// The corners, and the fairly safe tiles within two steps of a number.
std::vector<int> likelyGuesses(const Position& position) {
    const Grid grid = position.grid();
    const Odds odds = *Analyzer().analyze(position);
    const double leastRisk = odds.tiles[grid.indexOf(*bestTile(position, 0))].mineChance;
    std::vector<int> tiles;
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        const Point point = grid.pointOf(tile);
        bool isLikely = point.x % (grid.width - 1) == 0 && point.y % (grid.height - 1) == 0;
        for (int other = 0; other < grid.tileCount() && !isLikely; ++other) {
            isLikely = position.isOpen(other) && squaredDistance(point, grid.pointOf(other)) <= 8;
        }
        if (isLikely && !position.isOpen(tile) &&
            1 - odds.tiles[tile].mineChance >= 0.85 * (1 - leastRisk)) {
            tiles.push_back(tile);
        }
    }
    return tiles;
}

/// The means of `count` differences, each -1, 0 or 1, that `sample` appends for one layout.
std::vector<Lead> meanLeads(std::size_t count, const Sampling& sampling, std::uint64_t round,
                            const std::function<void(Random&, std::vector<int>&)>& sample) {
    constexpr int kBatch = 200;
    const std::uint64_t seed = Random(sampling.seed, round).next();
    const int batches = (sampling.layouts + kBatch - 1) / kBatch;
    std::vector<double> sums(count);
    std::vector<double> squares(count);
    produceInOrder(
        batches, sampling.threads,
        [&](std::int64_t batch, const std::stop_token&) {
            Random random(seed, batch);
            std::vector<int> differences;
            for (int drawn = 0; drawn < kBatch; ++drawn) {
                sample(random, differences);
            }
            return differences;
        },
        [&](const std::vector<int>& differences) {
            for (std::size_t place = 0; place < differences.size(); ++place) {
                sums[place % count] += differences[place];
                squares[place % count] += std::abs(differences[place]);
            }
        });
    const double games = 1.0 * batches * kBatch;
    std::vector<Lead> leads;
    for (std::size_t place = 0; place < count; ++place) {
        const double mean = sums[place] / games;
        leads.push_back({mean, std::sqrt((squares[place] / games - mean * mean) / games)});
    }
    return leads;
}

} // namespace

Contest holdContest(const Position& position, const Sampling& sampling) {
    const Grid grid = position.grid();
    const int own = grid.indexOf(*bestTile(position));
    std::vector<int> field = likelyGuesses(position);
    std::erase(field, own);
    if (field.empty()) {
        return {grid.pointOf(own), grid.pointOf(own)};
    }
    const Counted counted(position);
    const auto playField = [&] {
        Sampling shared = sampling;
        shared.layouts = std::max(1, sampling.layouts / static_cast<int>(field.size()));
        return meanLeads(
            field.size(), shared, field.size(), [&](Random& random, std::vector<int>& differences) {
                const Layout layout = drawLayout(counted.knowledge, counted.frontier, random);
                const int ownWins = winsQuickly(layout, position, own) ? 1 : 0;
                for (const int rival : field) {
                    differences.push_back((winsQuickly(layout, position, rival) ? 1 : 0) - ownWins);
                }
            });
    };
    while (field.size() > 1) {
        const std::vector<Lead> leads = playField();
        std::multimap<double, int, std::greater<>> ranked;
        for (std::size_t place = 0; place < field.size(); ++place) {
            ranked.emplace(leads[place].mean, field[place]);
        }
        field.resize((field.size() + 1) / 2);
        std::ranges::generate(field, [next = ranked.begin()]() mutable { return next++->second; });
    }
    return {grid.pointOf(own), grid.pointOf(field.front()), playField().front()};
}

Lead leadOfWinners(const Contests& contests, BoardSize size, const Sampling& sampling) {
    const auto difference = [&](const Layout& layout) {
        Position position(size);
        bool differs = false;
        int tile = 0;
        while (!layout.hasMine(tile)) {
            Position next = position;
            next.open(tile, layout.number(tile));
            const auto known = std::ranges::find(contests, next, &Contests::value_type::first);
            if (known == contests.end()) {
                break;
            }
            position = std::move(next);
            differs = differs || known->second.isRivalBetter();
            tile = size.grid.indexOf(known->second.winner());
        }
        return differs ? (winsFrom(layout, position, tile) ? 1 : 0) - (wins(layout) ? 1 : 0) : 0;
    };
    return meanLeads(1, sampling, 0,
                     [&](Random& random, std::vector<int>& differences) {
                         differences.push_back(
                             difference(randomLayout(size, {0, 0}, FirstClick::Safe, random)));
                     })
        .front();
}

std::vector<NextPosition> guessesAfter(const Position& position, Point tile) {
    const WideFloat layouts = Counted(position).frontier.layoutCount().layouts;
    std::vector<NextPosition> next;
    for (int number = 1; number <= 8; ++number) {
        Position after = position;
        after.open(position.grid().indexOf(tile), number);
        if (const Counted counted(after);
            counted.isPossible && !Analyzer().analyze(after)->hasSafeTile()) {
            next.push_back(
                {after, static_cast<double>(counted.frontier.layoutCount().layouts / layouts)});
        }
    }
    return next;
}

} // namespace surefoot::fit

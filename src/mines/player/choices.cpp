#include "mines/player/choices.h"

#include "core/parallel.h"
#include "mines/player/layout_draw.h"
#include "mines/player/perfect_play.h"
#include "mines/player/player.h"

#include <cmath>
#include <set>

namespace surefoot::mines {

ChoiceWeigher::ChoiceWeigher(Position position, std::optional<Point> played,
                             const std::stop_token& stop)
    : position_(std::move(position)), knowledge_(position_) {
    if (position_.grid().tileCount() > kMostTiles) {
        return;
    }
    played_ = played ? std::optional(position_.grid().indexOf(*played)) : std::nullopt;
    Budget budget(kDefaultBudget, stop);
    std::optional<Odds> odds = Analyzer().analyze(position_, budget);
    Deducer().settleAll(knowledge_, budget, Logic::TwoNumbers);
    if (!odds || !odds->exact ||
        frontier_.take(knowledge_, budget) != FrontierCounter::Outcome::Counted) {
        return;
    }
    odds_ = std::move(*odds);
    const double count = std::round(static_cast<double>(frontier_.layoutCount().layouts));
    isExact_ = count <= kMostLayoutsTried && search(static_cast<int>(count), stop);
    if (!isExact_ && !stop.stop_requested()) {
        pickCandidates(stop);
    }
}

std::vector<int> ChoiceWeigher::tilesBySafety() const {
    std::vector<int> tiles;
    for (int tile = 0; tile < position_.grid().tileCount(); ++tile) {
        if (odds_.tiles[tile].fact == Fact::Safe || odds_.tiles[tile].fact == Fact::Unknown) {
            tiles.push_back(tile);
        }
    }
    // Among equals, one with fewer covered neighbours tells more.
    std::ranges::stable_sort(tiles, {}, [this](int tile) {
        int covered = 0;
        position_.grid().forEachNeighbour(
            tile, [&](int other) { covered += odds_.tiles[other].fact == Fact::Unknown ? 1 : 0; });
        return std::tuple(odds_.tiles[tile].fact != Fact::Safe,
                          std::llround(odds_.tiles[tile].mineChance * 1e9), covered);
    });
    return tiles;
}

bool ChoiceWeigher::isDead(int tile) const {
    Analyzer analyzer;
    int numbers = 0;
    for (int number = 0; number <= 8 && numbers < 2; ++number) {
        Position supposed = position_;
        supposed.open(tile, number);
        numbers += analyzer.analyze(supposed) ? 1 : 0;
    }
    return numbers < 2;
}

bool ChoiceWeigher::search(int layouts, const std::stop_token& stop) {
    constexpr std::size_t kMostListed = 8;
    constexpr std::int64_t kQuickSearch = 400'000'000;
    const std::vector<int> tiles = tilesBySafety();
    if (layouts > kLayoutsAlwaysExact && tiles.size() > 200) {
        return false;
    }
    Budget budget(layouts <= kLayoutsAlwaysExact ? INT64_MAX : kQuickSearch, stop);
    PerfectPlay play(tiles.size(), layouts, budget);
    // Their number is known, so drawing until none is missing lists them all.
    std::set<std::vector<bool>> seen;
    for (Random random(0); std::ssize(seen) < layouts && !budget.isSpent();) {
        const Layout layout = drawLayout(knowledge_, frontier_, random);
        std::vector<bool> mines(tiles.size());
        std::transform(tiles.begin(), tiles.end(), mines.begin(),
                       [&](int tile) { return layout.hasMine(tile); });
        if (seen.insert(std::move(mines)).second) {
            play.setLayout(seen.size() - 1, layout, tiles);
        }
    }
    // The wins, and the tile. One more than a fifth behind the best is not worth weighing.
    std::vector<std::pair<int, int>> best;
    std::vector<std::pair<int, int>> always;
    for (int place = 0; place < std::ssize(tiles) && !budget.isSpent(); ++place) {
        const bool isAlwaysListed = place == 0 || tiles[place] == played_;
        if (!isAlwaysListed && odds_.hasSafeTile()) {
            continue;
        }
        const int bar = isAlwaysListed ? -1
                                       : std::max(best.size() < kMostListed ? 0 : best.back().first,
                                                  best.front().first * 4 / 5 - 1);
        if (const int wins = play.winsAfter(place, bar); wins > bar) {
            best.insert(
                std::ranges::upper_bound(best, wins, std::greater(), &std::pair<int, int>::first),
                {wins, tiles[place]});
            best.resize(std::min(best.size(), kMostListed));
            if (isAlwaysListed) {
                always.emplace_back(wins, tiles[place]);
            }
        }
    }
    if (budget.isSpent()) {
        return false;
    }
    const int most = best.empty() ? 0 : best.front().first;
    std::erase_if(best, [&](const auto& each) {
        return 5 * each.first < 4 * most || std::ranges::count(always, each) > 0;
    });
    for (const auto* const list : {&always, &best}) {
        for (const auto& [wins, tile] : *list) {
            candidates_.push_back({tile, isDead(tile), static_cast<double>(wins) / layouts});
        }
    }
    return true;
}

void ChoiceWeigher::pickCandidates(const std::stop_token& stop) {
    constexpr std::size_t kMostPlayedOut = 6;
    constexpr int kMostInside = 2;
    const std::vector<int> tiles = tilesBySafety();
    const auto add = [this](int tile) {
        if (std::ranges::count(candidates_, tile, &Candidate::tile) == 0) {
            candidates_.push_back({tile, isDead(tile)});
        }
    };
    if (const std::optional<Point> own = bestTile(position_, kDefaultEffort, stop)) {
        add(position_.grid().indexOf(*own));
    }
    if (played_) {
        add(*played_);
    }
    // The tiles that touch no number are all as safe, and must not crowd the others out.
    int inside = 0;
    for (const int tile : odds_.hasSafeTile() ? std::vector<int>() : tiles) {
        if (candidates_.size() < kMostPlayedOut &&
            safetyOf(tile) >= 0.85 * safetyOf(tiles.front()) &&
            (knowledge_.openAround(knowledge_.cellOf(tile)) != 0 || ++inside <= kMostInside)) {
            add(tile);
        }
    }
}

void ChoiceWeigher::playOut(int layouts, int threads, const std::stop_token& stop) {
    constexpr int kRound = 100;
    constexpr double kClearLead = 3;
    for (; !isExact_ && canWeigh() && layouts > 0 && !stop.stop_requested(); layouts -= kRound) {
        std::vector<Candidate*> racing;
        for (Candidate& each : candidates_) {
            if (each.results.size() == drawn_ &&
                (drawn_ < kRound || each.tile == played_ || leadOf(leader(), each) < kClearLead)) {
                racing.push_back(&each);
            }
        }
        produceInOrder(
            std::min(layouts, kRound), threads,
            [&, first = drawn_](std::int64_t place, const std::stop_token&) {
                Random random(1, first + place);
                const Layout layout = drawLayout(knowledge_, frontier_, random);
                std::vector<std::int8_t> results;
                for (const Candidate* const each : racing) {
                    if (!stop.stop_requested()) {
                        results.push_back(layout.hasMine(each->tile)
                                              ? -1
                                              : (winsFrom(layout, position_, each->tile) ? 1 : 0));
                    }
                }
                return results;
            },
            [&](const std::vector<std::int8_t>& results) {
                if (!stop.stop_requested()) {
                    for (std::size_t place = 0; place < racing.size(); ++place) {
                        racing[place]->results.push_back(results[place]);
                    }
                    ++drawn_;
                }
            });
    }
}

// Its safety is known exactly, so only what follows a safe dig is estimated.
Choice ChoiceWeigher::estimateOf(const Candidate& candidate) const {
    Choice choice{position_.grid().pointOf(candidate.tile),
                  safetyOf(candidate.tile),
                  candidate.exactChance,
                  {},
                  false,
                  candidate.isDead};
    if (!isExact_) {
        const auto wins = static_cast<double>(std::ranges::count(candidate.results, 1));
        const auto games = wins + static_cast<double>(std::ranges::count(candidate.results, 0));
        // With a win and a loss added, so that no run of either passes for a certainty.
        const double share = (wins + 1) / (games + 2);
        choice.winChance = choice.safety * (games > 0 ? wins / games : share);
        choice.error = choice.safety * std::sqrt(share * (1 - share) / std::max(1.0, games));
    }
    return choice;
}

double ChoiceWeigher::leadOf(const Candidate& one, const Candidate& other) const {
    const Choice ours = estimateOf(one);
    const Choice theirs = estimateOf(other);
    const auto deviation = [](const Choice& choice, int result) {
        return result < 0 ? 0 : result - choice.winChance / choice.safety;
    };
    const std::size_t shared = std::min(one.results.size(), other.results.size());
    double squares = 0.25; // So that a few equal results do not pass for no error at all.
    for (std::size_t place = 0; place < shared; ++place) {
        squares += std::pow(
            deviation(ours, one.results[place]) - deviation(theirs, other.results[place]), 2);
    }
    return (ours.winChance - theirs.winChance) * static_cast<double>(shared) / std::sqrt(squares);
}

const ChoiceWeigher::Candidate& ChoiceWeigher::leader() const {
    return *std::ranges::max_element(
        candidates_, {}, [this](const Candidate& each) { return estimateOf(each).winChance; });
}

std::vector<Choice> ChoiceWeigher::choices() const {
    std::vector<Choice> choices;
    for (const Candidate& each : candidates_) {
        choices.push_back(estimateOf(each));
        choices.back().isTied =
            isExact_ ? each.exactChance == leader().exactChance : leadOf(leader(), each) < 2;
    }
    std::ranges::stable_sort(choices, std::greater(), &Choice::winChance);
    return choices;
}

} // namespace surefoot::mines

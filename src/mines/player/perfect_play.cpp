#include "mines/player/perfect_play.h"

#include <array>
#include <numeric>

namespace surefoot::mines {
namespace {

constexpr int kMineShown = 9;

std::vector<int> placesUpTo(std::size_t count) {
    std::vector<int> places(count);
    std::iota(places.begin(), places.end(), 0);
    return places;
}

} // namespace

PerfectPlay::PerfectPlay(std::size_t tiles, std::size_t layouts, Budget& budget)
    : tileCount_(tiles), shown_(tiles * layouts), keys_(layouts), budget_(budget) {
    Random random(0);
    std::ranges::generate(keys_, [&] { return random.next(); });
}

void PerfectPlay::setLayout(std::size_t place, const Layout& layout, std::span<const int> tiles) {
    for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
        shown_[tile * keys_.size() + place] =
            layout.hasMine(tiles[tile]) ? kMineShown : layout.number(tiles[tile]);
    }
}

int PerfectPlay::winsAfter(int tile, int toBeat) {
    return open(placesUpTo(keys_.size()), placesUpTo(tileCount_), tile, toBeat);
}

int PerfectPlay::open(Places layouts, Places tiles, int tile, int toBeat) {
    const std::uint8_t* const shown = shownOn(tile);
    std::array<int, kMineShown + 2> starts{};
    for (const int layout : layouts) {
        ++starts[shown[layout] + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<int> sorted(layouts.size());
    for (auto ends = starts; const int layout : layouts) {
        sorted[ends[shown[layout]]++] = layout;
    }
    int hope = starts[kMineShown];
    for (int number = 0; number < kMineShown && hope > toBeat; ++number) {
        if (const int size = starts[number + 1] - starts[number]; size > 1) {
            hope -= size;
            hope += solve(Places(sorted).subspan(starts[number], size), tiles, toBeat - hope);
        }
    }
    return hope;
}

int PerfectPlay::solve(Places layouts, Places tiles, int toBeat) {
    constexpr std::size_t kMostMemos = 4'000'000;
    const auto size = static_cast<int>(layouts.size());
    std::uint64_t key = 0;
    for (const int layout : layouts) {
        key += keys_[layout];
    }
    if (const auto memo = memo_.find(key);
        memo != memo_.end() && (memo->second.exact || memo->second.wins <= toBeat)) {
        return memo->second.wins;
    }
    if (size <= toBeat || !budget_.spend(40 + size * std::ssize(tiles))) {
        return size;
    }
    // A live tile can show more than one number, and no other ever will.
    std::vector<std::pair<int, int>> live;
    std::vector<int> liveTiles;
    int free = -1;
    for (const int tile : tiles) {
        if (free >= 0) {
            liveTiles.push_back(tile);
            continue;
        }
        const std::uint8_t* const shown = shownOn(tile);
        unsigned seen = 0;
        int mines = 0;
        for (const int layout : layouts) {
            seen |= 1U << shown[layout];
            mines += shown[layout] == kMineShown ? 1 : 0;
        }
        if (const unsigned numbers = seen & ~(1U << kMineShown); (numbers & (numbers - 1)) != 0) {
            live.emplace_back(mines, tile);
            liveTiles.push_back(tile);
            free = mines == 0 ? tile : free;
        }
    }
    // Where nothing can be learnt, each way to finish wins one layout.
    const int wins = live.empty()
                         ? 1
                         : (free >= 0 ? open(layouts, liveTiles, free, toBeat)
                                      : guess(layouts, liveTiles, std::move(live), toBeat));
    if (memo_.size() < kMostMemos) {
        memo_[key] = {wins, wins > toBeat || liveTiles.empty()};
    }
    return wins;
}

int PerfectPlay::guess(Places layouts, Places tiles, std::vector<std::pair<int, int>> live,
                       int toBeat) {
    std::ranges::sort(live, std::greater());
    int best = 0;
    while (!live.empty()) {
        const auto [mines, tile] = live.back();
        const int bar = std::max(toBeat, best);
        if (const int safe = static_cast<int>(layouts.size()) - mines; safe <= bar) {
            return std::max(best, safe);
        }
        best = std::max(best, open(layouts, tiles, tile, bar));
        // A tile that is a mine whenever this one is cannot be the better guess.
        const std::uint8_t* const tried = shownOn(tile);
        std::erase_if(live, [&](const auto& other) {
            return std::ranges::all_of(layouts, [&](int layout) {
                return tried[layout] != kMineShown || shownOn(other.second)[layout] == kMineShown;
            });
        });
    }
    return best;
}

} // namespace surefoot::mines

#include "candy/rules/game.h"

namespace surefoot::candy {

Game::Game(std::uint64_t seed, Mode mode, Difficulty difficulty, std::optional<Tray> tray)
    : dealer_(seed, difficulty), mode_(mode), tray_(tray ? *tray : dealer_.deal()) {
    keepPlayable();
}

void Game::advanceTo(Milliseconds time) {
    if (over_) {
        return;
    }
    time_ = std::max(time_, time);
    if (mode_ == Mode::Timed && time_ >= kTimedLength) {
        time_ = kTimedLength;
        finish();
    }
}

bool Game::apply(Input input) {
    if (over_ || input.value < 0 || input.value >= kTileCount * kTileCount) {
        return false;
    }
    if (input == kFinishing && mode_ == Mode::Zen) {
        finish();
        return true;
    }
    if (input == crushing(input.value % kTileCount) && tray_[input.value] == kCandy) {
        crush(input.value);
        fall();
        keepPlayable();
        return true;
    }
    return input.code == static_cast<int>(Command::Swap) &&
           swap({input.value / kTileCount, input.value % kTileCount});
}

bool Game::swap(Swap swap) {
    if (!areSideBySide(swap.from, swap.to) || !isFruit(tray_[swap.from]) ||
        !isFruit(tray_[swap.to])) {
        return false;
    }
    Tray swapped = tray_;
    std::swap(swapped[swap.from], swapped[swap.to]);
    if (ripeGroups(swapped).empty()) {
        become(Event::Kind::SlidBack, tray_, {swap.from, swap.to});
        return true;
    }
    become(Event::Kind::Swapped, swapped, {swap.from, swap.to});
    tally_.doubles += ripen() > 1 ? 1 : 0;
    if (++tally_.swaps == kSwapsAGame && mode_ == Mode::Moves) {
        finish();
    }
    return true;
}

void Game::crush(int tile) {
    std::vector<int> group = groupAt(tray_, tile);
    const auto count = static_cast<int>(group.size());
    tally_.boxed += count;
    tally_.score += pointsForCrushing(count);
    tally_.largestCrush = std::max(tally_.largestCrush, count);
    Tray crushed = tray_;
    for (const int each : group) {
        crushed[each] = kGap;
    }
    become(Event::Kind::Crushed, crushed, std::move(group));
}

void Game::fall() {
    Tray fallen;
    fallen.fill(kGap);
    std::array<int, kTileCount> drops{};
    std::array<int, kTrayGrid.width> gapsBelow{};
    for (int tile = kTileCount - 1; tile >= 0; --tile) {
        int& gaps = gapsBelow[tile % kTrayGrid.width];
        if (tray_[tile] == kGap) {
            ++gaps;
        } else {
            fallen[tile + gaps * kTrayGrid.width] = tray_[tile];
            drops[tile + gaps * kTrayGrid.width] = gaps;
        }
    }
    for (int tile = kTileCount - 1; tile >= 0; --tile) {
        if (fallen[tile] == kGap) {
            fallen[tile] = dealer_.refill(fallen, tile);
            drops[tile] = gapsBelow[tile % kTrayGrid.width];
        }
    }
    become(Event::Kind::Fell, fallen).drops = drops;
    ripen();
}

int Game::ripen() {
    const std::vector<std::vector<int>> groups = ripeGroups(tray_);
    Tray turned = tray_;
    std::vector<int> tiles;
    for (const std::vector<int>& group : groups) {
        for (const int tile : group) {
            turned[tile] = kCandy;
            tiles.push_back(tile);
        }
    }
    if (!groups.empty()) {
        become(Event::Kind::Turned, turned, std::move(tiles));
    }
    return static_cast<int>(groups.size());
}

void Game::keepPlayable() {
    if (largestCandy(tray_).empty() && legalSwaps(tray_).empty()) {
        become(Event::Kind::Reshuffled, dealer_.reshuffled(tray_));
    }
}

void Game::finish() {
    over_ = true;
    while (!largestCandy(tray_).empty()) {
        // All that stands goes before anything falls, so each crush pays what it promised.
        for (int tile = 0; tile < kTileCount; ++tile) {
            if (tray_[tile] == kCandy) {
                crush(tile);
            }
        }
        fall();
    }
}

Event& Game::become(Event::Kind kind, const Tray& tray, std::vector<int> tiles) {
    events_.push_back({kind, tray_, tray, std::move(tiles)});
    tray_ = tray;
    return events_.back();
}

} // namespace surefoot::candy

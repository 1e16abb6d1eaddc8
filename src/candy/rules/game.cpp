#include "candy/rules/game.h"

#include <algorithm>

namespace surefoot::candy {
namespace {

constexpr std::size_t kMostUndos = 200;

} // namespace

Game::Game(std::uint64_t seed, Mode mode, Difficulty difficulty, std::optional<Tray> tray,
           Rules rules)
    : mode_(mode), state_{Dealer(seed, difficulty)} {
    if (rules != Rules::First) {
        state_.chutes.emplace(seed, percentRepeating(difficulty));
    }
    state_.tray = tray ? *tray : state_.dealer.deal();
    settle();
}

Game::Game(const Level& level) : Game(level.seed, Mode::Levels, level.difficulty) {
    level_ = level;
    state_.tray = state_.dealer.deal(level.frame());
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
    } else if (input == kUndoing && canUndo()) {
        undo();
    } else if (input == crushing(input.value % kTileCount) && isCandy(tray()[input.value])) {
        remember();
        crush(input.value);
        fall();
        settle();
    } else {
        return swapOf(input) && swap(*swapOf(input));
    }
    return true;
}

std::optional<int> Game::swapsLeft() const {
    if (!level_ && mode_ != Mode::Moves) {
        return std::nullopt;
    }
    return (level_ ? level_->swaps : kSwapsAGame) - tally().swaps;
}

int Game::progress() const {
    if (!level_ || won_) {
        return level_ ? level_->amount() : 0;
    }
    if (level_->goal.kind == Goal::Kind::OneCandy) {
        return std::clamp(static_cast<int>(largestCandy(tray()).size()), joinedAtEnd_,
                          level_->amount());
    }
    int done = level_->goal.kind == Goal::Kind::Crates ? tally().crates : 0;
    for (int fruit = 0; fruit < kFruitCount; ++fruit) {
        done += std::min(level_->goal.order[fruit], tally().boxedOf[fruit]);
    }
    return done;
}

Game Game::asSeen() const {
    Game seen = *this;
    seen.isPlan_ = true;
    seen.earlier_.clear();
    seen.events_.clear();
    if (seen.state_.chutes) {
        seen.state_.chutes->hideTheRest();
    }
    return seen;
}

bool Game::swap(Swap swap) {
    if (!areSideBySide(swap.from, swap.to) || !isFruit(tray()[swap.from]) ||
        !isFruit(tray()[swap.to])) {
        return false;
    }
    const std::vector<int> moved{swap.to, swap.from};
    Tray swapped = tray();
    std::swap(swapped[swap.from], swapped[swap.to]);
    if (ripeGroups(swapped).empty()) {
        become({.kind = Event::Kind::SlidBack, .after = tray(), .tiles = {swap.from, swap.to}});
        return true;
    }
    remember();
    ++state_.tally.swaps;
    become({.kind = Event::Kind::Swapped, .after = swapped, .tiles = {swap.from, swap.to}});
    state_.tally.doubles += ripen(moved).size() > 1 ? 1 : 0;
    settle();
    return true;
}

void Game::crush(int tile) {
    Crush crush = crushAt(tray(), tile);
    Tally& tally = state_.tally;
    const int points = crush.points();
    tally.boxed += crush.count();
    tally.score += points;
    tally.largestCrush = std::max(tally.largestCrush, crush.count());
    tally.mostSpecialsInACrush = std::max(tally.mostSpecialsInACrush, crush.specials);
    tally.crates += static_cast<int>(crush.crates.size());
    Tray crushed = tray();
    for (const int each : crush.tiles) {
        if (crushed[each] != kUnseen) {
            ++tally.boxedOf[fruitOf(crushed[each])];
        }
        crushed[each] = kGap;
    }
    for (const int each : crush.crates) {
        crushed[each] = kGap;
    }
    become({.kind = Event::Kind::Crushed,
            .after = crushed,
            .tiles = std::move(crush.tiles),
            .points = points});
}

void Game::fall() {
    constexpr int kWidth = kTrayGrid.width;
    Event fell{.kind = Event::Kind::Fell, .after = tray()};
    // Each tile, from the bottom up, takes the next item above it. Rows above the tray are
    // negative.
    std::array<int, kWidth> sources{};
    sources.fill(kTrayGrid.height);
    std::vector<int> refilled;
    for (int tile = kTileCount - 1; tile >= 0; --tile) {
        const auto [x, y] = kTrayGrid.pointOf(tile);
        if (tray()[tile] == kNoTile) {
            continue;
        }
        int& row = sources[x];
        do {
            --row;
        } while (row >= 0 &&
                 (tray()[row * kWidth + x] == kGap || tray()[row * kWidth + x] == kNoTile));
        fell.after[tile] = row >= 0 ? tray()[row * kWidth + x] : kGap;
        fell.drops[tile] = y - row;
        if (row < 0) {
            refilled.push_back(tile);
        }
    }
    for (const int tile : refilled) {
        if (state_.chutes) {
            fell.after[tile] = state_.chutes->take(tile % kWidth);
        } else {
            fell.after[tile] = isPlan_ ? kUnseen : state_.dealer.refill(fell.after, tile);
        }
    }
    become(std::move(fell));
    int cascade = 0;
    for (const std::vector<int>& group : ripen()) {
        cascade += static_cast<int>(group.size());
    }
    state_.tally.largestCascade = std::max(tally().largestCascade, cascade);
}

std::vector<std::vector<int>> Game::ripen(const std::vector<int>& moved) {
    std::vector<std::vector<int>> groups = ripeGroups(tray());
    Event turned{.kind = Event::Kind::Turned, .after = tray()};
    for (const std::vector<int>& group : groups) {
        const Special special =
            state_.chutes ? specialFor(static_cast<int>(group.size())) : Special::None;
        const auto found = std::ranges::find_first_of(group, moved);
        const int centre = found == group.end() ? group[group.size() / 2] : *found;
        ++state_.tally.made[static_cast<int>(special)];
        for (const int tile : group) {
            turned.after[tile] = candyOf(tray()[tile], tile == centre ? special : Special::None);
            turned.tiles.push_back(tile);
        }
    }
    if (!groups.empty()) {
        become(std::move(turned));
    }
    return groups;
}

// Ends a game that is won or out of swaps, and keeps any other playable.
void Game::settle() {
    if (swapsLeft() == 0 || (level_ && progress() == level_->amount())) {
        finish();
    } else if (!isPlan_ && std::ranges::none_of(tray(), isCandy) && legalSwaps(tray()).empty()) {
        become({.kind = Event::Kind::Reshuffled, .after = state_.dealer.reshuffled(tray())});
    }
}

void Game::finish() {
    const auto noteWin = [this] { won_ = level_ && progress() == level_->amount(); };
    over_ = true;
    joinedAtEnd_ = progress();
    for (noteWin(); std::ranges::any_of(tray(), isCandy); noteWin()) {
        // All that stands goes before anything falls, so each crush pays what it promised.
        while (const std::optional<Crush> best = bestCrush(tray())) {
            crush(best->tiles.front());
        }
        fall();
    }
    if (won_) {
        state_.tally.score += std::int64_t{kPointsForASpareSwap} * swapsLeft().value_or(0);
    }
}

void Game::remember() {
    if (mode_ == Mode::Zen && state_.chutes && !isPlan_) {
        if (earlier_.size() == kMostUndos) {
            earlier_.erase(earlier_.begin());
        }
        earlier_.push_back(state_);
    }
}

void Game::undo() {
    const Tray shown = tray();
    state_ = earlier_.back();
    earlier_.pop_back();
    become({.kind = Event::Kind::Undone, .after = std::exchange(state_.tray, shown)});
}

void Game::become(Event event) {
    event.before = std::exchange(state_.tray, event.after);
    if (!isPlan_) {
        event.tally = tally();
        event.chutes = chutes();
        events_.push_back(std::move(event));
    }
}

} // namespace surefoot::candy

#include "mines/speed/game_progress.h"

#include "mines/speed/board_parts.h"

#include <cmath>
#include <utility>

namespace surefoot::mines {
namespace {

/// Follows the 3BV that is done. An opening counts once all of it and its rim are open.
class SolvedCounter {
public:
    explicit SolvedCounter(const Layout& layout) : parts_(layout), closed_(parts_.openingCount()) {
        for (int tile = 0; tile < layout.grid().tileCount(); ++tile) {
            if (parts_.isZero(tile) || parts_.isRim(tile)) {
                parts_.forEachOpeningAt(tile, [this](int opening) { ++closed_[opening]; });
            }
        }
    }

    /// How much more is done with this tile open.
    int open(int tile) {
        int done = parts_.isLone(tile) ? 1 : 0;
        parts_.forEachOpeningAt(tile,
                                [&](int opening) { done += --closed_[opening] == 0 ? 1 : 0; });
        return done;
    }

private:
    BoardParts parts_;
    std::vector<int> closed_;
};

} // namespace

void HandCounter::follow(const std::vector<Move>& clicks, const std::vector<PointerSample>& trail,
                         Grid grid) {
    for (std::size_t place = left_ + right_ + chords_; place < clicks.size(); ++place) {
        add(clicks[place]);
    }
    while (samples_ < trail.size()) {
        add(trail[samples_], grid);
    }
}

void HandCounter::add(const Move& click) {
    ++(click.action == Action::Dig ? left_ : (click.action == Action::Chord ? chords_ : right_));
}

void HandCounter::add(const PointerSample& sample, Grid grid) {
    ++samples_;
    const Point place = sample.place;
    if (Grid{grid.width * kPointerUnits, grid.height * kPointerUnits}.contains(place)) {
        const Point from = std::exchange(lastOnBoard_, place).value_or(place);
        path_ += std::hypot(place.x - from.x, place.y - from.y);
    }
}

void HandCounter::fillIn(Figures& figures) const {
    constexpr double kPathUnits = 16;
    figures.measures.clicks = left_ + right_ + chords_;
    figures.left = left_;
    figures.right = right_;
    figures.chords = chords_;
    figures.path = std::llround(path_ * kPathUnits / kPointerUnits);
}

GameProgress::GameProgress(const Replay& replay) : time_(replay.time) {
    const Game whole = replay.played();
    const Layout& layout = *whole.layout();
    board_ = figuresOf(layout);
    SolvedCounter solved(layout);
    std::vector<bool> wasFlagged(layout.grid().tileCount());
    Game game(replay.layout, replay.flooding);
    auto sample = replay.trail.begin();
    Moment now;
    for (const Move& click : replay.clicks) {
        for (; sample != replay.trail.end() && sample->time <= click.time; ++sample) {
            now.hand.add(*sample, layout.grid());
        }
        now.hand.add(click);
        firstDig_ = game.phase() == Phase::Ready ? now.moves : firstDig_;
        const Change change = game.apply(click);
        for (const int tile : change.opened) {
            now.solved += solved.open(tile);
        }
        const int tile = layout.grid().indexOf(click.tile);
        if (change.marked && click.action == Action::Flag && layout.hasMine(tile) &&
            !wasFlagged[tile]) {
            wasFlagged[tile] = true;
            ++now.effectiveClicks;
        }
        now.effectiveClicks += change.opened.empty() ? 0 : 1;
        now.time = click.time;
        now.moves = game.moves().size();
        now.opened = game.openedCount();
        moments_.push_back(now);
    }
    if (game.phase() == Phase::Lost) {
        losingMove_ = now.moves - 1;
    }
}

void GameProgress::addLuckOf(const ReviewedMove& move) {
    if (move.mineChance > 0 && move.move != firstDig_ && move.move != losingMove_) {
        luck_.emplace_back(move.move, (luck_.empty() ? 0 : luck_.back().second) +
                                          luckOfSurviving(move.mineChance));
    }
}

Figures GameProgress::at(Milliseconds time, std::size_t mostMoves) const {
    const Moment& moment =
        *(std::partition_point(
              moments_.begin() + 1, moments_.end(),
              [&](const Moment& each) { return each.time <= time && each.moves <= mostMoves; }) -
          1);
    Figures figures = board_;
    moment.hand.fillIn(figures);
    figures.measures.time = std::max<Milliseconds>(0, time);
    figures.measures.solved = moment.solved;
    figures.effectiveClicks = moment.effectiveClicks;
    const auto later = std::ranges::partition_point(
        luck_, [&](const auto& each) { return each.first < moment.moves; });
    if (later != luck_.begin()) {
        figures.luck = (later - 1)->second;
    }
    return figures;
}

int GameProgress::openedAt(Milliseconds time) const {
    return (std::ranges::upper_bound(moments_.begin() + 1, moments_.end(), time, {},
                                     &Moment::time) -
            1)
        ->opened;
}

std::optional<Milliseconds> GameProgress::timeToOpen(int tiles) const {
    const auto found = std::ranges::lower_bound(moments_, tiles, {}, &Moment::opened);
    return found == moments_.end() ? std::nullopt : std::optional(found->time);
}

} // namespace surefoot::mines

#include "mines/view/board_effects.h"

#include <algorithm>
#include <cmath>

namespace surefoot::mines {
namespace {

constexpr Milliseconds kLiftDuration = 130;
constexpr Milliseconds kPopDuration = 190;
constexpr Milliseconds kGrowDuration = 420;
/// The longest that a flood takes to show, however large, so that it never holds a player up.
constexpr double kLongestRipple = 260;
constexpr double kLongestEnding = 1500;
constexpr int kMostBurstsInMove = 48;
constexpr double kGravity = 26;

double distance(Point a, Point b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

/// The step between the tiles that get particles, which keeps their number down.
std::size_t burstStride(std::size_t tiles) {
    return tiles / kMostBurstsInMove + 1;
}

} // namespace

QPointF BoardEffects::shownMiddleOf(Point tile) const {
    return sprites_.geometry().toShown().map(sprites_.geometry().sceneCentreOf(tile));
}

void BoardEffects::launchFireworks(const QRect& inView) {
    if (effects_.isEnabled()) {
        effects_.advance();
        fireworks_ = {sprites_.geometry().toShown().mapRect(QRectF(inView)), effects_.frameTime()};
        effects_.runFor(Fireworks::kDuration);
    }
}

QRectF BoardEffects::takeFireworksArea() {
    const QRectF area = fireworks_.bounds();
    if (effects_.frameTime() >= fireworks_.start + Fireworks::kDuration) {
        fireworks_ = {};
    }
    return area;
}

void BoardEffects::clear() {
    fireworks_ = {};
    animations_.clear();
    effects_.clear();
}

void BoardEffects::show(const Change& change, const QRect& inView) {
    if (!effects_.isEnabled()) {
        return;
    }
    effects_.advance();
    if (change.marked) {
        animate(change.move.tile, 0, kPopDuration);
        return;
    }
    ripple(change, inView);
    if (change.flooded) {
        effects_.shake(kFloodShake);
    }
    if (game_.phase() == Phase::Lost) {
        explode(change, inView);
    } else if (game_.phase() == Phase::Won) {
        celebrate(change, inView);
    }
}

double BoardEffects::progressOfAnimation(int tile) const {
    const auto animation = animations_.find(tile);
    if (animation == animations_.end()) {
        return 1;
    }
    return std::min(1.0,
                    double(effects_.frameTime() - animation->start) / double(animation->duration));
}

QRect BoardEffects::takeChangedTiles() {
    QRect changed;
    for (auto animation = animations_.begin(); animation != animations_.end();) {
        const Milliseconds age = effects_.frameTime() - animation->start;
        if (age >= 0) {
            const Point tile = game_.grid().pointOf(animation.key());
            changed |= QRect(tile.x, tile.y, 1, 1);
        }
        animation =
            age >= animation->duration ? animations_.erase(animation) : std::next(animation);
    }
    return changed;
}

void BoardEffects::animate(Point tile, Milliseconds delay, Milliseconds duration) {
    // Starts one frame in, so that the very first frame answers the click.
    animations_[game_.grid().indexOf(tile)] = {effects_.frameTime() + delay - 16, duration};
    effects_.runFor(delay + duration);
}

void BoardEffects::ripple(const Change& change, const QRect& inView) {
    std::vector<Point> tiles;
    double farthest = 1;
    for (const int index : change.opened) {
        if (const Point tile = game_.grid().pointOf(index); inView.contains(tile.x, tile.y)) {
            tiles.push_back(tile);
            farthest = std::max(farthest, distance(tile, change.move.tile));
        }
    }
    const double pace = change.flooded ? std::min(24.0, kLongestRipple / farthest) : 0;
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        const Point tile = tiles[index];
        const Milliseconds delay = std::llround(distance(tile, change.move.tile) * pace);
        animate(tile, delay, kLiftDuration);
        if (index % burstStride(tiles.size()) == 0) {
            effects_.burst({.centre = shownMiddleOf(tile),
                            .colours = sprites_.theme().turf,
                            .count = tile == change.move.tile ? 7 : 2,
                            .speed = 4.2,
                            .size = 0.24,
                            .gravity = kGravity,
                            .lifetime = 520,
                            .delay = delay});
        }
    }
}

std::vector<Point> BoardEffects::minesByDistance(Point from, const QRect& inView) const {
    std::vector<Point> mines;
    for (int y = inView.top(); y <= inView.bottom(); ++y) {
        for (int x = inView.left(); x <= inView.right(); ++x) {
            if (game_.layout()->hasMine(game_.grid().indexOf({x, y}))) {
                mines.push_back({x, y});
            }
        }
    }
    std::stable_sort(mines.begin(), mines.end(),
                     [from](Point a, Point b) { return distance(a, from) < distance(b, from); });
    return mines;
}

void BoardEffects::explode(const Change& change, const QRect& inView) {
    const Point hit = game_.grid().pointOf(change.exploded.front());
    effects_.shake(kExplosionShake);
    const std::vector<Point> mines = minesByDistance(hit, inView);
    const double pace = std::min(110.0, kLongestEnding / double(mines.size() + 1));
    for (std::size_t order = 0; order < mines.size(); ++order) {
        const Point tile = mines[order];
        const int index = game_.grid().indexOf(tile);
        if (game_.position().isFlagged(index)) {
            continue;
        }
        const bool wasHit = game_.hasExploded(index);
        const Milliseconds delay = wasHit ? 0 : 200 + std::llround(double(order) * pace);
        animate(tile, delay, kPopDuration);
        if (wasHit || order % burstStride(mines.size()) == 0) {
            effects_.burst(
                {.centre = shownMiddleOf(tile),
                 .colours = wasHit ? sprites_.theme().confetti : QList{sprites_.blastColour(tile)},
                 .count = wasHit ? 44 : 7,
                 .speed = wasHit ? 9.0 : 4.5,
                 .size = 0.24,
                 .gravity = kGravity / 2,
                 .lifetime = wasHit ? 1100 : 750,
                 .delay = delay});
        }
    }
}

void BoardEffects::celebrate(const Change& change, const QRect& inView) {
    const std::vector<Point> mines = minesByDistance(change.move.tile, inView);
    const double pace = std::min(70.0, kLongestEnding / 2 / double(mines.size() + 1));
    for (std::size_t order = 0; order < mines.size(); ++order) {
        animate(mines[order], 120 + std::llround(double(order) * pace), kGrowDuration);
    }
    if (inView.isEmpty()) {
        return;
    }
    const double scale = std::max(inView.width(), inView.height());
    const QRectF area = sprites_.geometry().toShown().mapRect(QRectF(inView));
    Milliseconds delay = 0;
    for (const double across : {0.5, 0.2, 0.8, 0.35, 0.65}) {
        effects_.burst(
            {.centre = QPointF(area.x() + area.width() * across, area.y() + area.height() * 0.45),
             .colours = sprites_.theme().confetti,
             .count = 36,
             .speed = scale * 0.42,
             .size = scale * 0.016,
             .gravity = scale * 0.75,
             .lifetime = 1700,
             .delay = delay});
        delay += 170;
    }
}

} // namespace surefoot::mines

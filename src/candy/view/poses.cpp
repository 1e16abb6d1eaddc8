#include "candy/view/poses.h"

#include <QEasingCurve>

#include <cmath>
#include <numbers>

namespace surefoot::candy {
namespace {

/// The share of a fall that goes to the longest drop. The rest is for its bounce.
constexpr double kDroppingShare = 0.75;

int longestDrop(const Event& event) {
    return std::max(1, *std::max_element(event.drops.begin(), event.drops.end()));
}

double eased(QEasingCurve::Type type, double progress) {
    return QEasingCurve(type).valueForProgress(progress);
}

/// How far an item is above its place. All fall alike, so none overtakes, and each hops once.
double heightInFall(int drop, int longest, double progress) {
    const double time = progress / kDroppingShare;
    const double landing = std::sqrt(static_cast<double>(drop) / longest);
    if (time < landing || drop == 0) {
        return std::max(0.0, drop - longest * time * time);
    }
    const double hop = std::min(1.0, (time - landing) / (1 / kDroppingShare - 1));
    return 0.08 * std::sin(hop * std::numbers::pi);
}

/// Shrinks the old item away, and pops the new one up.
void changeOver(Pose& pose, Item before, double progress) {
    constexpr double kSwitch = 0.35;
    pose.item = progress < kSwitch ? before : pose.item;
    pose.scale = progress < kSwitch ? 1 - 0.8 * progress / kSwitch
                                    : 0.2 + 0.8 * eased(QEasingCurve::OutBack,
                                                        (progress - kSwitch) / (1 - kSwitch));
}

} // namespace

QPointF centreOf(int tile) {
    const Point place = kTrayGrid.pointOf(tile);
    return {place.x + 0.5, place.y + 0.5};
}

Milliseconds durationOf(const Event& event) {
    switch (event.kind) {
    case Event::Kind::Swapped:
        return 120;
    case Event::Kind::SlidBack:
        return 260;
    case Event::Kind::Turned:
    case Event::Kind::Undone:
        return 190;
    case Event::Kind::Crushed:
        return 130;
    case Event::Kind::Reshuffled:
        return 600;
    case Event::Kind::Fell:
        break;
    }
    return 110 + std::llround(105 * std::sqrt(longestDrop(event)));
}

QList<Pose> posesOf(const Tray& tray) {
    QList<Pose> poses;
    for (int tile = 0; tile < kTileCount; ++tile) {
        poses.append({tray[tile], centreOf(tile)});
    }
    return poses;
}

QList<Pose> posesOf(const Event& event, double progress) {
    using Kind = Event::Kind;
    const bool showsBefore = event.kind == Kind::Swapped || event.kind == Kind::Crushed;
    QList<Pose> poses = posesOf(showsBefore ? event.before : event.after);
    if (event.kind == Kind::Swapped || event.kind == Kind::SlidBack) {
        const double along = event.kind == Kind::Swapped
                                 ? eased(QEasingCurve::InOutQuad, progress)
                                 : 0.7 * std::sin(progress * std::numbers::pi);
        const QPointF way = (centreOf(event.tiles[1]) - centreOf(event.tiles[0])) * along;
        poses[event.tiles[1]].centre -= way;
        Pose lifted = poses.takeAt(event.tiles[0]);
        lifted.centre += way;
        lifted.scale += 0.15 * std::sin(progress * std::numbers::pi);
        return poses << lifted;
    }
    for (int tile = 0; tile < kTileCount; ++tile) {
        if (event.kind == Kind::Fell) {
            poses[tile].centre.ry() -=
                heightInFall(event.drops[tile], longestDrop(event), progress);
        } else if (event.kind == Kind::Crushed && event.after[tile] != event.before[tile]) {
            poses[tile].scale = 1 - progress * progress;
        } else if (event.kind == Kind::Reshuffled || event.after[tile] != event.before[tile]) {
            changeOver(poses[tile], event.before[tile], progress);
        }
    }
    return poses;
}

} // namespace surefoot::candy

#include "mines/view/board_sounds.h"

#include <algorithm>

namespace surefoot::mines {
namespace {

QString digCue(const Change& change, const Position& position) {
    if (!change.exploded.empty()) {
        return "explosion";
    }
    if (change.flooded) {
        return "flood";
    }
    int highest = 1;
    for (const int tile : change.opened) {
        highest = std::max(highest, position.number(tile));
    }
    return "dig-" + QString::number(highest);
}

} // namespace

void connectSounds(const MinesModel& model, SoundPlayer& player) {
    QObject::connect(&model, &MinesModel::gameReset, &player, [&] {
        player.stopAll();
        if (model.game().moves().empty()) {
            player.play("new-game");
        }
    });
    QObject::connect(&model, &MinesModel::tilesRevealed, &player, [&](const Change& change) {
        player.play(digCue(change, model.game().position()));
    });
    QObject::connect(&model, &MinesModel::tileFlagged, &player, [&player](const Change& change) {
        player.play(change.move.action == Action::Flag ? "flag" : "unflag");
    });
    QObject::connect(&model, &MinesModel::gameEnded, &player,
                     [&player](bool won) { player.play(won ? "win" : "lose"); });
}

} // namespace surefoot::mines

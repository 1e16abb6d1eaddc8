#include "mines/view/board_reader.h"

namespace surefoot::mines {

BoardReader::BoardReader(const MinesModel& model, BoardView& view, const BoardScene& scene,
                         const BoardInput& input)
    : GridReader(view,
                 {[&model] { return model.game().grid(); }, [&input] { return input.cursor(); },
                  [&scene](Point tile) { return stateOf(scene, tile); },
                  [&view](Point tile) {
                      return view.viewportTransform().mapRect(QRectF(tile.x, tile.y, 1, 1));
                  }}) {
    for (const auto signal : {&MinesModel::gameReset, &MinesModel::gameJumped}) {
        connect(&model, signal, this, &GridReader::refresh);
    }
    connect(&model, &MinesModel::tileFlagged, this, &GridReader::refresh);
    connect(&model.clock(), &GameClock::pausedChanged, this, &GridReader::refresh);
    connect(&model, &MinesModel::tilesRevealed, this, [this](const Change& change) {
        const auto opened = static_cast<int>(change.opened.size());
        const bool beyondTheCursor = opened > 1 || change.move.action == Action::Chord;
        beyondTheCursor ? announce(tr("%Ln tile(s) opened.", nullptr, opened)) : refresh();
    });
    connect(&input, &BoardInput::cursorMoved, this, &GridReader::refresh);
    connect(&input, &BoardInput::neighboursWanted, this, [this] { readNeighbours(true); });
}

QString BoardReader::stateOf(const BoardScene& scene, Point tile) {
    const MinesModel& model = scene.model();
    if (model.clock().isPaused()) {
        return tr("paused");
    }
    const int index = model.game().grid().indexOf(tile);
    const TileLook look = lookOf(model.game(), index);
    // In the order of Figure.
    const QString names[] = {look.ground == Ground::Open ? tr("empty") : tr("covered"),
                             QLocale().toString(look.number),
                             tr("flag"),
                             tr("question mark"),
                             tr("start here"),
                             tr("mine"),
                             tr("wrong flag"),
                             tr("mine")};
    const QString& name = names[static_cast<int>(look.figure)];
    const std::shared_ptr<const Odds>& odds = scene.annotations().odds;
    if (!odds || look.ground == Ground::Open || odds->tiles[index].fact == Fact::Open) {
        return name;
    }
    const Verdict verdict = odds->tiles[index];
    const QString chance = verdict.fact == Fact::Unknown
                               ? chipText(verdict.mineChance, odds->exact)
                               : QString::number(verdict.mineChance * 100);
    return tr("%1, %2% chance of a mine").arg(name, chance);
}

} // namespace surefoot::mines

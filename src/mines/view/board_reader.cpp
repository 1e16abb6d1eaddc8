#include "mines/view/board_reader.h"

namespace surefoot::mines {

BoardReader::BoardReader(const MinesModel& model, BoardView& view, const BoardScene& scene,
                         const BoardInput& input)
    : GridReader(view,
                 {[&] { return scene.geometry().shownGridOf(model.game().grid()); },
                  [&] { return scene.geometry().shownPlaceOf(input.cursor()); },
                  [&](Point place) { return stateOf(scene, scene.geometry().tileShownAt(place)); },
                  [&](Point place) {
                      const Point tile = scene.geometry().tileShownAt(place);
                      return view.viewportTransform().mapRect(QRectF(
                          scene.geometry().sceneCentreOf(tile) - QPointF(0.5, 0.5), QSizeF(1, 1)));
                  }}) {
    connect(&view, &BoardView::turnedChanged, this, &GridReader::refresh);
    connect(&view, &BoardView::torusScrolled, this, &GridReader::refresh);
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
    connect(&input, &BoardInput::neighboursWanted, this, [this, &scene, &input] {
        const bool isPlain =
            scene.model().game().grid().isSquare() && scene.tilePainter().decor.isEmpty();
        isPlain ? readNeighbours(true) : announce(neighboursOf(scene, input.cursor()));
    });
    connect(&input, &BoardInput::neighboursFlagged, this,
            [this](int count) { announce(tr("Flags set: %L1.").arg(count)); });
}

QString BoardReader::neighboursOf(const BoardScene& scene, Point tile) {
    const Position& position = scene.model().game().position();
    const Decor& decor = scene.tilePainter().decor;
    QStringList parts;
    ProvedTiles(position, {}, {}, decor.totals)
        .forEachTileOf(position.grid().indexOf(tile), [&](int index) {
            if (const Point other = position.grid().pointOf(index); decor.isTile(index)) {
                parts << placeOf(scene.geometry().shownPlaceOf(other)) + ": " +
                             stateOf(scene, other);
            }
        });
    return parts.join("; ");
}

QString BoardReader::nameOfLook(TileLook look) {
    switch (look.figure) {
    case TileFigure::Number:
        return QLocale().toString(look.number);
    case TileFigure::Flag:
        return tr("flag");
    case TileFigure::Question:
        return tr("question mark");
    case TileFigure::Start:
        return tr("start here");
    case TileFigure::Mine:
    case TileFigure::Flower:
        return tr("mine");
    case TileFigure::WrongFlag:
        return tr("wrong flag");
    case TileFigure::None:
        break;
    }
    return look.ground == Ground::Open ? tr("empty") : tr("covered");
}

QString BoardReader::stateOf(const BoardScene& scene, Point tile) {
    const MinesModel& model = scene.model();
    if (model.clock().isPaused()) {
        return tr("paused");
    }
    const int index = model.game().grid().indexOf(tile);
    const TileLook look = lookOf(model.game(), index);
    QString name = nameOfLook(look);
    if (const Decor& decor = scene.tilePainter().decor; !decor.isEmpty()) {
        const Decor::Tile& own = decor.tiles[index];
        QStringList parts{decor.isTile(index) && !own.isMute ? name : QString(), own.spoken};
        parts.removeAll(QString());
        name = parts.join(", ");
    }
    if (scene.tilePainter().shownStateOf(index) == NumberState::TooManyFlags) {
        return tr("%1, too many flags").arg(name);
    }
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

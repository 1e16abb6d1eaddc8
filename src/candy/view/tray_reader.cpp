#include "candy/view/tray_reader.h"

namespace surefoot::candy {

TrayReader::TrayReader(arcade::StageView& view, arcade::Session& session, const CandyInput& input)
    : GridReader(view,
                 {[] { return kTrayGrid; }, [&input] { return kTrayGrid.pointOf(input.cursor()); },
                  [&session, &input](Point tile) {
                      return stateOf(session, input, kTrayGrid.indexOf(tile));
                  },
                  [&view](Point tile) {
                      return QRectF(view.placeOf(QPointF(tile.x, tile.y)),
                                    view.placeOf(QPointF(tile.x + 1, tile.y + 1)));
                  }}),
      session_(session) {
    connect(&session.clock(), &GameClock::pausedChanged, this, &GridReader::refresh);
}

QString TrayReader::stateOf(arcade::Session& session, const CandyInput& input, int tile) {
    const Tray& tray = session.game<Game>().tray();
    if (session.clock().isPaused()) {
        return tr("paused");
    }
    if (tray[tile] == kCandy) {
        const auto count = static_cast<int>(groupAt(tray, tile).size());
        return tr("candy, %L1 joined, worth %L2").arg(count).arg(pointsForCrushing(count));
    }
    const QString fruits[] = {tr("strawberry"), tr("orange"),      tr("banana"),
                              tr("pear"),       tr("blueberries"), tr("grapes")};
    return input.picked() == tile ? tr("%1, picked").arg(fruits[tray[tile]]) : fruits[tray[tile]];
}

void TrayReader::tell(const std::vector<Event>& events) {
    for (const Event& event : events) {
        const auto count = static_cast<int>(event.tiles.size());
        if (event.kind == Event::Kind::SlidBack) {
            announce(tr("No group. They slid back."));
        } else if (event.kind == Event::Kind::Turned) {
            announce(tr("New candy: %L1.").arg(count));
        } else if (event.kind == Event::Kind::Crushed) {
            announce(tr("Crushed: %L1. Points: %L2.").arg(count).arg(pointsForCrushing(count)));
        } else if (event.kind == Event::Kind::Reshuffled) {
            announce(tr("No swaps left: reshuffled"));
        }
    }
}

void TrayReader::tellHint(const std::vector<int>& tiles) {
    const QString first = placeOf(kTrayGrid.pointOf(tiles.front()));
    announce(session_.game<Game>().tray()[tiles.front()] == kCandy
                 ? tr("Crush the candy at %1.").arg(first)
                 : tr("Swap %1 with %2.").arg(first, placeOf(kTrayGrid.pointOf(tiles.back()))));
}

} // namespace surefoot::candy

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
    const Item item = tray[tile];
    if (item < 0) {
        return item == kCrate ? tr("crate") : tr("no tile");
    }
    const QString fruit = nameOfFruit(fruitOf(item));
    if (isFruit(item)) {
        return input.picked() == tile ? tr("%1, picked").arg(fruit) : fruit;
    }
    const QMap<Special, QString> specials{{Special::Striped, tr("striped")},
                                          {Special::Starred, tr("starred")},
                                          {Special::Rainbow, tr("rainbow")}};
    QStringList parts{tr("candy, %L1 joined, worth %L2")
                          .arg(groupAt(tray, tile).size())
                          .arg(crushAt(tray, tile).points()),
                      specials.value(specialOf(item)), fruit};
    parts.removeAll(QString());
    return parts.join(", ");
}

QString TrayReader::nameOfFruit(Item fruit) {
    return QStringList{tr("strawberry"), tr("orange"),      tr("banana"),
                       tr("pear"),       tr("blueberries"), tr("grapes")}[fruit];
}

void TrayReader::tell(const std::vector<Event>& events) {
    for (const Event& event : events) {
        const auto count = static_cast<int>(event.tiles.size());
        if (event.kind == Event::Kind::SlidBack) {
            announce(tr("No group. They slid back."));
        } else if (event.kind == Event::Kind::Turned) {
            announce(tr("New candy: %L1.").arg(count));
        } else if (event.kind == Event::Kind::Crushed) {
            announce(tr("Crushed: %L1. Points: %L2.").arg(count).arg(event.points));
        } else if (event.kind == Event::Kind::Reshuffled) {
            announce(tr("No swaps left: reshuffled"));
        }
    }
}

QString TrayReader::placeOfMove(Input move) {
    const auto placeOfTile = [](int tile) { return placeOf(kTrayGrid.pointOf(tile)); };
    const std::optional<Swap> swap = swapOf(move);
    return swap ? tr("Swap %1 with %2.").arg(placeOfTile(swap->from), placeOfTile(swap->to))
                : tr("Crush the candy at %1.").arg(placeOfTile(move.value));
}

void TrayReader::tellChute(int tile) {
    if (const std::optional<Chutes>& chutes = session_.game<Game>().chutes()) {
        QStringList fruits;
        for (int place = 0; place < kShownFruits; ++place) {
            fruits << nameOfFruit(chutes->waiting(kTrayGrid.pointOf(tile).x, place));
        }
        announce(tr("Next to fall in this column: %1.").arg(fruits.join(", ")));
    }
}

} // namespace surefoot::candy

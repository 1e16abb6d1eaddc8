#pragma once

#include "mines/formats/challenge.h"
#include "mines/model/deal.h"
#include "page/game_page.h"

namespace surefoot::mines {

/// The speed players' dialogs. Each opens over the page's window, and tells the page what was
/// chosen.
class SpeedDialogs {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::SpeedDialogs)

public:
    static void chooseCounters(Page& page);
    static void chooseOwnNames(Page& page, records::AsyncHistory& history);
    /// For boards of the size that the settings deal.
    static void chooseBbbvRange(GamePage& page);
    /// Of a won game. Without a `player` it is the player's own, whose name the settings keep.
    static void challenge(Page& page, const SavedGame& game, const std::optional<QString>& player);

private:
    static void saveChallenge(QWidget& window, const Challenge& challenge);
};

} // namespace surefoot::mines

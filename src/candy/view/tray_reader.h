#pragma once

#include "access/grid_reader.h"
#include "arcade/view/stage_view.h"
#include "candy/view/candy_input.h"

namespace surefoot::candy {

/// Names the fruit to screen readers, and announces what a move did.
class TrayReader : public GridReader {
    Q_OBJECT

public:
    TrayReader(arcade::StageView& view, arcade::Session& session, const CandyInput& input);

    static QString nameOfFruit(Item fruit);

    void tell(const std::vector<Event>& events);
    /// Where a swap or a crush is made.
    static QString placeOfMove(Input move);
    /// Announces the fruit that waits above a tile.
    void tellChute(int tile);

private:
    static QString stateOf(arcade::Session& session, const CandyInput& input, int tile);

    arcade::Session& session_;
};

} // namespace surefoot::candy

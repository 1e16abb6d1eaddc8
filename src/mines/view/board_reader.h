#pragma once

#include "access/grid_reader.h"
#include "mines/view/board_input.h"

namespace surefoot::mines {

/// Names the tiles to screen readers, and announces what a move opened. Its table has the rows and
/// columns that are on the screen.
class BoardReader : public GridReader {
    Q_OBJECT

public:
    BoardReader(const MinesModel& model, BoardView& view, const BoardScene& scene,
                const BoardInput& input);

private:
    /// By their rows and columns.
    static QString neighboursOf(const BoardScene& scene, Point tile);
    static QString nameOfLook(TileLook look);
    static QString stateOf(const BoardScene& scene, Point tile);
};

} // namespace surefoot::mines

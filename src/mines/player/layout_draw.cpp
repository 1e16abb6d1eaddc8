#include "mines/player/layout_draw.h"

namespace surefoot::mines {

Layout drawLayout(const Knowledge& knowledge, const FrontierCounter& frontier, Random& random) {
    Layout layout(knowledge.grid());
    for (Cell cell = 0; cell < knowledge.cellCount(); ++cell) {
        if (knowledge.fact(cell) == Fact::Mine) {
            layout.setMine(knowledge.tileOf(cell), true);
        }
    }
    for (const Cell mine : frontier.drawMines(knowledge, random)) {
        layout.setMine(knowledge.tileOf(mine), true);
    }
    return layout;
}

} // namespace surefoot::mines

#include "mines/formats/layout_text.h"

#include "mines/formats/size_text.h"

namespace surefoot::mines {
namespace {

class LayoutText {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::LayoutText)
};

} // namespace

Layout layoutOf(const BoardText& board, const LineReader& lines) {
    const Grid grid = board.size.grid;
    Layout layout(grid);
    layout.setStart(board.start);
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        layout.setMine(tile, board.symbols[tile] == '*');
    }
    if (const std::optional<QString> fault = faultOf(layout, board.size.mines)) {
        throw lines.errorAt(board.headerLine, *fault);
    }
    return layout;
}

std::optional<QString> faultOf(const Layout& layout, int mines) {
    if (layout.mineCount() != mines) {
        return LayoutText::tr("The rows hold %n mine(s), but the header gives %1.", nullptr,
                              layout.mineCount())
            .arg(mines);
    }
    if (layout.mineCount() == layout.grid().tileCount()) {
        return LayoutText::tr("Every tile is a mine, so there is nothing to dig.");
    }
    if (layout.start() && layout.hasMine(layout.grid().indexOf(*layout.start()))) {
        return LayoutText::tr("The start %1 is a mine.").arg(pointText(*layout.start()));
    }
    return std::nullopt;
}

QStringList layoutRows(const Layout& layout) {
    const Grid grid = layout.grid();
    QStringList rows;
    for (int y = 0; y < grid.height; ++y) {
        QString& row = rows.emplace_back(grid.width, '.');
        for (int x = 0; x < grid.width; ++x) {
            if (layout.hasMine(grid.indexOf({x, y}))) {
                row[x] = '*';
            }
        }
    }
    return rows;
}

QString layoutText(const Layout& layout) {
    const QString start = layout.start() ? " start " + pointText(*layout.start()) : QString();
    return sizeText(layout.size()) + start + '\n' + layoutRows(layout).join('\n') + '\n';
}

} // namespace surefoot::mines

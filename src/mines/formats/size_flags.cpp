#include "mines/formats/size_flags.h"

#include "mines/formats/size_text.h"
#include "mines/rules/keys.h"

namespace surefoot::mines {
namespace {

class SizeFlags {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::SizeFlags)
};

} // namespace

std::optional<BoardSize> sizeOption(const Options& options, std::optional<GridKind> kind) {
    if (!options.has("size")) {
        return std::nullopt;
    }
    if (std::optional<BoardSize> size = parseSize(options.text("size"))) {
        size->grid.kind = kind.value_or(size->grid.kind);
        requireWideEnough(size->grid);
        return size;
    }
    throw UsageError(SizeFlags::tr("--size takes WIDTHxHEIGHT/MINES, such as 30x16/99, not “%1”.")
                         .arg(options.text("size")));
}

std::optional<Point> startOption(const Options& options, Grid grid) {
    if (!options.has("start")) {
        return std::nullopt;
    }
    if (const std::optional<Point> start = parsePoint(options.text("start"))) {
        requireOnBoard(*start, grid);
        return start;
    }
    throw UsageError(
        SizeFlags::tr("--start takes X,Y, such as 0,0, not “%1”.").arg(options.text("start")));
}

void declareGrid(Options& options) {
    options.add("grid", SizeFlags::tr("The grid: %1.").arg(Options::listOf(kGridKeys).join(", ")),
                "GRID");
}

std::optional<GridKind> gridOption(const Options& options) {
    return options.choice("grid", kGridKeys);
}

void declareMines(Options& options) {
    options.add("mines", SizeFlags::tr("The count of mines, for a position that does not give it."),
                "N");
}

std::optional<int> minesOption(const Options& options) {
    const auto mines = options.number("mines", 0, kMaxSide * kMaxSide);
    return mines ? std::optional(static_cast<int>(*mines)) : std::nullopt;
}

} // namespace surefoot::mines

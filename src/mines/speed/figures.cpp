#include "mines/speed/figures.h"

#include "mines/speed/board_parts.h"
#include "mines/speed/zini.h"

#include <cmath>

namespace surefoot::mines {
namespace {

using Value = std::optional<double>;

Value quotientOf(Value part, Value whole, double scale = 1) {
    return part && whole > 0 ? Value(scale * *part / *whole) : std::nullopt;
}

/// Only the three levels of the world ranking have one.
Value stnbConstantOf(BoardSize size) {
    const BoardSize wide{
        {std::max(size.grid.width, size.grid.height), std::min(size.grid.width, size.grid.height)},
        size.mines};
    for (const auto& [level, constant] : {std::pair<BoardSize, double>{{{8, 8}, 10}, 36},
                                          {{{16, 16}, 40}, 162},
                                          {{{30, 16}, 99}, 435}}) {
        if (wide == level) {
            return constant;
        }
    }
    return std::nullopt;
}

} // namespace

bool givesNothingAway(Figure figure) {
    using enum Figure;
    return figure == Time || figure == Clicks || figure == Left || figure == Right ||
           figure == Chords || figure == ClicksPerSecond || figure == Path;
}

std::optional<double> Figures::operator[](Figure figure) const {
    const double seconds = static_cast<double>(measures.time) / 1000;
    const auto bbbv = static_cast<double>(measures.bbbv);
    const auto solved = static_cast<double>(measures.solved);
    switch (figure) {
    case Figure::Time:
        return seconds;
    case Figure::Bbbv:
        return bbbv;
    case Figure::BbbvPerSecond:
        return measures.bbbvPerSecond();
    case Figure::Clicks:
        return measures.clicks;
    case Figure::Efficiency:
        return measures.efficiency();
    case Figure::Pace:
        return quotientOf(measures.estimatedTime(), 1000);
    case Figure::FewestClicks:
        return fewestClicks;
    case Figure::Zini:
        return zini;
    case Figure::HumanZini:
        return humanZini;
    case Figure::Openings:
        return openings;
    case Figure::Islands:
        return islands;
    case Figure::Left:
        return left;
    case Figure::Right:
        return right;
    case Figure::Chords:
        return chords;
    case Figure::ClicksPerSecond:
        return quotientOf(measures.clicks, seconds);
    case Figure::Path:
        return path;
    case Figure::EffectiveClicks:
        return effectiveClicks;
    case Figure::Correctness:
        return quotientOf(effectiveClicks, measures.clicks, 100);
    case Figure::Throughput:
        return quotientOf(solved, effectiveClicks, 100);
    case Figure::Rqp:
        return quotientOf(seconds * seconds, solved);
    case Figure::Ios:
        return solved == bbbv && bbbv > 0 ? quotientOf(std::log(bbbv), std::log(seconds))
                                          : std::nullopt;
    case Figure::Qg:
        return quotientOf(std::pow(seconds, 1.7), solved);
    case Figure::Stnb:
        return quotientOf(stnbConstantOf(size), (*this)[Figure::Qg],
                          std::sqrt(solved / std::max(1.0, bbbv)));
    case Figure::Luck:
        break;
    }
    return luck;
}

Figures figuresOf(const Layout& layout) {
    const BoardParts parts(layout);
    Figures figures{.size = layout.size(),
                    .measures = {.bbbv = parts.bbbv()},
                    .openings = parts.openingCount(),
                    .islands = parts.islandCount()};
    if (layout.grid().tileCount() <= kMostTilesForZini) {
        figures.zini = ziniMoves(layout).size();
        figures.humanZini = humanZiniMoves(layout).size();
    }
    return figures;
}

double luckOfSurviving(double mineChance) {
    return mineChance > 0 && mineChance < 1 ? -std::log10(1 - mineChance) : 0;
}

} // namespace surefoot::mines

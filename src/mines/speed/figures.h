#pragma once

#include "core/keys.h"
#include "mines/rules/measures.h"

namespace surefoot::mines {

/// What the speed players measure.
enum class Figure {
    Time,
    Bbbv,
    BbbvPerSecond,
    Clicks,
    Efficiency,
    Pace,
    FewestClicks,
    Zini,
    HumanZini,
    Openings,
    Islands,
    Left,
    Right,
    Chords,
    ClicksPerSecond,
    Path,
    EffectiveClicks,
    Correctness,
    Throughput,
    Rqp,
    Ios,
    Qg,
    Stnb,
    Luck,
};

constexpr Keys<Figure, 24> kFigureKeys{{
    {Figure::Time, "time"},
    {Figure::Bbbv, "bbbv"},
    {Figure::BbbvPerSecond, "bbbv_per_second"},
    {Figure::Clicks, "clicks"},
    {Figure::Efficiency, "efficiency"},
    {Figure::Pace, "pace"},
    {Figure::FewestClicks, "fewest_clicks"},
    {Figure::Zini, "zini"},
    {Figure::HumanZini, "human_zini"},
    {Figure::Openings, "openings"},
    {Figure::Islands, "islands"},
    {Figure::Left, "left"},
    {Figure::Right, "right"},
    {Figure::Chords, "chords"},
    {Figure::ClicksPerSecond, "clicks_per_second"},
    {Figure::Path, "path"},
    {Figure::EffectiveClicks, "effective_clicks"},
    {Figure::Correctness, "correctness"},
    {Figure::Throughput, "throughput"},
    {Figure::Rqp, "rqp"},
    {Figure::Ios, "ios"},
    {Figure::Qg, "qg"},
    {Figure::Stnb, "stnb"},
    {Figure::Luck, "luck"},
}};

/// It follows from the player's hand alone, so it may be shown during play.
bool givesNothingAway(Figure figure);

/// Larger boards get no ZiNi.
constexpr int kMostTilesForZini = 255 * 255;

/// All that the figures of a game follow from. What is not known is empty.
struct Figures {
    using Count = std::optional<std::int64_t>;

    BoardSize size;
    Measures measures;
    Count openings, islands, zini, humanZini;
    /// Only where it is exact.
    Count fewestClicks;
    Count left, right, chords, effectiveClicks;
    /// At 16 units a tile.
    Count path;
    std::optional<double> luck;

    /// Times are in seconds, and shares in percent. Empty also where it would divide by zero.
    std::optional<double> operator[](Figure figure) const;
};

/// Those of the board alone, but for its fewest clicks.
Figures figuresOf(const Layout& layout);

/// What a move adds to the luck, if it had this chance of a mine and hit none.
double luckOfSurviving(double mineChance);

} // namespace surefoot::mines

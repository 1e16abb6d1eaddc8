#include "mines/formats/figure_names.h"

#include <QLocale>

namespace surefoot::mines {

std::pair<QString, QString> FigureNames::wordsOf(Figure figure) {
    switch (figure) {
    case Figure::Time:
        return {tr("Time"), tr("Seconds from the first dig")};
    case Figure::Bbbv:
        return {tr("3BV"), tr("The fewest digs that clear the board without chords")};
    case Figure::BbbvPerSecond:
        return {tr("3BV/s"), tr("The 3BV done, per second")};
    case Figure::Clicks:
        return {tr("Clicks"), tr("Every dig, mark and chord, useful or not")};
    case Figure::Efficiency:
        return {tr("Efficiency"), tr("The 3BV done, per click (IOE)")};
    case Figure::Pace:
        return {tr("On pace for"), tr("The time for the whole board at this speed")};
    case Figure::FewestClicks:
        return {tr("Fewest clicks"), tr("The true minimum, for one who knows the mines")};
    case Figure::Zini:
        return {"ZiNi", tr("A greedy estimate of the fewest clicks")};
    case Figure::HumanZini:
        return {tr("Human ZiNi"), tr("That estimate, with the openings dug first")};
    case Figure::Openings:
        return {tr("Openings"), tr("Groups of empty tiles")};
    case Figure::Islands:
        return {tr("Islands"), tr("Groups of numbers that touch no opening")};
    case Figure::Left:
        return {tr("Left clicks"), tr("Digs, useful or not")};
    case Figure::Right:
        return {tr("Right clicks"), tr("Marks set or lifted, useful or not")};
    case Figure::Chords:
        return {tr("Chords"), tr("Chords, useful or not")};
    case Figure::ClicksPerSecond:
        return {tr("Clicks/s"), tr("Clicks per second")};
    case Figure::Path:
        return {tr("Path"), tr("How far the pointer went, at 16 a tile")};
    case Figure::EffectiveClicks:
        return {tr("Effective clicks"), tr("Clicks that opened a tile, or first flagged a mine")};
    case Figure::Correctness:
        return {tr("Correctness"), tr("The share of the clicks that were effective")};
    case Figure::Throughput:
        return {tr("Throughput"), tr("The 3BV done, per effective click")};
    case Figure::Rqp:
        return {"RQP", "t² ÷ 3BV"};
    case Figure::Ios:
        return {"IOS", "ln 3BV ÷ ln t"};
    case Figure::Qg:
        return {"QG", "t^1.7 ÷ 3BV"};
    case Figure::Stnb:
        return {"STNB", tr("A score of speed that compares the three classic levels")};
    case Figure::Luck:
        break;
    }
    return {tr("Luck"), tr("The risks survived: 1 is one chance in 10, and 2 one in 100")};
}

QString FigureNames::of(Figure figure) {
    return wordsOf(figure).first;
}

QString FigureNames::meaningOf(Figure figure) {
    return wordsOf(figure).second;
}

QString FigureNames::textOf(Figure figure, const Figures& figures) {
    const QLocale locale;
    const std::optional<double> value = figures[figure];
    if (!value) {
        return "–";
    }
    const auto rounded = [&](int decimals) { return locale.toString(*value, 'f', decimals); };
    switch (figure) {
    case Figure::Time:
    case Figure::Pace:
        return tr("%1 s").arg(rounded(3));
    case Figure::Bbbv:
        return figures.measures.solved == figures.measures.bbbv
                   ? rounded(0)
                   : locale.toString(static_cast<qint64>(figures.measures.solved)) + '/' +
                         rounded(0);
    case Figure::Efficiency:
    case Figure::Correctness:
    case Figure::Throughput:
        return tr("%1%").arg(rounded(0));
    case Figure::BbbvPerSecond:
    case Figure::ClicksPerSecond:
    case Figure::Rqp:
    case Figure::Ios:
    case Figure::Qg:
    case Figure::Stnb:
    case Figure::Luck:
        return rounded(2);
    default:
        return rounded(0);
    }
}

} // namespace surefoot::mines

#include "shell/records/statistics_display.h"

#include "page/record_names.h"

#include <QLocale>

#include <cmath>

namespace surefoot {

QList<FigureRow::Figure> StatisticsDisplay::figures() const {
    const QLocale locale;
    const std::vector<qint64>& merits = statistics_.merits;
    const QString none = RecordNames::figure(std::nullopt, 0);
    QList<FigureRow::Figure> figures{{tr("Played"), locale.toString(statistics_.played)}};
    // A game that is played for its score is neither won nor lost.
    if (isTimed()) {
        const double rate = 100.0 * static_cast<double>(statistics_.won) /
                            static_cast<double>(std::max<qint64>(1, statistics_.played));
        // Rounded towards the middle, so that 0 and 100 are exact.
        const double shown = rate > 0 && rate < 100 ? std::clamp(rate, 1.0, 99.0) : rate;
        figures += {{tr("Win rate"), statistics_.played == 0 ? none : RecordNames::percent(shown)},
                    {tr("Streak"), locale.toString(statistics_.streak)},
                    {tr("Longest streak"), locale.toString(statistics_.longestStreak)},
                    //: The most wins within 100 games in a row.
                    {tr("Mastery"), locale.toString(statistics_.mastery)}};
    }

    return figures +=
           {{tr("Best"), merits.empty() ? none : RecordNames::of(measure_, merits.front())},
            {tr("Median"),
             merits.empty() ? none : RecordNames::of(measure_, records::medianOf(merits))},
            {tr("Time played"), timePlayed()}};
}

QString StatisticsDisplay::timePlayed() const {
    const qint64 seconds = secondsRoundedUp(statistics_.timePlayed);
    if (seconds < 120) {
        return tr("%1 s").arg(seconds);
    }
    return seconds < 36'000 ? tr("%L1 min").arg(seconds / 60) : tr("%L1 h").arg(seconds / 3600);
}

Plot::Content StatisticsDisplay::trend() const {
    Plot::Content content{isTimed() ? tr("Times by week, in seconds") : tr("Scores by week"),
                          {{tr("Best")}, {tr("Median")}}};
    for (const records::Statistics::Week& week : statistics_.weeks) {
        const auto day = static_cast<double>(week.monday.toJulianDay());
        content.series[0].points << QPointF(day, RecordNames::valueOf(measure_, week.best));
        content.series[1].points << QPointF(day, RecordNames::valueOf(measure_, week.median));
    }
    content.xUnit = 7;
    content.xLabel = [](double day) {
        return QLocale().toString(QDate::fromJulianDay(std::llround(day)), QLocale::ShortFormat);
    };
    return content;
}

Plot::Content StatisticsDisplay::histogram() const {
    Plot::Content content{isTimed() ? tr("Spread of times, in seconds") : tr("Spread of scores"),
                          {{}}};
    const std::vector<qint64>& merits = statistics_.merits;
    if (merits.empty()) {
        return content;
    }
    // One game left running overnight must not squeeze all the others into one bar.
    const std::size_t shown = merits.size() - merits.size() / 50;
    const double best = RecordNames::valueOf(measure_, merits.front());
    const double worst = RecordNames::valueOf(measure_, merits[shown - 1]);
    const double step = roundStep(std::max({std::abs(worst - best), best / 10, 1.0}), 16);
    // Empty bars to either side, or one game would be a slab that fills the chart.
    const double lowest = std::floor(std::min(best, worst) / step);
    const int spare =
        std::max(0, 4 - qRound(std::floor(std::max(best, worst) / step) - lowest) / 2);
    const double first = std::max(0.0, lowest - spare);
    const auto binOf = [&](double value) { return qRound(std::floor(value / step) - first); };
    QPolygonF& bars = content.series[0].points;
    for (int bin = 0; bin <= binOf(std::max(best, worst)) + spare; ++bin) {
        bars << QPointF((first + bin) * step, 0);
    }
    int beyond = 0;
    for (const qint64 merit : merits) {
        const double value = RecordNames::valueOf(measure_, merit);
        if (value >= bars.first().x() - step && value <= bars.last().x() + step &&
            binOf(value) >= 0 && binOf(value) < bars.size()) {
            ++bars[binOf(value)].ry();
        } else {
            ++beyond;
        }
    }
    if (beyond > 0) {
        content.series[0].name = tr("Off the chart: %L1").arg(beyond);
    }
    content.barWidth = content.xUnit = step;
    content.xLabel = [](double value) { return QLocale().toString(value, 'g', 9); };
    return content;
}

} // namespace surefoot

#include "mines/formats/insight_text.h"

#include "mines/formats/idea_names.h"

#include <QLocale>

namespace surefoot::mines {

QString InsightText::seconds(std::optional<Milliseconds> time) {
    //: Seconds.
    return time ? tr("%L1 s").arg(static_cast<double>(*time) / 1000, 0, 'f',
                                  *time > 0 && *time < 1000 ? 2 : 1)
                : "–";
}

QString InsightText::ratio(std::optional<Milliseconds> time, std::optional<Milliseconds> easy) {
    return time && easy > 0
               ? QString("%L1×").arg(static_cast<double>(*time) / static_cast<double>(*easy), 0,
                                     'f', 1)
               : "–";
}

QString InsightText::trend(std::optional<double> ratio) {
    /// A smaller change is mostly chance.
    constexpr double kLeastChange = 1.2;
    if (!ratio) {
        return "–";
    }
    if (*ratio >= kLeastChange) {
        return tr("Slower");
    }
    return *ratio * kLeastChange <= 1 ? tr("Faster") : tr("Steady");
}

QString InsightText::advice(const Insights& insights) {
    if (!insights.hasEnoughGames()) {
        return tr("There are too few games to judge by: play %Ln more game(s).", nullptr,
                  std::max(1, Insights::kFewestGames - insights.games));
    }
    if (!insights.weakness) {
        return tr(
            "No pattern stands out as slow or unsafe for you, so mixed drills will help most.");
    }
    const Insights::Line& line = insights.weakness->line;
    if (insights.weakness->goesWrong) {
        return tr("Practise “%1”: it went wrong %L2 times out of %L3.")
            .arg(IdeaNames::of(line.idea))
            .arg(line.errors)
            .arg(line.count);
    }
    return tr("Practise “%1”: it takes you %2, where an easy step takes %3.")
        .arg(IdeaNames::of(line.idea), seconds(line.median), seconds(insights.easyTime));
}

} // namespace surefoot::mines

#include "mines/records/mines_achievements.h"

#include "mines/records/entries.h"

namespace surefoot::mines {
namespace {

class MinesAchievements {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::MinesAchievements)

public:
    static QList<records::Achievement> all() {
        return {
            {"first-win", "shovel", tr("Breaking ground"), tr("Clear a board.")},
            {"wins-10", "flag", tr("Regular"), tr("Clear 10 boards."), 10},
            {"wins-100", "trophy", tr("Groundskeeper"), tr("Clear 100 boards."), 100},
            {"bbbv-10000", "shovel", tr("Earthmover"), tr("Dig 10,000 3BV in all."), 10'000},
            {"streak-5", "flame", tr("Sure-footed"), tr("Clear 5 boards in a row."), 5},
            {"intermediate", "medal", tr("Halfway up"), tr("Clear Intermediate.")},
            {"expert", "medal", tr("The summit"), tr("Clear Expert.")},
            {"classic-expert", "dice", tr("Against the odds"), tr("Clear Expert in Classic mode.")},
            {"quick-beginner", "clock", tr("Quick step"),
             tr("Clear Beginner in under 15 seconds.")},
            {"quick-intermediate", "clock", tr("In stride"),
             tr("Clear Intermediate in under 60 seconds.")},
            {"quick-expert", "clock", tr("Full tilt"), tr("Clear Expert in under 150 seconds.")},
            {"pace", "flame", tr("Fast hands"), tr("Clear 30 3BV or more at 2 3BV/s.")},
            {"no-flags", "lens", tr("All in the head"), tr("Clear 30 3BV or more without a flag.")},
            {"efficient", "percent", tr("Not a click wasted"),
             tr("Clear 30 3BV or more at over 100% efficiency.")},
            {"mine-count", "bulb", tr("Bookkeeper"),
             tr("Clear a board that needs the mine count.")},
            {"wide-field", "grid", tr("Wide open"), tr("Clear 500 3BV or more on one board.")},
            {"daily", "calendar", tr("Good morning"), tr("Clear a daily board.")},
            {"daily-7", "calendar", tr("A week on the trail"),
             tr("Clear the daily board 7 days in a row."), 7},
            {"grid-hex", "hexagon", tr("Busy bee"), tr("Clear Intermediate on hexagons.")},
            {"grid-torus", "globe", tr("Round the world"), tr("Clear Intermediate on a torus.")},
            {"grid-knight", "knight", tr("Knighted"),
             tr("Clear Intermediate with knight’s moves.")},
            {"puzzle-first", "puzzle", tr("First piece"), tr("Solve a puzzle.")},
            {"puzzle-chapter", "puzzle", tr("Turning the page"), tr("Solve a whole chapter."), 12},
            {"puzzle-half", "medal", tr("Well read"), tr("Solve 60 puzzles of the campaign."), 60},
            {"puzzle-all", "crown", tr("Cover to cover"), tr("Solve the whole campaign."), 120},
            {"puzzle-clean", "star", tr("Stargazer"), tr("Earn 30 stars in the campaign."), 30},
            {"puzzle-daily", "calendar", tr("Seven mornings"), tr("Solve 7 daily puzzles."), 7},
            {"puzzle-hardest", "bulb", tr("Deep thinker"),
             tr("Solve a fresh puzzle of difficulty 5 with no mistake or hint.")},
            {"one-click", "star", tr("Hole in one"), tr("Clear a board with one dig."), 1, true},
            {"so-close", "burst", tr("So close"), tr("Lose with one safe tile left."), 1, true},
            {"seven", "star", tr("Surrounded"), tr("Uncover a 7 or an 8."), 1, true},
            {"forgiven", "heart", tr("Charmed life"), tr("Be forgiven 3 times in one game."), 1,
             true},
        };
    }
};

} // namespace

QList<records::Achievement> achievements() {
    return MinesAchievements::all();
}

Highlights highlightsOf(const MinesModel& model) {
    const Game& game = model.record();
    Highlights highlights{model.grade()};
    for (int tile = 0; tile < game.grid().tileCount(); ++tile) {
        if (game.position().isOpen(tile)) {
            highlights.highestNumber =
                std::max(highlights.highestNumber, game.position().number(tile));
        }
    }
    for (const Move& move : game.moves()) {
        highlights.forgiven += move.redrawn.empty() ? 0 : 1;
    }
    return highlights;
}

QList<records::ProgressUpdate> progressOf(const records::Entry& entry, Highlights highlights,
                                          int dailyStreak) {
    using Tally = records::ProgressUpdate::Tally;
    QList<records::ProgressUpdate> updates;
    const auto doneIf = [&](const char* key, bool done) {
        if (done) {
            updates.append({key});
        }
    };
    const bool won = entry.outcome == records::Outcome::Won;
    // Any try of the day's board keeps the calendar's streak going.
    doneIf("daily", won && dailyStreak > 0);
    updates.append({"daily-7", dailyStreak, Tally::Best});
    if (entry.standing != records::Standing::FirstTry) {
        return updates;
    }
    for (const char* key : {"first-win", "wins-10", "wins-100"}) {
        doneIf(key, won);
    }
    updates.append({"bbbv-10000", entry.solved});
    updates.append({"streak-5", 1, won ? Tally::Add : Tally::Reset});
    doneIf("one-click", won && entry.bbbv == 1 && entry.mines > 0);
    doneIf("so-close", entry.outcome == records::Outcome::Lost &&
                           entry.opened + entry.mines + 1 == entry.width * entry.height);
    doneIf("seven", highlights.highestNumber >= 7);
    doneIf("forgiven", highlights.forgiven >= 3);
    if (!won || entry.assisted || entry.category.rule.contains(kBbbvPrefix)) {
        return updates;
    }

    const QString& level = entry.category.level;
    const Measures measures = measuresOf(entry);
    const bool substantial = entry.bbbv >= 30;
    doneIf("intermediate", level == "intermediate");
    doneIf("grid-hex", level == "hex:intermediate");
    doneIf("grid-torus", level == "torus:intermediate");
    doneIf("grid-knight", level == "knight:intermediate");
    doneIf("expert", level == "expert");
    doneIf("classic-expert", level == "expert" && entry.category.mode == "classic");
    doneIf("quick-beginner", level.startsWith("beginner") && entry.time < 15'000);
    doneIf("quick-intermediate", level == "intermediate" && entry.time < 60'000);
    doneIf("quick-expert", level == "expert" && entry.time < 150'000);
    doneIf("pace", substantial && measures.bbbvPerSecond() >= 2);
    doneIf("no-flags", substantial && !entry.flagged);
    doneIf("efficient", substantial && measures.efficiency() > 100);
    doneIf("mine-count", highlights.grade == Logic::MineCount);
    doneIf("wide-field", entry.bbbv >= 500);
    return updates;
}

} // namespace surefoot::mines

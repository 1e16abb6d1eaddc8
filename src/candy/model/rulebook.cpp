#include "candy/model/rulebook.h"

#include "records/games.h"
#include "runtime/key_text.h"

#include <numeric>

namespace surefoot::candy {
namespace {

/// The category's rule. Scores under the first rules have none, and are ranked apart.
constexpr auto kSecondRules = "chutes";

class CandyRulebook {
    Q_DECLARE_TR_FUNCTIONS(surefoot::candy::CandyRulebook)

public:
    static std::unique_ptr<Simulation> make(const arcade::Start& start) {
        const bool isKnown =
            isLevel(start)
                ? start.version > 1 && start.level >= 1 && start.level <= kLevelCount
                : start.mode < std::ssize(kModeKeys) && start.level < std::ssize(kDifficultyKeys);
        return isKnown ? std::make_unique<Game>(gameOf(start)) : nullptr;
    }

    static bool isLevel(const arcade::Start& start) {
        return start.mode == static_cast<int>(Mode::Levels);
    }

    static records::Category categoryOf(const arcade::Start& start) {
        return {"candy",
                isLevel(start) ? QString::number(start.level)
                               : keyText(kDifficultyKeys, kDifficultyKeys[start.level].value),
                keyText(kModeKeys, kModeKeys[start.mode].value),
                start.version == 1 ? QString() : kSecondRules};
    }

    static void describe(const Simulation& simulation, records::Entry& entry) {
        const auto& game = static_cast<const Game&>(simulation);
        entry.score = game.tally().score;
        entry.moves = game.tally().swaps;
        entry.solved = game.tally().boxed;
        if (!game.isOver()) {
            return;
        }
        entry.outcome = records::Outcome::Finished;
        if (game.level()) {
            entry.outcome = game.isWon() ? records::Outcome::Won : records::Outcome::Lost;
            entry.merit = game.isWon() ? std::optional(-entry.score) : std::nullopt;
        } else if (game.mode() != Mode::Zen) {
            entry.merit = -entry.score;
        } else if (entry.moves >= kSwapsAGame) {
            entry.merit = -entry.score * 1000 / entry.moves;
        }
    }

    static QList<records::ProgressUpdate> progressOf(const Simulation& simulation) {
        constexpr auto kBest = records::ProgressUpdate::Tally::Best;
        const auto& game = static_cast<const Game&>(simulation);
        const Tally& tally = game.tally();
        return {{"candy-boxed", tally.boxed},
                {"candy-crush-15", tally.largestCrush, kBest},
                {"candy-crush-30", tally.largestCrush, kBest},
                {"candy-timed", game.mode() == Mode::Timed ? tally.score : 0, kBest},
                {"candy-zen", game.mode() == Mode::Zen ? tally.swaps : 0, kBest},
                {"candy-double", tally.doubles},
                {"candy-striped", tally.made[static_cast<int>(Special::Striped)]},
                {"candy-starred", tally.made[static_cast<int>(Special::Starred)]},
                {"candy-rainbow", tally.made[static_cast<int>(Special::Rainbow)]},
                {"candy-specials", tally.mostSpecialsInACrush, kBest},
                {"candy-cascade", tally.largestCascade, kBest},
                {"candy-moves", game.mode() == Mode::Moves ? tally.score : 0, kBest},
                {"candy-crates", tally.crates},
                {"candy-sweep", tally.largestCrush == kTileCount ? 1 : 0},
                {"candy-last-swap", game.isWon() && game.swapsLeft() == 0 ? 1 : 0}};
    }

    static QList<records::ProgressUpdate> progressIn(records::Database& database) {
        constexpr auto kBest = records::ProgressUpdate::Tally::Best;
        const Stars stars = starsIn(database);
        const qint64 won = kLevelCount - std::ranges::count(stars, 0);
        return {{"candy-level", won, kBest},
                {"candy-levels", won, kBest},
                {"candy-stars", std::accumulate(stars.begin(), stars.end(), 0), kBest}};
    }

    static QList<records::Achievement> achievements() {
        return {
            {"candy-boxed", "candy", tr("Confectioner"), tr("Box 2,000 candies in all."), 2000},
            {"candy-crush-15", "burst", tr("Worth the wait"), tr("Crush 15 candies at once."), 15},
            {"candy-crush-30", "trophy", tr("Sugar rush"), tr("Crush 30 candies at once."), 30},
            {"candy-timed", "clock", tr("Rush order"), tr("Score 1,000 in a Timed game."), 1000},
            {"candy-zen", "heart", tr("Unhurried"), tr("Make 100 swaps in one Zen game."), 100},
            {"candy-striped", "rows", tr("Pinstripe"), tr("Make a striped candy.")},
            {"candy-starred", "star", tr("Shooting star"), tr("Make a starred candy.")},
            {"candy-rainbow", "globe", tr("Over the rainbow"), tr("Make a rainbow candy.")},
            {"candy-specials", "burst", tr("Chain reaction"),
             tr("Crush 4 special candies at once."), 4},
            {"candy-cascade", "dice", tr("Windfall"), tr("Make 15 candies with one fall."), 15},
            {"candy-moves", "medal", tr("Master plan"), tr("Score 6,000 in a game of Moves."),
             6000},
            {"candy-crates", "shovel", tr("Unpacked"), tr("Break 100 crates in all."), 100},
            {"candy-level", "flag", tr("Open for business"), tr("Win a level.")},
            {"candy-levels", "trophy", tr("Sold out"), tr("Win every level."), kLevelCount},
            {"candy-stars", "crown", tr("Star baker"), tr("Earn 60 stars in the levels."), 60},
            {"candy-sweep", "grid", tr("Not a crumb"), tr("Crush the whole tray at once."), 1,
             true},
            {"candy-last-swap", "clock", tr("Just in time"), tr("Win a level with its last swap."),
             1, true},
            {"candy-double", "swap", tr("Two for one"), tr("Make two groups with one swap."), 1,
             true},
        };
    }
};

} // namespace

arcade::Rulebook rulebook() {
    return {.tickInterval = 200,
            .make = CandyRulebook::make,
            .categoryOf = CandyRulebook::categoryOf,
            .describe = CandyRulebook::describe,
            .progressOf = CandyRulebook::progressOf,
            .achievements = CandyRulebook::achievements,
            .progressIn = CandyRulebook::progressIn};
}

Game gameOf(const arcade::Start& start) {
    if (CandyRulebook::isLevel(start)) {
        return Game(levelNumbered(start.level));
    }
    return {start.seed, kModeKeys[start.mode].value, kDifficultyKeys[start.level].value,
            std::nullopt, start.version == 1 ? Rules::First : Rules::Second};
}

arcade::Start startOf(const records::Category& category) {
    const Mode mode = valueOf(kModeKeys, category.mode).value_or(Mode::Timed);
    const Difficulty difficulty =
        valueOf(kDifficultyKeys, category.level).value_or(Difficulty::Easy);
    return {.mode = static_cast<int>(mode),
            .level = mode == Mode::Levels ? std::clamp(category.level.toInt(), 1, kLevelCount)
                                          : static_cast<int>(difficulty),
            .version = category.rule.isEmpty() ? 1 : arcade::kRunVersion};
}

int starsOf(const records::Entry& entry) {
    if (entry.outcome != records::Outcome::Won) {
        return 0;
    }
    const Level level = levelNumbered(std::clamp(entry.category.level.toInt(), 1, kLevelCount));
    return entry.assisted ? 1 : level.starsFor(static_cast<int>(entry.moves));
}

Stars starsIn(records::Database& database) {
    Stars stars{};
    records::forEachEntry(database, "WHERE game = 'candy' AND mode = 'levels' AND outcome = 'won'",
                          {}, [&](const records::Entry& entry) {
                              int& most = stars[startOf(entry.category).level - 1];
                              most = std::max(most, starsOf(entry));
                          });
    return stars;
}

} // namespace surefoot::candy

#include "candy/model/rulebook.h"

#include "runtime/key_text.h"

namespace surefoot::candy {
namespace {

class CandyRulebook {
    Q_DECLARE_TR_FUNCTIONS(surefoot::candy::CandyRulebook)

public:
    static std::unique_ptr<Simulation> make(const arcade::Start& start) {
        if (start.mode >= std::ssize(kModeKeys) || start.level >= std::ssize(kDifficultyKeys)) {
            return nullptr;
        }
        return std::make_unique<Game>(start.seed, kModeKeys[start.mode].value,
                                      kDifficultyKeys[start.level].value);
    }

    static records::Category categoryOf(const arcade::Start& start) {
        return {"candy", keyText(kDifficultyKeys, kDifficultyKeys[start.level].value),
                keyText(kModeKeys, kModeKeys[start.mode].value)};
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
        if (game.mode() != Mode::Zen) {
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
                {"candy-double", tally.doubles}};
    }

    static QList<records::Achievement> achievements() {
        return {
            {"candy-boxed", "candy", tr("Confectioner"), tr("Box 2,000 candies in all."), 2000},
            {"candy-crush-15", "burst", tr("Worth the wait"), tr("Crush 15 candies at once."), 15},
            {"candy-crush-30", "trophy", tr("Sugar rush"), tr("Crush 30 candies at once."), 30},
            {"candy-timed", "clock", tr("Rush order"), tr("Score 1,000 in a Timed game."), 1000},
            {"candy-zen", "heart", tr("Unhurried"), tr("Make 100 swaps in one Zen game."), 100},
            {"candy-double", "swap", tr("Two for one"), tr("Make two groups with one swap."), 1,
             true},
        };
    }
};

} // namespace

arcade::Rulebook rulebook() {
    return {false,
            200,
            CandyRulebook::make,
            CandyRulebook::categoryOf,
            CandyRulebook::describe,
            CandyRulebook::progressOf,
            CandyRulebook::achievements};
}

} // namespace surefoot::candy

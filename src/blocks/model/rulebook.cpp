#include "blocks/model/rulebook.h"

#include "records/games.h"
#include "records/statistics.h"
#include "runtime/input_error.h"
#include "runtime/key_text.h"

namespace surefoot::blocks {
namespace {

class BlocksRulebook {
    Q_DECLARE_TR_FUNCTIONS(surefoot::blocks::BlocksRulebook)

public:
    static std::unique_ptr<Simulation> make(const arcade::Start& start) {
        if (start.mode >= std::ssize(kModeKeys) || start.level < 1 || start.level > kHighestStart) {
            return nullptr;
        }
        return std::make_unique<Game>(gameOf(start));
    }

    static records::Category categoryOf(const arcade::Start& start) {
        return {"blocks", QString::number(start.level),
                keyText(kModeKeys, kModeKeys[start.mode].value)};
    }

    static void describe(const Simulation& simulation, records::Entry& entry) {
        const auto& game = static_cast<const Game&>(simulation);
        entry.score = game.tally().score;
        entry.moves = game.tally().pieces;
        entry.solved = game.tally().lines;
        if (game.isOver() && !isRace(game.mode())) {
            entry.outcome = records::Outcome::Finished;
            entry.merit = -entry.score;
        } else if (game.isComplete()) {
            entry.outcome = records::Outcome::Won;
            entry.merit = entry.time;
        } else if (game.isOver()) {
            entry.outcome = records::Outcome::Lost;
        }
    }

    static QList<records::ProgressUpdate> progressOf(const Simulation& simulation) {
        const auto& game = static_cast<const Game&>(simulation);
        const Tally& tally = game.tally();
        return {{"blocks-lines", tally.lines},
                {"blocks-quad", tally.quads},
                {"blocks-spin", tally.spinDoubles},
                {"blocks-combo", tally.longestCombo, records::ProgressUpdate::Tally::Best},
                {"blocks-sprint", game.mode() == Mode::Sprint && game.isComplete() ? 1 : 0},
                {"blocks-empty", tally.timesEmptied}};
    }

    static QList<records::Achievement> achievements() {
        return {
            {"blocks-lines", "rows", tr("Bricklayer"), tr("Clear 1,000 lines in all."), 1000},
            {"blocks-quad", "blocks", tr("Four at a blow"), tr("Clear four lines with one piece.")},
            {"blocks-spin", "restart", tr("With a twist"), tr("Clear two lines with a T-spin.")},
            {"blocks-combo", "flame", tr("On a roll"), tr("Clear lines with 5 pieces in a row."),
             5},
            {"blocks-sprint", "clock", tr("Finish line"), tr("Finish a Sprint.")},
            {"blocks-empty", "star", tr("Spotless"), tr("Empty the well."), 1, true},
        };
    }
};

} // namespace

arcade::Rulebook rulebook() {
    const auto modeOf = [](const arcade::Start& start) { return static_cast<Mode>(start.mode); };
    return {
        .startsAtOnce = true,
        .tickInterval = 16,
        .make = BlocksRulebook::make,
        .categoryOf = BlocksRulebook::categoryOf,
        .describe = BlocksRulebook::describe,
        .progressOf = BlocksRulebook::progressOf,
        .achievements = BlocksRulebook::achievements,
        .countsDown =
            [modeOf](const arcade::Start& start) { return modeOf(start) != Mode::Practice; },
        .restartsFreely = [modeOf](const arcade::Start& start) { return isRace(modeOf(start)); }};
}

Game gameOf(const arcade::Start& start) {
    return {start.seed, kModeKeys[start.mode].value, start.level};
}

std::vector<Milliseconds> bestSplits(records::Database& database, const arcade::Start& start) {
    for (const records::Entry& entry :
         records::bestEntries(database, BlocksRulebook::categoryOf(start), false, 1)) {
        try {
            const arcade::Run run = decode(entry, readRecording(database, entry.id), rulebook());
            Game game = gameOf(run.start);
            arcade::playUpTo(game, run.inputs, run.time);
            return game.splits();
        } catch (const InputError&) {
            break; // A best time that has lost its replay sets no pace.
        }
    }
    return {};
}

} // namespace surefoot::blocks

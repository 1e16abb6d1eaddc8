#include "blocks/model/rulebook.h"
#include "candy/model/rulebook.h"
#include "monkey/monkey.h"
#include "records/games.h"

namespace surefoot::test {
namespace {

/// Empty if the stored game can be read, and is what its line in the history says.
QString faultIn(const records::Entry& entry, const records::Recording& recording) {
    try {
        if (entry.category.game == "mines") {
            const mines::Game game = mines::decode(entry, recording).replay.played();
            const bool agrees =
                (game.phase() == mines::Phase::Won) == (entry.outcome == records::Outcome::Won) &&
                (game.phase() == mines::Phase::Lost) == (entry.outcome == records::Outcome::Lost) &&
                game.openedCount() == entry.opened;
            return agrees ? "" : "it replays to another end";
        }
        const arcade::Rulebook rules =
            entry.category.game == "blocks" ? blocks::rulebook() : candy::rulebook();
        const arcade::Run run = arcade::decode(entry, recording, rules);
        const std::unique_ptr<Simulation> game = rules.make(run.start);
        arcade::playUpTo(*game, run.inputs, run.time);
        records::Entry replayed = entry;
        rules.describe(*game, replayed);
        replayed.merit = entry.isFair() ? replayed.merit : std::nullopt;
        return replayed == entry ? "" : "it replays to other figures";
    } catch (const InputError& error) {
        return error.message();
    }
}

QStringList faultsIn(records::Database& database) {
    QStringList faults;
    for (const records::Entry& entry : entriesWhere(database, "ORDER BY id", {})) {
        if (const QString fault = faultIn(entry, readRecording(database, entry.id));
            !fault.isEmpty()) {
            faults << QString("%1 game %2: %3").arg(entry.category.game).arg(entry.id).arg(fault);
        }
    }
    return faults;
}

} // namespace

void Monkey::checkMines() {
    const mines::MinesModel& model = w_->model();
    const mines::Game& game = model.record();
    if (!game.layout() || (game.grid().tileCount() > 10'000 && step_ % 50 != 0)) {
        return;
    }
    const mines::Game replayed = model.saved().replay.played();
    require(replayed.position() == game.position() && replayed.phase() == game.phase() &&
                replayed.layout() == game.layout(),
            "Minesweeper equals the replay of its record");
    require(game.after(model.game().moves().size()).position() == model.game().position(),
            "the board shows a moment of its game");
    require(std::ranges::is_sorted(model.clicks(), {}, &mines::Move::time), "time never goes back");
    require(session() == nullptr || !model.isInProgress() || model.clock().isPaused(),
            "Minesweeper rests while another game is shown");
}

void Monkey::checkArcade() {
    require(QApplication::activeModalWidget() == nullptr || !page().isInProgress() ||
                page().clock().isPaused(),
            "a game rests behind a dialog");
    const arcade::Session* const arcade = session();
    if (arcade == nullptr || arcade->isWatching()) {
        return;
    }
    const std::unique_ptr<Simulation> game = arcade->rulebook().make(arcade->run().start);
    arcade::playUpTo(*game, arcade->run().inputs, arcade->run().time);
    records::Entry replayed = arcade->entry();
    arcade->rulebook().describe(*game, replayed);
    const bool sameBoard =
        w_->window.switcher().descriptor().key == "blocks"
            ? static_cast<blocks::Game&>(*game).well() == arcade->game<blocks::Game>().well()
            : static_cast<candy::Game&>(*game).tray() == arcade->game<candy::Game>().tray();
    require(sameBoard && replayed == arcade->entry(),
            "a side game equals the replay of its record");
}

void Monkey::checkStore() {
    w_->asyncHistory.ask(&faultsIn, this, [](const QStringList& faults) {
        require(faults.isEmpty(), qPrintable("stored games are sound: " + faults.join("; ")));
    });
    w_->history();
}

} // namespace surefoot::test

// Uses the engine's entry points as the first release offered them. If a change needs an edit
// here, that change breaks other people's programs too.

#include "core/budget.h"
#include "core/random.h"
#include "mines/coach/hint.h"
#include "mines/coach/review.h"
#include "mines/formats/any_file.h"
#include "mines/formats/community/evf.h"
#include "mines/formats/community/mbf.h"
#include "mines/formats/layout_text.h"
#include "mines/formats/position_text.h"
#include "mines/formats/share_code.h"
#include "mines/model/mines_model.h"
#include "mines/player/player.h"
#include "mines/rules/controls.h"
#include "mines/rules/keys.h"
#include "mines/rules/measures.h"
#include "mines/solver/generator.h"
#include "mines/solver/odds.h"

#include <QCoreApplication>

#include <iostream>
#include <sstream>

using namespace surefoot;
using namespace surefoot::mines;

namespace {

void expect(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

/// Clears a no-guess board by hints alone.
Game playByHints(const Layout& layout) {
    Game game(layout);
    Point last = *layout.start();
    game.apply({Action::Dig, last});
    Analyzer analyzer;
    while (!game.isOver()) {
        const std::optional<Odds> odds = analyzer.analyze(game.position(), Budget(kDefaultBudget));
        expect(odds && odds->exact && odds->hasSafeTile(), "Analyzer finds a safe tile");
        const std::optional<Point> best = bestTile(game.position(), kDefaultEffort);
        expect(best && odds->tiles[game.grid().indexOf(*best)].fact == Fact::Safe,
               "bestTile is safe");
        const std::optional<Hint> hint = findHint(game.position(), *odds, last);
        expect(hint && hint->kind != Hint::Kind::Guess, "findHint needs no guess");
        last = game.grid().pointOf(hint->tile);
        game.apply({hint->kind == Hint::Kind::Flag ? Action::Flag : Action::Dig, last,
                    game.moves().back().time + 100});
    }
    return game;
}

void useTheFormats(const Layout& layout, const Game& game) {
    const auto [format, content] = readAnyBytes(layoutText(layout).toUtf8(), "board.txt");
    expect(format == Format::Layout && std::get<Layout>(content) == layout, "a text layout");
    expect(parseShareCode(shareCode(layout)) == layout, "a share code");
    expect(bbbv(readMbf(writeMbf(layout), "board.mbf")) == bbbv(layout), "MBF");

    const Replay replay{layout, Flooding::OpensFlags, game.moves(), {}, game.moves().back().time};
    expect(writeAnyBytes("game.evf", replay) == writeEvf(replay), "writing EVF");
    expect(readEvf(writeEvf(replay), "game.evf").played().phase() == Phase::Won, "reading EVF");

    std::stringbuf text(positionText(game.position()).toStdString());
    LineReader lines(text, "position");
    expect(PositionReader(lines).next() == game.position(), "a text position");
}

void useTheModel(const Layout& layout, const Game& game) {
    MinesModel model;
    int opened = 0;
    int flags = 0;
    int starts = 0;
    bool won = false;
    QObject::connect(&model, &MinesModel::gameStarted, [&] { ++starts; });
    QObject::connect(&model, &MinesModel::tilesRevealed,
                     [&](const Change& change) { opened += std::ssize(change.opened); });
    QObject::connect(&model, &MinesModel::tileFlagged, [&](const Change&) { ++flags; });
    QObject::connect(&model, &MinesModel::gameEnded, [&](bool result) { won = result; });
    model.loadLayout(layout);
    for (const Move& move : game.moves()) {
        model.play(move.action, move.tile);
    }
    expect(won && starts == 1 && opened == game.openedCount() &&
               flags == layout.mineCount() - game.flagsLeft(),
           "the model's signals");
    expect(model.isFinished() && !model.isWatching() && !model.isLookingBack() &&
               model.measures().percentDone() == 100,
           "the model's state");

    model.newGame({layout.size(), Mode::NoGuess, FirstClick::Opening, {}}, Random(2026));
    model.play(Action::Dig, *layout.start());
    while (model.pendingDig()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    expect(model.isInProgress() && !model.hasLayingFailed() && model.game().layout() == layout,
           "the model lays the seed's board");
}

void useTheEngine() {
    const Level level = *valueOf(kLevelKeys, "intermediate");
    const std::optional<Board> board = generate({*sizeOf(level), {3, 3}}, Random(2026));
    expect(board.has_value(), "generate gives a board");
    const auto& [layout, grade] = *board;
    expect(grade.has_value() && wins(layout), "the player wins a no-guess board");

    const Game game = playByHints(layout);
    expect(game.phase() == Phase::Won, "hints win");
    expect(interpret(Gesture::Click, {3, 3}, game.position(), {}) == Action::Chord, "gestures");
    const std::vector<ReviewedMove> judged = review(game);
    expect(!judged.empty() && judged.back().judgement == Judgement::Proved, "the review");
    useTheFormats(layout, game);
    useTheModel(layout, game);
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    try {
        useTheEngine();
    } catch (const std::exception& error) {
        std::cerr << "Broken: " << error.what() << '\n';
        return 1;
    }
    return 0;
}

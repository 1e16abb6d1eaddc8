#include "monkey/monkey.h"
#include "support/bots.h"

namespace surefoot::test {

void Monkey::playMines(mines::BoardView& view, const mines::Game& game) {
    const int count = game.grid().tileCount();
    int tile = random_.below(count);
    const bool flags = game.layout() && oneIn(6);
    for (int tried = 0; game.layout() && tried < count; ++tried, tile = (tile + 1) % count) {
        if (!game.position().isOpen(tile) && game.layout()->hasMine(tile) == flags) {
            break;
        }
    }
    const Point point = game.grid().pointOf(tile);
    view.bringIntoView(point);
    const bool slips = oneIn(8);
    clickOn(*view.viewport(), view.centreOf(point).toPoint(),
            (flags && !slips) || game.position().isFlagged(tile) ? Qt::RightButton
                                                                 : Qt::LeftButton);
}

void Monkey::playBlocks(const blocks::Game& game) {
    constexpr const char* kCommands[] = {"left",       "right",     "soft-drop",
                                         "turn-right", "turn-left", "hard-drop"};
    for (const Input input : test::blocksMoves(game)) {
        if (input.value != 0) {
            order(QString("blocks.") + kCommands[input.code]);
        }
    }
}

void Monkey::playCandy(const candy::Game& game) {
    auto& view = w_->child<candy::CandyView>("candyView");
    const Input input = test::candyMove(game, 3 + random_.below(8));
    if (input.code == static_cast<int>(candy::Command::Swap)) {
        clickOn(view, view.placeOf(candy::centreOf(input.value / candy::kTileCount)).toPoint());
    }
    clickOn(view, view.placeOf(candy::centreOf(input.value % candy::kTileCount)).toPoint());
}

void Monkey::play() {
    if (&top() != &w_->window) {
        return;
    }
    if (w_->window.switcher().door() != Door::Play) {
        auto* const board = anyShown<mines::BoardView>(top());
        board != nullptr&& oneIn(2)
            ? clickOn(*board->viewport(), anyPlace(board->viewport()->rect()))
            : order(command::kPlay);
    } else if (page().clock().isPaused()) {
        order("all.pause");
    } else if (isFinished()) {
        order(anyOf(QStringList{"all.new-game", "all.new-game", "all.replay", "mines.review",
                                "mines.undo"}));
    } else if (oneIn(25)) {
        order("all.hint");
    } else if (session() != nullptr && oneIn(15)) {
        order(anyOf(QStringList{"blocks.undo", "candy.undo", "blocks.turn-half", "blocks.hold"}));
    } else if (session() == nullptr) {
        playMines(w_->view(), w_->game());
    } else if (w_->window.switcher().descriptor().key == "blocks") {
        playBlocks(session()->game<blocks::Game>());
    } else {
        playCandy(session()->game<candy::Game>());
    }
    pass(random_.below(400));
}

bool Monkey::isFinished() {
    return session() != nullptr ? session()->isFinished() : w_->model().isFinished();
}

void Monkey::playOn() {
    for (int moves = 0; moves < 50 && (moves == 0 || !isFinished()); ++moves) {
        play();
        settle();
    }
}

} // namespace surefoot::test

#include "mines/formats/any_file.h"
#include "mines/formats/position_text.h"
#include "mines/formats/share_code.h"
#include "mines/page/analyse/analyse_page.h"
#include "mines/page/puzzles/puzzles_page.h"
#include "mines/page/train/train_page.h"
#include "monkey/monkey.h"
#include "support/drawn_picture.h"

namespace surefoot::test {

void Monkey::takeOffer() {
    if (auto* const offer = anyShown<QAbstractButton>(w_->card())) {
        note("  " + offer->text());
        ++seen_["offers"];
        clickOn(*offer, offer->rect().center());
    }
}

void Monkey::useHistory() {
    if (&top() == &w_->window) {
        order("all.history");
        w_->history();
        w_->history();
        settle();
    }
    auto* const table = anyShown<QTableView>(top());
    if (table == nullptr || table->model()->rowCount() == 0) {
        return;
    }
    const int row = random_.below(std::min(8, table->model()->rowCount()));
    clickOn(*table->viewport(), {table->viewport()->width() / 2,
                                 table->rowViewportPosition(row) + table->rowHeight(row) / 2});
    const QString name = anyOf(QStringList{"watch", "watch", "review", "retry", "race", "remove"});
    if (auto* const button = top().findChild<QPushButton*>(name);
        button != nullptr && button->isVisible() && button->isEnabled()) {
        note("  " + name);
        ++seen_["history " + name];
        clickOn(*button, button->rect().center());
    }
}

void Monkey::useBackup() {
    const QString path = home_.filePath("backup.sqlite");
    const bool imports = QFile::exists(path) && !oneIn(3);
    ++seen_[imports ? "imports" : "backups"];
    imports ? w_->window.backups().importFiles({path, home_.filePath("game.evf")})
            : w_->window.backups().backUp(path);
}

void Monkey::turnToTab(int tab) {
    if (auto* const tabs = anyShown<QTabBar>(top())) {
        clickOn(*tabs, tabs->tabRect(tab % tabs->count()).center());
    }
}

void Monkey::openSettings() {
    order("all.settings");
    settle();
    turnToTab(random_.below(100));
}

void Monkey::rebind() {
    if (auto* const list = anyShown<QTreeWidget>(top())) {
        clickOn(*list->viewport(), anyPlace(list->viewport()->rect()));
        type(Qt::Key_Space);
        anyKey();
        ++seen_["rebindings"];
    }
}

void Monkey::train() {
    w_->child<QAction>("all.train").trigger();
    settle();
    auto* const page = qobject_cast<mines::TrainPage*>(&w_->window.switcher().page());
    if (page == nullptr) {
        return;
    }
    if (oneIn(2)) {
        emit page->settingsLearned(page->settings().with(
            mines::kTrainPlace,
            mines::kTrainPlace.values[random_.below(std::ssize(mines::kTrainPlace.values))]));
    }
    for (int turn = 0; turn < 12 && &w_->window.switcher().page() == page; ++turn) {
        wait();
        settle();
        mines::TrainBoard& board = page->board();
        if (!board.shown().view.isVisible() || oneIn(4)) {
            takeOffer();
        } else if (oneIn(8)) {
            order(anyOf(QStringList{"all.hint", "mines.next-step", "all.new-game"}));
        } else {
            seen_["drills"] += board.state() == mines::TrainBoard::State::Asking ? 1 : 0;
            playMines(board.shown().view, board.model().game());
        }
        pass(random_.below(3000));
    }
    seen_["lessons done"] += w_->window.settings()[mines::kLessonsDone].isEmpty() ? 0 : 1;
}

void Monkey::sketch() {
    if (oneIn(3)) {
        Random random(random_.next());
        const mines::Position position = positionInPlay({{6, 6}, 5}, random);
        w_->page().open(
            mines::UnsureFile{bytesOf(drawPicture(position, 16, random)), "picture", 5});
        wait();
    }
    w_->child<QAction>(oneIn(2) ? "mines.edit" : "all.analyse").trigger();
    for (int turn = 0; turn < 15; ++turn) {
        settle();
        auto* const page = qobject_cast<mines::AnalysePage*>(&w_->window.switcher().page());
        if (page == nullptr) {
            return;
        }
        ++seen_["sketched"];
        if (QWidget& board = *page->board().view.viewport(); oneIn(2)) {
            clickOn(board, anyPlace(board.rect()), anyButton());
        } else if (oneIn(8)) {
            page->choose({}, random_.below(2));
        } else {
            type(anyOf(QList{Qt::Key_0, Qt::Key_1, Qt::Key_2, Qt::Key_Delete, Qt::Key_F, Qt::Key_H,
                             Qt::Key_Right}));
        }
        oneIn(3) ? wait() : void();
    }
    takeOffer();
}

void Monkey::solve() {
    w_->child<QAction>("all.puzzles").trigger();
    settle();
    auto* const page = qobject_cast<mines::PuzzlesPage*>(&w_->window.switcher().page());
    if (page == nullptr) {
        return;
    }
    const QString id = oneIn(12) ? "fresh-1" : anyOf(mines::campaign()).id;
    emit page->settingsLearned(page->settings().with(mines::kPuzzleOpen, id));
    for (int turn = 0; turn < 20; ++turn) {
        settle();
        ++seen_["puzzled"];
        if (QWidget& board = *page->board().shown().view.viewport();
            board.isVisible() && oneIn(3)) {
            clickOn(board, anyPlace(board.rect()), anyButton());
        } else {
            oneIn(6) ? takeOffer()
                     : type(anyOf(QList{Qt::Key_H, Qt::Key_H, Qt::Key_H, Qt::Key_S, Qt::Key_2,
                                        Qt::Key_F, Qt::Key_Right, Qt::Key_N}));
        }
    }
}

void Monkey::changeGrid() {
    ++seen_["grid"];
    w_->page().choose("mines.grid", random_.below(4));
}

void Monkey::race() {
    for (const char* const command : {"mines.race", "mines.side-by-side", "mines.fewest-clicks"}) {
        playOn();
        wait();
        settle();
        if (auto& action = w_->child<QAction>(command);
            action.isEnabled() && &top() == &w_->window && !oneIn(4)) {
            ++seen_[command];
            action.trigger();
            settle();
            w_->page().speed().race().countDown();
        }
    }
    takeOffer();
}

void Monkey::leaveDialog() {
    QWidget* const box =
        qobject_cast<Prompt*>(&top()) != nullptr ? &top() : anyShown<QDialogButtonBox>(top());
    auto* const button = box == nullptr ? nullptr : anyShown<QAbstractButton>(*box);
    button == nullptr ? type(Qt::Key_Escape) : clickOn(*button, button->rect().center());
}

void Monkey::giveBoard() {
    const mines::Game& game = w_->model().record();
    if (game.grid().tileCount() > 10'000) {
        return;
    }
    auto* const data = new QMimeData;
    if (game.isOver() && oneIn(2)) {
        const QString path = home_.filePath("game.evf");
        try {
            mines::writeAnyFile(path, w_->model().saved().replay);
        } catch (const InputError&) { // NOLINT(bugprone-empty-catch): not every game fits.
        }
        data->setUrls({QUrl::fromLocalFile(path)});
    } else {
        QString text = game.layout() && oneIn(2) ? mines::shareCode(*game.layout())
                                                 : mines::positionText(game.position());
        if (oneIn(4)) {
            text[random_.below(static_cast<int>(text.size()))] = '3';
        }
        data->setText(text);
    }
    QGuiApplication::clipboard()->setMimeData(data);
    if (oneIn(2) || &top() != &w_->window) {
        order("all.paste");
        return;
    }
    const QPoint place = anyTarget();
    QDragEnterEvent enter(place, Qt::CopyAction, data, Qt::LeftButton, {});
    QDropEvent drop(place, Qt::CopyAction, data, Qt::LeftButton, {});
    QApplication::sendEvent(w_->window.windowHandle(), &enter);
    QApplication::sendEvent(w_->window.windowHandle(), &drop);
}

} // namespace surefoot::test

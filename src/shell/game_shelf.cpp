#include "shell/game_shelf.h"

#include "records/dailies.h"
#include "runtime/key_text.h"
#include "shell/arcade/blocks_page.h"
#include "shell/arcade/candy_page.h"
#include "shell/prompts.h"

#include <QLayout>

namespace surefoot {
namespace {

/// A store that takes longer must not keep the game from showing.
template <typename Answer>
Answer awaited(std::future<Answer> answer) {
    using namespace std::chrono_literals;
    const bool ready = answer.valid() && answer.wait_for(3s) == std::future_status::ready;
    return ready ? answer.get() : Answer();
}

} // namespace

GameShelf::GameShelf(mines::BoardView& board, SoundPlayer& sound, records::Archive& archive,
                     const Launch& launch, TimeSource now)
    : stage_(*board.parentWidget()),
      sound_(sound),
      archive_(archive),
      seed_(launch.seed),
      minesAskedFor_(!launch.resumes),
      now_(std::move(now)),
      pages_{std::make_unique<MinesPage>(board, sound, archive, seed_, now_)} {}

void GameShelf::start(const Launch& launch, records::Unfinished unfinished) {
    if (launch.board) {
        open(*launch.board, launch.provenance);
        return;
    }
    std::optional<records::StoredGame> game = awaited(std::move(unfinished));
    const auto found = game ? valueOf(kGameKeys, game->entry.category.game) : std::nullopt;
    turnTo(found.value_or(launch.game.value_or(GameKind::Mines)));
    resumeOrDeal(found ? game : std::nullopt);
}

void GameShelf::show(GameKind kind) {
    if (!turnTo(kind)) {
        const bool deals = seed_ || (kind == GameKind::Mines && minesAskedFor_);
        resumeOrDeal(deals ? std::nullopt
                           : awaited(archive_.takeUnfinished(keyText(kGameKeys, kind))));
    }
}

void GameShelf::open(const mines::BoardFile& board, const mines::Provenance& provenance) {
    turnTo(GameKind::Mines);
    mines().open(board, provenance);
}

void GameShelf::playDaily(QDate day) {
    show(GameKind::Mines);
    mines().comeBack();
    if (mines().model().deal().day == day && !mines().model().isFinished()) {
        return;
    }
    if (day != QDate::currentDate()) {
        mines().playDaily(day, {});
        return;
    }
    const auto [unfinished, tried] = awaited(archive_.promise([day](records::Vault& vault) {
        bool found = false;
        vault.use(
            [&](records::Database& database) { found = readDailies(database).contains(day); });
        return std::pair(vault.takeUnfinished({}, day), found);
    }));
    if (unfinished) {
        resumeOrDeal(unfinished);
    } else {
        mines().playDaily(
            day, {.origin = tried ? mines::Origin::Known : mines::Origin::Fresh, .day = day});
    }
}

void GameShelf::askBeforeEnding(GamePage& page, std::function<void()> end) {
    if (page.isWorthAQuestion()) {
        confirm(*stage_.window(), tr("New game"), tr("This ends the game in play."), tr("New game"),
                std::move(end));
    } else {
        end();
    }
}

bool GameShelf::turnTo(GameKind kind) {
    const auto place = static_cast<int>(kind);
    if (kind != kind_) {
        if (page().replay() != nullptr) {
            page().replay()->pause();
        }
        // Also a clock that has yet to start, as it does when a first dig gets its board.
        page().clock().setHeld(Hold::Shelved, true);
        QWidget& left = page().view();
        if (!pages_[place]) {
            makeSideGame(kind);
        }
        kind_ = kind;
        page().clock().awaitPlayer();
        page().clock().setHeld(Hold::Shelved, false);
        left.hide();
        page().view().show();
        page().view().lower();
        sound_.stopAll();
        emit switched();
    }
    page().view().setFocus();
    return std::exchange(dealt_[place], true);
}

void GameShelf::makeSideGame(GameKind kind) {
    const ArcadePage::Parts parts{stage_, sound_, archive_, seed_, now_};
    std::unique_ptr<GamePage>& made = pages_[static_cast<int>(kind)];
    if (kind == GameKind::Blocks) {
        made = std::make_unique<BlocksPage>(parts);
    } else {
        made = std::make_unique<CandyPage>(parts);
    }
    made->apply(settings_, theme_);
    stage_.layout()->addWidget(&made->view());
    emit pageMade(*made);
}

void GameShelf::resumeOrDeal(const std::optional<records::StoredGame>& game) {
    try {
        if (game) {
            page().use(*game, Use::Continue, stage_);
            return;
        }
    } catch (const InputError& error) {
        emit resumeFailed(game->entry, error.message());
    }
    page().newGame();
}

void GameShelf::apply(const Settings& settings, const Theme& theme) {
    settings_ = settings;
    theme_ = theme;
    for (const std::unique_ptr<GamePage>& each : pages_) {
        if (each) {
            each->apply(settings, theme);
        }
    }
}

void GameShelf::follow(const Settings& before, const Settings& after) {
    for (std::size_t place = 0; place < pages_.size(); ++place) {
        GamePage* const each = pages_[place].get();
        // A game that waits out of sight is never ended by a setting.
        if (each == nullptr || !each->dealsOtherwise(before, after)) {
            continue;
        }
        if (each == &page()) {
            each->newGame();
        } else if (!each->isInProgress()) {
            dealt_[place] = false;
        }
    }
}

void GameShelf::setHeld(Hold reason, bool held) {
    for (const std::unique_ptr<GamePage>& each : pages_) {
        if (each) {
            each->clock().setHeld(reason, held);
        }
    }
}

} // namespace surefoot

#include "shell/game_switcher.h"

#include <QLayout>

namespace surefoot {

GameSwitcher::GameSwitcher(const Games& games, PageContext context, const Launch& launch)
    : games_(games),
      context_(std::move(context)),
      firstAskedFor_(!launch.resumes),
      slots_(games.size()) {
    for (const GameDescriptor& game : games) {
        doorMakers_.insert(game.doors);
    }
}

qsizetype GameSwitcher::placeOf(const QString& key) const {
    const auto found = std::find_if(games_.begin(), games_.end(),
                                    [&](const GameDescriptor& game) { return game.key == key; });
    return found == games_.end() ? -1 : found - games_.begin();
}

void GameSwitcher::start(const Launch& launch, records::Unfinished unfinished) {
    gameAt(0); // It takes what is dropped on the window.
    const qsizetype asked = std::max<qsizetype>(0, placeOf(launch.game));
    if (launch.opened.has_value()) {
        turnTo(asked);
        game().open(launch.opened);
        return;
    }
    const std::optional<records::StoredGame> stored = records::awaited(std::move(unfinished));
    const qsizetype found = stored ? placeOf(stored->entry.category.game) : -1;
    turnTo(found >= 0 ? found : asked);
    resumeOrDeal(found >= 0 ? stored : std::nullopt);
}

void GameSwitcher::showGame(const QString& key) {
    if (!turnTo(placeOf(key))) {
        const bool deals = context_.seed || (current_ == 0 && firstAskedFor_);
        resumeOrDeal(deals ? std::nullopt : records::awaited(context_.history.takeUnfinished(key)));
    }
}

void GameSwitcher::showDoor(Door door) {
    if (door == Door::Play) {
        showGame(descriptor().key);
        return;
    }
    std::unique_ptr<Page>& page = doorPages_[door];
    if (!page) {
        page = doorMakers_[door](context_);
        adopt(*page);
    }
    door_ = door;
    reveal(*page);
}

const GameDescriptor& GameSwitcher::owner() const {
    const auto found = std::ranges::find_if(
        games_, [this](const GameDescriptor& game) { return game.doors.contains(door_); });
    return found == games_.end() ? descriptor() : *found;
}

GamePage& GameSwitcher::gameAt(qsizetype place) {
    std::unique_ptr<GamePage>& page = slots_[place].page;
    if (!page) {
        page = games_[place].makePage(context_);
        connect(page.get(), &GamePage::showWanted, this, [this, place] { turnTo(place); });
        connect(page.get(), &GamePage::resumeFailed, this, &GameSwitcher::resumeFailed);
        adopt(*page);
    }
    return *page;
}

void GameSwitcher::adopt(Page& page) {
    page.view().hide();
    context_.stage.layout()->addWidget(&page.view());
    page.apply(settings_, theme_, keys_);
    page.setShown(false);
    emit pageMade(page);
}

bool GameSwitcher::turnTo(qsizetype place) {
    GamePage& page = gameAt(place);
    current_ = place;
    door_ = Door::Play;
    reveal(page);
    return std::exchange(slots_[place].dealt, true);
}

void GameSwitcher::reveal(Page& page) {
    if (Page* const left = std::exchange(shown_, &page); left != &page) {
        if (left != nullptr) {
            left->setShown(false);
            left->view().hide();
            context_.sound.stopAll();
        }
        page.setShown(true);
        page.view().show();
        page.view().lower();
        page.markChanged();
    }
    page.view().setFocus();
}

void GameSwitcher::resumeOrDeal(const std::optional<records::StoredGame>& stored) {
    try {
        if (stored) {
            game().use(*stored, Use::Continue);
            return;
        }
    } catch (const InputError& error) {
        emit resumeFailed(stored->entry, error.message());
    }
    game().newGame();
}

void GameSwitcher::apply(const Settings& settings, const Theme& theme, const KeyMap& keys) {
    settings_ = settings;
    theme_ = theme;
    keys_ = keys;
    for (const Slot& slot : slots_) {
        if (slot.page) {
            slot.page->apply(settings, theme, keys);
        }
    }
    for (const auto& [door, page] : doorPages_) {
        page->apply(settings, theme, keys);
    }
}

void GameSwitcher::follow(const Settings& before, const Settings& after) {
    for (Slot& slot : slots_) {
        if (!slot.page || !slot.page->dealsOtherwise(before, after)) {
            continue;
        }
        // Another game, which waits out of sight, is never ended by a setting.
        if (slot.page.get() == &game()) {
            slot.page->newGame();
        } else if (!slot.page->isInProgress()) {
            slot.dealt = false;
        }
    }
}

void GameSwitcher::setHeld(Hold reason, bool held) {
    for (const Slot& slot : slots_) {
        if (slot.page) {
            slot.page->setHeld(reason, held);
        }
    }
    for (const auto& [door, page] : doorPages_) {
        page->setHeld(reason, held);
    }
}

} // namespace surefoot

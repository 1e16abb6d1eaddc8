#include "page/game_page.h"

#include "widgets/prompts.h"

namespace surefoot {

bool GamePage::isWorthAQuestion() {
    constexpr Milliseconds kLongGame = 180'000;
    return isInProgress() && clock().elapsed() >= kLongGame;
}

void GamePage::askBeforeEnding(std::function<void()> end) {
    if (isWorthAQuestion()) {
        confirm(*view().window(), tr("New game"), tr("This ends the game in play."), tr("New game"),
                std::move(end));
    } else {
        end();
    }
}

Status GamePage::status() {
    Status status = gameStatus();
    status.readings = readings();
    status.isPaused = clock().isPaused();
    status.awaitsPlayer = clock().awaitsPlayer();
    status.commands[command::kNewGame] = true;
    status.commands[command::kLevel] = true;
    status.commands[command::kPause] = isInProgress() || replay() != nullptr;
    if (replay() != nullptr ? !replay()->isPlaying() : status.isPaused) {
        status.ticked << command::kPause;
    }
    return status;
}

void GamePage::run(const QString& command) {
    if (command == command::kNewGame) {
        askBeforeEnding([this] { newGame(); });
    } else if (command != command::kPause) {
        runOwn(command);
    } else if (Playback* const playback = replay()) {
        playback->isPlaying() ? playback->pause() : playback->play();
    } else {
        clock().setHeld(Hold::Player, !clock().isPaused());
    }
    markChanged();
}

void GamePage::choose(const QString& /*command*/, int place) {
    if (const std::optional<Settings> settings = settingsFor(place)) {
        emit settingsWanted(*settings);
    } else {
        markChanged(); // The combo box goes back to the level in play.
        emit ownLevelWanted();
    }
}

void GamePage::setShown(bool shown) {
    if (shown) {
        clock().awaitPlayer();
    } else if (replay() != nullptr) {
        replay()->pause();
    }
    // Also a clock that has yet to start, as it does when a first dig gets its board.
    clock().setHeld(Hold::OutOfSight, !shown);
}

} // namespace surefoot

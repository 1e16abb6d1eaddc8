#include "mines/model/game_figures.h"

#include "mines/speed/wasted_clicks.h"

namespace surefoot::mines {
namespace {

/// Past this, neither the luck nor the fewest clicks could be had soon.
constexpr int kMostTilesForAllFigures = 10'000;

} // namespace

GameFigures::GameFigures(const MinesModel& model) : model_(model) {
    connect(&model, &MinesModel::aboutToReset, this, &GameFigures::forget);
    connect(&model, &MinesModel::gameStarted, this, [this] { hand_ = {}; });
    connect(&model, &MinesModel::gameReset, this, &GameFigures::work);
    connect(&model, &MinesModel::gameEnded, this, &GameFigures::work);
    connect(&model, &MinesModel::gameJumped, this, [this] {
        if (!model_.isFinished()) {
            forget();
        }
    });
}

void GameFigures::forget() {
    worker_.cancel();
    hand_ = {};
    progress_.reset();
    clicks_.reset();
}

void GameFigures::work() {
    if (!model_.isFinished()) {
        return;
    }
    const bool isSmall = model_.record().grid().tileCount() <= kMostTilesForAllFigures;
    worker_.run(
        [isSmall, replay = model_.saved().replay](const std::stop_token& stop) {
            GameProgress progress(replay);
            if (isSmall) {
                progress.addLuck(review(replay.played(), 0, stop));
            }
            return progress;
        },
        [this, isSmall](GameProgress progress) {
            progress_ = std::move(progress);
            if (isSmall) {
                findClicks();
            }
            emit changed();
        });
}

void GameFigures::findClicks() {
    worker_.run(
        [replay = model_.saved().replay](const std::stop_token& stop) {
            const Game game = replay.played();
            Clicks clicks{fewestClicks(*game.layout(), stop)};
            if (game.phase() == Phase::Won) {
                for (const std::size_t place : wastedClicks(replay)) {
                    clicks.wasted.push_back(replay.clicks[place].tile);
                }
            }
            return clicks;
        },
        [this](Clicks clicks) {
            if (clicks.fewest.exact) {
                progress_->setFewestClicks(std::ssize(clicks.fewest.moves));
            }
            clicks_ = std::move(clicks);
            emit changed();
        });
}

Figures GameFigures::inPlay() {
    Figures figures{model_.game().position().size(), {model_.clock().elapsed()}};
    hand_.follow(model_.clicks(), model_.trail(), model_.game().grid());
    hand_.fillIn(figures);
    return figures;
}

Figures GameFigures::atEnd() const {
    return progress_ ? progress_->atEnd()
                     : Figures{model_.record().position().size(), model_.measures()};
}

Figures GameFigures::at(Milliseconds time) const {
    return progress_ ? progress_->at(time, model_.game().moves().size()) : atEnd();
}

} // namespace surefoot::mines

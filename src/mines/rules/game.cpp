#include "mines/rules/game.h"

#include <algorithm>

namespace surefoot::mines {

namespace {

void toggleMines(Layout& layout, const std::vector<int>& tiles) {
    for (const int tile : tiles) {
        layout.setMine(tile, !layout.hasMine(tile));
    }
}

} // namespace

std::vector<int> tilesTriedBy(const Move& move, const Position& position) {
    const int centre = position.grid().indexOf(move.tile);
    std::vector<int> tiles;
    if (move.action == Action::Dig && position.isDiggable(centre)) {
        tiles.push_back(centre);
    } else if (move.action == Action::Chord && position.isOpen(centre) &&
               position.flagsAround(centre) == position.number(centre)) {
        position.grid().forEachNeighbour(centre, [&](int tile) {
            if (position.isDiggable(tile)) {
                tiles.push_back(tile);
            }
        });
    }
    return tiles;
}

Game::Game(Position position) : position_(std::move(position)) {
    for (int tile = 0; tile < grid().tileCount(); ++tile) {
        flagCount_ += position_.isFlagged(tile) ? 1 : 0;
        openedCount_ += position_.isOpen(tile) ? 1 : 0;
    }
}

Layout Game::firstLayout() const {
    Layout first = *layout_;
    for (const Move& move : moves_) {
        toggleMines(first, move.redrawn);
    }
    return first;
}

Game Game::after(std::size_t count) const {
    Game game(firstLayout(), flooding_);
    for (std::size_t place = 0; place < count; ++place) {
        game.apply(moves_[place]);
    }
    return game;
}

Change Game::apply(const Move& move) {
    Change change;
    change.move = move;
    if (isOver() || !grid().contains(move.tile)) {
        return change;
    }
    if (move.action == Action::Dig) {
        dig(change);
    } else if (move.action == Action::Chord) {
        chord(change);
    } else {
        mark(change);
    }
    if (change.isEmpty()) {
        return change;
    }

    flood(change);
    moves_.push_back(change.move);
    if (!change.exploded.empty()) {
        exploded_ = change.exploded;
        phase_ = Phase::Lost;
    } else if (!change.opened.empty()) {
        const bool cleared = openedCount_ == grid().tileCount() - position_.size().mines;
        phase_ = cleared ? Phase::Won : Phase::Playing;
    }
    return change;
}

bool Game::hasExploded(int tile) const {
    return std::find(exploded_.begin(), exploded_.end(), tile) != exploded_.end();
}

void Game::dig(Change& change) {
    const int aimedAt = grid().indexOf(change.move.tile);
    if (!layout_ || !position_.isDiggable(aimedAt)) {
        return;
    }
    if (phase_ == Phase::Ready) {
        change.move.tile = layout_->start().value_or(change.move.tile);
    }
    toggleMines(*layout_, change.move.redrawn);
    uncover(grid().indexOf(change.move.tile), change);
}

void Game::chord(Change& change) {
    const std::vector<int> tiles = tilesTriedBy(change.move, position_);
    if (!layout_ || tiles.empty()) {
        return;
    }
    toggleMines(*layout_, change.move.redrawn);
    for (const int tile : tiles) {
        uncover(tile, change);
    }
}

void Game::mark(Change& change) {
    const int tile = grid().indexOf(change.move.tile);
    if (position_.isOpen(tile)) {
        return;
    }
    const bool wasFlagged = position_.isFlagged(tile);
    const bool wasQuestioned = position_.isQuestioned(tile);
    if (change.move.action == Action::Flag) {
        position_.flag(tile);
    } else if (change.move.action == Action::Question) {
        position_.question(tile);
    } else {
        position_.close(tile);
    }
    flagCount_ += (position_.isFlagged(tile) ? 1 : 0) - (wasFlagged ? 1 : 0);
    change.marked =
        position_.isFlagged(tile) != wasFlagged || position_.isQuestioned(tile) != wasQuestioned;
}

void Game::uncover(int tile, Change& change) {
    if (layout_->hasMine(tile)) {
        change.exploded.push_back(tile);
        return;
    }
    flagCount_ -= position_.isFlagged(tile) ? 1 : 0;
    position_.open(tile, layout_->number(tile));
    ++openedCount_;
    change.opened.push_back(tile);
}

void Game::flood(Change& change) {
    // The list of opened tiles is the queue: it grows while it is read.
    std::size_t next = 0;
    while (next < change.opened.size()) {
        const int tile = change.opened[next++];
        if (!layout_->isZero(tile)) {
            continue;
        }
        change.flooded = true;
        grid().forEachNeighbour(tile, [&](int neighbour) {
            if (flooding_ == Flooding::OpensFlags ? !position_.isOpen(neighbour)
                                                  : position_.isDiggable(neighbour)) {
                uncover(neighbour, change);
            }
        });
    }
}

} // namespace surefoot::mines

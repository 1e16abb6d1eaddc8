#pragma once

#include "mines/rules/layout.h"
#include "mines/rules/move.h"
#include "mines/rules/position.h"

#include <optional>
#include <vector>

namespace surefoot::mines {

enum class Phase { Ready, Playing, Won, Lost };

/// What a flood does to a wrongly flagged tile. The community's programs leave it shut.
enum class Flooding { OpensFlags, SparesFlags };

/// The tiles that a move is aimed to uncover. None for a mark, or a move that the rules pass over.
std::vector<int> tilesTriedBy(const Move& move, const Position& position);

/// The rules of Minesweeper. A game is its layout and its moves; nothing else changes it.
class Game {
public:
    /// A game whose mines are laid later. Until then it takes marks but no digs.
    explicit Game(BoardSize size) : position_(size) {}
    explicit Game(Layout layout, Flooding flooding = Flooding::OpensFlags)
        : position_(layout.size()), layout_(std::move(layout)), flooding_(flooding) {}

    /// A position whose mines nobody knows. It too takes marks but no digs.
    explicit Game(Position position);

    /// Only before the first dig, with a layout of the game's size.
    void lay(Layout layout) { layout_ = std::move(layout); }

    /// A move that the rules do not allow changes nothing and is not recorded.
    /// Where the layout has a start, the first dig lands there, wherever it was aimed.
    Change apply(const Move& move);

    /// This game as it stood after its first `count` moves. It must have a layout.
    Game after(std::size_t count) const;
    /// The layout before any redraw.
    Layout firstLayout() const;

    Phase phase() const { return phase_; }
    bool isOver() const { return phase_ == Phase::Won || phase_ == Phase::Lost; }
    Grid grid() const { return position_.grid(); }
    const Position& position() const { return position_; }
    const std::optional<Layout>& layout() const { return layout_; }
    const std::vector<Move>& moves() const { return moves_; }
    Flooding flooding() const { return flooding_; }

    /// Negative with more flags than mines.
    int flagsLeft() const { return position_.size().mines - flagCount_; }
    int openedCount() const { return openedCount_; }
    const std::vector<int>& exploded() const { return exploded_; }
    bool hasExploded(int tile) const;

private:
    void dig(Change& change);
    void chord(Change& change);
    void mark(Change& change);
    void uncover(int tile, Change& change);
    void flood(Change& change);

    Position position_;
    std::optional<Layout> layout_;
    Flooding flooding_ = Flooding::OpensFlags;
    std::vector<Move> moves_;
    std::vector<int> exploded_;
    Phase phase_ = Phase::Ready;
    int flagCount_ = 0;
    int openedCount_ = 0;
};

} // namespace surefoot::mines

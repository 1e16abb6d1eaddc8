#include "mines/training/drill.h"

#include "mines/coach/reasoner.h"
#include "mines/coach/shapes.h"
#include "mines/coach/study.h"
#include "mines/solver/stalls.h"
#include "mines/training/board_order.h"
#include "mines/training/need.h"

#include <algorithm>

namespace surefoot::mines {
namespace {

Drill drillAt(const Position& position, const Layout& layout, const Odds& odds, Hint solution) {
    Drill drill{replayLeadingTo(position, layout)};
    for (const Verdict verdict : odds.tiles) {
        drill.facts.push_back(verdict.fact);
    }
    drill.rating = ratingOf(solution, position);
    drill.solution = std::move(solution);
    return drill;
}

/// The first opening, and for the number that has all its mines, the flags that it takes.
Position openingOf(const Layout& layout, bool flagged) {
    Game game(layout);
    game.apply({Action::Dig, *layout.start()});
    Position position = game.position();
    const Knowledge knowledge = Knowledge::withPlainMines(position);
    for (int tile = 0; flagged && tile < position.grid().tileCount(); ++tile) {
        if (knowledge.fact(knowledge.cellOf(tile)) == Fact::Mine) {
            position.flag(tile);
        }
    }
    return position;
}

std::optional<Position> positionNeeding(Idea idea, const Layout& layout, Random& random) {
    if (idea.family == Family::OneNumber) {
        return openingOf(layout,
                         idea.pattern ? idea.pattern == Pattern::AllSafe : random.below(2) == 0);
    }
    std::optional<Position> found;
    Deducer deducer;
    int work = 0;
    Budget budget(kDefaultBudget);
    countStalls(layout, deducer, budget, [&](const Knowledge& knowledge) {
        if (!found && needAtStall(knowledge, layout, idea, work) == Need::Needed) {
            found = positionAt(knowledge, layout);
        }
    });
    return found;
}

/// The hint there, if it is a case of the idea wherever the player looks.
std::optional<Hint> onlyHintWith(Idea idea, const Position& position, const Odds& odds) {
    // The two patterns of each of these families nearly always come together, so one place will do.
    const bool onceWillDo = idea.family == Family::OneNumber || idea.family == Family::MineCount;
    std::optional<Hint> found;
    for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
        if (position.isDiggable(tile) && odds.tiles[tile].fact != Fact::Unknown) {
            std::optional<Hint> hint = findHint(position, odds, position.grid().pointOf(tile));
            if (hint && hint->naming && hint->naming->idea.satisfies(idea)) {
                found = std::move(hint);
            } else if (!onceWillDo) {
                return std::nullopt;
            }
        }
    }
    return found;
}

/// The ideas whose drills are often rated about so.
std::vector<Idea> ideasRated(int rating) {
    using enum Family;
    if (rating < 900) {
        return {{OneNumber}, {OneNumber}, {OneOne}, {OneOne}, {OneTwo}, {OneTwo}};
    }
    if (rating < 1400) {
        return {{OneOne}, {OneTwo}, {OneTwo}, {Chain}, {Chain}, {MineCount}};
    }
    return {{Chain}, {Chain}, {Chain}, {MineCount}, {MineCount}, ideaOf(Pattern::DependencyChain)};
}

/// Where a tile lands when its board is turned or mirrored.
Point turnedOn(Grid grid, Point tile, int turn) {
    const Point far = turned({grid.width - 1, grid.height - 1}, turn);
    const Point place = turned(tile, turn);
    return {place.x - std::min(0, far.x), place.y - std::min(0, far.y)};
}

/// The tiles around the proof that count as its answer: for a harder idea, none that is plain.
void pointAt(const std::vector<Hint>& hints, const Position& position, Drill& drill) {
    for (const Hint& hint : hints) {
        drill.lit.push_back(hint.tile);
        for (const int clue : hint.clues) {
            drill.lit.push_back(clue);
            position.grid().forEachNeighbour(clue, [&](int tile) { drill.lit.push_back(tile); });
        }
    }
    sortTiles(drill.lit);
    Knowledge plain(position);
    if (drill.solution.naming->idea.family != Family::OneNumber) {
        plain.applySingles();
    }
    std::ranges::copy_if(drill.lit, std::back_inserter(drill.wanted), [&](int tile) {
        return tile == hints.back().tile || plain.fact(plain.cellOf(tile)) == Fact::Unknown;
    });
}

} // namespace

Drill::Answer Drill::judge(const Move& move, const Position& position) const {
    std::vector<int> tiles = tilesTriedBy(move, position);
    const int aimedAt = position.grid().indexOf(move.tile);
    if (move.action == Action::Flag && position.isDiggable(aimedAt)) {
        tiles = {aimedAt};
    }
    const Fact claimed = move.action == Action::Flag ? Fact::Mine : Fact::Safe;
    if (tiles.empty()) {
        return Answer::None;
    }
    if (!std::ranges::all_of(tiles, [&](int tile) { return facts[tile] == claimed; })) {
        return Answer::Wrong;
    }
    return wanted.empty() || !among(tiles, wanted).empty() ? Answer::Right : Answer::Elsewhere;
}

int ratingOf(const Hint& hint, const Position& position) {
    const auto steps = static_cast<int>(hint.steps.empty() ? kMostProofSteps : hint.steps.size());
    int rating = 400 + 130 * steps;
    const ProvedTiles given(position, hint.flags);
    for (const int clue : hint.clues) {
        rating += given.remainderOf(clue).mines < position.number(clue) ? 70 : 0;
    }
    if (std::ranges::any_of(hint.steps,
                            [](const ProofStep& step) { return step.least < step.most; })) {
        rating += 100;
    }
    const auto others = std::ssize(withFlagsAsMines(position).clues()) - std::ssize(hint.clues);
    return rating + 10 * static_cast<int>(std::clamp<std::ptrdiff_t>(others, 0, 30));
}

std::optional<Drill> makeDrill(Idea idea, Random& random, const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        const BoardRequest request{
            kDrillSize, kDrillSize.grid.pointOf(random.below(kDrillSize.grid.tileCount()))};
        const std::optional<Board> board =
            orderBoard(request, {.idea = idea, .isForDrill = true}, Random(random.next()), stop);
        const std::optional<Position> position =
            board ? positionNeeding(idea, board->layout, random) : std::nullopt;
        if (position) {
            const Odds odds = Analyzer().analyze(*position).value();
            if (const std::optional<Hint> hint = onlyHintWith(idea, *position, odds)) {
                return drillAt(*position, board->layout, odds, *hint);
            }
        }
    }
    return std::nullopt;
}

std::optional<Drill> makeDrillNear(int rating, Random& random, const std::stop_token& stop) {
    std::optional<Drill> nearest;
    for (const Idea idea : ideasRated(rating)) {
        std::optional<Drill> drill = makeDrill(idea, random, stop);
        if (drill &&
            (!nearest || std::abs(drill->rating - rating) < std::abs(nearest->rating - rating))) {
            nearest = std::move(drill);
        }
    }
    return nearest;
}

std::optional<Drill> drillOfMove(const Replay& replay, std::size_t move, int showing,
                                 const std::stop_token& stop) {
    const Game whole = replay.played();
    if (move >= whole.moves().size()) {
        return std::nullopt;
    }
    const std::vector<StudiedMove> studied = study(replay, whole.after(move + 1), move, stop);
    if (studied.empty() || !studied.front().subject) {
        return std::nullopt;
    }
    // A board that is not square keeps its shape, so that it fits the window as before.
    const Game before = whole.after(move);
    const Grid grid = before.grid();
    // Turned as squares are, hexagons would touch other ones.
    const int turn =
        grid.kind == GridKind::Hex ? 0 : 1 + showing % (grid.width == grid.height ? 7 : 3);
    Layout layout(grid);
    Position position(before.position().size());
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        const int to = grid.indexOf(turnedOn(grid, grid.pointOf(tile), turn));
        layout.setMine(to, before.layout()->hasMine(tile));
        if (before.position().isOpen(tile)) {
            position.open(to, before.position().number(tile));
        } else if (before.position().isFlagged(tile)) {
            position.flag(to);
        }
    }
    // Floods that spared a flag are played out.
    position = replayLeadingTo(position, layout).played().position();
    const Odds odds = Analyzer().analyze(position, Budget(kDefaultBudget, stop)).value();
    const int subject = grid.indexOf(turnedOn(grid, *studied.front().subject, turn));
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        if (position.isFlagged(tile) && (odds.tiles[tile].fact != Fact::Mine || tile == subject)) {
            position.close(tile);
        }
    }
    const std::vector<Hint> hints = explainTile(position, odds, subject, stop);
    if (hints.empty()) {
        return std::nullopt;
    }
    const auto hardest =
        std::ranges::max_element(hints, {}, [](const Hint& hint) { return hint.naming->idea; });
    for (const int mine : hardest->flags) {
        position.flag(mine);
    }
    Drill drill = drillAt(position, layout, odds, *hardest);
    pointAt({hardest, hints.end()}, position, drill);
    return drill;
}

} // namespace surefoot::mines

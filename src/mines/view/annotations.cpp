#include "mines/view/annotations.h"

#include <map>

namespace surefoot::mines {
namespace {

void addBetterTile(Annotations& notes, const StudiedMove& move, Grid grid) {
    using enum Annotations::Sign;
    if (move.meant || move.hadSafeTile) {
        notes.marks.push_back({grid.indexOf(move.meant ? *move.meant : *move.safestTile),
                               colourOf(Judgement::Proved), Safe});
    } else if (move.wasNeedlesslyRisky()) {
        notes.marks.push_back({grid.indexOf(*move.safestTile), colourOf(Judgement::Proved), Guess});
    }
}

/// Maps where the time went, numbers the longest thinks, and marks the mistakes.
void addSummary(Annotations& notes, const Game& game, const ReviewSession& review) {
    const auto tileOf = [&](const StudiedMove& move) {
        return game.grid().indexOf(game.moves()[move.move].tile);
    };
    std::map<int, Milliseconds> spent;
    Milliseconds longest = 1;
    for (const StudiedMove& move : review.moves()) {
        longest = std::max(longest, spent[tileOf(move)] += move.time.thinking());
        if (move.isMistake()) {
            notes.marks.push_back({tileOf(move), colourOf(move.judgement), {}, '!'});
        }
    }
    for (const auto& [tile, time] : spent) {
        notes.heat.emplace_back(tile, static_cast<double>(time) / static_cast<double>(longest));
    }
    char rank = '0';
    for (const std::size_t place : review.longThinks()) {
        notes.marks.push_back({tileOf(review.moves()[place]), kThinkColour, {}, ++rank});
    }
}

} // namespace

QColor colourOf(Judgement judgement) {
    switch (judgement) {
    case Judgement::Proved:
        return 0x2b8cf0;
    case Judgement::ForcedGuess:
        return 0xd98ab8;
    case Judgement::NeedlessGuess:
        return 0xf5a800;
    case Judgement::CertainMine:
        break;
    }
    return 0xe0431b;
}

Annotations annotationsOf(const MinesModel& model, const Coach& coach,
                          const ReviewSession& review) {
    const Position& position = model.game().position();
    // Shows a hint alone: the odds would give its answer away, and crowd its drawing.
    if (coach.hint()) {
        return annotationsOf(coach, position);
    }
    using enum Annotations::Sign;
    Annotations notes;
    notes.odds = coach.odds();
    if (review.moveInQuestion() != nullptr) {
        const StudiedMove& move = *review.moveInQuestion();
        const Point tile = model.record().moves()[move.move].tile;
        const int index = position.grid().indexOf(tile);
        const bool hit =
            model.record().hasExploded(index) && move.move + 1 == model.record().moves().size();
        notes.marks.push_back({index, colourOf(move.judgement), hit ? Mine : Played});
        addBetterTile(notes, move, position.grid());
    } else if (review.showsSummary()) {
        addSummary(notes, model.record(), review);
    } else if (review.losingMove() && model.game().isOver()) {
        addBetterTile(notes, *review.losingMove(), position.grid());
    }
    return notes;
}

} // namespace surefoot::mines

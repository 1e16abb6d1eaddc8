#include "mines/page/hint_notice.h"

#include "mines/formats/explanations.h"

namespace surefoot::mines {

Notice HintNotice::of(const ShownBoard& board, std::optional<Notice::Offer> ending) {
    Coach& coach = board.coach;
    if (coach.hintStep() != Coach::Step::Answer) {
        return whereToLook(board);
    }
    const MinesModel& model = board.scene.model();
    const Position& position = model.game().position();
    const Hint& hint = *coach.hint();
    const auto placeOf = [&](int tile) { return board.placeOf(position.grid().pointOf(tile)); };
    Notice notice{.words = {.tone = Notice::Tone::Good,
                            .glyph = "bulb",
                            .title = hint.tile == coach.lastHint().tile ? Explain::headline(hint)
                                     : hint.kind == Hint::Kind::Flag    ? tr("First, a mine")
                                                                        : tr("First, a safe tile"),
                            .detail = Explain::page(hint, coach.pageOfHint(), position)},
                  .spoken = placeOf(hint.tile),
                  .offers = {ending.value_or(lastOffer(board))},
                  .dismiss = ending ? ending->accept : [&coach] { coach.dismissHint(); }};
    if (const QString told = Explain::page(hint, coach.pageOfHint(), position, placeOf);
        told != notice.words.detail) {
        notice.spokenDetail = told;
    }
    if (hint.kind == Hint::Kind::Guess && hint.exact && model.kind() == BoardKind::Forgiving) {
        notice.words.detail += ' ' + tr("In this mode it will be made safe.");
    }
    if (const int page = coach.page(); coach.pageCount() > 1) {
        notice.words.facts = tr("Step %L1 of %L2").arg(page + 1).arg(coach.pageCount());
        notice.words.isPaged = true;
        notice.back = {tr("Previous step")};
        if (page > 0) {
            notice.back->accept = [&coach, page] { coach.turnTo(page - 1); };
        }
        if (page + 1 < coach.pageCount()) {
            notice.offers = {{tr("Next step"), [&coach, page] { coach.turnTo(page + 1); }}};
        }
    }
    return notice;
}

Notice HintNotice::whereToLook(const ShownBoard& board) {
    constexpr std::size_t kMostNamed = 8;
    Coach& coach = board.coach;
    const std::vector<int>& clues = coach.hint()->clues;
    QStringList places;
    for (const int clue : std::span(clues).first(std::min(clues.size(), kMostNamed))) {
        places << board.placeOf(board.scene.model().game().grid().pointOf(clue));
    }
    return {.words = {.tone = Notice::Tone::Good,
                      .glyph = "bulb",
                      .title = tr("Hint"),
                      .detail = Explain::whereToLook(*coach.hint())},
            .spoken = places.join("; "),
            .offers = {{tr("Show me"), [&coach] { coach.advanceHint(); }}},
            .dismiss = [&coach] { coach.dismissHint(); }};
}

Notice::Offer HintNotice::lastOffer(const ShownBoard& board) {
    Coach& coach = board.coach;
    const MinesModel& model = board.scene.model();
    const bool playable = !coach.isExplaining() && !model.isLookingBack() &&
                          (model.game().layout() || coach.hint()->kind == Hint::Kind::Flag);
    //: Makes the move that the hint shows. Not playback.
    return {playable ? tr("Play it") : tr("Done"), [&coach] { coach.advanceHint(); }};
}

} // namespace surefoot::mines

#include "mines/page/analyse/analyse_notices.h"

#include "mines/formats/explanations.h"
#include "mines/page/choice_words.h"
#include "mines/page/hint_notice.h"
#include "mines/page/mines_commands.h"
#include "mines/page/mines_names.h"
#include "page/names.h"

namespace surefoot::mines {

bool AnalyseNotices::isUntouched(const Position& position) {
    for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
        if (position.isOpen(tile)) {
            return false;
        }
    }
    return true;
}

QString AnalyseNotices::placesOf(const std::vector<int>& tiles) const {
    constexpr std::size_t kMostNamed = 8;
    QStringList places;
    for (const int tile : std::span(tiles).first(std::min(tiles.size(), kMostNamed))) {
        places << page_.board().placeOf(sizeOf(page_.sketch()).grid.pointOf(tile));
    }
    return places.join("; ");
}

Notice AnalyseNotices::current() const {
    if (page_.board().coach.hint()) {
        return HintNotice::of(page_.board());
    }
    const std::optional<SourcePicture>& picture = page_.picture();
    if (picture && !picture->doubtful.empty()) {
        return {.words = {.glyph = "warning",
                          .title = tr("Check the marked tiles"),
                          .facts = MinesNames::of(sizeOf(page_.sketch())),
                          .detail = tr("They may be misread. Correct one, and all that look the "
                                       "same follow.")},
                .spoken = placesOf(picture->doubtful),
                .offers = {{tr("They are right"), [&page = page_] { page.acceptDoubts(); }}}};
    }
    Notice notice = ofSketch();
    if (picture) {
        notice.offers.append({tr("Close the picture"), [&page = page_] { page.closePicture(); }});
    }
    return notice;
}

Notice AnalyseNotices::ofSketch() const {
    const std::optional<SketchCheck>& check = page_.check();
    const auto* const position = std::get_if<Position>(&page_.sketch());
    const QString size = MinesNames::of(sizeOf(page_.sketch()));
    if (!check) {
        return {{.title = tr("Thinking…"), .facts = size}};
    }
    if (position == nullptr) {
        return ofLayout(*check);
    }
    if (check->conflict) {
        const bool blamesCount = check->conflict->usesMineCount;
        return {
            .words =
                {.tone = Notice::Tone::Bad,
                 .glyph = "warning",
                 .title = tr("No layout fits this"),
                 .facts = size,
                 .detail =
                     blamesCount
                         ? tr("The count of mines does not fit the numbers. Mend one or the other.")
                         : tr("The marked numbers cannot all be right.")},
            .spoken = placesOf(check->conflict->clues),
            .offers = {
                {blamesCount ? tr("Size and mines…") : tr("Undo"), [&page = page_, blamesCount] {
                     blamesCount ? page.choose(command::kLevel, 2) : page.run(command::kUndo);
                 }}}};
    }
    if (isUntouched(*position)) {
        return {{.title = tr("Draw a board, or paste one."),
                 .facts = size,
                 .detail = tr("Point at a tile and press its number, F for a flag, or Delete to "
                              "cover it. Or paint with the buttons below.")}};
    }
    if (check->safeTiles > 0) {
        return {.words = {.tone = Notice::Tone::Good,
                          .glyph = "shield-check",
                          .title = tr("Safe tiles: %L1").arg(check->safeTiles),
                          .facts = size},
                .offers = {{tr("Why?"), [&page = page_] { page.run(command::kHint); }}}};
    }
    return check->undecidedTiles == 0
               ? Notice{{.title = tr("The board is cleared."), .facts = size}}
               : ofChoices();
}

Notice AnalyseNotices::ofChoices() const {
    const LiveChoices& live = page_.liveChoices();
    Notice notice{
        {.title = page_.check()->exact ? tr("No tile is safe") : tr("No safe tile was found")}};
    if (live.choices().empty()) {
        notice.words.detail = live.isWorking()
                                  ? tr("Thinking…")
                                  : tr("This position is too tangled to weigh its moves.");
        return notice;
    }
    const bool isExact = !live.choices().front().error;
    // It is read out once it has stopped changing.
    notice.words.tone = live.isWorking() ? Notice::Tone::Quiet : Notice::Tone::Good;
    notice.words.facts = isExact ? tr("The exact chance of winning the whole game:")
                                 : tr("The chance of winning, from games played out:");
    const bool hasTies = std::ranges::count(live.choices(), true, &Choice::isTied) > 1;
    std::vector<int> tiles;
    char letter = 'A';
    for (const Choice& choice : live.choices()) {
        const QString rank = !choice.isTied ? QString() : (hasTies ? tr("Tied") : tr("Best move"));
        notice.words.figures.append(
            {Names::joined(
                 {QChar(letter++), rank, choice.isDead ? tr("Teaches nothing") : QString()}),
             ChoiceWords::chanceOf(choice)});
        tiles.push_back(sizeOf(page_.sketch()).grid.indexOf(choice.tile));
    }
    notice.spoken = live.isWorking() ? QString() : placesOf(tiles);
    return notice;
}

Notice AnalyseNotices::ofLayout(const SketchCheck& check) const {
    Notice notice{
        .words = {.tone = check.grade ? Notice::Tone::Good : Notice::Tone::Bad,
                  .glyph = check.grade ? "shield-check" : "dice",
                  .title = check.grade ? tr("No guess is needed")
                                       : (check.exact ? tr("It needs a guess")
                                                      : tr("No way without a guess was found")),
                  .facts = MinesNames::of(sizeOf(page_.sketch())),
                  .detail = check.grade
                                ? tr("Logic clears it from the ringed tile.")
                                : tr("From the ringed tile, logic runs out at the lit ones.")},
        .spoken = placesOf(check.stuckAt),
        .offers = {{tr("Play this board"), [&page = page_] { page.play(); }}}};
    if (check.grade) {
        notice.words.figures = {{tr("Logic grade"), Explain::logic(*check.grade)}};
    }
    return notice;
}

Annotations AnalyseNotices::annotations() const {
    const Coach& coach = page_.board().coach;
    const std::optional<SketchCheck>& check = page_.check();
    const auto* const position = std::get_if<Position>(&page_.sketch());
    if (coach.hint() && position != nullptr) {
        return annotationsOf(coach, *position);
    }
    const Grid grid = sizeOf(page_.sketch()).grid;
    Annotations notes;
    if (page_.picture() && !page_.picture()->doubtful.empty()) {
        for (const int tile : page_.picture()->doubtful) {
            notes.marks.push_back({tile, kClueColour, {}, '?'});
        }
    } else if (position == nullptr && check) {
        notes.marks.push_back({grid.indexOf(check->start), colourOf(Judgement::Proved)});
        notes.lit = check->stuckAt;
    } else if (check && check->conflict) {
        for (const int clue : check->conflict->clues) {
            notes.marks.push_back({clue, colourOf(Judgement::CertainMine), {}, '!'});
        }
    } else if (position != nullptr && !isUntouched(*position)) {
        notes.odds = coach.odds();
        char letter = 'A';
        for (const Choice& choice : page_.liveChoices().choices()) {
            notes.marks.push_back(
                {grid.indexOf(choice.tile),
                 choice.isTied ? colourOf(Judgement::Proved) : colourOf(Judgement::ForcedGuess),
                 {},
                 letter++});
        }
    }
    return notes;
}

} // namespace surefoot::mines

#include "mines/page/puzzles/puzzle_board.h"

#include "mines/formats/explanations.h"
#include "mines/page/hint_notice.h"

namespace surefoot::mines {

PuzzleBoard::PuzzleBoard(const PageContext& context)
    : sound_(context.sound),
      model_(context.now),
      coach_(model_),
      shown_(model_, coach_, context, "puzzleView") {
    shown_.input.setHandler([this](Gesture gesture, Point place) { take(gesture, place); });
    shown_.view.limitFittedTiles(0.18);
    connect(&coach_, &Coach::hintChanged, this, &PuzzleBoard::changed);
}

void PuzzleBoard::start(const Puzzle& puzzle, const PuzzleGame::Progress& progress) {
    stop();
    game_ = PuzzleGame(puzzle, progress);
    sheet_.emplace(puzzle);
    model_.loadPosition(sheet_->positionOf(game_->state()));
    coach_.setShowingOdds(false);
    shown_.input.setLocked(game_->state().isSolved());
    refresh();
}

void PuzzleBoard::stop() {
    forgetAdvice();
    game_.reset();
    pencil_ = 0;
    isSupposing_ = false;
}

void PuzzleBoard::forgetAdvice() {
    hint_.reset();
    mistake_.reset();
    counterexample_.reset();
    coach_.dismissHint();
    emit changed();
}

void PuzzleBoard::setPencil(int colour) {
    pencil_ = colour;
    emit changed();
}

void PuzzleBoard::markWithPencil(int colour) {
    const std::optional<int> id =
        game_ ? sheet_->idAt(sheet_->grid().indexOf(shown_.input.takeAim())) : std::nullopt;
    if (id && id < Clue::kFirstTotal) {
        game_->pencil(*id, colour);
        emit progressed();
    }
}

void PuzzleBoard::setSupposing(bool supposing) {
    isSupposing_ = supposing;
    pencil_ = 0;
    game_->dropSuppositions();
    forgetAdvice();
}

void PuzzleBoard::take(Gesture gesture, Point place) {
    const std::optional<int> id =
        game_ ? sheet_->idAt(sheet_->grid().indexOf(place)) : std::nullopt;
    if (!id || game_->state().isSolved()) {
        return;
    }
    const bool marks = gesture == Gesture::Mark || gesture == Gesture::FlagClick;
    if (*id >= Clue::kFirstTotal || !game_->isInDoubt(*id)) {
        if (!isSupposing_ && gesture != Gesture::Mark) {
            showMove(*id, game_->finishClue(*id));
        }
    } else if (pencil_ > 0 && gesture != Gesture::Mark) {
        game_->pencil(*id, pencil_);
        emit progressed();
    } else if (isSupposing_) {
        game_->suppose({*id, marks});
        emit changed();
    } else if (gesture != Gesture::Chord) {
        play({*id, marks});
    }
}

void PuzzleBoard::play(PuzzleGame::Attempt attempt) {
    // The second half of a double click is no second mistake.
    if (mistake_ && mistake_->tile == attempt.tile && mistake_->asMine == attempt.asMine) {
        return;
    }
    if (const std::optional<std::vector<int>> tiles = game_->play(attempt)) {
        showMove(attempt.tile, *tiles);
        return;
    }
    forgetAdvice();
    mistake_ = attempt;
    sound_.play("drop");
    emit progressed();
}

void PuzzleBoard::showMove(int id, const std::vector<int>& tiles) {
    if (tiles.empty()) {
        return;
    }
    forgetAdvice();
    const Grid grid = sheet_->grid();
    const Position position = sheet_->positionOf(game_->state());
    Change change{{Action::Dig, grid.pointOf(sheet_->placeOf(id))}};
    for (const int tile : tiles) {
        if (game_->state().flagged().contains(tile)) {
            model_.editPosition(
                position,
                {.move = {Action::Flag, grid.pointOf(sheet_->placeOf(tile))}, .marked = true});
        } else {
            change.opened.push_back(sheet_->placeOf(tile));
        }
    }
    if (!change.opened.empty()) {
        model_.editPosition(position, change);
    }
    emit progressed();
    if (game_->state().isSolved()) {
        pencil_ = 0;
        shown_.input.setLocked(true);
        sound_.play("win");
        if (game_->isClean()) {
            shown_.scene.celebrateBest();
        }
        emit solved();
    }
}

void PuzzleBoard::advanceHint() {
    if (!hint_ && !coach_.hint()) {
        setSupposing(false);
        const Point near = game_->puzzle().grid().clamped(shown_.input.cursor());
        hint_ = game_->nextStep(game_->puzzle().grid().indexOf(near));
        game_->noteHint();
        emit progressed();
    } else if (!coach_.hint()) {
        coach_.explain({sheet_->hintOf(*hint_, model_.game().position())});
    } else if (coach_.page() + 1 < coach_.pageCount()) {
        coach_.turnTo(coach_.page() + 1);
    } else {
        hint_ ? play({hint_->tiles.list().front(), hint_->areMines}) : forgetAdvice();
    }
}

void PuzzleBoard::explainMistake() {
    if (const std::optional<ShortStep> step = game_->refutation(*mistake_)) {
        coach_.explain({sheet_->hintOf(*step, model_.game().position())});
    } else {
        counterexample_ = game_->counterexample(*mistake_);
    }
    emit changed();
}

QString PuzzleBoard::placesOf(const std::vector<int>& ids) const {
    QStringList places;
    for (const int id : ids) {
        if (id != Clue::kCount) {
            places << shown_.placeOf(sheet_->grid().pointOf(sheet_->placeOf(id)));
        }
    }
    return places.join("; ");
}

std::optional<Notice> PuzzleBoard::notice() {
    const auto forget = [this] { forgetAdvice(); };
    if (coach_.hint()) {
        Notice notice = HintNotice::of(
            //: Makes the move that the hint shows. Not playback.
            shown_, {{hint_ ? tr("Play it") : tr("Done"), [this] { advanceHint(); }}});
        notice.dismiss = forget;
        return notice;
    }
    if (hint_) {
        Hint lit{.kind = Hint::Kind::Open, .clues = hint_->clues};
        lit.usesMineCount = std::erase(lit.clues, Clue::kCount) > 0;
        return Notice{.words = {.tone = Notice::Tone::Good,
                                .glyph = "bulb",
                                .title = tr("Hint"),
                                .detail = Explain::whereToLook(lit)},
                      .spoken = placesOf(lit.clues),
                      .offers = {{tr("Show me"), [this] { advanceHint(); }}},
                      .dismiss = forget};
    }
    if (isSupposing_) {
        const std::vector<int> broken = game_->brokenClues();
        const auto end = [this] { setSupposing(false); };
        return Notice{
            .words =
                {.tone = broken.empty() ? Notice::Tone::Good : Notice::Tone::Bad,
                 .glyph = "lens",
                 .title = broken.empty() ? tr("Just suppose") : tr("That cannot be"),
                 .detail =
                     broken.empty()
                         ? tr("Dig and flag as you like. Nothing counts, and nothing is revealed.")
                     : broken.front() == Clue::kCount ? tr("The count of mines would not work out.")
                                                      : tr("A clue marked “!” could not be met.")},
            .spoken = placesOf(broken),
            //: Withdraws the whole supposition.
            .offers = {{tr("Take it back"), end}},
            .dismiss = end};
    }
    return mistake_ ? std::optional(mistakeNotice()) : std::nullopt;
}

Notice PuzzleBoard::mistakeNotice() {
    const auto forget = [this] { forgetAdvice(); };
    Notice notice{.words = {.tone = Notice::Tone::Bad,
                            .glyph = "warning",
                            .title = tr("That was not proved"),
                            .detail = tr("It counts as a mistake. The tile stays as it was.")},
                  .spoken = placesOf({mistake_->tile}),
                  .offers = {{tr("Why?"), [this] { explainMistake(); }}},
                  .dismiss = forget};
    if (counterexample_) {
        notice.words.detail = tr("It could be either. The dotted mines fit every clue, and with "
                                 "them your move is wrong.");
        notice.spoken = placesOf(counterexample_->list());
        notice.offers = {{tr("Done"), forget}};
    }
    return notice;
}

void PuzzleBoard::refresh() {
    if (game_) {
        shown_.scene.setDecor(decor());
        shown_.annotate(annotations());
    }
}

Decor PuzzleBoard::decor() const {
    using enum Decor::Kind;
    const Puzzle& puzzle = game_->puzzle();
    Decor decor{{static_cast<std::size_t>(sheet_->grid().tileCount()),
                 {.kind = Gap, .spoken = tr("no tile")}},
                sheet_->totals()};
    const auto at = [&](int id) -> Decor::Tile& { return decor.tiles[sheet_->placeOf(id)]; };
    const auto say = [](Decor::Tile& tile, const QString& words) {
        tile.spoken += (tile.spoken.isEmpty() ? "" : ", ") + words;
    };
    for (const int tile : puzzle.tiles.list()) {
        const bool isMute = puzzle.mute.contains(tile) && game_->state().opened().contains(tile);
        at(tile) = {.isMute = isMute, .spoken = isMute ? tr("safe, with no number") : QString()};
    }
    for (const auto& [tile, colour] : game_->progress().pencilMarks) {
        at(tile).pencil = colour;
        say(at(tile), tr("Pencil %L1").arg(colour));
    }
    for (const auto& [tile, isMine] : game_->supposed()) {
        say(at(tile), isMine ? tr("supposed a mine") : tr("supposed safe"));
    }
    int region = 0;
    for (int id = Clue::kFirstTotal; const Total& total : puzzle.totals) {
        const int mines = (total.tiles & puzzle.mines()).size();
        const bool isFinished = game_->state().isSolved() ||
                                (total.tiles & game_->state().clues().count.tiles).isEmpty();
        Decor::Tile& shown = at(id++);
        if (total.kind != Total::Kind::Region) {
            const bool isRow = total.kind == Total::Kind::Row;
            shown = {.kind = isRow ? RowTotal : ColumnTotal,
                     .isFinished = isFinished,
                     .spoken =
                         (isRow ? tr("mines in this row: %L1") : tr("mines in this column: %L1"))
                             .arg(mines)};
            continue;
        }
        const QChar letter('a' + region++);
        shown = {.kind = RegionTotal,
                 .region = region,
                 .isFinished = isFinished,
                 .spoken = tr("mines in region %1: %L2").arg(letter).arg(mines)};
        for (const int tile : total.tiles.list()) {
            at(tile).region = region;
            say(at(tile), tr("region %1").arg(letter));
        }
    }
    return decor;
}

Annotations PuzzleBoard::annotations() const {
    const Position& position = model_.game().position();
    Annotations notes = coach_.hint() ? annotationsOf(coach_, position) : Annotations();
    const auto mark = [&](std::vector<int> ids, Annotations::Mark model) {
        std::erase(ids, Clue::kCount);
        for (const int id : ids) {
            model.tile = sheet_->placeOf(id);
            notes.marks.push_back(model);
        }
    };
    if (hint_ && !coach_.hint()) {
        mark(hint_->clues, {.ring = kClueColour});
    }
    if (mistake_ && !coach_.hint()) {
        mark({mistake_->tile}, {.ring = colourOf(Judgement::CertainMine), .badge = '!'});
        mark(counterexample_.value_or(TileSet()).list(), {.sign = Annotations::Sign::SupposedMine});
    }
    for (const auto& [tile, isMine] : game_->supposed()) {
        mark({tile},
             {.sign = isMine ? Annotations::Sign::SupposedMine : Annotations::Sign::SupposedSafe});
    }
    mark(game_->brokenClues(), {.ring = colourOf(Judgement::CertainMine), .badge = '!'});
    std::erase_if(notes.lit, [this](int place) { return !sheet_->idAt(place); });
    return notes;
}

} // namespace surefoot::mines

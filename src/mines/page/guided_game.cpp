#include "mines/page/guided_game.h"

#include "mines/page/mines_settings.h"

namespace surefoot::mines {

GuidedGame::GuidedGame(Page& page, MinesModel& model, Coach& coach, const PlayerRecords& records)
    : page_(page), model_(model), coach_(coach), records_(records) {
    // Queued, since the coach drops its hint on the same signals.
    for (const auto signal : {&MinesModel::tilesRevealed, &MinesModel::tileFlagged}) {
        connect(&model, signal, this, &GuidedGame::point, Qt::QueuedConnection);
    }
    connect(&model, &MinesModel::gameEnded, this, [this](bool won) {
        if (won ? stage() != Stage::Off : stage() == Stage::Alone) {
            end();
        }
    });
}

void GuidedGame::start(Random random) {
    model_.newGame({*sizeOf(Level::Easy, page_.settings()[kTallBoards] == TallBoards::Sideways)},
                   random);
    model_.markAssisted();
    emit page_.settingsLearned(page_.settings().with(kGuideDone, false));
}

GuidedGame::Stage GuidedGame::stage() const {
    const std::optional<GameSetup>& setup = model_.setup();
    if (page_.settings()[kGuideDone] || !setup || setup->level() != Level::Easy ||
        setup->mode != Mode::NoGuess || !setup->order.isEmpty() || model_.isLookingBack() ||
        (!records_.bestTimes().isEmpty() && !model_.isAssisted())) {
        return Stage::Off;
    }
    if (model_.game().phase() == Phase::Ready) {
        return Stage::FirstDig;
    }
    constexpr int kDigsWithHelp = 6;
    int flags = 0;
    int digs = -1;
    for (const Move& move : model_.game().moves()) {
        if (move.action == Action::Chord) {
            return Stage::Alone;
        }
        flags += move.action == Action::Flag ? 1 : 0;
        digs += move.action == Action::Dig ? 1 : 0;
    }
    if (digs >= kDigsWithHelp) {
        return Stage::Alone;
    }
    if (coach_.hint() ? coach_.hint()->kind == Hint::Kind::Flag : flags == 0) {
        return Stage::Mine;
    }
    return digs < 2 ? Stage::Safe : Stage::Chord;
}

NoticeWords GuidedGame::wordsFor(Stage stage) const {
    if (stage == Stage::Mine) {
        return {.tone = Notice::Tone::Good,
                .glyph = "flag",
                .title = tr("Find a mine"),
                .detail = tr("A number counts the mines in the eight tiles around it. If a 1 "
                             "touches just one covered tile, that tile is a mine. Flag it with a "
                             "right click, a long press or %1.")
                              .arg(page_.keyFor("mines.flag"))};
    }
    if (stage == Stage::Safe) {
        return {.tone = Notice::Tone::Good,
                .glyph = "shovel",
                .title = tr("Find a safe tile"),
                .detail = tr("When a number has as many flags around it as it shows, its other "
                             "tiles are safe. Dig one of them.")};
    }
    return {.tone = Notice::Tone::Good,
            .glyph = "speed",
            .title = tr("Open several at once"),
            .detail = tr("Click a number that has all its flags, and its other tiles open "
                         "together. That is called a chord.")};
}

Notice GuidedGame::notice(Notice usual) const {
    const Stage now = stage();
    if (now == Stage::Off || coach_.hintStep() == Coach::Step::Answer ||
        (coach_.hint() && (now == Stage::Alone || coach_.hint()->clues.size() != 1))) {
        return usual;
    }
    const Notice::Offer skip{tr("Skip the guide"), [this] { end(); }};
    if (now == Stage::FirstDig) {
        usual.words.detail = tr("Open every tile that hides no mine. The first dig is always safe, "
                                "and a guide takes you on from there.");
        usual.offers = {skip};
    } else if (now == Stage::Alone) {
        usual.words.detail = tr("Now go on alone. There is always a tile that you can prove safe, "
                                "and %1 gives a hint.")
                                 .arg(page_.keyFor(command::kHint));
    } else {
        usual.words = wordsFor(now);
        usual.offers = {
            {coach_.hint() ? tr("Show me") : tr("Show me where"), [this] { coach_.advanceHint(); }},
            skip};
    }
    return usual;
}

void GuidedGame::point() {
    const Stage now = stage();
    if (now != Stage::Off && now != Stage::Alone && model_.isAssisted() &&
        coach_.hintStep() == Coach::Step::None) {
        coach_.advanceHint();
    }
}

void GuidedGame::end() const {
    coach_.dismissHint();
    emit page_.settingsLearned(page_.settings().with(kGuideDone, true));
}

} // namespace surefoot::mines

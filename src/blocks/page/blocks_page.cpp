#include "blocks/page/blocks_page.h"

#include "blocks/model/rulebook.h"
#include "blocks/page/blocks_settings.h"
#include "page/guide.h"
#include "page/names.h"
#include "page/record_names.h"
#include "runtime/key_text.h"

namespace surefoot::blocks {

BlocksPage::BlocksPage(const PageContext& context)
    : ArcadePage(rulebook(), context),
      history_(context.history),
      view_(session(), context.sound, context.now, &context.stage) {
    view_.setObjectName("blocksView");
    const auto dropHint = [this] {
        if (std::exchange(hint_, std::nullopt) || game().mode() == Mode::Practice) {
            markChanged();
        }
    };
    connect(&view_, &BlocksView::pieceGone, this, dropHint);
    connect(&session(), &arcade::Session::jumped, this, dropHint);
    connect(&session(), &arcade::Session::began, this, &BlocksPage::findBestSplits);
}

void BlocksPage::use(const records::StoredGame& game, Use use) {
    ArcadePage::use(game, use);
    findBestSplits();
}

void BlocksPage::findBestSplits() {
    view_.setBestSplits({});
    if (isRace(game().mode())) {
        const arcade::Start start = session().run().start;
        history_.askIfStored(
            [start](records::Database& database) { return bestSplits(database, start); }, this,
            [this, start](const std::vector<Milliseconds>& splits) {
                if (session().run().start == start) {
                    view_.setBestSplits(splits);
                }
            });
    }
}

void BlocksPage::runOwn(const QString& command) {
    if (command == kUndoPiece) {
        session().play(inputOf(blocks::Command::Undo));
    } else if (command == command::kHint) {
        hint_ = advise(game());
        view_.setMarks({.good = hint_ ? std::optional(hint_->piece) : std::nullopt});
    } else {
        ArcadePage::runOwn(command);
    }
}

records::Standing BlocksPage::standingOf(const arcade::Start& start,
                                         records::Standing usual) const {
    return static_cast<Mode>(start.mode) == Mode::Practice ? records::Standing::Practice : usual;
}

QString BlocksPage::reasonFor(const Advice& advice) {
    QStringList parts;
    if (advice.holdsFirst) {
        parts << tr("This piece leaves a hole wherever it goes, so hold it and play the other.");
    }
    if (advice.newHoles > 0) {
        parts << tr("Every place leaves a hole. None leaves fewer than this one.");
    } else if (advice.newHoles < 0) {
        parts << tr("Here it gets rid of a hole.");
    } else {
        parts << tr("Here it leaves no hole. Places that leave none: %L1 of %L2.")
                     .arg(advice.cleanPlaces)
                     .arg(advice.places);
    }
    if (advice.lines > 0) {
        parts << tr("Rows that it clears: %L1.").arg(advice.lines);
    } else if (advice.flattens) {
        parts << tr("It makes the top flatter, so more pieces fit next.");
    }
    return parts.join('\n');
}

void BlocksPage::startReview(const arcade::Run& run, Worker& worker) {
    review_.reset();
    worker.run(
        [run](const std::stop_token& stop) {
            return review(gameOf(run.start), run.inputs, run.time, run.start.version > 1, stop);
        },
        [this](Review found) {
            review_ = std::move(found);
            reviewed();
        });
}

std::optional<arcade::ReviewWords> BlocksPage::reviewWords() {
    if (!review_) {
        return std::nullopt;
    }
    const QLocale locale;
    arcade::ReviewWords words{
        .verdict = review_->misdrops.empty()
                       ? tr("No piece made a hole that it could have avoided.")
                       : tr("Choose a piece to see a cleaner place. Next goes through them all."),
        .figures = {{tr("Needless holes"), locale.toString(std::ssize(review_->misdrops))},
                    {tr("Key presses"), locale.toString(review_->presses)},
                    {tr("Wasted presses"), locale.toString(review_->wasted)}}};
    for (const Misdrop& misdrop : review_->misdrops) {
        words.findings.append(
            {misdrop.before,
             {tr("Piece %L1").arg(misdrop.number), Names::ofTime(misdrop.before.time)},
             tr("It went to the crosses, and covered an empty cell. At the rings it would have "
                "covered none.")});
    }
    return words;
}

void BlocksPage::showFinding(qsizetype place) {
    const Misdrop& misdrop = review_.value().misdrops[place];
    view_.setMarks({misdrop.cleaner.piece, misdrop.played});
}

QString BlocksPage::nameOf(Mode mode) {
    switch (mode) {
    case Mode::Marathon:
        return tr("Marathon");
    case Mode::Sprint:
        return tr("Sprint");
    case Mode::Ultra:
        return tr("Ultra");
    case Mode::Dig:
        return tr("Dig", "a mode of Blocks, in which rubble is cleared");
    case Mode::Practice:
        break;
    }
    return tr("Practice");
}

QString BlocksPage::nameOf(const arcade::Start& start) const {
    const auto mode = static_cast<Mode>(start.mode);
    return mode == Mode::Marathon ? nameOf(mode) + " · " + tr("Level %L1").arg(start.level)
                                  : nameOf(mode);
}

void BlocksPage::takeSettings() {
    ArcadePage::takeSettings();
    view_.setHandling(
        {settings()[kRepeatDelay], settings()[kRepeatInterval], settings()[kSoftDropFactor]});
    view_.setAccessibleName(Names::withoutMnemonic(title()));
}

arcade::Start BlocksPage::startOf(const Settings& settings) const {
    return {.mode = static_cast<int>(settings[kMode]),
            .level = settings[kMode] == Mode::Marathon ? settings[kFirstLevel] : 1};
}

Settings BlocksPage::settingsPlaying(const arcade::Start& start) const {
    const Settings playing = settings().with(kMode, static_cast<Mode>(start.mode));
    return playing[kMode] == Mode::Marathon ? playing.with(kFirstLevel, start.level) : playing;
}

std::optional<Settings> BlocksPage::settingsFor(int level) const {
    return level < kMode.values.size() ? std::optional(settings().with(kMode, kMode.values[level]))
                                       : std::nullopt;
}

bool BlocksPage::isLandmark(Input input) const {
    return input == inputOf(blocks::Command::HardDrop);
}

Readings BlocksPage::readings() {
    return {isRace(game().mode()) ? Reading{"rows", tr("Lines left"), game().rowsLeft()}
                                  : scoreReading(game().tally().score),
            timeReading()};
}

QString BlocksPage::termsOf(Mode mode) const {
    const QMap<Mode, QString> terms{
        {Mode::Marathon, tr("Endless, from level %L1").arg(settings()[kFirstLevel])},
        {Mode::Sprint, tr("40 lines, against the clock")},
        {Mode::Ultra, tr("2 minutes, for the score")},
        {Mode::Dig, tr("10 rows of rubble, against the clock")},
        {Mode::Practice, tr("No gravity, with undo and hints")}};
    return terms[mode];
}

Status BlocksPage::gameStatus() {
    Status status = ArcadePage::gameStatus();
    for (const Mode mode : kMode.values) {
        status.levels.append({nameOf(mode), termsOf(mode)});
    }
    status.levels.append({tr("Set the starting level…"), {}, true});
    status.level = session().isWatching() ? -1 : placeOf(kModeKeys, game().mode());
    if (game().mode() == Mode::Practice && !session().isFinished()) {
        status.commands[command::kHint] = session().takesInput();
        status.commands[kUndoPiece] = session().takesInput() && game().canUndo();
    }
    return status;
}

Notice BlocksPage::playingNotice() {
    if (hint_) {
        return {{.tone = Notice::Tone::Good,
                 .glyph = "bulb",
                 .title = tr("Hint"),
                 .detail = reasonFor(*hint_)}};
    }
    const auto named = [this](const QStringList& commands) { return keyNames(keys(), commands); };
    QStringList holds;
    for (const QKeySequence& key : keys().value("blocks.hold")) {
        holds << keyName({key});
    }
    NoticeWords words{.title = nameOf(session().run().start),
                      .facts = game().mode() == Mode::Marathon ? QString() : termsOf(game().mode()),
                      .figures = {{tr("Move"), named({"blocks.left", "blocks.right"})},
                                  {tr("Turn"), named({"blocks.turn-left", "blocks.turn-right"})},
                                  {tr("Half turn"), named({"blocks.turn-half"})},
                                  {tr("Soft drop"), named({"blocks.soft-drop"})},
                                  {tr("Hard drop"), named({"blocks.hard-drop"})},
                                  {tr("Hold"), holds.join("  ")}}};
    if (game().mode() == Mode::Practice) {
        words.figures << NamedFigure{tr("Hint"), named({command::kHint})}
                      << NamedFigure{tr("Undo"), named({kUndoPiece})};
    }
    return {words};
}

NoticeWords BlocksPage::summary(const records::Entry& entry) {
    const bool complete = game().isComplete();
    const bool isTimed = isRace(game().mode());
    const QString finished =
        game().mode() == Mode::Dig ? tr("Dug through!") : tr("Sprint finished!");
    const QString time = Names::ofTime(entry.time);
    const double pace = static_cast<double>(entry.moves) * 1000 /
                        static_cast<double>(std::max<Milliseconds>(1, entry.time));
    return {.tone = complete ? Notice::Tone::Good : Notice::Tone::Bad,
            .glyph = complete ? "trophy" : "blocks",
            .title = complete ? (isTimed ? finished : tr("Time is up!")) : tr("Game over"),
            .headline = isTimed ? time : RecordNames::ofScore(entry.score),
            .figures = {
                {tr("Lines"), QLocale().toString(entry.solved)},
                {tr("Level"), QLocale().toString(game().level())},
                isTimed ? NamedFigure{RecordNames::scoreHeading(), QLocale().toString(entry.score)}
                        : NamedFigure{RecordNames::timeColumn().title, time},
                {tr("Pieces a second"), RecordNames::figure(pace, 2)}}};
}

RecordsSpec BlocksPage::recordsSpec() {
    const auto modeOf = [](const records::Category& category) {
        return valueOf(kModeKeys, category.mode).value_or(Mode::Marathon);
    };
    RecordsSpec spec = recordsSpecWith(
        {RecordNames::scoreColumn(), RecordNames::timeColumn(),
         RecordNames::countColumn(tr("Lines"), records::Order::Solved, &records::Entry::solved),
         RecordNames::countColumn(tr("Pieces"), records::Order::Moves, &records::Entry::moves)});
    spec.nameOf = [this, modeOf](const records::Category& category) {
        return nameOf(
            {.mode = static_cast<int>(modeOf(category)), .level = category.level.toInt()});
    };
    spec.placeOf = [modeOf](const records::Category& category) {
        return static_cast<int>(modeOf(category)) * 100 + category.level.toInt();
    };
    spec.measureOf = [modeOf](const records::Category& category) {
        return isRace(modeOf(category)) ? RecordsSpec::Measure::Time : RecordsSpec::Measure::Score;
    };
    return spec;
}

} // namespace surefoot::blocks

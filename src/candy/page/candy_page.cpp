#include "candy/page/candy_page.h"

#include "candy/page/candy_settings.h"
#include "candy/page/review_words.h"
#include "page/names.h"
#include "page/record_names.h"
#include "runtime/languages.h"

#include <numeric>

namespace surefoot::candy {
namespace {

template <typename Number>
arcade::Start startAt(Mode mode, Number level) {
    return {.mode = static_cast<int>(mode), .level = static_cast<int>(level)};
}

Mode modeOf(const arcade::Start& start) {
    return static_cast<Mode>(start.mode);
}

QString perSwap(const records::Entry& entry) {
    if (entry.moves <= 0) {
        return RecordNames::figure(std::nullopt, 2);
    }
    return RecordNames::figure(static_cast<double>(entry.score) / static_cast<double>(entry.moves),
                               2);
}

} // namespace

CandyPage::CandyPage(const PageContext& context)
    : ArcadePage(rulebook(), context),
      history_(context.history),
      view_(session(), context.sound, context.now, &context.stage) {
    view_.setObjectName("candyView");
    connect(&view_, &CandyView::introduced, this,
            [this] { emit settingsLearned(settings().with(kIntroduced, true)); });
    connect(&session(), &arcade::Session::played, this, &Page::markChanged);
    connect(&view_, &CandyView::shownChanged, this, &Page::markChanged);
    connect(&session(), &arcade::Session::ended, this, &CandyPage::findStars);
}

void CandyPage::setShown(bool shown) {
    ArcadePage::setShown(shown);
    if (shown) {
        findStars();
    }
}

void CandyPage::findStars() {
    history_.askIfStored(starsIn, this, [this](const Stars& stars) {
        stars_ = stars;
        markChanged();
    });
}

QList<arcade::Start> CandyPage::starts() const {
    QList<arcade::Start> starts;
    for (const Mode mode : {Mode::Timed, Mode::Moves, Mode::Zen}) {
        for (const Difficulty difficulty : kDifficulty.values) {
            starts << startAt(mode, difficulty);
        }
    }
    return starts << startAt(Mode::Levels, settings()[kLevel]);
}

CandyPage::ModeWords CandyPage::wordsOf(Mode mode) {
    switch (mode) {
    case Mode::Timed:
        return {tr("Timed"), tr("90 seconds"), tr("Time is up!")};
    case Mode::Moves:
        return {tr("Moves"), tr("30 swaps"), tr("That was the last swap!")};
    case Mode::Levels:
        return {tr("Levels"), tr("Goals and stars"), tr("Out of swaps")};
    case Mode::Zen:
        break;
    }
    return {tr("Zen"), tr("As long as you like"), tr("Well played!")};
}

QString CandyPage::nameOf(Difficulty difficulty) {
    if (difficulty == Difficulty::Easy) {
        return tr("Easy");
    }
    return difficulty == Difficulty::Medium ? tr("Medium") : tr("Hard");
}

QString CandyPage::nameOf(const arcade::Start& start) const {
    if (modeOf(start) == Mode::Levels) {
        return tr("Level %L1").arg(start.level);
    }
    return wordsOf(modeOf(start)).name + " · " + nameOf(static_cast<Difficulty>(start.level)) +
           //: The older rules.
           (start.version == 1 ? " · " + tr("First rules") : QString());
}

void CandyPage::takeSettings() {
    ArcadePage::takeSettings();
    view_.setIntroducing(!settings()[kIntroduced]);
    view_.setAccessibleName(Names::withoutMnemonic(title()));
}

void CandyPage::runOwn(const QString& command) {
    if (command == kUndoMove) {
        session().markAssisted();
        session().play(kUndoing);
    } else if (command == command::kHint) {
        view_.hint();
    } else {
        ArcadePage::runOwn(command);
    }
}

Choices CandyPage::choices(const QString& /*command*/) {
    constexpr int kLevelsInMenu = 10;
    const QMap<Goal::Kind, QString> goals{
        {Goal::Kind::Order, tr("An order", "of sweets, to be filled")},
        {Goal::Kind::Crates, tr("Crates")},
        {Goal::Kind::OneCandy, tr("One candy")}};
    Choices choices{.current = game().level() ? session().run().start.level - 1 : -1};
    for (int number = 1; number <= kLevelCount; ++number) {
        choices.texts << nameOf(startAt(Mode::Levels, number)) + " · " +
                             goals[levelNumbered(number).goal.kind] + '\t' +
                             starsText(stars_[number - 1]);
    }
    for (int first = 0; first < kLevelCount; first += kLevelsInMenu) {
        choices.groups[first] =
            keptInOrder(QString("%L1–%L2").arg(first + 1).arg(first + kLevelsInMenu));
    }
    return choices;
}

void CandyPage::choose(const QString& command, int place) {
    if (command == kChooseLevel) {
        emit settingsWanted(settingsPlaying(startAt(Mode::Levels, place + 1)));
    } else {
        ArcadePage::choose(command, place);
    }
}

// A level's deal is the same for everyone and at every try, so every try counts.
records::Standing CandyPage::standingOf(const arcade::Start& start, records::Standing usual) const {
    return modeOf(start) == Mode::Levels ? records::Standing::FirstTry : usual;
}

std::optional<Notice::Offer> CandyPage::nextOffer() {
    const int number = session().run().start.level;
    if (!game().isWon() || number == kLevelCount) {
        return std::nullopt;
    }
    return Notice::Offer{tr("Next level"), [this, number] { choose(kChooseLevel, number); }};
}

void CandyPage::startReview(const arcade::Run& run, Worker& worker) {
    review_.reset();
    worker.run(
        [run](const std::stop_token& stop) { return review(gameOf(run.start), run.inputs, stop); },
        [this](Review found) {
            review_ = std::move(found);
            reviewed();
        });
}

std::optional<arcade::ReviewWords> CandyPage::reviewWords() {
    return review_ ? std::optional(wordsFor(*review_)) : std::nullopt;
}

void CandyPage::showFinding(qsizetype place) {
    const CostlyMove& move = review_.value().costliest[place];
    view_.compare(move.played, move.better);
}

arcade::Start CandyPage::startOf(const Settings& settings) const {
    return settings[kMode] == Mode::Levels ? startAt(Mode::Levels, settings[kLevel])
                                           : startAt(settings[kMode], settings[kDifficulty]);
}

Settings CandyPage::settingsPlaying(const arcade::Start& start) const {
    const Settings playing = settings().with(kMode, modeOf(start));
    return modeOf(start) == Mode::Levels
               ? playing.with(kLevel, start.level)
               : playing.with(kDifficulty, static_cast<Difficulty>(start.level));
}

std::optional<Settings> CandyPage::settingsFor(int level) const {
    return settingsPlaying(starts()[level]);
}

Readings CandyPage::readings() {
    const Reading score = scoreReading(view_.shownTally().score);
    if (const std::optional<int> left = game().swapsLeft()) {
        return {score, {"swap", tr("Swaps left"), *left}};
    }
    return {score, timeReading()};
}

Status CandyPage::gameStatus() {
    Status status = ArcadePage::gameStatus();
    const arcade::Start& played = session().run().start;
    const QList<arcade::Start> all = starts();
    for (const arcade::Start& start : all) {
        const bool isLevel = modeOf(start) == Mode::Levels;
        status.levels.append(
            {isLevel ? wordsOf(Mode::Levels).name : nameOf(start), wordsOf(modeOf(start)).terms,
             isLevel || (start != all.first() && start.level == all.first().level)});
    }
    const qsizetype place =
        game().level() ? all.size() - 1 : all.indexOf(startAt(modeOf(played), played.level));
    status.level = session().isWatching() ? -1 : static_cast<int>(place);
    status.commands[command::kHint] = session().takesInput();
    status.commands[kChooseLevel] = true;
    if (game().level()) {
        status.badge = {nameOf(played), "star", tr("Choose a level"), kChooseLevel};
    } else if (game().mode() == Mode::Zen && !session().isFinished()) {
        status.commands[kUndoMove] = session().takesInput() && game().canUndo();
    }
    return status;
}

NoticeWords CandyPage::levelWords(const Level& level) {
    QStringList order;
    for (Item fruit = 0; fruit < kFruitCount; ++fruit) {
        if (level.goal.order[fruit] > 0) {
            order << TrayReader::nameOfFruit(fruit) +
                         QString("\u00a0×%L1").arg(level.goal.order[fruit]);
        }
    }
    const QMap<Goal::Kind, QString> goals{
        {Goal::Kind::Order,
         tr("Fill the order: %1. A candy counts as its fruit.").arg(order.join(", "))},
        {Goal::Kind::Crates,
         tr("Break every crate, with a crush beside it or a special that hits it.")},
        {Goal::Kind::OneCandy,
         tr("Make one joined candy of %L1, without crushing it.").arg(level.amount())}};
    const int number = session().run().start.level;
    NoticeWords words{.title = nameOf(session().run().start),
                      .detail =
                          goals[level.goal.kind] + '\n' + tr("With a hint, a win earns one star."),
                      .progress = 100 * game().progress() / level.amount()};
    for (int stars = 3; stars > 0; --stars) {
        words.figures.append({starsText(stars), tr("%Ln swap(s)", "", level.swapsFor(stars))});
    }
    words.figures.append({tr("Your best"), starsText(stars_[number - 1])});
    words.figures.append(
        //: The stars earned in all the levels together.
        {tr("All stars"), tr("%L1 of %L2")
                              .arg(std::accumulate(stars_.begin(), stars_.end(), 0))
                              .arg(3 * kLevelCount)});
    return words;
}

NoticeWords CandyPage::standingWords() {
    const records::Entry entry = session().entry();
    NoticeWords words{
        .title = wordsOf(game().mode()).terms,
        .detail = tr("Swap fruit into groups of three or more to make candy.\n"
                     "Crush joined candy when you like: the more at once, the more it pays.")};
    if (game().level()) {
        words = levelWords(*game().level());
    } else if (game().mode() == Mode::Zen && entry.moves > 0) {
        words = {.tone = Notice::Tone::Good,
                 .glyph = "heart",
                 .title = tr("Zen"),
                 .facts = tr("%1 a swap").arg(perSwap(entry)),
                 .detail = tr(
                     "Finish when you like. From 30 swaps on, it is ranked by the score a swap.")};
    }
    words.facts = Names::joined(
        {words.facts, entry.assisted ? RecordNames::rankOf(entry, std::nullopt) : QString()});
    return words;
}

Notice CandyPage::playingNotice() {
    const Adviser& adviser = view_.adviser();
    Notice notice;
    if (const std::optional<Effect>& advice = adviser.advice(); advice && !clock().isPaused()) {
        const QString lesson = adviser.lesson(game());
        notice.words = {
            .tone = Notice::Tone::Good,
            .glyph = "bulb",
            .title = lesson.isEmpty() ? Adviser::worthOf(*advice) : tr("How to play"),
            .detail =
                lesson.isEmpty()
                    ? (Adviser::reasonFor(*advice) + '\n' + adviser.prospect(game())).trimmed()
                    : lesson};
        if (lesson.isEmpty() && game().level()) {
            notice.words.facts = tr("With a hint, a win earns one star.");
        }
        notice.spoken = lesson.isEmpty() ? QString() : TrayReader::placeOfMove(advice->move);
    } else if (view_.hasNoSwap()) {
        notice.words = {.tone = Notice::Tone::Good,
                        .glyph = "swap",
                        .title = tr("No swap makes a group"),
                        .detail = tr("Crush some candy, and new fruit falls in.")};
    } else {
        notice.words = standingWords();
    }
    if (game().mode() == Mode::Zen && game().tally().swaps > 0 && !game().isOver()) {
        //: Ends a game of Zen. Not Quit.
        notice.offers = {{tr("Finish"), [this] { session().play(kFinishing); }}};
    }
    return notice;
}

NoticeWords CandyPage::summary(const records::Entry& entry) {
    if (const std::optional<Level>& level = game().level()) {
        const QLocale locale;
        return {.tone = game().isWon() ? Notice::Tone::Good : Notice::Tone::Bad,
                .glyph = "candy",
                .title = game().isWon() ? tr("Goal reached!") : wordsOf(Mode::Levels).ending,
                .headline = starsText(starsOf(entry)),
                .figures = {{tr("Swaps"), locale.toString(entry.moves)},
                            {starsText(3), tr("%Ln swap(s)", "", level->par)},
                            {tr("For spare swaps"),
                             locale.toString(game().isWon() ? kPointsForASpareSwap *
                                                                  game().swapsLeft().value_or(0)
                                                            : 0)},
                            {RecordNames::scoreHeading(), locale.toString(entry.score)}}};
    }
    return {.tone = Notice::Tone::Good,
            .glyph = "candy",
            .title = wordsOf(game().mode()).ending,
            .headline = RecordNames::ofScore(entry.score),
            .figures = {{tr("In the box"), QLocale().toString(entry.solved)},
                        {tr("Largest crush"), QLocale().toString(game().tally().largestCrush)},
                        {tr("Per swap"), perSwap(entry)}}};
}

RecordsSpec CandyPage::recordsSpec() {
    RecordsSpec spec = recordsSpecWith(
        {RecordNames::scoreColumn(),
         {tr("Per swap"), records::Order::ScorePerMove, perSwap},
         RecordNames::countColumn(tr("Swaps"), records::Order::Moves, &records::Entry::moves),
         RecordNames::countColumn(tr("In the box"), records::Order::Solved,
                                  &records::Entry::solved),
         RecordNames::timeColumn()});
    spec.nameOf = [this](const records::Category& category) {
        return nameOf(candy::startOf(category));
    };
    spec.placeOf = [](const records::Category& category) {
        const arcade::Start start = candy::startOf(category);
        return (arcade::kRunVersion - start.version) * 1000 + start.mode * 100 + start.level;
    };
    spec.countsEveryTry = [](const records::Category& category) {
        return modeOf(candy::startOf(category)) == Mode::Levels;
    };
    spec.measureOf = [](const records::Category& category) {
        const bool zen = modeOf(candy::startOf(category)) == Mode::Zen;
        return zen ? RecordsSpec::Measure::ScorePerMove : RecordsSpec::Measure::Score;
    };
    return spec;
}

} // namespace surefoot::candy

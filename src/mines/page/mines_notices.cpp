#include "mines/page/mines_notices.h"

#include "mines/formats/explanations.h"
#include "mines/page/mines_commands.h"
#include "mines/page/mines_names.h"
#include "mines/page/mines_settings.h"
#include "page/names.h"
#include "page/record_names.h"

namespace surefoot::mines {
namespace {

class MinesNotices {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::MinesNotices)

public:
    explicit MinesNotices(MinesPage& page)
        : page_(page), model_(page.model()), game_(model_.game()) {}

    Notice current() const {
        if (model_.hasLayingFailed()) {
            return failure();
        }
        if (model_.isDigSlow() || page_.coach().isThinking()) {
            return wait();
        }
        if (page_.coach().hint() && !model_.clock().isPaused()) {
            return hint();
        }
        if (page_.review().moveInQuestion() != nullptr) {
            return reviewStep();
        }
        if (page_.review().isOpen()) {
            return replay();
        }
        if (game_.isOver()) {
            return result();
        }
        const bool begun = game_.phase() != Phase::Ready || model_.kind() == BoardKind::Analysis;
        Notice notice{begun ? progress() : opening()};
        if (page_.isKeptWaiting()) {
            notice.words.title = workInHand();
        }
        if (model_.pendingDig()) {
            notice.dismiss = [&model = model_] { model.cancelDig(); };
        }
        return notice;
    }

private:
    /// Why the game will not be ranked, where the player might think that it would.
    QString standing() const {
        if (model_.deal().origin == Origin::Practice) {
            return RecordNames::of(records::Standing::Practice);
        }
        if (model_.isAssisted()) {
            return tr("Assisted");
        }
        const bool known =
            model_.deal().origin == Origin::Known && model_.kind() != BoardKind::Analysis;
        return known && !model_.isFinished() ? RecordNames::of(records::Standing::KnownBoard)
                                             : QString();
    }

    QString labels() const {
        const QDate day = model_.deal().day;
        return Names::joined(
            {day.isValid()
                 ? tr("The board of %1").arg(QLocale().toString(day, QLocale::ShortFormat))
                 : QString(),
             standing()});
    }

    /// What a daily board counts for.
    QString dailyTerms() const {
        const Deal& deal = model_.deal();
        if (!deal.day.isValid() || deal.origin == Origin::Practice) {
            return {};
        }
        if (deal.origin == Origin::Fresh && !game_.isOver()) {
            return tr(
                "Only this first try is ranked. Clear it in any try today to keep your streak.");
        }
        if (deal.origin != Origin::Fresh && deal.day != QDate::currentDate()) {
            return tr(
                "An earlier day’s board earns a mark in the calendar, but no rank and no streak.");
        }
        return game_.phase() == Phase::Won ? QString()
                                           : tr("Your ranked try is over. Clear this same board "
                                                "today, and your streak still counts.");
    }

    /// For those who have neither left the first level nor done a lesson.
    QString welcome() const {
        const Settings& settings = page_.settings();
        return model_.setup() && settings[kLevel] == Level::Easy && settings[kLessonsDone].isEmpty()
                   ? tr("New to it? Train has short lessons, and %1 shows the rules.")
                         .arg(page_.keyFor("all.help"))
                   : QString();
    }

    QList<NamedFigure> boardFigures() const {
        QList<NamedFigure> figures{{tr("Board"), MinesNames::of(game_.position().size())}};
        if (model_.grade()) {
            figures.append({tr("Logic grade"), Explain::logic(*model_.grade())});
        }
        const QList<Milliseconds>& best = page_.playerRecords().bestTimes();
        if (!best.isEmpty() && (model_.setup() || model_.deal().day.isValid())) {
            figures.append({tr("Your best"), Names::ofTime(best.first())});
        }
        return figures;
    }

    static QString paragraphs(QStringList texts) {
        texts.removeAll(QString());
        return texts.join('\n');
    }

    int percentCleared() const {
        const BoardSize size = game_.position().size();
        return game_.openedCount() * 100 / std::max(1, size.grid.tileCount() - size.mines);
    }

    bool isLaying() const { return model_.pendingDig() && !game_.layout(); }
    QString workInHand() const { return isLaying() ? tr("Laying the mines…") : tr("Thinking…"); }

    Notice wait() const {
        const auto cancel = [&page = page_] {
            page.model().cancelDig();
            page.coach().dismissHint();
        };
        return {
            .words = {.tone = Notice::Tone::Good,
                      .glyph = "clock",
                      .title = workInHand(),
                      .detail =
                          isLaying() && model_.kind() == BoardKind::NoGuess
                              ? tr("If no board is found before the bar is full, the search ends.")
                              : QString(),
                      .progress =
                          isLaying() ? std::optional(model_.layingPercent()) : std::nullopt},
            .offers = {{tr("Cancel"), cancel}},
            .dismiss = cancel};
    }

    NoticeWords opening() const {
        const bool marked = game_.layout() && game_.layout()->start();
        const bool risky = game_.layout() && !marked;
        return {
            .title = marked ? tr("Dig the marked tile to begin.") : tr("Dig anywhere to begin."),
            .facts = labels(),
            .detail = paragraphs({risky ? tr("Even the first dig can hit a mine.") : QString(),
                                  MinesNames::promiseOf(model_.kind()), dailyTerms(), welcome()}),
            .figures = boardFigures()};
    }

    NoticeWords progress() const {
        QString aside =
            model_.kind() == BoardKind::Analysis ? MinesNames::promiseOf(model_.kind()) : QString();
        if (const auto& odds = page_.coach().odds(); odds && !odds->exact) {
            aside = tr("The odds are estimates: this position is too tangled to count exactly.");
        } else if (!game_.moves().empty() && !game_.moves().back().redrawn.empty()) {
            aside = tr("That guess was forgiven: the mines were redrawn to make it safe.");
        } else if (odds) {
            aside = tr("Each figure is the exact chance of a mine, rounded to a percent.");
        }
        return {.title = tr("%1% cleared").arg(percentCleared()),
                .facts = labels(),
                .detail = aside,
                .progress = percentCleared(),
                .figures = boardFigures()};
    }

    QString placeOf(Point tile) const {
        return GridReader::placeOf(page_.board().view.shownPlaceOf(tile));
    }

    QString placesOf(const std::vector<int>& tiles) const {
        QStringList places;
        for (std::size_t place = 0; place < std::min<std::size_t>(tiles.size(), 8); ++place) {
            places << placeOf(game_.grid().pointOf(tiles[place]));
        }
        return places.join("; ");
    }

    Notice hint() const {
        Coach& coach = page_.coach();
        const Hint& step = *coach.hint();
        const bool answered = coach.hintStep() == Coach::Step::Answer;
        const bool playable =
            !model_.isLookingBack() && (game_.layout() || step.kind == Hint::Kind::Flag);
        const QString onward = answered ? (playable ? tr("Play it") : tr("Done")) : tr("Show me");
        QString detail = answered
                             ? Explain::reason(step, game_.position(), Explain::Medium::Drawing)
                             : Explain::whereToLook(step);
        if (answered && step.kind == Hint::Kind::Guess && step.exact &&
            model_.kind() == BoardKind::Forgiving) {
            detail += ' ' + tr("In this mode it will be made safe.");
        }
        return {.words = {.tone = Notice::Tone::Good,
                          .glyph = "bulb",
                          .title = answered ? Explain::headline(step) : tr("Hint"),
                          .detail = detail},
                .spoken = placesOf(answered ? std::vector{step.tile} : step.clues),
                .offers = {{onward, [&coach] { coach.advanceHint(); }}},
                .dismiss = [&coach] { coach.dismissHint(); }};
    }

    QList<NamedFigure> speedFigures() const {
        const Measures measures = model_.measures();
        QList<NamedFigure> figures{
            {tr("3BV"), MinesNames::ofBbbv(measures)},
            {tr("3BV/s"), RecordNames::figure(measures.bbbvPerSecond(), 2)},
            {tr("Clicks"), QLocale().toString(static_cast<qint64>(measures.clicks))},
            {tr("Efficiency"), RecordNames::percent(measures.efficiency())}};
        const std::optional<Milliseconds> estimate = measures.estimatedTime();
        if (estimate && model_.record().phase() != Phase::Won) {
            figures.append({tr("On pace for"), Names::ofTime(*estimate)});
        }
        return figures;
    }

    NoticeWords win() const {
        const std::optional<records::Receipt>& receipt = page_.receipt();
        NoticeWords words{.tone = Notice::Tone::Good,
                          .glyph = "trophy",
                          .title = tr("You cleared the field!"),
                          .headline = Names::ofTime(model_.measures().time),
                          .detail = paragraphs({labels(), dailyTerms()})};
        if (receipt && !model_.isAssisted()) {
            words.facts = RecordNames::rankOf(receipt->entry, receipt->placing);
        }
        RecordNames::celebrateBest(receipt, words);
        const QList<Milliseconds>& best = page_.playerRecords().bestTimes();
        if (words.tone == Notice::Tone::Best && best.size() > 1 && best[0] == receipt->entry.time) {
            words.facts = tr("%1 faster than ever before").arg(Names::ofTime(best[1] - best[0]));
        }
        return words;
    }

    NoticeWords loss() const {
        const std::optional<ReviewedMove>& move = page_.review().losingMove();
        return {.tone = Notice::Tone::Bad,
                .glyph = "burst",
                .title = tr("You hit a mine"),
                .facts = Names::joined({tr("%1% cleared").arg(percentCleared()),
                                        Names::ofTime(model_.measures().time)}),
                .detail = paragraphs({move ? Explain::loss(*move) : QString(), dailyTerms()})};
    }

    Notice result() const {
        ReviewSession& review = page_.review();
        const bool won = game_.phase() == Phase::Won;
        Notice::Offer again{tr("Play again"), [&page = page_] { page.newGame(); }};
        if (!model_.setup()) {
            again =
                won ? Notice::Offer{tr("New game"), again.accept}
                    : Notice::Offer{tr("Try this board again"), [&page = page_] { page.retry(); }};
        }
        return {.words = won ? win() : loss(),
                .speedFigures = speedFigures(),
                .offers = {again, {review.isJudging() ? tr("Thinking…") : tr("Review"), [&review] {
                                       review.open();
                                   }}}};
    }

    Notice replay() const {
        ReviewSession& review = page_.review();
        const Phase phase = model_.record().phase();
        const auto close = [&review] { review.close(); };
        const QString ending =
            RecordNames::of(phase == Phase::Won    ? records::Outcome::Won
                            : phase == Phase::Lost ? records::Outcome::Lost
                                                   : records::Outcome::Abandoned);
        return {
            .words = {.tone = Notice::Tone::Good,
                      .glyph = "film",
                      .title = Names::ofReplay(),
                      .facts = Names::joined({ending, Names::ofTime(model_.measures().time)}),
                      .detail = Names::joined({MinesNames::of(game_.position().size()), labels()})},
            .speedFigures = speedFigures(),
            .offers = {{tr("Play this board"), [&page = page_] { page.retry(); }},
                       {tr("Done"), close}},
            .dismiss = close};
    }

    static QString glyphOf(Judgement judgement) {
        switch (judgement) {
        case Judgement::Proved:
            return "shield-check";
        case Judgement::ForcedGuess:
            return "dice";
        case Judgement::NeedlessGuess:
            return "warning";
        case Judgement::CertainMine:
            break;
        }
        return "burst";
    }

    Notice reviewStep() const {
        ReviewSession& review = page_.review();
        const ReviewedMove& judged = *review.moveInQuestion();
        const Move& move = model_.record().moves()[judged.move];
        const bool blameless =
            judged.judgement == Judgement::Proved || judged.judgement == Judgement::ForcedGuess;
        QString outcome = move.redrawn.empty() ? QString() : tr("Forgiven");
        if (model_.record().phase() == Phase::Lost &&
            judged.move + 1 == model_.record().moves().size()) {
            outcome = tr("Hit a mine");
        }
        const auto close = [&review] { review.close(); };
        return {
            .words = {.tone = blameless ? Notice::Tone::Good : Notice::Tone::Bad,
                      .glyph = glyphOf(judged.judgement),
                      .title = Explain::judgement(judged.judgement),
                      .facts = Names::joined(
                          {tr("Move %L1 of %L2").arg(review.step() + 1).arg(review.moves().size()),
                           Names::ofTime(move.time), outcome}),
                      .detail = Explain::move(judged) +
                                (judged.judgement == Judgement::Proved && page_.coach().canHint()
                                     ? ' ' + tr("%1 gives a hint for this moment.")
                                                 .arg(page_.keyFor(command::kHint))
                                     : QString())},
            .spoken = placeOf(move.tile),
            .offers = {{tr("Try again from here"), [&model = model_] { model.playOnFromHere(); }},
                       {tr("Done"), close}},
            .dismiss = close};
    }

    Notice failure() const {
        const GameSetup setup = *model_.setup();
        const Settings& settings = page_.settings();
        const int most = mostMines(setup.size.grid, setup.firstClick);
        const bool fits = setup.size.mines <= most;
        Notice notice{{.tone = Notice::Tone::Bad,
                       .glyph = "warning",
                       .title = fits ? tr("No board found") : tr("Too many mines"),
                       .detail = fits
                                     ? tr("All the boards that were tried need a guess.")
                                     : tr("At most %Ln fit beside a clear start.", nullptr, most)}};
        const auto offer = [&](const QString& text, const Settings& wanted) {
            notice.offers.append(
                {text, [&page = page_, wanted] { emit page.settingsWanted(wanted); }});
        };
        const BoardSize fewer{setup.size.grid, model_.workableMines()};
        const Settings anyGrade = settings.with(kGrade, Grade());
        if (fewer == setup.size) {
            notice.words.detail =
                tr("None of the boards that were tried has the logic grade that you asked for.");
            offer(tr("Take any grade"), anyGrade);
            return notice;
        }

        offer(setup.grade ? tr("Use %Ln mine(s) and any grade", nullptr, fewer.mines)
                          : tr("Use %Ln mine(s)", nullptr, fewer.mines),
              (setup.grade ? anyGrade : settings)
                  .with(kLevel, Level::Custom)
                  .with(kCustomSize, fewer));
        const Settings classic = settings.with(kMode, Mode::Classic);
        if (setup.size.mines <= mostMines(setup.size.grid, gameSetupOf(classic).firstClick)) {
            offer(tr("Play Classic"), classic);
        }
        return notice;
    }

    MinesPage& page_;
    MinesModel& model_;
    const Game& game_;
};

} // namespace

Notice noticeFor(MinesPage& page) {
    return MinesNotices(page).current();
}

} // namespace surefoot::mines

#include "shell/mines/mines_notices.h"

#include "mines/formats/explanations.h"
#include "shell/commands.h"
#include "shell/names.h"
#include "shell/records/record_names.h"

namespace surefoot {
namespace {

using namespace mines;

class MinesNotices {
    Q_DECLARE_TR_FUNCTIONS(surefoot::MinesNotices)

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
        if (model_.pendingDig()) {
            return {.detail = page_.isKeptWaiting() ? workInHand() : quietLine(),
                    .dismiss = [&model = model_] { model.cancelDig(); }};
        }
        return {.detail = quietLine()};
    }

private:
    QString keyFor(const char* command) const {
        return keyName(keyMapOf(page_.settings().keys)[command]);
    }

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
             model_.grade() ? tr("Logic grade: %1").arg(Explain::logic(*model_.grade()))
                            : QString(),
             standing()});
    }

    /// For those who have neither left the first level nor done a lesson.
    QString welcome() const {
        const Settings& settings = page_.settings();
        return model_.setup() && settings.level == Level::Easy && settings.lessonsDone.isEmpty()
                   ? tr("New to it? %1 has the rules and twelve short lessons.")
                         .arg(keyFor("all.help"))
                   : QString();
    }

    bool isLaying() const { return model_.pendingDig() && !game_.layout(); }
    QString workInHand() const { return isLaying() ? tr("Laying the mines…") : tr("Thinking…"); }

    Notice wait() const {
        const auto cancel = [&page = page_] {
            page.model().cancelDig();
            page.coach().dismissHint();
        };
        return {.tone = Notice::Tone::Good,
                .glyph = "clock",
                .title = workInHand(),
                .detail = isLaying() && model_.kind() == BoardKind::NoGuess
                              ? tr("If no board is found before the bar is full, the search ends.")
                              : QString(),
                .progress = isLaying() ? model_.layingPercent() : Notice::kUnmeasured,
                .offers = {{tr("Cancel"), cancel}},
                .dismiss = cancel};
    }

    QString quietLine() const {
        if (game_.phase() == Phase::Ready && model_.kind() != BoardKind::Analysis) {
            QString opening = tr("Dig anywhere to begin.");
            if (game_.layout()) {
                opening = game_.layout()->start()
                              ? tr("Dig the marked tile to begin.")
                              : tr("Dig anywhere to begin. Even the first dig can hit a mine.");
            }
            return (opening + '\n' + Names::promiseOf(model_.kind()) + '\n' +
                    Names::joined({standing(), welcome()}))
                .trimmed();
        }

        const BoardSize size = game_.position().size();
        const int percent =
            game_.openedCount() * 100 / std::max(1, size.grid.tileCount() - size.mines);
        QString aside =
            model_.kind() == BoardKind::Analysis ? Names::promiseOf(model_.kind()) : QString();
        if (const auto& odds = page_.coach().odds(); odds && !odds->exact) {
            aside = tr("The odds are estimates: this position is too tangled to count exactly.");
        } else if (!game_.moves().empty() && !game_.moves().back().redrawn.empty()) {
            aside = tr("That guess was forgiven: the mines were redrawn to make it safe.");
        } else if (odds) {
            aside = tr("Each figure is the exact chance of a mine, rounded to a percent.");
        }
        return (Names::joined({Names::of(size), tr("%1% cleared").arg(percent), labels()}) + '\n' +
                aside)
            .trimmed();
    }

    QString placesOf(const std::vector<int>& tiles) const {
        QStringList places;
        for (std::size_t place = 0; place < std::min<std::size_t>(tiles.size(), 8); ++place) {
            places << GridReader::placeOf(game_.grid().pointOf(tiles[place]));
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
        return {.tone = Notice::Tone::Good,
                .glyph = "bulb",
                .title = answered ? Explain::headline(step) : tr("Hint"),
                .detail = detail,
                .spoken = placesOf(answered ? std::vector{step.tile} : step.clues),
                .offers = {{onward, [&coach] { coach.advanceHint(); }}},
                .dismiss = [&coach] { coach.dismissHint(); }};
    }

    static QString figuresOf(const Measures& measures) {
        return Names::joined(
            {tr("3BV %1").arg(Names::ofBbbv(measures)),
             tr("%1 3BV/s").arg(RecordNames::figure(measures.bbbvPerSecond(), 2)),
             tr("%Ln click(s)", nullptr, static_cast<int>(measures.clicks)),
             tr("Efficiency %1").arg(RecordNames::percent(measures.efficiency()))});
    }

    /// The time, and for a board that was not cleared how far the game got.
    QString timeFacts() const {
        const Measures measures = model_.measures();
        QStringList facts{Names::ofTime(measures.time)};
        if (model_.record().phase() != Phase::Won) {
            facts << tr("%1% of the 3BV done").arg(measures.percentDone());
            if (const std::optional<Milliseconds> estimate = measures.estimatedTime()) {
                facts << tr("on pace for about %1 s")
                             .arg(RecordNames::figure(static_cast<double>(*estimate) / 1000, 1));
            }
        }
        return Names::joined(facts);
    }

    Notice result() const {
        ReviewSession& review = page_.review();
        const bool won = game_.phase() == Phase::Won;
        const std::optional<records::Receipt>& receipt = page_.receipt();
        const QString rank =
            receipt ? RecordNames::rankOf(receipt->entry, receipt->placing) : QString();
        Notice notice{
            .tone = won ? Notice::Tone::Good : Notice::Tone::Bad,
            .glyph = won ? "trophy" : "burst",
            .title = won ? tr("You cleared the field!") : tr("Game over"),
            .facts = Names::joined({timeFacts(), won && !model_.isAssisted() ? rank : QString()}),
            .figures = figuresOf(model_.measures())};
        if (review.losingMove()) {
            notice.detail = Explain::loss(*review.losingMove());
        } else if (won) {
            notice.detail = labels();
        }
        const auto again = [&page = page_] {
            page.model().setup() ? page.newGame() : page.retry();
        };
        notice.offers = {
            {tr("Play again"), again},
            {review.isJudging() ? tr("Thinking…") : tr("Review"), [&review] { review.open(); }}};
        return notice;
    }

    Notice replay() const {
        ReviewSession& review = page_.review();
        const Phase phase = model_.record().phase();
        const auto close = [&review] { review.close(); };
        const QString ending =
            RecordNames::of(phase == Phase::Won    ? records::Outcome::Won
                            : phase == Phase::Lost ? records::Outcome::Lost
                                                   : records::Outcome::Abandoned);
        return {.tone = Notice::Tone::Good,
                .glyph = "film",
                .title = Names::ofReplay(),
                .facts = Names::joined({ending, timeFacts()}),
                .figures = figuresOf(model_.measures()),
                .detail = Names::joined({Names::of(game_.position().size()), labels()}),
                .offers = {{tr("Play this board"), [&page = page_] { page.retry(); }},
                           {tr("Done"), close}},
                .dismiss = close};
    }

    Notice reviewStep() const {
        ReviewSession& review = page_.review();
        const ReviewedMove& judged = *review.moveInQuestion();
        const Move& move = model_.record().moves()[judged.move];
        const bool blameless = judged.judgement <= Judgement::ForcedGuess;
        const QString glyphs[] = {"shield-check", "dice", "warning", "burst"};
        QString outcome = move.redrawn.empty() ? QString() : tr("Forgiven");
        if (model_.record().phase() == Phase::Lost &&
            judged.move + 1 == model_.record().moves().size()) {
            outcome = tr("Hit a mine");
        }
        const auto close = [&review] { review.close(); };
        return {
            .tone = blameless ? Notice::Tone::Good : Notice::Tone::Bad,
            .glyph = glyphs[static_cast<int>(judged.judgement)],
            .title = Explain::judgement(judged.judgement),
            .facts = Names::joined(
                {tr("Move %L1 of %L2").arg(review.step() + 1).arg(review.moves().size()),
                 Names::ofTime(move.time), outcome}),
            .detail = Explain::move(judged) +
                      (judged.judgement == Judgement::Proved && page_.coach().canHint()
                           ? ' ' + tr("%1 gives a hint for this moment.").arg(keyFor("all.hint"))
                           : QString()),
            .spoken = GridReader::placeOf(move.tile),
            .offers = {{tr("Try again from here"), [&model = model_] { model.playOnFromHere(); }},
                       {tr("Done"), close}},
            .dismiss = close};
    }

    Notice failure() const {
        const GameSetup setup = *model_.setup();
        const Settings& settings = page_.settings();
        const int most = mostMines(setup.size.grid, setup.firstClick);
        const bool fits = setup.size.mines <= most;
        Notice notice{.tone = Notice::Tone::Bad,
                      .glyph = "warning",
                      .title = fits ? tr("No board found") : tr("Too many mines"),
                      .detail = fits ? tr("All the boards that were tried need a guess.")
                                     : tr("At most %Ln fit beside a clear start.", nullptr, most)};
        const auto offer = [&](const QString& text, const Settings& wanted) {
            notice.offers.append(
                {text, [&page = page_, wanted] { emit page.settingsWanted(wanted); }});
        };
        const BoardSize fewer{setup.size.grid, model_.workableMines()};
        const Settings anyGrade = settings.with(&Settings::grade, Grade());
        if (fewer == setup.size) {
            notice.detail =
                tr("None of the boards that were tried has the logic grade that you asked for.");
            offer(tr("Take any grade"), anyGrade);
            return notice;
        }

        offer(setup.grade ? tr("Use %Ln mine(s) and any grade", nullptr, fewer.mines)
                          : tr("Use %Ln mine(s)", nullptr, fewer.mines),
              (setup.grade ? anyGrade : settings)
                  .with(&Settings::level, Level::Custom)
                  .with(&Settings::customSize, fewer));
        const Settings classic = settings.with(&Settings::mode, Mode::Classic);
        if (setup.size.mines <= mostMines(setup.size.grid, classic.gameSetup().firstClick)) {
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

} // namespace surefoot

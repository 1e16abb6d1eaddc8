#include "mines/page/mines_notices.h"

#include "mines/formats/explanations.h"
#include "mines/page/hint_notice.h"
#include "mines/page/mines_names.h"
#include "mines/page/mines_settings.h"
#include "page/names.h"
#include "page/record_names.h"

namespace surefoot::mines {

Notice MinesNotices::current() const {
    if (model_.hasLayingFailed()) {
        return failure();
    }
    if (speed_.comparison().kind() != Comparison::Kind::None) {
        return comparison();
    }
    if (model_.isDigSlow() || page_.coach().isThinking()) {
        return wait();
    }
    if (page_.coach().hint() && !model_.clock().isPaused()) {
        if (page_.coach().isExplaining()) {
            return why();
        }
        return page_.guide().notice(HintNotice::of(page_.board()));
    }
    if (page_.review().moveInQuestion() != nullptr) {
        return reviewStep();
    }
    if (page_.review().isOpen()) {
        return page_.review().showsSummary() ? summary() : replay();
    }
    if (game_.isOver()) {
        return result();
    }
    if (speed_.race().rival() != nullptr) {
        return race();
    }
    const bool begun = game_.phase() != Phase::Ready || model_.kind() == BoardKind::Analysis;
    Notice notice = page_.guide().notice({begun ? progress() : opening()});
    if (model_.isInProgress() && notice.isQuiet()) {
        notice.speedFigures = speed_.counters();
    }
    if (page_.isKeptWaiting()) {
        notice.words.title = workInHand();
    }
    if (model_.pendingDig()) {
        notice.dismiss = [&model = model_] { model.cancelDig(); };
    }
    return notice;
}

QString MinesNotices::standing() const {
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

QString MinesNotices::labels() const {
    const QDate day = model_.deal().day;
    const auto range = model_.setup() ? model_.setup()->order.bbbv : std::nullopt;
    return Names::joined(
        //: A daily board. %1 is a date.
        {day.isValid() ? tr("The board of %1").arg(QLocale().toString(day, QLocale::ShortFormat))
                       : QString(),
         range ? MinesNames::of(*range) : QString(), standing()});
}

QString MinesNotices::dailyTerms() const {
    const Deal& deal = model_.deal();
    if (!deal.day.isValid() || deal.origin == Origin::Practice) {
        return {};
    }
    if (deal.origin == Origin::Fresh && !game_.isOver()) {
        return tr("Only this first try is ranked. Clear it in any try today to keep your streak.");
    }
    if (deal.origin != Origin::Fresh && deal.day != QDate::currentDate()) {
        return tr(
            "An earlier day’s board earns a mark in the calendar, but no rank and no streak.");
    }
    return game_.phase() == Phase::Won ? QString()
                                       : tr("Your ranked try is over. Clear this same board "
                                            "today, and your streak still counts.");
}

QString MinesNotices::welcome() const {
    const Settings& settings = page_.settings();
    return model_.setup() && settings[kLevel] == Level::Easy && settings[kLessonsDone].isEmpty()
               ? tr("New to it? Train has short lessons, and %1 shows the rules.")
                     .arg(page_.keyFor("all.help"))
               : QString();
}

QList<NamedFigure> MinesNotices::boardFigures() const {
    const auto [grid, mines] = game_.position().size();
    QList<NamedFigure> figures{
        {tr("Board"), MinesNames::of(BoardSize{{grid.width, grid.height}, mines})}};
    if (!grid.isSquare()) {
        figures.append({tr("Grid"), MinesNames::of(grid.kind)});
    }
    if (const QString order = model_.setup() ? orderKeyOf(*model_.setup()) : QString();
        !order.isEmpty()) {
        //: Labels what was asked of a board that was made to order.
        figures.append({tr("To order"), MinesNames::ofOrder(order)});
    }
    if (model_.grade()) {
        figures.append({tr("Logic grade"), Explain::logic(*model_.grade())});
    }
    const QList<Milliseconds>& best = page_.playerRecords().bestTimes();
    if (!best.isEmpty() && (model_.setup() || model_.deal().day.isValid())) {
        figures.append({tr("Your best"), Names::ofTime(best.first())});
    }
    return figures;
}

QString MinesNotices::paragraphs(QStringList texts) {
    texts.removeAll(QString());
    return texts.join('\n');
}

int MinesNotices::percentCleared() const {
    const BoardSize size = game_.position().size();
    return game_.openedCount() * 100 / std::max(1, size.grid.tileCount() - size.mines);
}

bool MinesNotices::isLaying() const {
    return model_.pendingDig() && !game_.layout();
}

QString MinesNotices::workInHand() const {
    return isLaying() ? tr("Laying the mines…") : tr("Thinking…");
}

Notice MinesNotices::wait() const {
    const auto cancel = [&page = page_] {
        page.model().cancelDig();
        page.coach().dismissHint();
    };
    return {
        .words = {.tone = Notice::Tone::Good,
                  .glyph = "clock",
                  .title = workInHand(),
                  .detail =
                      isLaying() && needsNoGuess(model_.setup()->mode)
                          ? tr("If no board is found before the bar is full, the search ends.")
                          : QString(),
                  .progress = isLaying() ? std::optional(model_.layingPercent()) : std::nullopt},
        .offers = {{tr("Cancel"), cancel}},
        .dismiss = cancel};
}

NoticeWords MinesNotices::opening() const {
    const bool marked = game_.layout() && game_.layout()->start();
    const bool risky = game_.layout() && !marked;
    return {.title = marked ? tr("Dig the marked tile to begin.") : tr("Dig anywhere to begin."),
            .facts = labels(),
            .detail = paragraphs({risky ? tr("Even the first dig can hit a mine.") : QString(),
                                  MinesNames::ruleOf(game_.grid().kind),
                                  MinesNames::promiseOf(model_.kind()), dailyTerms(), welcome()}),
            .figures = boardFigures()};
}

NoticeWords MinesNotices::progress() const {
    QString aside = model_.kind() == BoardKind::Analysis ? MinesNames::promiseOf(model_.kind())
                                                         : MinesNames::ruleOf(game_.grid().kind);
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

Notice MinesNotices::failure() const {
    const GameSetup setup = *model_.setup();
    const Settings& settings = page_.settings();
    const int most = mostMines(setup.size.grid, setup.firstClick);
    const bool fits = setup.size.mines <= most;
    Notice notice{{.tone = Notice::Tone::Bad,
                   .glyph = "warning",
                   .title = fits ? tr("No board found") : tr("Too many mines"),
                   .detail = fits ? tr("All the boards that were tried need a guess.")
                                  : tr("At most %Ln fit beside a clear start.", nullptr, most)}};
    const auto offer = [&](const QString& text, const Settings& wanted) {
        notice.offers.append({text, [&page = page_, wanted] { emit page.settingsWanted(wanted); }});
    };
    const BoardSize fewer{setup.size.grid, model_.workableMines()};
    const Settings anyGrade = settings.with(kGrade, Grade());
    if (fewer == setup.size && !setup.order.isEmpty()) {
        notice.words.detail = tr("None of the boards that were tried has what you ordered. A "
                                 "larger board gives it more room.");
        offer(tr("Take any board"), withBbbvRange(settings, setup.size, {}).with(kOrder, kAnyKey));
        return notice;
    }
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
              .with(kCustomSize, {{fewer.grid.width, fewer.grid.height}, fewer.mines}));
    const Settings classic = settings.with(kMode, Mode::Classic);
    if (setup.size.mines <= mostMines(setup.size.grid, gameSetupOf(classic).firstClick)) {
        offer(tr("Play Classic"), classic);
    }
    return notice;
}

} // namespace surefoot::mines

#include "mines/page/mines_notices.h"

#include "mines/formats/insight_text.h"
#include "mines/page/mines_commands.h"
#include "page/names.h"

namespace surefoot::mines {

std::function<void()> MinesNotices::running(const QString& command) const {
    return [&page = page_, command] { emit page.commandWanted(command); };
}

QString MinesNotices::clicksSentence() const {
    const FewestClicks& fewest = speed_.figures().clicks()->fewest;
    const auto taken = static_cast<int>(model_.clicks().size());
    const auto least = std::ssize(fewest.moves);
    if (taken <= least) {
        return fewest.exact ? tr("Nobody could clear it with fewer clicks than %L1.").arg(taken)
                            : QString();
    }
    return (page_.watchedPlayer()
                ? tr("It took %Ln click(s); %L1 would have done.", nullptr, taken)
                : tr("You took %Ln click(s); %L1 would have done.", nullptr, taken))
        .arg(least);
}

QList<Notice::Link> MinesNotices::speedLinks() const {
    using namespace command;
    QList<Notice::Link> links;
    if (speed_.canCompareRace() && model_.isWatching()) {
        links.append({"film", {tr("Side by side")}, running(kSideBySide)});
    }
    if (speed_.canShowClicks()) {
        links.append({"lens", {tr("Fewest clicks")}, running(kFewestClicks)});
    }
    if (model_.isWatching() && model_.record().openedCount() > 0) {
        links.append({"clock", {tr("Race this game")}, running(kRace)});
    } else if (speed_.canCopyDaily()) {
        links.append({"calendar", {tr("Copy the result")}, running(kCopyDaily)});
    }
    if (!model_.isWatching() && model_.record().phase() == Phase::Won) {
        links.append({"share", {tr("Challenge a friend")}, running(kChallenge)});
    }
    return links;
}

QList<NamedFigure> MinesNotices::raceTimes() const {
    const auto timeIf = [](bool won, Milliseconds time) {
        return won ? Names::ofTime(time) : tr("Not cleared");
    };
    QList<NamedFigure> times{
        {speed_.rivalName(), timeIf(speed_.race().hasRivalWon(), speed_.race().rival()->time)}};
    if (model_.isFinished()) {
        times.prepend({speed_.ownName(),
                       timeIf(model_.record().phase() == Phase::Won, model_.clock().elapsed())});
    }
    return times;
}

Notice MinesNotices::race() const {
    RaceSession& race = speed_.race();
    Notice notice{{.title = tr("Race"),
                   .facts = model_.isAssisted() ? standing() : QString(),
                   .figures = raceTimes()}};
    if (game_.phase() == Phase::Ready) {
        notice.words.tone = Notice::Tone::Good;
        notice.words.glyph = "clock";
        notice.words.title = tr("Get ready to race");
        notice.words.facts.clear();
        notice.words.detail = paragraphs(
            {race.countdown() > 0 ? tr("The marked tile is dug for you when the count ends.")
                                  : tr("Dig the marked tile to begin."),
             race.rival()->replay
                 ? QString()
                 : tr("A code holds only the time, so the ghost goes at an even pace.")});
        if (race.countdown() > 0) {
            notice.spoken = QString::number(race.countdown());
            notice.dismiss = [&race] { race.stopCountdown(); };
        }
        return notice;
    }
    notice.words.bars = {{speed_.ownName(), race.ownPercent()},
                         {speed_.rivalName(), race.rivalPercent()}};
    if (const std::optional<Milliseconds> lead = race.lead()) {
        notice.words.title =
            (*lead >= 0 ? tr("%1 s ahead") : tr("%1 s behind"))
                .arg(QLocale().toString(std::abs(static_cast<double>(*lead)) / 1000, 'f', 1));
    }
    notice.speedFigures = speed_.counters();
    return notice;
}

void MinesNotices::tellOfRace(Notice& notice) const {
    const RaceSession& race = speed_.race();
    const Milliseconds lead = race.rival()->time - model_.clock().elapsed();
    notice.words.figures = raceTimes();
    if (game_.phase() == Phase::Won) {
        const bool isBeaten = race.hasRivalWon() && lead < 0;
        notice.words.title = isBeaten ? tr("You lost the race")
                                      : (race.hasRivalWon() && lead == 0 ? tr("A dead heat")
                                                                         : tr("You won the race!"));
        notice.words.glyph = isBeaten ? "clock" : "trophy";
        notice.words.tone = isBeaten ? Notice::Tone::Bad : notice.words.tone;
        notice.words.headline.clear();
        notice.words.detail.clear(); // In a strip it would hide the times.
        if (race.hasRivalWon() && lead != 0) {
            notice.words.facts =
                (isBeaten ? tr("%1 slower") : tr("%1 faster")).arg(Names::ofTime(std::abs(lead)));
        }
    }
    notice.offers.first() = {tr("Race again"), [&page = page_] { page.retry(); }};
    if (speed_.canCompareRace()) {
        notice.offers.resize(2); // Or a strip under the board would have no room for them.
        notice.offers.insert(game_.phase() == Phase::Won ? 0 : 1,
                             {tr("Side by side"), running(command::kSideBySide)});
    }
}

Notice MinesNotices::comparison() const {
    Comparison& comparison = speed_.comparison();
    const auto close = [&comparison] { comparison.close(); };
    if (comparison.kind() == Comparison::Kind::Race) {
        Notice notice{
            .words = {.tone = Notice::Tone::Good,
                      .title = tr("Side by side"),
                      .figures = raceTimes()},
            .offers = {{tr("Race again"), [&page = page_] { page.retry(); }}, {tr("Done"), close}},
            .dismiss = close};
        char letter = 'A';
        for (const RacePart& part : comparison.parts()) {
            notice.links.append({part.gain() > 0 ? "speed" : "clock",
                                 {QString("%1. ").arg(letter++) +
                                      //: The time gained on the ghost in one stretch of a race.
                                      (part.gain() > 0 ? tr("Time won") : tr("Time lost")),
                                  InsightText::seconds(std::abs(part.gain()))},
                                 [&comparison, moment = part.moment] {
                                     comparison.playback()->seek(moment);
                                     comparison.playback()->play();
                                 }});
        }
        return notice;
    }
    const auto& [fewest, wasted] = *speed_.figures().clicks();
    Notice notice{
        .words = {.tone = Notice::Tone::Good,
                  .glyph = "lens",
                  .title = fewest.exact ? tr("Fewest clicks") : tr("Fewest clicks found"),
                  .headline = QLocale().toString(qint64{std::ssize(fewest.moves)}),
                  .facts = fewest.exact
                               ? QString()
                               : tr("This board is too large to prove that no fewer would do.")},
        .offers = {{tr("Done"), close}},
        .dismiss = close};
    if (comparison.kind() == Comparison::Kind::IdealGame) {
        const std::vector<Move>& made = comparison.secondModel().game().moves();
        notice.words.detail = tr("This is the ideal game, for one who knows where the mines are.");
        notice.words.progress = static_cast<int>(made.size() * 100 / fewest.moves.size());
        if (!comparison.playback()->isPlaying() && !made.empty()) {
            const Action action = made.back().action;
            notice.spoken = Names::joined(
                {action == Action::Dig ? tr("Dig")
                                       : (action == Action::Flag ? tr("Flag") : tr("Chord")),
                 page_.board().placeOf(made.back().tile)});
        }
        return notice;
    }
    notice.words.detail = paragraphs(
        {clicksSentence(),
         wasted.empty() ? QString() : tr("The marked clicks did nothing that was needed.")});
    notice.words.figures = {{tr("Wasted clicks"), QLocale().toString(qint64{std::ssize(wasted)})}};
    if (const qint64 more =
            std::ssize(model_.clicks()) - std::ssize(wasted) - std::ssize(fewest.moves);
        more > 0) {
        //: Labels the clicks beyond the fewest that were not simply wasted.
        notice.words.figures.append({tr("A longer way"), QLocale().toString(more)});
    }
    notice.offers.prepend(
        {tr("Watch the ideal game"), [&comparison] { comparison.showIdealGame(); }});
    return notice;
}

} // namespace surefoot::mines

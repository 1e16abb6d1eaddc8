#include "arcade/page/arcade_page.h"

#include "page/names.h"
#include "page/record_names.h"

#include <QRandomGenerator>

namespace surefoot::arcade {

using records::Standing;

ArcadePage::ArcadePage(Rulebook rulebook, const PageContext& context)
    : session_(std::move(rulebook), context.history, context.now), seed_(context.seed) {
    for (const auto signal :
         {&Session::jumped, &Session::started, &Session::ended, &Session::labelsChanged}) {
        connect(&session_, signal, this, &Page::markChanged);
    }
    connect(&session_.clock(), &GameClock::pausedChanged, this, &Page::markChanged);
    connect(&session_.playback(), &Playback::stateChanged, this, &Page::markChanged);
    connect(&session_.playback(), &Playback::timeChanged, this, &Page::markTicked);
    connect(&session_, &Session::advanced, this, &Page::markTicked);
}

void ArcadePage::takeSettings() {
    view().setTheme(theme());
    view().setMotion(!settings()[kReducedMotion]);
    view().setKeys(keys());
}

void ArcadePage::runOwn(const QString& command) {
    if (command == command::kRetry) {
        askBeforeEnding([this] { retry(session_.run().start); });
    } else if (command == command::kReplay) {
        session_.watchAgain();
    }
}

bool ArcadePage::dealsOtherwise(const Settings& these, const Settings& those) const {
    return startOf(these) != startOf(those);
}

void ArcadePage::newGame() {
    Start start = startOf(settings());
    start.seed = seed_ ? *seed_ + gamesDealt_++ : QRandomGenerator::system()->generate64();
    session_.newGame(start, seed_ ? Standing::KnownBoard : Standing::FirstTry);
}

void ArcadePage::retry(Start start) {
    session_.newGame(start, Standing::KnownBoard);
    emit settingsImplied(settingsPlaying(start));
}

void ArcadePage::use(const records::StoredGame& game, Use use) {
    if (use == Use::Continue) {
        session_.resume(game);
        emit settingsImplied(settingsPlaying(session_.run().start));
    } else if (use == Use::Retry) {
        retry(decode(game.entry, game.recording, session_.rulebook()).start);
    } else {
        session_.watch(game);
        emit replayMarksChanged();
    }
}

void ArcadePage::closeReplay() {
    if (!session_.stopWatching()) {
        newGame();
    }
}

QList<Milliseconds> ArcadePage::landmarks() const {
    QList<Milliseconds> times;
    for (const auto& [time, input] : session_.run().inputs) {
        if (isLandmark(input)) {
            times << time;
        }
    }
    return times;
}

void ArcadePage::stepReplay(ReplayStep step) {
    Playback& playback = session_.playback();
    const auto stops = QList<Milliseconds>{0} << landmarks() << playback.length();
    const qsizetype before =
        std::lower_bound(stops.begin(), stops.end(), playback.time()) - stops.begin() - 1;
    const qsizetype after =
        std::upper_bound(stops.begin(), stops.end(), playback.time()) - stops.begin();
    using enum ReplayStep;
    const QMap<ReplayStep, qsizetype> places{{First, 0},         {FarBack, before - 9},
                                             {Back, before},     {On, after},
                                             {FarOn, after + 9}, {Last, stops.size()}};
    playback.pause();
    playback.seek(stops[std::clamp<qsizetype>(places[step], 0, stops.size() - 1)]);
}

ReplayMarks ArcadePage::replayMarks() {
    ReplayMarks marks;
    for (const Milliseconds time : landmarks()) {
        marks.bars.append({onTimeline(time), QColor(0x2b, 0x8c, 0xf0)});
    }
    return marks;
}

Notice ArcadePage::notice() {
    if (!session_.isFinished()) {
        return playingNotice();
    }
    const records::Entry entry = session_.entry();
    if (session_.isWatching()) {
        const auto close = [this] { closeReplay(); };
        return {.words = {.tone = Notice::Tone::Good,
                          .glyph = "film",
                          .title = Names::ofReplay(),
                          .facts = Names::ofTime(session_.run().time),
                          .detail = nameOf(session_.run().start)},
                .offers = {{tr("Try this game"), [this] { retry(session_.run().start); }},
                           {tr("Done"), close}},
                .dismiss = close};
    }
    Notice notice{summary(entry)};
    if (const std::optional<records::Receipt>& receipt = session_.receipt()) {
        RecordNames::celebrateBest(receipt, notice.words);
        notice.words.facts = receipt->isPersonalBest()
                                 ? nameOf(session_.run().start)
                                 : RecordNames::rankOf(receipt->entry, receipt->placing);
    }
    notice.offers = {{tr("Play again"), [this] { newGame(); }},
                     {Names::ofReplay(), [this] { session_.watchAgain(); }}};
    return notice;
}

Status ArcadePage::gameStatus() {
    Status status{.placeholder = Names::ofReplay(),
                  .commands = {{command::kRetry, true}, {command::kReplay, session_.isFinished()}},
                  .notice = notice()};
    if (session_.isFinished() && !session_.isWatching()) {
        status.face = status.notice.words.tone == Notice::Tone::Bad ? FaceButton::Face::Lost
                                                                    : FaceButton::Face::Won;
    }
    return status;
}

Reading ArcadePage::timeReading(Milliseconds limit) const {
    const Milliseconds time = session_.game<Simulation>().time();
    if (limit == 0) {
        return {"clock", Names::ofSecondsPlayed(), secondsRoundedUp(time)};
    }
    constexpr Milliseconds kLastStretch = 10'000;
    return {"clock", tr("Seconds left"), secondsRoundedUp(limit - time),
            session_.isInProgress() && limit - time <= kLastStretch};
}

Reading ArcadePage::scoreReading(qint64 score) {
    return {"star", RecordNames::ofScores(), score};
}

RecordsSpec ArcadePage::recordsSpecWith(const QList<Column>& figures) const {
    return {.current = session_.rulebook().categoryOf(session_.run().start),
            .figures = figures,
            .achievements = session_.rulebook().achievements()};
}

} // namespace surefoot::arcade

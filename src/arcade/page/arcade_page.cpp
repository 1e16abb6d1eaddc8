#include "arcade/page/arcade_page.h"

#include "page/names.h"
#include "page/record_names.h"

#include <QRandomGenerator>

namespace surefoot::arcade {

using records::Standing;

namespace {

constexpr Milliseconds kLastStretch = 10'000;

} // namespace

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
    for (const auto signal : {&Session::jumped, &Session::advanced}) {
        connect(&session_, signal, this, [this] {
            if (std::exchange(finding_, std::nullopt)) {
                markChanged();
            }
        });
    }
    connect(&session_.clock(), &GameClock::secondsChanged, this,
            [this, &sound = context.sound](qint64 seconds) {
                const Milliseconds left = timeLimit() - (seconds - 1) * 1000;
                if (session_.isInProgress() && timeLimit() > 0 && left > 0 &&
                    left <= kLastStretch) {
                    sound.play("tick");
                }
            });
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
        watchAgain(false);
    }
}

void ArcadePage::watchAgain(bool reviews) {
    const bool wasWatching = session_.isWatching();
    session_.watchAgain();
    if (session_.isWatching() && !wasWatching) {
        beginReview(reviews);
    }
}

void ArcadePage::beginReview(bool rests) {
    if (rests) {
        stepReplay(ReplayStep::Last);
    }
    startReview(session_.run(), reviewer_);
    emit replayMarksChanged();
}

void ArcadePage::reviewed() {
    markChanged();
    if (session_.isWatching()) {
        emit replayMarksChanged();
    }
}

void ArcadePage::goToFinding(qsizetype place) {
    const QList<ReviewWords::Finding> findings = reviewWords().value_or(ReviewWords()).findings;
    if (session_.isWatching() && place < findings.size()) {
        session_.showInstant(findings[place].instant);
        finding_ = place;
        showFinding(place);
    }
}

bool ArcadePage::dealsOtherwise(const Settings& these, const Settings& those) const {
    return startOf(these) != startOf(those);
}

void ArcadePage::newGame() {
    Start start = startOf(settings());
    start.seed = seed_ ? *seed_ + gamesDealt_++ : QRandomGenerator::system()->generate64();
    session_.newGame(start, standingOf(start, seed_ ? Standing::KnownBoard : Standing::FirstTry));
}

void ArcadePage::retry(Start start) {
    session_.newGame(start, standingOf(start, Standing::KnownBoard));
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
        beginReview(use == Use::Review);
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
    const ReviewWords review = reviewWords().value_or(ReviewWords());
    for (const ReviewWords::Finding& finding : review.findings) {
        marks.bars.append({onTimeline(finding.instant.time), QColor(0xe8, 0x45, 0x3c), 1});
    }
    return marks;
}

Notice ArcadePage::replayNotice() {
    constexpr qsizetype kMostLinks = 4;
    const std::optional<ReviewWords> review = reviewWords();
    if (review && finding_) {
        return findingNotice(*review);
    }
    const auto close = [this] { closeReplay(); };
    Notice notice{.words = {.tone = Notice::Tone::Good,
                            .glyph = "film",
                            .title = tr("Review"),
                            .facts = nameOf(session_.run().start),
                            .detail = review ? review->verdict : tr("Thinking…"),
                            .figures = review.value_or(ReviewWords()).figures},
                  .offers = {{tr("Try this game"), [this] { retry(session_.run().start); }},
                             {tr("Done"), close}},
                  .dismiss = close};
    for (qsizetype place = 0; review && place < std::min(kMostLinks, review->findings.size());
         ++place) {
        notice.links.append(
            {"warning", review->findings[place].label, [this, place] { goToFinding(place); }});
    }
    return notice;
}

Notice ArcadePage::findingNotice(const ReviewWords& review) {
    const qsizetype place = finding_.value_or(0);
    const ReviewWords::Finding& finding = review.findings[place];
    const auto toSummary = [this] { session_.playback().seek(session_.playback().time()); };
    Notice notice{.words = {.tone = Notice::Tone::Good,
                            .glyph = "bulb",
                            .title = finding.label.name,
                            .facts = finding.label.value,
                            .detail = finding.detail,
                            .figures = finding.figures},
                  .spoken = finding.spoken,
                  .offers = {{tr("Summary"), toSummary}},
                  .dismiss = toSummary};
    if (place + 1 < review.findings.size()) {
        notice.offers.prepend({tr("Next", "finding"), [this, place] { goToFinding(place + 1); }});
    }
    return notice;
}

Notice ArcadePage::notice() {
    if (session_.isWatching()) {
        return replayNotice();
    }
    if (!session_.isFinished() || !isSettled()) {
        return playingNotice();
    }
    const records::Entry entry = session_.entry();
    Notice notice{summary(entry)};
    if (const std::optional<records::Receipt>& receipt = session_.receipt()) {
        RecordNames::celebrateBest(receipt, notice.words);
        notice.words.facts = receipt->isPersonalBest()
                                 ? nameOf(session_.run().start)
                                 : RecordNames::rankOf(receipt->entry, receipt->placing);
    }
    //: A new board or deal, not the same one.
    notice.offers = {{tr("Play again"), [this] { newGame(); }},
                     {tr("Review"), [this] { watchAgain(true); }}};
    if (const std::optional<Notice::Offer> next = nextOffer()) {
        notice.offers.prepend(*next);
    }
    return notice;
}

Status ArcadePage::gameStatus() {
    Status status{.placeholder = Names::ofReplay(),
                  .commands = {{command::kRetry, true}, {command::kReplay, session_.isFinished()}},
                  .notice = notice()};
    if (session_.takesInput()) {
        status.music = session_.rulebook().categoryOf(session_.run().start).game;
    }
    if (session_.isFinished() && !session_.isWatching() && isSettled()) {
        status.face = status.notice.words.tone == Notice::Tone::Bad ? FaceButton::Face::Lost
                                                                    : FaceButton::Face::Won;
    }
    return status;
}

Reading ArcadePage::timeReading() {
    const Milliseconds limit = timeLimit();
    const Milliseconds time = session_.game<Simulation>().time();
    if (limit == 0) {
        return {"clock", Names::ofSecondsPlayed(), secondsRoundedUp(time)};
    }
    return {"clock", tr("Seconds left"), secondsRoundedUp(limit - time),
            session_.isInProgress() && limit - time <= kLastStretch};
}

Reading ArcadePage::scoreReading(qint64 score) {
    return {"star", RecordNames::scoreHeading(), score};
}

RecordsSpec ArcadePage::recordsSpecWith(const QList<Column>& figures) const {
    return {.current = session_.rulebook().categoryOf(session_.run().start),
            .figures = figures,
            .achievements = session_.rulebook().achievements(),
            .canReview = true};
}

} // namespace surefoot::arcade

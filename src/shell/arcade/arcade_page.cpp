#include "shell/arcade/arcade_page.h"

#include "shell/commands.h"
#include "shell/names.h"
#include "shell/records/record_names.h"
#include "shell/review_bar.h"

#include <QRandomGenerator>

namespace surefoot {

using arcade::Session;
using records::Standing;

ArcadePage::ArcadePage(arcade::Rulebook rulebook, const Parts& parts)
    : session_(std::move(rulebook), parts.archive, parts.now), seed_(parts.seed) {
    for (const auto signal :
         {&Session::jumped, &Session::started, &Session::ended, &Session::labelsChanged}) {
        connect(&session_, signal, this, &GamePage::changed);
    }
    connect(&session_.clock(), &GameClock::pausedChanged, this, &GamePage::changed);
    connect(&session_.playback(), &Playback::stateChanged, this, &GamePage::changed);
    connect(&session_.playback(), &Playback::timeChanged, this, &GamePage::ticked);
    connect(&session_, &Session::advanced, this, &GamePage::ticked);
}

ArcadePage::~ArcadePage() {
    disconnect();
    session_.clock().blockSignals(true); // Losing the focus would pause the game.
    delete view_;
}

void ArcadePage::apply(const Settings& settings, const Theme& theme) {
    settings_ = settings;
    view_->setTheme(theme);
    view_->setMotion(!settings.reducedMotion);
    view_->setKeys(keyMapOf(settings.keys));
}

bool ArcadePage::dealsOtherwise(const Settings& these, const Settings& those) const {
    return startOf(these) != startOf(those);
}

void ArcadePage::newGame() {
    arcade::Start start = startOf(settings_);
    start.seed = seed_ ? *seed_ + gamesDealt_++ : QRandomGenerator::system()->generate64();
    session_.newGame(start, seed_ ? Standing::KnownBoard : Standing::FirstTry);
}

void ArcadePage::retry(arcade::Start start) {
    session_.newGame(start, Standing::KnownBoard);
    emit settingsImplied(settingsPlaying(start));
}

void ArcadePage::use(const records::StoredGame& game, Use use, QWidget& /*parent*/) {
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
    const qsizetype places[] = {0, before - 9, before, after, after + 9, stops.size()};
    playback.pause();
    playback.seek(
        stops[std::clamp<qsizetype>(places[static_cast<int>(step)], 0, stops.size() - 1)]);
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
        return {.tone = Notice::Tone::Good,
                .glyph = "film",
                .title = Names::ofReplay(),
                .facts = Names::ofTime(session_.run().time),
                .detail = nameOf(session_.run().start),
                .offers = {{tr("Try this game"), [this] { retry(); }}, {tr("Done"), close}},
                .dismiss = close};
    }
    Notice notice = summary(entry);
    const std::optional<records::Receipt>& receipt = session_.receipt();
    notice.facts =
        Names::joined({notice.facts, receipt ? RecordNames::rankOf(receipt->entry, receipt->placing)
                                             : QString()});
    notice.offers = {{tr("Play again"), [this] { newGame(); }},
                     {Names::ofReplay(), [this] { watchReplay(); }}};
    return notice;
}

Status ArcadePage::statusAs(GameKind kind) const {
    return {.placeholder = Names::ofReplay(),
            .badge = Names::of(kind),
            .badgeGlyph = glyphOf(kind),
            .canRetry = true,
            .canReplay = session_.isFinished()};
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

Ledger ArcadePage::ledgerWith(const QList<Column>& figures) const {
    return {.current = session_.rulebook().categoryOf(session_.run().start),
            .figures = figures,
            .achievements = session_.rulebook().achievements()};
}

} // namespace surefoot

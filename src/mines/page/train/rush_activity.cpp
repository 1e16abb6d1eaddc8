#include "mines/page/train/rush_activity.h"

namespace surefoot::mines {

RushActivity::RushActivity(const Training& training) : Activity(training) {
    connect(&board(), &TrainBoard::answered, this, &RushActivity::take);
    // Queued, since the clock ticks in the middle of a move too.
    connect(&board().model().clock(), &GameClock::secondsChanged, this, &RushActivity::tick,
            Qt::QueuedConnection);
    board().cover();
}

void RushActivity::advance() {
    // One that is given up still counts, with the score that it had.
    if (std::optional<TrainingLog::RushState> left = training().log.unfinishedRush()) {
        left->left = 0;
        training().log.noteRush(*left);
    }
    start({training().log.nextTime()});
}

void RushActivity::start(const TrainingLog::RushState& from) {
    stage_ = Stage::Running;
    rush_ = {from.score};
    startedAt_ = from.startedAt;
    left_ = from.left;
    gained_ = 0;
    ask(0);
}

void RushActivity::ask(int delay) {
    // The clock ticks at its own whole seconds, so it starts where those match ours.
    const Milliseconds clockFrom = (1000 - left_ % 1000) % 1000;
    board().ask(
        [rating = rush_.nextRating(),
         seeded = Random(startedAt_, left_ * 1000 + rush_.score)](const std::stop_token& stop) {
            Random random = seeded;
            return makeDrillNear(rating, random, stop);
        },
        delay, clockFrom);
    save();
}

Milliseconds RushActivity::timeLeft() const {
    const bool asking = board().state() == TrainBoard::State::Asking;
    return std::max<Milliseconds>(0, left_ - (asking ? board().time() : 0));
}

void RushActivity::save() const {
    training().log.noteRush({startedAt_, rush_.score, timeLeft()});
}

void RushActivity::take(bool right) {
    constexpr int kLookAtRight = 350;
    constexpr int kLookAtWrong = 1200;
    left_ -= board().time();
    if (left_ >= 0) {
        gained_ = rush_.answer(right);
        left_ += gained_;
    }
    left_ > 0 ? ask(right ? kLookAtRight : kLookAtWrong) : end();
}

void RushActivity::tick() {
    if (board().state() == TrainBoard::State::Asking) {
        timeLeft() > 0 ? save() : end();
    }
}

void RushActivity::end() {
    stage_ = Stage::Over;
    left_ = 0;
    board().stop();
    save();
    training().sound.play("level-up");
}

Readings RushActivity::readings() {
    const std::optional<TrainingLog::RushState>& unfinished = training().log.unfinishedRush();
    const Milliseconds left = stage_ == Stage::Before && unfinished ? unfinished->left : timeLeft();
    return {flagsLeft(),
            {"clock", tr("Seconds left"), secondsRoundedUp(left),
             stage_ == Stage::Running && left <= Rush::kPenalty}};
}

QList<NamedFigure> RushActivity::ranking() const {
    constexpr qsizetype kPlacesShown = 5;
    QList<NamedFigure> figures;
    for (const int score : training().log.rushScores().mid(0, kPlacesShown)) {
        //: A place in a ranking.
        figures.append({tr("No. %L1").arg(figures.size() + 1), QLocale().toString(score)});
    }
    return figures;
}

Notice RushActivity::introduction() {
    Notice notice{.words = {.tone = Notice::Tone::Good,
                            .glyph = "flame",
                            .title = tr("Rush"),
                            .detail = tr("Prove one tile on each board, for three minutes. The "
                                         "boards get harder. Five right in a row add five seconds, "
                                         "and a wrong answer costs ten."),
                            .figures = ranking()},
                  .offers = {{tr("Start"), [this] { advance(); }}}};
    if (const std::optional<TrainingLog::RushState> left = training().log.unfinishedRush()) {
        //: Resumes an unfinished rush. %L1 is its score.
        notice.offers = {{tr("Go on from %L1").arg(left->score), [this, left] { start(*left); }},
                         {tr("Start again"), [this] { advance(); }}};
    }
    return notice;
}

Notice RushActivity::progress() const {
    NoticeWords words{.tone = gained_ < 0 ? Notice::Tone::Bad : Notice::Tone::Good,
                      .glyph = "flame",
                      .title = tr("Prove one tile"),
                      .headline = QLocale().toString(rush_.score),
                      .progress = rush_.run % Rush::kRunForBonus * 100 / Rush::kRunForBonus};
    if (gained_ != 0) {
        words.facts = gained_ < 0 ? tr("Wrong: that cost ten seconds.")
                                  : tr("Five in a row: five more seconds.");
    }
    return {words};
}

Notice RushActivity::result() {
    const QList<int>& scores = training().log.rushScores();
    const bool best = scores.size() > 1 && rush_.score > scores[1];
    return {
        .words = {.tone = best ? Notice::Tone::Best : Notice::Tone::Good,
                  .glyph = best ? "crown" : "flame",
                  .title = best ? tr("Your best rush!") : tr("Time is up"),
                  .headline = QLocale().toString(rush_.score),
                  .facts =
                      tr("No. %L1 of %L2").arg(scores.indexOf(rush_.score) + 1).arg(scores.size()),
                  .figures = ranking()},
        //: A new board or deal, not the same one.
        .offers = {{tr("Play again"), [this] { advance(); }}}};
}

void RushActivity::describe(Status& status) {
    status.notice = stage_ == Stage::Running ? progress()
                    : stage_ == Stage::Over  ? result()
                                             : introduction();
}

} // namespace surefoot::mines

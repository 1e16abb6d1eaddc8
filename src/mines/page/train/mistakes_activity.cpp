#include "mines/page/train/mistakes_activity.h"

#include "mines/page/mines_settings.h"
#include "mines/records/recording.h"

namespace surefoot::mines {

MistakesActivity::MistakesActivity(const Training& training) : Activity(training) {
    connect(&board(), &TrainBoard::answered, this, &MistakesActivity::note);
    connect(&board(), &TrainBoard::unavailable, this, &MistakesActivity::advance);
    connect(&training.log, &TrainingLog::changed, this, &MistakesActivity::refresh);
    connect(&training.study, &HistoryStudy::finished, this, &MistakesActivity::refresh);
    board().cover();
    MistakesActivity::refresh();
}

QList<Stumble> MistakesActivity::due() const {
    QList<Stumble> due = training().log.dueAmong(training().study.stumbles());
    due.removeIf([this](const Stumble& stumble) { return passed_.contains(stumble.key()); });
    return due;
}

void MistakesActivity::refresh() {
    if (!current_ && training().log.isLoaded()) {
        if (const QList<Stumble> waiting = due(); !waiting.isEmpty()) {
            load(waiting.first());
        }
    }
}

void MistakesActivity::advance() {
    using enum TrainBoard::State;
    if (current_ && board().state() != Right && board().state() != Wrong) {
        passed_ << current_->key();
    }
    current_.reset();
    due().isEmpty() ? board().cover() : refresh();
}

void MistakesActivity::load(const Stumble& stumble) {
    current_ = stumble;
    board().stop();
    const auto read = [id = stumble.game](records::HistoryStore& store) { return store.load(id); };
    training().history.run(
        read, this, [this, stumble](const std::optional<records::StoredGame>& game) {
            if (!current_ || current_->key() != stumble.key()) {
                return;
            }
            if (!game) {
                advance();
                return;
            }
            board().ask([entry = game->entry, recording = game->recording, move = stumble.move,
                         showing = training().log.repetitionOf(stumble).showings](
                            const std::stop_token& stop) -> std::optional<Drill> {
                try {
                    return drillOfMove(decode(entry, recording).replay, move, showing, stop);
                } catch (const InputError&) {
                    return std::nullopt;
                }
            });
        });
}

void MistakesActivity::note(bool right) {
    ++doneCount_;
    training().log.noteMistake(*current_, right, board().time() <= quickTimeFor(board().drill()),
                               board().time());
}

Readings MistakesActivity::readings() {
    //: Labels the count of drills that are due.
    return {flagsLeft(), {"undo", tr("Waiting for you"), due().size()}};
}

// Says when the one that was just answered comes back.
QString MistakesActivity::outlook() const {
    const Repetition repetition = training().log.repetitionOf(*current_);
    if (repetition.isLearnt()) {
        return tr("You have learnt this one.");
    }
    const double days =
        static_cast<double>(repetition.dueAt - QDateTime::currentMSecsSinceEpoch()) /
        kRepetitionDay;
    return days < 0.5 ? tr("It comes back in a few minutes.")
                      : tr("It comes back in %Ln day(s).", nullptr, qRound(days));
}

Notice MistakesActivity::rest() const {
    if (training().study.isBusy() || !training().log.isLoaded()) {
        return {{.tone = Notice::Tone::Good,
                 .glyph = "clock",
                 .title = tr("Looking through your games…"),
                 .progress = training().study.percentDone()}};
    }
    Page& page = training().page;
    return {.words = {.tone = Notice::Tone::Good,
                      .glyph = "check",
                      .title = tr("Nothing to go over now"),
                      .facts = doneCount_ > 0 ? tr("Done: %L1").arg(doneCount_) : QString(),
                      .detail = tr("Every wrong move and long think of your games comes here, "
                                   "turned or mirrored. It comes back until you are quick at it.")},
            .offers = {{tr("Play a game"), [&page] { emit page.commandWanted(command::kPlay); }},
                       {tr("Mixed drills"), [&page] {
                            emit page.settingsLearned(settingsDrilling(page.settings(), {}));
                        }}}};
}

void MistakesActivity::describe(Status& status) {
    using enum TrainBoard::State;
    const TrainBoard::State state = board().state();
    const bool answered = state == Right || state == Wrong;
    status.commands[command::kHint] = answered || state == Asking;
    if (!current_) {
        status.notice = rest();
        return;
    }
    const QDate day = QDateTime::fromMSecsSinceEpoch(current_->startedAt).date();
    status.notice = drillNotice(
        answered ? outlook()
                 : tr("From your game of %1").arg(QLocale().toString(day, QLocale::ShortFormat)));
    if (state == Asking) {
        status.notice.offers.append({tr("Skip"), [this] { advance(); }});
    }
}

} // namespace surefoot::mines

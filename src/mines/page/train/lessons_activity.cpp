#include "mines/page/train/lessons_activity.h"

#include "mines/page/hint_notice.h"
#include "mines/page/mines_settings.h"

namespace surefoot::mines {

LessonsActivity::LessonsActivity(const Training& training)
    : Activity(training), lessons_(lessons()) {
    connect(&board().model(), &MinesModel::gameEnded, this, &LessonsActivity::end);
    secondLook_.setSingleShot(true);
    secondLook_.setInterval(1500);
    connect(&secondLook_, &QTimer::timeout, this, &LessonsActivity::explainMistake);
    const QStringList done = settings()[kLessonsDone];
    const auto undone = std::ranges::find_if(
        lessons_, [&](const Lesson& each) { return !done.contains(each.key); });
    LessonsActivity::choose(static_cast<int>(undone - lessons_.begin()));
}

void LessonsActivity::choose(int place) {
    place_ = place % static_cast<int>(lessons_.size());
    secondLook_.stop();
    board().playFreely(lessons_[place_].start, numbersToRing(lessons_[place_]));
}

void LessonsActivity::advance() {
    choose(place_);
}

void LessonsActivity::end(bool won) {
    const QStringList done = settings()[kLessonsDone];
    if (!won) {
        secondLook_.start();
    } else if (!done.contains(lessons_[place_].key)) {
        emit training().page.settingsLearned(
            settings().with(kLessonsDone, done + QStringList(lessons_[place_].key)));
    }
}

void LessonsActivity::explainMistake() {
    MinesModel& model = board().model();
    int mine = 0;
    while (!model.game().hasExploded(mine)) {
        ++mine;
    }
    model.undo();
    board().coach().explain(model.game().grid().pointOf(mine));
}

int LessonsActivity::doneCount() const {
    return countDone(lessons_, settings()[kLessonsDone]);
}

Readings LessonsActivity::readings() {
    return {flagsLeft(), {"check", tr("Lessons done"), doneCount()}};
}

void LessonsActivity::describe(Status& status) {
    const QStringList done = settings()[kLessonsDone];
    for (const Lesson& lesson : std::as_const(lessons_)) {
        status.levels.append({QString("%L1. %2").arg(status.levels.size() + 1).arg(lesson.title),
                              done.contains(lesson.key) ? "✓" : "", lesson.beginsChapter});
    }
    status.level = place_;
    status.commands[command::kHint] = board().coach().canHint();
    status.notice = notice();
}

Notice LessonsActivity::notice() {
    if (board().coach().hint()) {
        return HintNotice::of(board().shown());
    }
    const Lesson& lesson = lessons_[place_];
    Notice notice{{Notice::Tone::Good, "train", lesson.title}};
    notice.words.detail = lesson.text;
    if (lesson.idea.family == Family::OneNumber) {
        notice.words.facts = tr("A left click digs, or chords on a number. A right click flags.");
    }
    if (board().model().game().phase() == Phase::Lost) {
        notice.words.tone = Notice::Tone::Bad;
        notice.words.glyph = "burst";
        notice.words.facts = tr("That was a mine. Have another look.");
    } else if (board().model().game().phase() == Phase::Won) {
        notice.words = {.tone = Notice::Tone::Good,
                        .glyph = "check",
                        .title = doneCount() < lessons_.size()
                                     ? tr("Well done!")
                                     : tr("Well done! That is every lesson."),
                        .facts = lesson.title,
                        .progress = doneCount() * 100 / static_cast<int>(lessons_.size())};
        notice.offers = {{tr("Next lesson"), [this] { choose(place_ + 1); }},
                         {tr("Drill this"),
                          [this, idea = lesson.idea] {
                              emit training().page.settingsLearned(
                                  settingsDrilling(settings(), idea));
                          }},
                         {tr("Start again"), [this] { advance(); }}};
    }
    return notice;
}

} // namespace surefoot::mines

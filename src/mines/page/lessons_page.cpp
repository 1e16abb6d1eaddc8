#include "mines/page/lessons_page.h"

#include "mines/page/mines_commands.h"
#include "mines/page/mines_settings.h"

namespace surefoot::mines {

LessonsPage::LessonsPage(const PageContext& context)
    : model_(context.now), board_(model_, context, "lessonBoard") {
    connect(&model_, &MinesModel::gameEnded, this, &LessonsPage::end);
    connect(&model_, &MinesModel::tileFlagged, this, &Page::markChanged);
    connect(&model_, &MinesModel::tilesRevealed, this, &Page::markChanged);
    connect(&model_, &MinesModel::gameJumped, this, &Page::markChanged);
    secondLook_.setSingleShot(true);
    secondLook_.setInterval(1500);
    connect(&secondLook_, &QTimer::timeout, this, [this] { model_.undo(); });
}

void LessonsPage::takeSettings() {
    lessons_ = lessons();
    board_.apply(settings(), theme(), keys());
}

void LessonsPage::setShown(bool shown) {
    model_.clock().setHeld(Hold::OutOfSight, !shown);
    if (shown && place_ < 0) {
        const QStringList done = settings()[kLessonsDone];
        const auto undone =
            std::find_if(lessons_.cbegin(), lessons_.cend(),
                         [&](const Lesson& each) { return !done.contains(each.key); });
        start(static_cast<int>(undone - lessons_.cbegin()));
    }
}

void LessonsPage::start(int place) {
    place_ = place % static_cast<int>(lessons_.size());
    secondLook_.stop();
    model_.resume({.replay = lessons_[place_].start});
    model_.clock().setHeld(Hold::Player, false);
    markChanged();
}

void LessonsPage::end(bool won) {
    const QStringList done = settings()[kLessonsDone];
    if (!won) {
        secondLook_.start();
    } else if (!done.contains(lessons_[place_].key)) {
        emit settingsLearned(
            settings().with(kLessonsDone, done + QStringList(lessons_[place_].key)));
    }
}

void LessonsPage::run(const QString& command) {
    if (!board_.run(command, *this)) {
        start(place_);
    }
}

void LessonsPage::choose(const QString& /*command*/, int place) {
    start(place);
}

int LessonsPage::doneCount() const {
    const QStringList done = settings()[kLessonsDone];
    return static_cast<int>(
        std::count_if(lessons_.begin(), lessons_.end(),
                      [&](const Lesson& each) { return done.contains(each.key); }));
}

Readings LessonsPage::readings() {
    const Game& game = model_.game();
    return {{{"flag", tr("Flags left"), game.phase() == Phase::Won ? 0 : game.flagsLeft()},
             {"check", tr("Lessons done"), doneCount()}}};
}

Status LessonsPage::status() {
    Status status{.level = place_,
                  .readings = readings(),
                  .commands = {{command::kNewGame, true}, {command::kLevel, true}},
                  .notice = notice()};
    const QStringList done = settings()[kLessonsDone];
    for (const Lesson& lesson : std::as_const(lessons_)) {
        status.levels.append({QString("%L1. %2").arg(status.levels.size() + 1).arg(lesson.title),
                              done.contains(lesson.key) ? "✓" : ""});
    }
    board_.describe(status, settings());
    return status;
}

Notice LessonsPage::notice() {
    const Lesson& lesson = lessons_[place_];
    const Notice::Offer again{tr("Start again"), [this] { start(place_); }};
    const Notice::Offer next{tr("Next lesson"), [this] { start(place_ + 1); }};
    Notice notice{{Notice::Tone::Good, "train", lesson.title}};
    notice.words.detail = lesson.text;
    notice.words.facts = tr("A left click digs, or chords on a number. A right click flags.");
    if (model_.game().phase() == Phase::Lost) {
        notice.words.tone = Notice::Tone::Bad;
        notice.words.glyph = "burst";
        notice.words.facts = tr("That was a mine. Have another look.");
    } else if (model_.game().phase() == Phase::Won) {
        notice.words = {.tone = Notice::Tone::Good,
                        .glyph = "check",
                        .title = doneCount() < lessons_.size()
                                     ? tr("Well done!")
                                     : tr("Well done! That is every lesson."),
                        .facts = lesson.title,
                        .progress = doneCount() * 100 / static_cast<int>(lessons_.size())};
        notice.offers = {next, again};
    }
    return notice;
}

} // namespace surefoot::mines

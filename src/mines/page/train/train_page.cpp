#include "mines/page/train/train_page.h"

#include "mines/page/mines_commands.h"
#include "mines/page/train/drills_activity.h"
#include "mines/page/train/lessons_activity.h"
#include "mines/page/train/mistakes_activity.h"
#include "mines/page/train/rush_activity.h"

namespace surefoot::mines {

TrainPage::TrainPage(const PageContext& context)
    : stack_(&context.stage),
      board_(context),
      log_(context.history),
      study_(context.history),
      training_{*this, board_, log_, study_, context.history, context.sound} {
    for (QWidget* const part : {static_cast<QWidget*>(&home_), static_cast<QWidget*>(&insights_),
                                static_cast<QWidget*>(&board_.shown().view)}) {
        stack_.addWidget(part);
    }
    connect(&board_, &TrainBoard::changed, this, &Page::markChanged);
    connect(&board_.model().clock(), &GameClock::secondsChanged, this, &Page::markTicked);
    connect(&board_, &TrainBoard::answered, this,
            [this](bool right) { training_.sound.play(right ? "clear-1" : "drop"); });
    connect(&log_, &TrainingLog::changed, this, &TrainPage::showSheets);
    connect(&study_, &HistoryStudy::progressed, this, &TrainPage::showSheets);
    connect(&study_, &HistoryStudy::finished, this, [this] {
        if (const Settings advised = settingsAdvised(settings(), *study_.insights());
            advised != settings()) {
            emit settingsLearned(advised);
        }
        showSheets();
    });
    connect(&context.history, &records::AsyncHistory::imported, this, [this] {
        if (shown_) {
            setShown(true);
        }
    });
    connect(&home_, &TrainHome::placeChosen, this, &TrainPage::goTo);
    connect(&home_, &TrainHome::guidedGameChosen, this,
            [this] { emit commandWanted(command::kGuidedGame); });
    connect(&insights_, &InsightsSheet::left, this, [this] { goTo(TrainPlace::Home); });
    connect(&insights_, &InsightsSheet::drillChosen, this, [this](std::optional<Idea> idea) {
        emit settingsLearned(settingsDrilling(settings(), idea));
    });
}

void TrainPage::takeSettings() {
    board_.shown().apply(settings(), theme(), keys());
    home_.takeTheme();
    insights_.takeTheme();
    if (study_.setOwnNames(settings()[kOwnNames]) && shown_) {
        study_.studyAll();
    }
    follow();
}

void TrainPage::setShown(bool shown) {
    shown_ = shown;
    setHeld(Hold::OutOfSight, !shown);
    if (shown) { // Games may have been played, imported or deleted meanwhile.
        log_.reload();
        study_.studyAll();
        follow();
    } else if (activity_ && activity_->runsAgainstClock()) {
        setHeld(Hold::Player, true);
    }
}

void TrainPage::setHeld(Hold reason, bool held) {
    board_.model().clock().setHeld(reason, held);
}

void TrainPage::goTo(TrainPlace place) {
    emit settingsLearned(settings().with(kTrainPlace, place));
}

void TrainPage::follow() {
    if (!shown_) {
        return;
    }
    const TrainPlace place = settings()[kTrainPlace];
    const bool moved = std::exchange(place_, place) != place;
    if (moved) {
        activity_.reset();
        board_.stop();
        activity_ = activityFor(place);
        QWidget* const sheet =
            place == TrainPlace::Home ? static_cast<QWidget*>(&home_) : &insights_;
        stack_.setCurrentWidget(activity_ ? &board_.shown().view : sheet);
        stack_.setFocusProxy(stack_.currentWidget());
        stack_.setFocus();
    } else if (activity_) {
        activity_->refresh();
    }
    showSheets();
    if (moved) { // The card's buttons must not outlive their activity.
        markChanged();
        flush();
    }
}

std::unique_ptr<Activity> TrainPage::activityFor(TrainPlace place) {
    switch (place) {
    case TrainPlace::Lessons:
        return std::make_unique<LessonsActivity>(training_);
    case TrainPlace::Drills:
        return std::make_unique<DrillsActivity>(training_);
    case TrainPlace::Rush:
        return std::make_unique<RushActivity>(training_);
    case TrainPlace::Mistakes:
        return std::make_unique<MistakesActivity>(training_);
    case TrainPlace::Home:
    case TrainPlace::Insights:
        break;
    }
    return nullptr;
}

void TrainPage::showSheets() {
    if (place_ == TrainPlace::Home) {
        home_.showProgress(settings(), log_, study_);
    } else if (place_ == TrainPlace::Insights) {
        insights_.showStudy(study_);
    }
    markChanged();
}

void TrainPage::refreshView() {
    board_.shown().annotate(board_.annotations());
}

Status TrainPage::status() {
    Status status{.hasControls = activity_ != nullptr, .readings = readings()};
    if (activity_) {
        activity_->describe(status);
        board_.shown().describe(status, settings());
        status.isPaused = board_.model().clock().isPaused();
        status.commands[command::kNewGame] = true;
        status.commands[command::kLevel] = true;
        if (status.levels.isEmpty()) {
            for (const TrainPlace place : kTrainPlace.values.mid(1)) {
                status.level =
                    place == place_ ? static_cast<int>(status.levels.size()) : status.level;
                status.levels.append({TrainHome::nameOf(place)});
            }
        }
        if (activity_->runsAgainstClock() || status.isPaused) {
            status.commands[command::kPause] =
                status.isPaused || board_.state() == TrainBoard::State::Asking;
        }
        if (status.isPaused) {
            status.ticked << command::kPause;
        }
    }
    if (place_ != TrainPlace::Home) {
        status.commands[command::kTrainHome] = true;
        if (!status.notice.dismiss) {
            status.notice.dismiss = [this] { goTo(TrainPlace::Home); };
        }
    }
    return status;
}

void TrainPage::run(const QString& command) {
    if (command == command::kTrainHome) {
        goTo(TrainPlace::Home);
    } else if (command == command::kPause) {
        setHeld(Hold::Player, !board_.model().clock().isPaused());
    } else if (activity_ && !board_.shown().run(command, *this)) {
        command == command::kHint ? activity_->hint() : activity_->advance();
    }
}

void TrainPage::choose(const QString& /*command*/, int place) {
    if (activity_) {
        activity_->choose(place);
    }
}

} // namespace surefoot::mines

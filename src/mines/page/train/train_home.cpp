#include "mines/page/train/train_home.h"

#include "mines/formats/idea_names.h"
#include "mines/lessons/lessons.h"
#include "widgets/card_button.h"
#include "widgets/dialogs.h"
#include "widgets/shapes.h"

#include <QGridLayout>

namespace surefoot::mines {

TrainHome::TrainHome(QWidget* parent) : Sheet(parent), grid_(new QGridLayout(new QWidget)) {
    (new QVBoxLayout(this))->addWidget(scrolling(grid_->parentWidget()));
    grid_->setContentsMargins({});
    for (const auto& [place, key] : kTrainPlaceKeys) {
        auto* const card = new CardButton(grid_->parentWidget());
        card->setObjectName(place == TrainPlace::Home ? "guide" : keyText(kTrainPlaceKeys, place));
        connect(card, &QPushButton::clicked, this, [this, chosen = place] {
            lastChosen_ = chosen;
            chosen == TrainPlace::Home ? emit guidedGameChosen() : emit placeChosen(chosen);
        });
        cards_[place] = card;
    }
}

QString TrainHome::nameOf(TrainPlace place) {
    switch (place) {
    case TrainPlace::Lessons:
        return tr("Lessons");
    case TrainPlace::Drills:
        return tr("Drills");
    case TrainPlace::Rush:
        //: Three minutes of drills against the clock.
        return tr("Rush");
    case TrainPlace::Mistakes:
        return tr("Your mistakes");
    case TrainPlace::Insights:
        return tr("Insights");
    case TrainPlace::Home:
        break;
    }
    return tr("Guided game");
}

QString TrainHome::adviceIn(const HistoryStudy& study) {
    const std::optional<Insights>& insights = study.insights();
    if (!insights) {
        return "…";
    }
    return insights->weakness
               ? tr("Practise “%1”").arg(IdeaNames::of(insights->weakness->line.idea))
               : tr("Games studied: %L1").arg(insights->games);
}

void TrainHome::showProgress(const Settings& settings, const TrainingLog& log,
                             const HistoryStudy& study) {
    using enum TrainPlace;
    const QList<Lesson> all = lessons();
    const auto due = static_cast<int>(log.dueAmong(study.stumbles()).size());
    cards_[Home]->setWords({"play", nameOf(Home),
                            tr("Learn the rules in an easy game, with a guide at your side."),
                            settings[kGuideDone] ? tr("Any time") : tr("Start here")});
    cards_[Lessons]->setWords(
        {"train", nameOf(Lessons), tr("Every pattern that players use, each on a small board."),
         tr("%L1 of %L2 done").arg(countDone(all, settings[kLessonsDone])).arg(all.size())});
    cards_[Drills]->setWords(
        {"star", nameOf(Drills), tr("Find what can be proved, in endless positions at your level."),
         log.drillsTried() > 0 ? tr("Rating %1").arg(qRound(log.rating().rating))
                               : tr("No rating yet")});
    cards_[Rush]->setWords(
        {"flame", nameOf(Rush), tr("As many drills as you can do in three minutes."),
         log.rushScores().isEmpty() ? tr("No score yet")
                                    : tr("Best score: %L1").arg(log.rushScores().first())});
    cards_[Mistakes]->setWords({"undo", nameOf(Mistakes),
                                tr("The moves that went wrong or took long in your own games."),
                                !study.insights() ? "…"
                                : due > 0         ? tr("Waiting: %L1").arg(due)
                                                  : tr("None waiting")});
    cards_[Insights]->setWords({"chart", nameOf(Insights),
                                tr("Which patterns cost you time, and what to practise next."),
                                adviceIn(study)});
}

void TrainHome::resizeEvent(QResizeEvent* event) {
    Sheet::resizeEvent(event);
    const int columns = std::clamp(width() / scaled(*this, 225), 1, 3);
    grid_->setSpacing(scaled(*this, 10));
    for (int line = 0; line < cards_.size(); ++line) {
        grid_->setColumnStretch(line, line < columns ? 1 : 0);
        grid_->setRowStretch(line, line * columns < cards_.size() ? 1 : 0);
    }
    int place = 0;
    for (CardButton* const card : std::as_const(cards_)) {
        grid_->removeWidget(card);
        grid_->addWidget(card, place / columns, place % columns);
        ++place;
    }
}

void TrainHome::focusInEvent(QFocusEvent* /*event*/) {
    cards_[lastChosen_]->setFocus();
}

} // namespace surefoot::mines

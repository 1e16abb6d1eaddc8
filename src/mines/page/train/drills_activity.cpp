#include "mines/page/train/drills_activity.h"

#include "mines/formats/idea_names.h"
#include "mines/page/mines_settings.h"
#include "runtime/languages.h"

namespace surefoot::mines {

DrillsActivity::DrillsActivity(const Training& training) : Activity(training) {
    connect(&board(), &TrainBoard::answered, this, &DrillsActivity::rate);
    connect(&training.log, &TrainingLog::changed, this, &DrillsActivity::refresh);
    board().cover();
    DrillsActivity::refresh();
}

void DrillsActivity::refresh() {
    if (training().log.isLoaded() && key_ != settings()[kDrillIdea]) {
        key_ = settings()[kDrillIdea];
        ask();
    }
}

void DrillsActivity::ask() {
    // While the rating is uncertain, the drills keep to its easy side.
    const int level = rating() - qRound(training().log.rating().deviation);
    board().ask([idea = ideaOfKey(key_), level, seed = training().log.drillSeed(),
                 stream = skipped_](const std::stop_token& stop) {
        Random random(seed, stream);
        // Some easier and some harder, or all would be of one family.
        constexpr int kSpread = 250;
        return idea ? makeDrill(*idea, random, stop)
                    : makeDrillNear(level - kSpread + random.below(2 * kSpread), random, stop);
    });
}

void DrillsActivity::advance() {
    if (!key_.isEmpty()) {
        skipped_ += board().state() == TrainBoard::State::Asking ? 1 : 0;
        ask();
    }
}

void DrillsActivity::choose(int place) {
    emit training().page.settingsLearned(settings().with(kDrillIdea, kDrillIdea.values[place]));
}

void DrillsActivity::rate(bool right) {
    const int before = rating();
    skipped_ = 0;
    training().log.noteDrill(ideaOfKey(key_), board().drill().rating, right, board().time());
    ratingChange_ = rating() - before;
}

Readings DrillsActivity::readings() {
    return {flagsLeft(), {"star", tr("Your rating"), rating()}};
}

void DrillsActivity::describe(Status& status) {
    using enum TrainBoard::State;
    for (const QString& key : kDrillIdea.values) {
        const std::optional<Idea> idea = ideaOfKey(key);
        status.levels.append({.text = idea ? IdeaNames::of(*idea) : tr("Mixed drills"),
                              .beginsGroup = idea && !idea->pattern});
    }
    status.level = static_cast<int>(kDrillIdea.values.indexOf(settings()[kDrillIdea]));
    const TrainBoard::State state = board().state();
    status.commands[command::kHint] = state != NoDrill && state != Waiting;
    status.notice = drillNotice({});
    if (!board().coach().hint() && (state == Right || state == Wrong)) {
        status.notice.words.figures
            //: Labels the rating of this drill.
            << NamedFigure{tr("This drill"), QString::number(board().drill().rating)}
            << NamedFigure{tr("Your rating"),
                           keptInOrder(QString::asprintf("%d (%+d)", rating(), ratingChange_))};
    }
}

} // namespace surefoot::mines

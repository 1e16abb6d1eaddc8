#include "mines/page/mines_status.h"

#include "mines/formats/explanations.h"
#include "mines/page/mines_commands.h"
#include "mines/page/mines_names.h"
#include "mines/page/mines_notices.h"
#include "mines/page/mines_settings.h"
#include "page/names.h"

namespace surefoot::mines {
namespace {

void addLevels(Status& status, MinesPage& page) {
    const MinesModel& model = page.model();
    const Settings& settings = page.settings();
    const std::vector<Level> levels = levelsOn(settings[kGrid]);
    for (const Level level : levels) {
        status.levels.append({.text = MinesNames::of(level),
                              .detail = MinesNames::of(sizeOf(level, settings)),
                              .beginsGroup = level != levels.front() &&
                                             (level == Level::Beginner || level == Level::Custom)});
    }
    status.levels.append({.text = MinesPage::tr("Set a custom size…")});

    const BoardSize size = model.game().position().size();
    const bool asSet = size == gameSetupOf(settings).size;
    if (model.isWatching()) {
        status.placeholder = Names::ofReplay();
    } else if (model.deal().day.isValid()) {
        status.placeholder = MinesNames::ofDaily();
    } else if (size.grid.kind == settings[kGrid] &&
               (model.setup() || (model.kind() != BoardKind::Analysis &&
                                  (asSet || levelOf(size) != Level::Custom)))) {
        // A board that was opened is not Evil for its size alone.
        const bool isLevel = asSet && (model.setup() || levelIn(settings) != Level::Evil);
        status.level = static_cast<int>(
            std::ranges::find(levels, isLevel ? levelIn(settings) : levelOf(size)) -
            levels.begin());
    } else {
        status.placeholder = MinesNames::ofOpenedBoard();
    }
}

void addCommands(Status& status, MinesPage& page) {
    using namespace command;
    const MinesModel& model = page.model();
    const ReviewSession& review = page.review();
    const bool paused = model.clock().isPaused();
    const GameSetup setup = gameSetupOf(page.settings());
    const bool begun = model.record().phase() != Phase::Ready;
    // Before its first dig a daily board has no record that could say that it was given away.
    const bool canGiveAway = model.game().layout() && (begun || !model.deal().day.isValid());
    status.commands = {{kHint, page.coach().canHint() || page.canExplainLoss()},
                       {kRetry, model.game().layout() && begun},
                       {kReplay, review.canOpen()},
                       {kReview, review.canOpen()},
                       {kOdds, true},
                       {kUndo, model.canUndo() && !paused},
                       {kShare, canGiveAway},
                       {kExport, canGiveAway},
                       {kCopy, !paused},
                       {kEdit, !paused && fitsEditor(model.game().grid())},
                       {kDaily, true},
                       {kWrap, true},
                       {kChooseMode, true},
                       {kChooseGrid, true},
                       {kChooseOrder, needsNoGuess(setup.mode)},
                       {kChooseGrade, needsNoGuess(setup.mode) && setup.order.isEmpty()}};
    for (const auto& [id, on] : {std::pair{kOdds, page.coach().isShowingOdds()},
                                 {kReview, review.isOpen() || review.isJudging()},
                                 {kWrap, page.settings()[kWrapsBoard]}}) {
        if (on) {
            status.ticked << id;
        }
    }
}

/// The height of a move's bar on the timeline, so that colour is not the only sign.
double weightOf(Judgement judgement) {
    switch (judgement) {
    case Judgement::Proved:
        return 0;
    case Judgement::ForcedGuess:
        return 0.4;
    case Judgement::NeedlessGuess:
        return 0.7;
    case Judgement::CertainMine:
        break;
    }
    return 1;
}

} // namespace

Status statusOf(MinesPage& page) {
    const BoardKind kind = page.model().kind();
    Status status{.badge = {MinesNames::of(kind), MinesNames::glyphOf(kind),
                            MinesNames::promiseOf(kind), command::kChooseMode},
                  .notice = MinesNotices(page).current(),
                  .streak = page.playerRecords().streak(QDate::currentDate())};
    addLevels(status, page);
    addCommands(status, page);
    page.board().describe(status, page.settings());
    if (page.settings()[kWrapsBoard]) {
        status.wrappedSize = page.board().view.wrappedSize();
    }
    page.speed().describe(status);
    return status;
}

ReplayMarks marksOf(const MinesModel& model, const ReviewSession& review) {
    using enum Judgement;
    ReplayMarks marks;
    QMap<Judgement, int> counts;
    for (const StudiedMove& move : review.moves()) {
        marks.bars.append({onTimeline(model.record().moves()[move.move].time),
                           colourOf(move.judgement), weightOf(move.judgement)});
        ++counts[move.judgement];
    }
    for (const std::size_t place : review.longThinks()) {
        marks.bars.append({marks.bars[static_cast<qsizetype>(place)].time, kThinkColour, 0.2,
                           onTimeline(review.moves()[place].time.whole)});
    }
    QStringList legend;
    const auto name = [&](const QColor& colour, const QString& words, qint64 count) {
        legend << QString("<span style='color:%1'>■</span>&nbsp;%2&nbsp;<b>%3</b>")
                      .arg(colour.name(), words.toHtmlEscaped().replace(' ', "&nbsp;"),
                           review.isJudging() ? "…" : QLocale().toString(count));
    };
    for (const Judgement judgement : {Proved, ForcedGuess, NeedlessGuess, CertainMine}) {
        name(colourOf(judgement), Explain::judgement(judgement), counts[judgement]);
    }
    name(kThinkColour, MinesPage::tr("Long think"), std::ssize(review.longThinks()));
    marks.legend = legend.join(" &nbsp; &nbsp; ");
    return marks;
}

} // namespace surefoot::mines

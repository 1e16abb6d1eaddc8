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
    for (const Level level : kLevel.values) {
        status.levels.append({.text = MinesNames::of(level),
                              .detail = MinesNames::of(sizeOf(level, settings)),
                              .beginsGroup = level == Level::Beginner || level == Level::Custom});
    }
    status.levels.append({.text = MinesPage::tr("Set a custom size…")});

    const BoardSize size = model.game().position().size();
    const bool asSet = size == gameSetupOf(settings).size;
    if (model.isWatching()) {
        status.placeholder = Names::ofReplay();
    } else if (model.deal().day.isValid()) {
        status.placeholder = MinesNames::ofDaily();
    } else if (model.setup() ||
               (model.kind() != BoardKind::Analysis && (asSet || levelOf(size) != Level::Custom))) {
        status.level = placeOf(kLevelKeys, asSet ? settings[kLevel] : levelOf(size));
    } else {
        status.placeholder = MinesNames::ofOpenedBoard();
    }
}

void addCommands(Status& status, MinesPage& page) {
    using namespace command;
    const MinesModel& model = page.model();
    const ReviewSession& review = page.review();
    const bool paused = model.clock().isPaused();
    const bool begun = model.record().phase() != Phase::Ready;
    // Before its first dig a daily board has no record that could say that it was given away.
    const bool canGiveAway = model.game().layout() && (begun || !model.deal().day.isValid());
    status.commands = {{kHint, page.coach().canHint()},
                       {kRetry, model.game().layout() && begun},
                       {kReplay, review.canOpen()},
                       {kReview, review.canOpen()},
                       {kOdds, true},
                       {kUndo, model.canUndo() && !paused},
                       {kShare, canGiveAway},
                       {kExport, canGiveAway},
                       {kCopy, !paused},
                       {kDaily, true},
                       {kWrap, true},
                       {kChooseMode, true},
                       {kChooseGrade, page.settings()[kMode] == Mode::NoGuess}};
    for (const auto& [id, on] : {std::pair{kOdds, page.coach().isShowingOdds()},
                                 {kReview, review.isOpen() || review.isJudging()},
                                 {kWrap, wrapsBoard(page.settings())}}) {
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
                  .notice = noticeFor(page),
                  .streak = page.playerRecords().streak(QDate::currentDate())};
    addLevels(status, page);
    addCommands(status, page);
    page.board().describe(status, page.settings());
    if (wrapsBoard(page.settings())) {
        status.wrappedSize = page.board().view.wrappedSize();
    }
    return status;
}

ReplayMarks marksOf(const MinesModel& model, const ReviewSession& review) {
    using enum Judgement;
    ReplayMarks marks;
    QMap<Judgement, int> counts;
    for (const ReviewedMove& move : review.moves()) {
        marks.bars.append({onTimeline(model.record().moves()[move.move].time),
                           colourOf(move.judgement), weightOf(move.judgement)});
        ++counts[move.judgement];
    }
    QStringList legend;
    for (const Judgement judgement : {Proved, ForcedGuess, NeedlessGuess, CertainMine}) {
        legend << QString("<span style='color:%1'>■</span>&nbsp;%2&nbsp;<b>%3</b>")
                      .arg(colourOf(judgement).name(),
                           Explain::judgement(judgement).toHtmlEscaped().replace(' ', "&nbsp;"),
                           review.isJudging() ? "…" : QLocale().toString(counts[judgement]));
    }
    marks.legend = legend.join(" &nbsp; &nbsp; ");
    return marks;
}

} // namespace surefoot::mines

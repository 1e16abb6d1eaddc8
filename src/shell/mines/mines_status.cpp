#include "shell/mines/mines_status.h"

#include "mines/formats/explanations.h"
#include "mines/rules/keys.h"
#include "shell/names.h"
#include "shell/review_bar.h"

namespace surefoot {
namespace {

class MinesStatus {
    Q_DECLARE_TR_FUNCTIONS(surefoot::MinesStatus)
};

} // namespace

using namespace mines;

Status statusOf(MinesPage& page) {
    constexpr std::array kGlyphs{"shield-check", "dice", "heart", "pin", "lens"};
    const MinesModel& model = page.model();
    const Settings& settings = page.settings();
    Status status{.placeholder =
                      model.deal().day.isValid() ? Names::ofDaily() : Names::ofOpenedBoard(),
                  .badge = Names::of(model.kind()),
                  .badgeGlyph = kGlyphs[static_cast<int>(model.kind())],
                  .badgeTip = Names::promiseOf(model.kind()),
                  .canHint = page.coach().canHint(),
                  .canRetry = model.game().layout() && model.record().phase() != Phase::Ready,
                  .canReplay = page.review().canOpen()};
    for (const auto& [level, key] : kLevelKeys) {
        status.levels.append(
            {.text = Names::of(level),
             .detail = Names::of(sizeOf(level, settings.sideways).value_or(settings.customSize)),
             .beginsGroup = level == Level::Beginner || level == Level::Custom});
    }
    status.levels.append({.text = MinesStatus::tr("Set a custom size…")});
    if (model.isWatching()) {
        status.placeholder = Names::ofReplay();
    } else if (model.setup()) {
        const bool asSet = model.setup()->size == settings.gameSetup().size;
        status.level = placeOf(kLevelKeys, asSet ? settings.level : levelOf(model.setup()->size));
    }
    return status;
}

ReplayMarks marksOf(const MinesModel& model, const ReviewSession& review) {
    constexpr std::array kWeights{0.0, 0.4, 0.7, 1.0};
    ReplayMarks marks;
    std::array<int, kWeights.size()> counts{};
    for (const ReviewedMove& move : review.moves()) {
        const auto kind = static_cast<std::size_t>(move.judgement);
        marks.bars.append({onTimeline(model.record().moves()[move.move].time),
                           colourOf(move.judgement), kWeights[kind]});
        ++counts[kind];
    }
    QStringList legend;
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        const auto judgement = static_cast<Judgement>(kind);
        legend << QString("<span style='color:%1'>■</span> %2 <b>%3</b>")
                      .arg(colourOf(judgement).name(),
                           Explain::judgement(judgement).toHtmlEscaped(),
                           review.isJudging() ? "…" : QLocale().toString(counts[kind]));
    }
    marks.legend = legend.join(QString("&nbsp;").repeated(7));
    return marks;
}

} // namespace surefoot

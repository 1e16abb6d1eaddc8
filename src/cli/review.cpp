#include "cli/commands.h"
#include "cli/idea_json.h"
#include "cli/output.h"
#include "mines/formats/any_file.h"
#include "mines/formats/explanations.h"
#include "mines/formats/idea_names.h"
#include "mines/formats/size_text.h"
#include "runtime/key_text.h"

namespace surefoot::cli {
namespace {

using namespace mines;

class Review {
    Q_DECLARE_TR_FUNCTIONS(surefoot::cli::Review)
};

constexpr Keys<Judgement, 4> kVerdictKeys{{
    {Judgement::Proved, "proved"},
    {Judgement::ForcedGuess, "forced-guess"},
    {Judgement::NeedlessGuess, "needless-guess"},
    {Judgement::CertainMine, "certain-mine"},
}};

QJsonObject verdictJson(const StudiedMove& reviewed, const Move& move) {
    const bool isGuess = reviewed.judgement == Judgement::NeedlessGuess;
    return withIdea({{"tile", toJson(move.tile)},
                     {"action", move.action == Action::Chord ? "chord" : "open"},
                     {"time_ms", static_cast<qint64>(move.time)},
                     {"verdict", keyText(kVerdictKeys, reviewed.judgement)},
                     {"mine_probability", reviewed.mineChance},
                     {"think_ms", static_cast<qint64>(reviewed.time.whole)},
                     {"exact", reviewed.exact}},
                    isGuess ? std::nullopt : reviewed.idea);
}

QString verdictText(const StudiedMove& reviewed, const Move& move) {
    QString verdict = Explain::judgement(reviewed.judgement);
    if (reviewed.judgement == Judgement::ForcedGuess ||
        reviewed.judgement == Judgement::NeedlessGuess) {
        verdict += " (" + Explain::chance(reviewed.mineChance, reviewed.exact) + ')';
    } else if (reviewed.idea && reviewed.idea->family != Family::OneNumber) {
        verdict += " (" + IdeaNames::of(*reviewed.idea) + ')';
    }
    const QString action =
        move.action == Action::Chord ? Review::tr("Chord %1") : Review::tr("Open %1");
    return QString("%L1  %2  %3\n")
        .arg(static_cast<double>(move.time) / 1000, 8, 'f', 3)
        .arg(action.arg(pointText(move.tile)).leftJustified(14), verdict);
}

void declareReview(Options& options) {
    options.addOperand("FILE", Review::tr("A replay in any format, or - for standard input."),
                       true);
}

void runReview(const Options& options) {
    const QString path = options.operands().first();
    const AnyFile file = readAnyFile(path);
    const auto* const replay = std::get_if<Replay>(&file.content);
    if (!replay) {
        throw LineReader::errorIn(LineReader::nameOf(path),
                                  Review::tr("This is a board, so there are no moves to review."));
    }
    const Game game = replay->played();
    const bool json = options.has("json");
    Progress progress(std::ssize(game.moves()), !json);
    studyEach(*replay, game, 0, {}, [&](const StudiedMove& reviewed) {
        const Move& move = game.moves()[reviewed.move];
        progress.makeWay();
        if (json) {
            print(verdictJson(reviewed, move));
        } else {
            print(verdictText(reviewed, move));
        }
        progress.report(static_cast<std::int64_t>(reviewed.move) + 1);
    });
}

} // namespace

Command reviewCommand() {
    return {"review", Review::tr("Judge every dig and chord of a replay."), declareReview,
            runReview};
}

} // namespace surefoot::cli

#include "cli/commands.h"
#include "cli/output.h"
#include "cli/shared_flags.h"
#include "core/parallel.h"
#include "mines/formats/layout_text.h"
#include "mines/formats/size_flags.h"
#include "mines/formats/size_text.h"
#include "mines/rules/keys.h"
#include "mines/rules/measures.h"
#include "mines/solver/generator.h"
#include "runtime/key_text.h"

namespace surefoot::cli {
namespace {

using namespace mines;

class Generate {
    Q_DECLARE_TR_FUNCTIONS(surefoot::cli::Generate)
};

void declareGenerate(Options& options) {
    declareBoards(options);
    options.add("start", Generate::tr("The first dig. The default is the middle."), "X,Y");
    options.add("count", Generate::tr("How many boards. The default is 1."), "N");
    options.add("mode", Generate::tr("no-guess (the default) or classic."), "MODE");
    options.add(
        "grade",
        Generate::tr("The hardest logic needed: %1.").arg(Options::listOf(kGradeKeys).join(", ")),
        "GRADE");
    options.add("first-click",
                Generate::tr("For classic: opening (the default) keeps the start’s 3×3 clear, and "
                             "safe only the start."),
                "RULE");
}

BoardRequest boardRequest(const Options& options) {
    options.require("size");
    BoardRequest request;
    request.mode =
        options.choice("mode", Keys<Mode, 2>{kModeKeys[0], kModeKeys[1]}).value_or(Mode::NoGuess);
    request.grade = options.choice("grade", kGradeKeys).value_or(std::nullopt);
    if (request.grade && request.mode != Mode::NoGuess) {
        throw UsageError(Generate::tr("Only no-guess boards have a --grade."));
    }
    request.firstClick =
        options.choice("first-click", kFirstClickKeys).value_or(request.firstClick);
    if (firstClickIn(request.mode, request.firstClick) != request.firstClick) {
        throw UsageError(Generate::tr("--first-click safe needs --mode classic."));
    }
    request.size = *sizeOption(options);
    request.start = startOption(options, request.size.grid).value_or(request.size.grid.centre());
    requireMinesFit(request.size, request.firstClick, request.start);
    return request;
}

QJsonObject boardJson(const Board& board) {
    const Layout& layout = board.layout;
    return {{"width", layout.grid().width},
            {"height", layout.grid().height},
            {"mines", layout.mineCount()},
            {"start", toJson(*layout.start())},
            {"rows", QJsonArray::fromStringList(layoutRows(layout))},
            {"bbbv", bbbv(layout)},
            {"grade", board.grade ? QJsonValue(keyText(kGradeKeys, board.grade)) : QJsonValue()}};
}

void runGenerate(const Options& options) {
    const std::uint64_t seed = seedOption(options);
    const auto count =
        static_cast<std::int64_t>(options.number("count", 1, 1'000'000'000).value_or(1));
    const BoardRequest request = boardRequest(options);
    const bool json = options.has("json");

    Progress progress(count, !json);
    std::int64_t done = 0;
    SearchLimit limit{SearchBudget::fullWork(request.size.grid)};
    if (count == 1) { // Then the search runs on this thread.
        limit.onProgress = [&](int percent) { progress.reportSearch(percent); };
    }
    const auto make = [&](std::int64_t index, const std::stop_token& stop) {
        return generate(request, Random(seed, index), stop, limit);
    };
    produceInOrder(count, threadsOption(options), make, [&](const std::optional<Board>& board) {
        if (!board && request.grade) {
            throw InputError(
                Generate::tr(
                    "No board of %1 with the grade %2 was found. Try another grade, or none.")
                    .arg(sizeText(request.size), options.text("grade")));
        }
        if (!board) {
            throw InputError(Generate::tr("No board of %1 that needs no guess was found from %2. "
                                          "Try fewer mines, or --mode classic.")
                                 .arg(sizeText(request.size), pointText(request.start)));
        }
        progress.makeWay();
        if (json) {
            print(boardJson(*board));
        } else {
            print((done > 0 ? "\n" : "") + layoutText(board->layout));
        }
        progress.report(++done);
    });
}

} // namespace

Command generateCommand() {
    return {"generate", Generate::tr("Make boards."), declareGenerate, runGenerate};
}

} // namespace surefoot::cli

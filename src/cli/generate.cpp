#include "cli/commands.h"
#include "cli/output.h"
#include "cli/puzzles.h"
#include "cli/shared_flags.h"
#include "core/parallel.h"
#include "mines/formats/layout_text.h"
#include "mines/formats/size_flags.h"
#include "mines/formats/size_text.h"
#include "mines/rules/keys.h"
#include "mines/rules/measures.h"
#include "mines/solver/stalls.h"
#include "mines/training/board_order.h"
#include "runtime/key_text.h"
#include <QRegularExpression>

namespace surefoot::cli {
namespace {

using namespace mines;

class Generate {
    Q_DECLARE_TR_FUNCTIONS(surefoot::cli::Generate)
};

void declareGenerate(Options& options) {
    declareBoards(options);
    declareGrid(options);
    declarePuzzles(options);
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
    options.add("stalls", Generate::tr("Single numbers must run out at least so many times."), "N");
    options.add("pattern",
                Generate::tr("A pattern that the board needs: %1.")
                    .arg(Options::listOf(kPatternKeys).join(", ")),
                "KEY");
    options.add("bbbv", Generate::tr("The range of the board’s 3BV, such as 100-120."), "MIN-MAX");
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
    request.size = *sizeOption(options, gridOption(options));
    request.start = startOption(options, request.size.grid).value_or(request.size.grid.centre());
    requireMinesFit(request.size, request.firstClick, request.start);
    return request;
}

std::optional<BoardOrder::Range> rangeOption(const Options& options) {
    if (!options.has("bbbv")) {
        return std::nullopt;
    }
    static const QRegularExpression kRange(R"(\A\s*([0-9]{1,7})\s*-\s*([0-9]{1,7})\s*\z)");
    const QRegularExpressionMatch match = kRange.match(options.text("bbbv"));
    const BoardOrder::Range range{match.captured(1).toInt(), match.captured(2).toInt()};
    if (!match.hasMatch() || range.least > range.most) {
        throw UsageError(Generate::tr("--bbbv takes a range such as 100-120, not “%1”.")
                             .arg(options.text("bbbv")));
    }
    return range;
}

BoardOrder boardOrder(const Options& options, const BoardRequest& request) {
    BoardOrder order{.stalls = static_cast<int>(options.number("stalls", 0, 1'000'000).value_or(0)),
                     .bbbv = rangeOption(options)};
    if (const std::optional<Pattern> pattern = options.choice("pattern", kPatternKeys)) {
        order.idea = ideaOf(*pattern);
    }
    if ((order.stalls > 0 || order.idea) && request.mode != Mode::NoGuess) {
        throw UsageError(Generate::tr("Only no-guess boards have --stalls or a --pattern."));
    }
    if (order.idea && !request.size.grid.isSquare()) {
        throw UsageError(Generate::tr("Patterns are those of the square grid."));
    }
    return order;
}

/// A board, with what the workers found out about it.
struct MadeBoard : Board {
    std::optional<int> stalls;
};

InputError noBoardError(const Options& options, const BoardRequest& request,
                        const BoardOrder& order) {
    if (!order.isEmpty()) {
        return InputError(
            Generate::tr(
                "No board of %1 that fits the order was found. Ask for less, or change the size.")
                .arg(sizeText(request.size)));
    }
    if (request.grade) {
        return InputError(
            Generate::tr("No board of %1 with the grade %2 was found. Try another grade, or none.")
                .arg(sizeText(request.size), options.text("grade")));
    }
    return InputError(Generate::tr("No board of %1 that needs no guess was found from %2. "
                                   "Try fewer mines, or --mode classic.")
                          .arg(sizeText(request.size), pointText(request.start)));
}

QJsonObject boardJson(const MadeBoard& board) {
    const Layout& layout = board.layout;
    return {{"grid", keyText(kGridKeys, layout.grid().kind)},
            {"width", layout.grid().width},
            {"height", layout.grid().height},
            {"mines", layout.mineCount()},
            {"start", toJson(*layout.start())},
            {"rows", QJsonArray::fromStringList(layoutRows(layout))},
            {"bbbv", bbbv(layout)},
            {"stalls", board.stalls ? QJsonValue(*board.stalls) : QJsonValue()},
            {"grade", board.grade ? QJsonValue(keyText(kGradeKeys, board.grade)) : QJsonValue()}};
}

void runGenerate(const Options& options) {
    if (options.has("puzzle")) {
        generatePuzzles(options);
        return;
    }
    if (options.has("difficulty")) {
        throw UsageError(Generate::tr("Only a --puzzle has a --difficulty."));
    }
    const std::uint64_t seed = seedOption(options);
    const auto count =
        static_cast<std::int64_t>(options.number("count", 1, 1'000'000'000).value_or(1));
    const BoardRequest request = boardRequest(options);
    const BoardOrder order = boardOrder(options, request);
    const bool json = options.has("json");

    Progress progress(count, !json);
    std::int64_t done = 0;
    SearchLimit limit{SearchBudget::fullWork(request.size.grid)};
    if (count == 1) { // Then the search runs on this thread.
        limit.onProgress = [&](int percent) { progress.reportSearch(percent); };
    }
    const auto make = [&](std::int64_t index,
                          const std::stop_token& stop) -> std::optional<MadeBoard> {
        std::optional<Board> board = orderBoard(request, order, Random(seed, index), stop, limit);
        if (!board) {
            return std::nullopt;
        }
        const std::optional<int> stalls =
            json && board->grade ? countStalls(board->layout) : std::nullopt;
        return MadeBoard{std::move(*board), stalls};
    };
    produceInOrder(count, threadsOption(options), make, [&](const std::optional<MadeBoard>& board) {
        if (!board) {
            throw noBoardError(options, request, order);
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

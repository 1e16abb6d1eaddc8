#include "cli/commands.h"
#include "cli/output.h"
#include "cli/shared_flags.h"
#include "core/parallel.h"
#include "mines/formats/any_file.h"
#include "mines/formats/file_bytes.h"
#include "mines/formats/layout_text.h"
#include "mines/speed/fewest_clicks.h"

#include <sstream>

namespace surefoot::cli {
namespace {

using namespace mines;

class ClicksCommand {
    Q_DECLARE_TR_FUNCTIONS(surefoot::cli::ClicksCommand)
};

/// One board of any format, or layouts in the text form one after another.
std::vector<Layout> layoutsIn(const QString& path) {
    const QByteArray bytes = readFileBytes(path);
    const QString name = LineReader::nameOf(path);
    std::vector<Layout> layouts;
    try {
        std::stringbuf buffer(bytes.toStdString());
        LineReader lines(buffer, name);
        std::optional<Grid> previous;
        while (const std::optional<BoardText> board = readBoardText(lines, "*.", previous)) {
            previous = layouts.emplace_back(layoutOf(*board, lines)).grid();
        }
    } catch (const InputError&) {
        if (!layouts.empty()) {
            throw;
        }
    }
    if (layouts.empty() || bytes.size() > kLargestFile) {
        const std::optional<Layout> layout = finalLayout(readAnyBytes(bytes, name).content);
        if (!layout) {
            throw LineReader::errorIn(
                name, ClicksCommand::tr("A position does not say where the mines are."));
        }
        layouts = {*layout};
    }
    return layouts;
}

void printClicks(const FewestClicks& fewest, double elapsed, bool json) {
    QJsonArray moves;
    QStringList words;
    for (const Move& move : fewest.moves) {
        const QString action =
            move.action == Action::Dig ? "open" : (move.action == Action::Flag ? "flag" : "chord");
        if (json) {
            moves << QJsonObject{{"action", action}, {"tile", toJson(move.tile)}};
        } else {
            words << QString("%1 %2,%3").arg(action).arg(move.tile.x).arg(move.tile.y);
        }
    }
    const auto count = static_cast<qint64>(fewest.moves.size());
    if (json) {
        print(QJsonObject{{"fewest_clicks", count},
                          {"exact", fewest.exact},
                          {"moves", moves},
                          {"elapsed_ms", elapsed}});
    } else {
        print((fewest.exact ? ClicksCommand::tr("Fewest clicks: %1")
                            : ClicksCommand::tr("Fewest clicks found, not proved: %1"))
                  .arg(count) +
              '\n' + words.join("; ") + '\n');
    }
}

void runClicks(const Options& options) {
    const std::vector<Layout> layouts = layoutsIn(options.operands().first());
    produceInOrder(
        std::ssize(layouts), threadsOption(options),
        [&](std::int64_t place, const std::stop_token& stop) {
            QElapsedTimer timer;
            timer.start();
            FewestClicks fewest = fewestClicks(layouts[place], stop);
            return std::pair(std::move(fewest), millisecondsOn(timer));
        },
        [&](const auto& answer) { printClicks(answer.first, answer.second, options.has("json")); });
}

} // namespace

Command clicksCommand() {
    return {"clicks", ClicksCommand::tr("Find the fewest clicks that clear a board."),
            [](Options& options) {
                options.addOperand(
                    "FILE", ClicksCommand::tr("Layouts or a replay, or - for standard input."),
                    true);
            },
            runClicks};
}

} // namespace surefoot::cli

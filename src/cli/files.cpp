#include "cli/commands.h"
#include "cli/output.h"
#include "mines/formats/any_file.h"
#include "mines/formats/share_code.h"
#include "mines/formats/size_text.h"
#include "mines/rules/measures.h"
#include "runtime/key_text.h"

namespace surefoot::cli {
namespace {

using namespace mines;

class Files {
    Q_DECLARE_TR_FUNCTIONS(surefoot::cli::Files)
};

QString boardOrReplayHelp() {
    return Files::tr("A board or replay in any format, or - for standard input.");
}

void declareInspect(Options& options) {
    options.addOperand("FILE", boardOrReplayHelp(), true);
}

QString outcomeText(Phase phase, Milliseconds time) {
    const QString outcome = phase == Phase::Won    ? Files::tr("Won in %L1 s.")
                            : phase == Phase::Lost ? Files::tr("Lost after %L1 s.")
                                                   : Files::tr("Left unfinished after %L1 s.");
    return outcome.arg(static_cast<double>(time) / 1000, 0, 'f', 3);
}

void runInspect(const Options& options) {
    constexpr qsizetype kLongestCodeShown = 1000;
    const AnyFile file = readAnyFile(options.operands().first());
    const std::optional<Layout> layout = finalLayout(file.content);
    const BoardSize size = layout ? layout->size() : std::get<Position>(file.content).size();
    const QString format = keyText(kFormatKeys, file.format);
    QJsonObject facts{{"format", format},
                      {"width", size.grid.width},
                      {"height", size.grid.height},
                      {"mines", size.mines},
                      {"bbbv", QJsonValue()}};
    QStringList lines{Files::tr("Format: %1").arg(format),
                      Files::tr("Board: %1").arg(sizeText(size))};
    if (layout) {
        const int digs = bbbv(*layout);
        const QString code = shareCode(*layout);
        facts["bbbv"] = digs;
        facts["share_code"] = code;
        lines << Files::tr("3BV: %1").arg(digs);
        if (code.size() <= kLongestCodeShown) {
            lines << Files::tr("Share code: %1").arg(code);
        }
    }
    if (const auto* const replay = std::get_if<Replay>(&file.content)) {
        const Phase phase = replay->played().phase();
        facts["time_ms"] = static_cast<qint64>(replay->time);
        facts["won"] = phase == Phase::Won;
        facts["clicks"] = static_cast<qint64>(replay->clicks.size());
        lines << outcomeText(phase, replay->time);
    }
    if (options.has("json")) {
        print(facts);
    } else {
        print(lines.join('\n') + '\n');
    }
}

void declareConvert(Options& options) {
    options.addOperand("IN", boardOrReplayHelp(), true);
    options.addOperand("OUT", Files::tr("The file to write: .txt, .mbf or .evf."), true);
}

void runConvert(const Options& options) {
    Provenance provenance;
    const AnyFile file = readAnyFile(options.operands().first(), {}, &provenance);
    writeAnyFile(options.operands().last(), file.content, provenance);
}

} // namespace

Command inspectCommand() {
    return {"inspect", Files::tr("Describe a board or replay."), declareInspect, runInspect};
}

Command convertCommand() {
    return {"convert", Files::tr("Write a board or replay in another format."), declareConvert,
            runConvert};
}

} // namespace surefoot::cli

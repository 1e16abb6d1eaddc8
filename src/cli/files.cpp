#include "cli/commands.h"
#include "cli/output.h"
#include "mines/formats/any_file.h"
#include "mines/formats/figure_names.h"
#include "mines/formats/layout_text.h"
#include "mines/formats/position_text.h"
#include "mines/formats/share_code.h"
#include "mines/formats/size_flags.h"
#include "mines/formats/size_text.h"
#include "mines/records/stored_notes.h"
#include "mines/rules/keys.h"
#include "mines/rules/measures.h"
#include "mines/speed/game_progress.h"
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
    declareMines(options);
    options.addOperand("FILE", boardOrReplayHelp(), true);
}

QString outcomeText(Phase phase, Milliseconds time) {
    const QString outcome = phase == Phase::Won    ? Files::tr("Won in %L1 s.")
                            : phase == Phase::Lost ? Files::tr("Lost after %L1 s.")
                                                   : Files::tr("Left unfinished after %L1 s.");
    return outcome.arg(static_cast<double>(time) / 1000, 0, 'f', 3);
}

Figures figuresOf(const Replay& replay) {
    GameProgress progress(replay);
    if (replay.layout.grid().tileCount() <= kMostTilesStudied) {
        progress.addLuck(review(replay.played()));
    }
    return progress.atEnd();
}

void runInspect(const Options& options) {
    constexpr qsizetype kLongestCodeShown = 1000;
    Provenance told;
    const AnyFile file = readAnyFile(options.operands().first(), {}, &told, minesOption(options));
    const std::optional<Layout> layout = finalLayout(file.content);
    const BoardSize size = layout ? layout->size() : std::get<Position>(file.content).size();
    const QString format = keyText(kFormatKeys, file.format);
    QJsonObject facts{
        {"format", format},
        {"grid", keyText(kGridKeys, size.grid.kind)},
        {"width", size.grid.width},
        {"height", size.grid.height},
        {"mines", size.mines},
        {"bbbv", QJsonValue()},
        {"rows", QJsonArray::fromStringList(layout ? layoutRows(*layout)
                                                   : positionText(std::get<Position>(file.content))
                                                         .split('\n', Qt::SkipEmptyParts)
                                                         .mid(1))},
        {"start", layout && layout->start() ? QJsonValue(toJson(*layout->start())) : QJsonValue()}};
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
    if (told.picture) {
        facts["doubtful"] = tilesJson(told.picture->doubtful, size.grid);
        lines << facts["rows"].toVariant().toStringList() << doubtsOf(*told.picture, size.grid);
        lines.removeAll(QString());
    }
    QStringList ending;
    const auto* const replay = std::get_if<Replay>(&file.content);
    if (replay != nullptr || told.challengeTime) {
        facts["player"] = told.player;
        if (const QString player = plainName(told.player); !player.isEmpty()) {
            lines << Files::tr("Player: %1").arg(player);
        }
    }
    if (told.challengeTime && replay == nullptr) {
        facts["time_ms"] = static_cast<qint64>(*told.challengeTime);
        ending << outcomeText(Phase::Won, *told.challengeTime);
    }
    if (replay != nullptr) {
        facts["program"] = told.program;
        const Phase phase = replay->played().phase();
        facts["time_ms"] = static_cast<qint64>(replay->time);
        facts["won"] = phase == Phase::Won;
        facts["clicks"] = static_cast<qint64>(replay->clicks.size());
        ending << outcomeText(phase, replay->time);
    }
    if (layout) {
        const Figures figures = replay != nullptr ? figuresOf(*replay) : figuresOf(*layout);
        for (const auto& [figure, key] : kFigureKeys) {
            const bool isOfBoard = figure >= Figure::Zini && figure <= Figure::Islands;
            if (isOfBoard ||
                (replay != nullptr && figure > Figure::Bbbv && figure != Figure::FewestClicks)) {
                facts[keyText(kFigureKeys, figure)] = toJson(figures[figure]);
                lines << FigureNames::of(figure) + ": " + FigureNames::textOf(figure, figures);
            }
        }
    }
    if (options.has("json")) {
        print(facts);
    } else {
        print((lines + ending).join('\n') + '\n');
    }
}

void declareConvert(Options& options) {
    declareMines(options);
    options.addOperand("IN", boardOrReplayHelp(), true);
    options.addOperand("OUT", Files::tr("The file to write: .txt, .mbf or .evf."), true);
}

void runConvert(const Options& options) {
    Provenance provenance;
    const AnyFile file =
        readAnyFile(options.operands().first(), {}, &provenance, minesOption(options));
    if (provenance.picture) {
        printWarning(doubtsOf(*provenance.picture, std::get<Position>(file.content).grid()));
    }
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

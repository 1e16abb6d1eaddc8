#include "cli/commands.h"
#include "cli/idea_json.h"
#include "cli/output.h"
#include "cli/shared_flags.h"
#include "mines/formats/explanations.h"
#include "mines/formats/position_text.h"
#include "mines/formats/size_flags.h"
#include "mines/formats/size_text.h"
#include "mines/player/choices.h"
#include "mines/player/player.h"

namespace surefoot::cli {
namespace {

using namespace mines;

class Analyze {
    Q_DECLARE_TR_FUNCTIONS(surefoot::cli::Analyze)
};

void declareFile(Options& options) {
    declareMines(options);
    options.addOperand("FILE", Analyze::tr("One position after another, or - for standard input."),
                       true);
}

/// Calls `answer(position, odds, timer)` for each position as soon as it has come.
template <typename Answer>
void forEachPosition(const Options& options, Answer answer) {
    LineReader lines(options.operands().first());
    PositionReader reader(lines, minesOption(options));
    Analyzer analyzer;
    for (bool first = true; const std::optional<Position> position = reader.next(); first = false) {
        if (reader.picture()) {
            printWarning(doubtsOf(*reader.picture(), position->grid()));
        }
        QElapsedTimer timer;
        timer.start();
        const std::optional<Odds> odds = analyzer.analyze(*position);
        if (!odds) {
            throw reader.impossible(*position);
        }
        if (!first && !options.has("json")) {
            print(QString("\n"));
        }
        answer(*position, *odds, timer);
    }
}

std::vector<int> tilesWith(Fact fact, const Odds& odds) {
    std::vector<int> tiles;
    for (int tile = 0; tile < std::ssize(odds.tiles); ++tile) {
        if (odds.tiles[tile].fact == fact) {
            tiles.push_back(tile);
        }
    }
    return tiles;
}

QJsonObject oddsJson(const Odds& odds, Grid grid) {
    QJsonArray rows;
    for (int y = 0; y < grid.height; ++y) {
        QJsonArray row;
        for (const Verdict verdict :
             std::span(odds.tiles).subspan(grid.indexOf({0, y}), grid.width)) {
            row << (verdict.fact == Fact::Open ? QJsonValue() : QJsonValue(verdict.mineChance));
        }
        rows << row;
    }
    return {{"probabilities", rows},
            {"safe", tilesJson(tilesWith(Fact::Safe, odds), grid)},
            {"certain_mines", tilesJson(tilesWith(Fact::Mine, odds), grid)},
            {"exact", odds.exact}};
}

QString oddsText(const Odds& odds, const Position& position) {
    QString text;
    for (int tile = 0; tile < position.grid().tileCount(); ++tile) {
        const Verdict verdict = odds.tiles[tile];
        QString cell = verdict.fact == Fact::Safe ? "o" : "*";
        if (verdict.fact == Fact::Open) {
            cell = QString::number(position.number(tile));
        } else if (verdict.fact == Fact::Unknown) {
            cell = QString::number(std::clamp(qRound(verdict.mineChance * 100), 1, 99)) + '%';
        }
        text += cell.rightJustified(4) + ((tile + 1) % position.grid().width == 0 ? "\n" : "");
    }
    return text + Analyze::tr("o is proved safe, and * a mine.") + ' ' +
           (odds.exact
                ? Analyze::tr("The chances are exact, then rounded.")
                : Analyze::tr("The chances are estimates: the position is too tangled to count.")) +
           '\n';
}

std::vector<Choice> choicesIn(const Position& position, const Options& options) {
    ChoiceWeigher weigher(position);
    weigher.playOut(static_cast<int>(options.number("playouts", 1, 1'000'000).value_or(400)),
                    threadsOption(options));
    return weigher.choices();
}

QJsonArray choicesJson(const std::vector<Choice>& choices) {
    QJsonArray list;
    for (const Choice& choice : choices) {
        QJsonObject object{{"tile", toJson(choice.tile)}, {"win_chance", choice.winChance},
                           {"exact", !choice.error},      {"safety", choice.safety},
                           {"tied", choice.isTied},       {"dead", choice.isDead}};
        if (choice.error) {
            object["error"] = *choice.error;
        }
        list << object;
    }
    return list;
}

QString choicesText(const std::vector<Choice>& choices) {
    QString text;
    for (const Choice& choice : choices) {
        const auto percent = [](double share) { return QLocale().toString(100 * share, 'f', 1); };
        QStringList parts{
            Analyze::tr("%1: safe %2%, wins %3%")
                .arg(pointText(choice.tile), percent(choice.safety),
                     percent(choice.winChance) +
                         (choice.error ? " ± " + percent(*choice.error) : QString()))};
        if (choice.isTied && &choice != choices.data()) {
            parts << Analyze::tr("tied with the best");
        }
        if (choice.isDead) {
            parts << Analyze::tr("teaches nothing");
        }
        text += parts.join("; ") + '\n';
    }
    return text;
}

void declareAnalyze(Options& options) {
    declareFile(options);
    options.add("best", Analyze::tr("Also name the tile to open."));
    declareEffort(options);
    options.add("choices",
                Analyze::tr("Also list the moves worth weighing, by their chance of winning."));
    options.add(
        "playouts",
        Analyze::tr(
            "How many layouts to play out where that chance is not exact. The default is 400."),
        "N");
}

void runAnalyze(const Options& options) {
    const int effort = effortOption(options);
    forEachPosition(
        options, [&](const Position& position, const Odds& odds, const QElapsedTimer& timer) {
            const std::optional<Point> best =
                options.has("best") ? bestTile(position, effort) : std::nullopt;
            const std::vector<Choice> choices =
                options.has("choices") ? choicesIn(position, options) : std::vector<Choice>();
            const double elapsed = millisecondsOn(timer);
            if (!options.has("json")) {
                const QString advice =
                    best ? Analyze::tr("Open %1.").arg(pointText(*best))
                         : Analyze::tr("The board is cleared: there is nothing left to do.");
                print(oddsText(odds, position) + (options.has("best") ? advice + '\n' : QString()) +
                      choicesText(choices));
                return;
            }
            QJsonObject answer = oddsJson(odds, position.grid());
            answer["elapsed_ms"] = elapsed;
            if (options.has("best")) {
                answer["best"] = best ? QJsonValue(toJson(*best)) : QJsonValue();
            }
            if (options.has("choices")) {
                answer["choices"] = choicesJson(choices);
            }
            print(answer);
        });
}

QJsonValue stepsJson(const Hint& hint, const Position& position) {
    const Grid grid = position.grid();
    const ProofText text(hint, position, Explain::coordinatesOn(grid));
    QJsonArray steps;
    for (const ProofStep& step : hint.steps) {
        QJsonObject object{{"tiles", tilesJson(step.tiles, grid)},
                           {"least", step.least},
                           {"most", step.most},
                           {"text", text.page(static_cast<int>(steps.size()))}};
        if (step.source == ProofStep::Source::Number) {
            object["clue"] = toJson(grid.pointOf(step.clue));
        } else if (step.source == ProofStep::Source::Count) {
            object["count"] = true;
        } else {
            object["from"] = QJsonArray::fromVariantList({step.from.begin(), step.from.end()});
        }
        steps << object;
    }
    return steps.isEmpty() ? QJsonValue() : steps;
}

void runHint(const Options& options) {
    forEachPosition(options, [&](const Position& position, const Odds& odds, const QElapsedTimer&) {
        const Grid grid = position.grid();
        const std::optional<Hint> found = findHint(position, odds, {0, 0});
        const Hint hint = found.value_or(Hint{});
        const QString text =
            found ? Explain::reason(hint, position, Explain::Medium::Text)
                  : Analyze::tr("The board is cleared: there is nothing left to do.");
        const auto kind = static_cast<int>(hint.kind);
        const Point tile = grid.pointOf(hint.tile);
        if (!options.has("json")) {
            const QStringList advice{Analyze::tr("Open %1."), Analyze::tr("Flag %1."),
                                     Analyze::tr("Guess %1.")};
            QStringList lines{found ? advice[kind].arg(pointText(tile)) : text};
            for (int page = 0; found && page < hint.pageCount(); ++page) {
                lines << Explain::page(hint, page, position, Explain::coordinatesOn(grid));
            }
            for (const int clue : hint.clues) {
                lines << "  " + Analyze::tr("See the %1 at %2.")
                                    .arg(position.number(clue))
                                    .arg(pointText(grid.pointOf(clue)));
            }
            print(lines.join('\n') + '\n');
            return;
        }
        const QJsonObject move{{"action", std::array{"open", "flag", "guess"}[kind]},
                               {"tile", toJson(tile)}};
        print(withIdea({{"move", found ? QJsonValue(move) : QJsonValue()},
                        {"clues", tilesJson(hint.clues, grid)},
                        {"flags", tilesJson(hint.flags, grid)},
                        {"uses_mine_count", hint.usesMineCount},
                        {"exact", odds.exact},
                        {"steps", stepsJson(hint, position)},
                        {"text", text}},
                       hint.naming ? std::optional(hint.naming->idea) : std::nullopt));
    });
}

} // namespace

Command analyzeCommand() {
    return {"analyze", Analyze::tr("Give the chance of a mine on every tile."), declareAnalyze,
            runAnalyze};
}

Command hintCommand() {
    return {"hint", Analyze::tr("Give the next step, and the reason for it."), declareFile,
            runHint};
}

} // namespace surefoot::cli

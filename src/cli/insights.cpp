#include "cli/commands.h"
#include "cli/idea_json.h"
#include "cli/output.h"
#include "mines/formats/idea_names.h"
#include "mines/formats/insight_text.h"
#include "mines/formats/provenance.h"
#include "mines/records/stored_notes.h"
#include "records/history_file.h"
#include "records/schema.h"

#include <QFileInfo>

namespace surefoot::cli {
namespace {

using namespace mines;

class InsightsCommand {
    Q_DECLARE_TR_FUNCTIONS(surefoot::cli::InsightsCommand)
};

/// The file is open only while a batch is read, so a window can save meanwhile.
Insights insightsOfHistory(const Whose& whose, bool showsProgress) {
    constexpr qsizetype kGamesInBatch = 200;
    const QString path = records::historyPath();
    const QList<qint64> ids = QFileInfo(path).size() == 0
                                  ? QList<qint64>()
                                  : gamesToStudy(*records::openHistory(path), whose);
    Progress progress(ids.size(), showsProgress);
    InsightsBuilder builder;
    for (qsizetype done = 0; done < ids.size(); done += kGamesInBatch) {
        progress.report(done);
        QList<GameToStudy> games =
            readForStudy(*records::openHistory(path), ids.mid(done, kGamesInBatch));
        makeNotes(games);
        for (const GameToStudy& game : games) {
            builder.add(*game.notes);
        }
    }
    return builder.insights();
}

void runInsights(const Options& options) {
    const auto isWanted = [&](const std::optional<QString>& player) {
        return !options.has("player") || player == plainName(options.text("player"));
    };
    const Insights insights = insightsOfHistory(isWanted, !options.has("json"));
    for (const Insights::Line& line : insights.lines) {
        if (options.has("json")) {
            print(
                withIdea({{"count", line.count},
                          {"median_ms", line.median ? QJsonValue(static_cast<qint64>(*line.median))
                                                    : QJsonValue()},
                          {"lost_ms", static_cast<qint64>(line.lost)},
                          {"errors", line.errors}},
                         line.idea));
        } else {
            print(IdeaNames::of(line.idea).leftJustified(22) + ' ' +
                  InsightsCommand::tr("steps: %L1, usual time: %2, time lost: %3, mistakes: %L4")
                      .arg(line.count)
                      .arg(InsightText::seconds(line.median), InsightText::seconds(line.lost))
                      .arg(line.errors) +
                  '\n');
        }
    }
    if (!options.has("json")) {
        print(InsightText::advice(insights) + '\n');
    }
}

} // namespace

Command insightsCommand() {
    return {
        "insights", InsightsCommand::tr("Show which patterns cost you time, over all your games."),
        [](Options& options) {
            options.add("player",
                        InsightsCommand::tr("Only the replays that were imported under this name."),
                        "NAME");
        },
        runInsights};
}

} // namespace surefoot::cli

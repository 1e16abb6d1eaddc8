#include "cli/commands.h"
#include "cli/shared_flags.h"
#include "runtime/console.h"
#include "runtime/languages.h"
#include "runtime/program.h"

#include <ios>
#include <vector>

namespace surefoot::cli {
namespace {

class Cli {
    Q_DECLARE_TR_FUNCTIONS(surefoot::cli::Cli)
};

/// Takes the command's name out of the arguments. The common flags may stand before it.
QString takeCommandName(QStringList& arguments) {
    for (qsizetype place = 0; place < arguments.size(); ++place) {
        if (arguments[place] == "--threads") {
            ++place;
        } else if (!arguments[place].startsWith('-')) {
            return arguments.takeAt(place);
        }
    }
    return {};
}

int runCommand(QStringList arguments) {
    const std::vector<Command> commands{
        generateCommand(), campaignCommand(), analyzeCommand(), hintCommand(),    autoplayCommand(),
        inspectCommand(),  reviewCommand(),   clicksCommand(),  convertCommand(), historyCommand(),
        insightsCommand(), backupCommand(),   importCommand()};
    const QString name = takeCommandName(arguments);
    QStringList names;
    QString overview = Cli::tr("Surefoot’s Minesweeper engine. The commands:");
    for (const Command& command : commands) {
        names << command.name;
        overview += "\n  " + command.name.leftJustified(10) + command.summary;
        if (command.name != name) {
            continue;
        }
        Options options(command.summary);
        command.declare(options);
        declareCommon(options);
        if (options.parse("surefoot-cli " + name, arguments)) {
            threadsOption(options); // Wrong is wrong, even where one thread does all the work.
            command.run(options);
        }
        return 0;
    }

    if (!name.isEmpty()) {
        throw UsageError(
            Cli::tr("There is no command “%1”. The commands: %2.").arg(name, names.join(", ")));
    }
    Options options(overview);
    declareCommon(options);
    if (options.parse("surefoot-cli COMMAND", arguments)) {
        throw UsageError(Cli::tr("Name a command: %1.").arg(names.join(", ")));
    }
    return 0;
}

} // namespace

} // namespace surefoot::cli

int main(int argc, char* argv[]) {
    surefoot::prepareConsole();
    std::ios::sync_with_stdio(false);
    const QCoreApplication application(argc, argv);
    surefoot::nameApplication();
    surefoot::useLanguage({});
    surefoot::surviveFileSizeLimit();
    surefoot::reportLackOfMemory("surefoot-cli");
    return surefoot::reportingErrors("surefoot-cli", [] {
        return surefoot::cli::runCommand(QCoreApplication::arguments().mid(1));
    });
}

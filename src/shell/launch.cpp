#include "shell/launch.h"

#include "shell/window_settings.h"

#include <limits>

namespace surefoot {
namespace {

class LaunchFlags {
    Q_DECLARE_TR_FUNCTIONS(surefoot::LaunchFlags)
};

} // namespace

std::optional<Launch> parseLaunch(const QStringList& arguments, const Settings& stored,
                                  const Games& games) {
    const auto oneOf = [](const QStringList& choices) {
        return LaunchFlags::tr("One of: %1.").arg(choices.join(", "));
    };
    QStringList gameKeys;
    for (const GameDescriptor& game : games) {
        gameKeys << game.key;
    }
    Options options(LaunchFlags::tr("Minesweeper that never needs a guess."));
    options.add("game", oneOf(gameKeys), "GAME");
    for (const GameDescriptor& game : games) {
        if (game.declareFlags) {
            game.declareFlags(options);
        }
    }
    options.add("seed", LaunchFlags::tr("The same seed and first dig give the same board."), "N");
    options.add("lang", oneOf(languageCodes()), "CODE");
    if (!options.parse("surefoot", arguments)) {
        return std::nullopt;
    }

    Launch launch{.settings = stored,
                  .seed = options.number("seed", 0, std::numeric_limits<std::uint64_t>::max()),
                  .resumes = !options.has("seed")};
    if (const std::optional<int> place = options.choice("lang", languageCodes())) {
        launch.settings = stored.with(kLanguage, languageCodes()[*place]);
        useLanguage(launch.settings[kLanguage]);
    }
    launch.game = gameKeys.value(options.choice("game", gameKeys).value_or(-1));
    for (const GameDescriptor& game : games) {
        if (game.readFlags) {
            game.readFlags(options, launch);
        }
    }
    return launch;
}

} // namespace surefoot

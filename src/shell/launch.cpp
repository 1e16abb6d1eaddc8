#include "shell/launch.h"

#include "mines/formats/any_file.h"
#include "mines/formats/size_flags.h"
#include "mines/formats/size_text.h"
#include "mines/rules/keys.h"
#include "runtime/languages.h"
#include "runtime/options.h"

#include <limits>

namespace surefoot {
namespace {

class LaunchFlags {
    Q_DECLARE_TR_FUNCTIONS(surefoot::LaunchFlags)
};

void declareLaunch(Options& options) {
    const auto oneOf = [](const QStringList& choices) {
        return LaunchFlags::tr("One of: %1.").arg(choices.join(", "));
    };
    options.addOperand(
        "FILE", LaunchFlags::tr("A layout to play, a position to analyse, or a replay to watch."),
        false);
    options.add("game", oneOf(Options::listOf(kGameKeys)), "GAME");
    options.add("level", oneOf(Options::listOf(mines::kLevelKeys)), "LEVEL");
    options.add("size", LaunchFlags::tr("A custom board, such as 30x16/99."), "WxH/MINES");
    options.add("mode", oneOf(Options::listOf(mines::kModeKeys)), "MODE");
    options.add("grade", oneOf(Options::listOf(mines::kGradeKeys)), "GRADE");
    options.add("seed", LaunchFlags::tr("The same seed and first dig give the same board."), "N");
    options.add("lang", oneOf(languageCodes()), "CODE");
    options.add(
        "show-errors",
        LaunchFlags::tr("If FILE cannot be opened, start anyway and say why in the window."));
}

} // namespace

std::optional<Launch> parseLaunch(const QStringList& arguments, const Settings& stored) {
    Options options(LaunchFlags::tr("Minesweeper that never needs a guess."));
    declareLaunch(options);
    if (!options.parse("surefoot", arguments)) {
        return std::nullopt;
    }

    Launch launch{stored, options.number("seed", 0, std::numeric_limits<std::uint64_t>::max()), {}};
    Settings& settings = launch.settings;
    if (const std::optional<int> place = options.choice("lang", languageCodes())) {
        settings.language = languages()[*place].code;
        useLanguage(settings.language);
    }
    launch.game = options.choice("game", kGameKeys);
    settings.mode = options.choice("mode", mines::kModeKeys).value_or(settings.mode);
    settings.grade = options.choice("grade", mines::kGradeKeys).value_or(settings.grade);
    settings.level = options.choice("level", mines::kLevelKeys).value_or(settings.level);
    if (launch.game == GameKind::Candy) {
        settings.difficulty =
            options.choice("level", candy::kDifficultyKeys).value_or(settings.difficulty);
    }
    if (options.has("size") && options.has("level") && settings.level != mines::Level::Custom) {
        throw UsageError(LaunchFlags::tr("Give --level or --size, not both."));
    }
    if (const std::optional<mines::BoardSize> size = mines::sizeOption(options)) {
        settings.level = mines::Level::Custom;
        settings.customSize = *size;
        mines::requireMinesFit(*size, settings.gameSetup().firstClick, size->grid.centre());
    }
    try {
        if (!options.operands().isEmpty()) {
            launch.board =
                mines::readAnyFile(options.operands().first(), {}, &launch.provenance).content;
        }
    } catch (const InputError& error) {
        if (!options.has("show-errors")) {
            throw;
        }
        launch.failure = error.message();
    }
    const QStringList dealing{"level", "size", "mode", "grade", "seed"};
    launch.resumes =
        !launch.board && std::none_of(dealing.begin(), dealing.end(),
                                      [&](const QString& flag) { return options.has(flag); });
    return launch;
}

} // namespace surefoot

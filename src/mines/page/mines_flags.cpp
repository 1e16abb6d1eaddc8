#include "mines/page/mines_flags.h"

#include "mines/formats/any_file.h"
#include "mines/formats/file_bytes.h"
#include "mines/formats/notations/typed_board.h"
#include "mines/formats/size_flags.h"
#include "mines/formats/size_text.h"
#include "mines/page/board_opener.h"
#include "mines/page/mines_settings.h"

namespace surefoot::mines {
namespace {

/// Its board, or else the file itself if the window has to ask about it.
std::any openedOf(const UnsureFile& file) {
    try {
        Provenance provenance;
        BoardFile board = readAnyBytes(file.bytes, file.name, {}, &provenance, file.mines).content;
        return provenance.layoutBehind || provenance.picture
                   ? std::any(file)
                   : std::any(OpenedBoard{std::move(board), provenance});
    } catch (const MinesNeeded&) {
        return file;
    } catch (const ReadingInDoubt&) {
        return file;
    }
}

} // namespace

void MinesFlags::declare(Options& options) {
    const auto oneOf = [](const auto& keys) {
        return tr("One of: %1.").arg(Options::listOf(keys).join(", "));
    };
    options.addOperand("FILE", tr("A layout to play, a position to analyse, or a replay to watch."),
                       false);
    options.add("level", oneOf(kLevelKeys), "LEVEL");
    options.add("size", tr("A custom board, such as 30x16/99."), "WxH/MINES");
    options.add("mode", oneOf(kModeKeys), "MODE");
    options.add("grade", oneOf(kGradeKeys), "GRADE");
    declareGrid(options);
    declareMines(options);
    options.add("show-errors",
                tr("If FILE cannot be opened, start anyway and say why in the window."));
}

void MinesFlags::read(const Options& options, Launch& launch) {
    Settings& settings = launch.settings;
    settings = settings.with(kMode, options.choice("mode", kModeKeys).value_or(settings[kMode]))
                   .with(kGrade, options.choice("grade", kGradeKeys).value_or(settings[kGrade]))
                   .with(kLevel, options.choice("level", kLevelKeys).value_or(settings[kLevel]));
    // A level or a size is on squares, unless the grid is given too.
    const bool namesBoard = options.has("level") || options.has("size");
    settings = settings.with(
        kGrid, gridOption(options).value_or(namesBoard ? GridKind::Square : settings[kGrid]));
    if (options.has("level") && levelIn(settings) != settings[kLevel]) {
        throw UsageError(tr("That grid has only the levels beginner, intermediate and expert."));
    }
    if (options.has("size") && options.has("level") && settings[kLevel] != Level::Custom) {
        throw UsageError(tr("Give --level or --size, not both."));
    }
    if (const std::optional<BoardSize> size = sizeOption(options, gridOption(options))) {
        requireMinesFit(*size, gameSetupOf(settings).firstClick, size->grid.centre());
        settings = settings.with(kLevel, Level::Custom)
                       .with(kGrid, size->grid.kind)
                       .with(kCustomSize, {{size->grid.width, size->grid.height}, size->mines});
    }
    for (const char* flag : {"level", "size", "mode", "grade", "grid"}) {
        launch.resumes = launch.resumes && !options.has(flag);
    }
    if (options.operands().isEmpty()) {
        return;
    }
    const std::optional<int> mines = minesOption(options);
    try {
        const QString path = options.operands().first();
        launch.opened = openedOf({readFileBytes(path), LineReader::nameOf(path), mines});
        launch.game.clear();
        launch.resumes = false;
    } catch (const InputError& error) {
        if (!options.has("show-errors")) {
            throw;
        }
        launch.failure = error.message();
    }
}

} // namespace surefoot::mines

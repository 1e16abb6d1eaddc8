#include "mines/page/mines_descriptor.h"

#include "mines/page/analyse/analyse_page.h"
#include "mines/page/mines_commands.h"
#include "mines/page/mines_flags.h"
#include "mines/page/mines_guide.h"
#include "mines/page/mines_page.h"
#include "mines/page/mines_settings_tabs.h"
#include "mines/page/puzzles/puzzles_page.h"
#include "mines/page/train/train_page.h"
#include "mines/records/entries.h"
#include "mines/records/replay_import.h"

namespace surefoot::mines {

GameDescriptor descriptor() {
    return {
        .key = kGameKey,
        .glyph = "mine",
        .title = [] { return MinesPage::tr("&Minesweeper"); },
        .makePage = [](const PageContext& context) { return std::make_unique<MinesPage>(context); },
        .commands = MinesCommands::all,
        .fixedKeys = {Qt::Key_Home, Qt::Key_End, Qt::Key_PageUp, Qt::Key_PageDown},
        .makeSettingsTabs = makeSettingsTabs,
        .guide = MinesGuide::make,
        .replayFormats = replayFormats,
        .doors =
            {{Door::Train,
              [](const PageContext& context) { return std::make_unique<TrainPage>(context); }},
             {Door::Puzzles,
              [](const PageContext& context) { return std::make_unique<PuzzlesPage>(context); }},
             {Door::Analyse,
              [](const PageContext& context) { return std::make_unique<AnalysePage>(context); }}},
        .declareFlags = MinesFlags::declare,
        .readFlags = MinesFlags::read};
}

} // namespace surefoot::mines

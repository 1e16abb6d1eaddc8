#include "mines/page/mines_commands.h"

namespace surefoot::mines {

QList<Command> MinesCommands::all() {
    using namespace Qt;
    using namespace command;
    using enum Command::Kind;
    return {
        {"mines.left", tr("Move left"), {Key_Left}, BoardKey},
        {"mines.right", tr("Move right"), {Key_Right}, BoardKey},
        {"mines.up", tr("Move up"), {Key_Up}, BoardKey},
        {"mines.down", tr("Move down"), {Key_Down}, BoardKey},
        {"mines.dig", tr("Dig or chord"), {Key_Space, Key_Return}, BoardMove},
        {"mines.flag", tr("Flag"), {Key_F}, BoardMove},
        {"mines.read", tr("Read out the neighbours"), {Key_N}, BoardKey},

        {kUseDigTool,
         tr("Dig"),
         {},
         Tool,
         Menu::Play,
         20,
         "shovel",
         tr("Dig"),
         tr("A tap or click digs")},
        {kUseFlagTool,
         tr("Flag"),
         {},
         Tool,
         Menu::Play,
         21,
         "flag",
         tr("Flag"),
         tr("A tap or click flags")},
        {kOdds, tr("Show the &odds"), {Key_O}, Toggle, Menu::Coach, 1, "percent", tr("Odds")},
        {kPreviousStep, tr("&Previous step of the proof"), {Key_Comma}, Action, Menu::Coach, 2},
        {kNextStep, tr("&Next step of the proof"), {Key_Period}, Action, Menu::Coach, 3},
        {kUndo, tr("&Undo"), {CTRL | Key_Z}, Action, Menu::Coach, 4, "undo", tr("Undo")},
        {kReview, tr("&Review the game"), {Key_R}, Toggle, Menu::Coach, 5},
        {kRedo, tr("Redo"), {CTRL | Key_Y, CTRL | SHIFT | Key_Z}, Action, Menu::Coach, 4},
        {kEdit, tr("Analyse this position"), {Key_A}, Action, Menu::Coach, 9},
        {kPlaySketch, tr("Play the board from Analyse"), {}, Action, Menu::Play, 5},
        {kCopyPicture, tr("Copy the board as a picture"), {}, Action, Menu::File, 11},
        {kFewestClicks, tr("&Fewest clicks"), {Key_C}, Toggle, Menu::Coach, 7},
        {kSideBySide, tr("Both replays side by side"), {}, Toggle, Menu::Coach, 8},
        {kChooseCounters, tr("Choose the &counters…"), {}, Action, Menu::Coach, 11},
        {kChooseOwnNames, tr("Your &names…"), {}, Action, Menu::Records, 13},
        {kRace, tr("Race this game"), {}, Action, Menu::Play, 4},
        {kGuidedGame, tr("&Guided game"), {}, Action, Menu::Coach, 20},
        {kTrainHome, tr("&All training"), {}, Action, Menu::Coach, 21, "grid", tr("All training")},
        {kDaily, tr("Today’s &board"), {CTRL | Key_D}, Action, Menu::Play, 2},
        {kChooseMode, tr("&Mode"), {}, List, Menu::Play, 11},
        {kChooseOrder, tr("Board to &order"), {}, List, Menu::Play, 12},
        {kChooseGrade, tr("Logic &grade"), {}, List, Menu::Play, 13},
        {kChooseBbbv, tr("Range of &3BV…"), {}, Action, Menu::Play, 14},

        {kOpen, tr("&Open a board or replay…"), {CTRL | Key_O}, Action, Menu::File, 0},
        {kExport, tr("&Export…"), {CTRL | Key_E}, Action, Menu::File, 1},
        {kShare, tr("Copy the s&hare code"), {CTRL | SHIFT | Key_C}, Action, Menu::File, 10},
        {kCopy, tr("&Copy the position"), {CTRL | Key_C}, Action, Menu::File, 11},
        {kPaste, tr("P&aste a code or board"), {CTRL | Key_V}, Action, Menu::File, 12},
        {kChallenge, tr("Challenge a &friend…"), {}, Action, Menu::File, 13},
        {kCopyDaily, tr("Copy the &daily result"), {}, Action, Menu::File, 14},

        {.id = kZoomIn,
         .text = tr("Zoom &in"),
         .defaults = {CTRL | Key_Plus, CTRL | Key_Equal},
         .menu = Menu::View,
         .place = 10,
         .repeats = true},
        {.id = kZoomOut,
         .text = tr("Zoom &out"),
         .defaults = {CTRL | Key_Minus},
         .menu = Menu::View,
         .place = 11,
         .repeats = true},
        {kZoomReset, tr("&Reset zoom"), {CTRL | Key_0}, Action, Menu::View, 12},
        {kWrap, tr("&Wrap the window tightly around the board"), {}, Toggle, Menu::View, 13},
    };
}

} // namespace surefoot::mines

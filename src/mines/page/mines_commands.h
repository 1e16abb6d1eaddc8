#pragma once

#include "page/command.h"

#include <QCoreApplication>

namespace surefoot::mines {

namespace command {
using namespace surefoot::command;
inline const QString kOpen = "all.open";
inline const QString kPaste = "all.paste";
inline const QString kGuidedGame = "all.guided-game";
inline const QString kChooseCounters = "all.counters";
inline const QString kChooseOwnNames = "all.own-names";
inline const QString kFewestClicks = "mines.fewest-clicks";
inline const QString kChallenge = "mines.challenge";
inline const QString kRace = "mines.race";
inline const QString kSideBySide = "mines.side-by-side";
inline const QString kCopyDaily = "mines.copy-daily";
inline const QString kChooseBbbv = "mines.bbbv-range";
inline const QString kPlaySketch = "all.play-sketch";
inline const QString kEdit = "mines.edit";
inline const QString kRedo = "mines.redo";
inline const QString kCopyPicture = "mines.copy-picture";
inline const QString kNextStep = "mines.next-step";
inline const QString kPreviousStep = "mines.previous-step";
inline const QString kTrainHome = "mines.train-home";
inline const QString kChooseOrder = "mines.order";
inline const QString kOdds = "mines.odds";
inline const QString kUndo = "mines.undo";
inline const QString kReview = "mines.review";
inline const QString kDaily = "mines.daily";
inline const QString kExport = "mines.export";
inline const QString kShare = "mines.share";
inline const QString kCopy = "mines.copy";
inline const QString kZoomIn = "mines.zoom-in";
inline const QString kZoomOut = "mines.zoom-out";
inline const QString kZoomReset = "mines.zoom-reset";
inline const QString kWrap = "mines.wrap";
inline const QString kChooseMode = "mines.mode";
inline const QString kChooseGrid = "mines.grid";
inline const QString kPuzzleMap = "mines.puzzle-map";
inline const QString kSuppose = "mines.suppose";
inline const QString kChooseGrade = "mines.grade";
inline const QString kUseDigTool = "mines.dig-tool";
inline const QString kUseFlagTool = "mines.flag-tool";
} // namespace command

class MinesCommands {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::MinesCommands)

public:
    static QList<Command> all();
};

} // namespace surefoot::mines

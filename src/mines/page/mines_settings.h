#pragma once

#include "mines/model/deal.h"
#include "mines/records/entries.h"
#include "mines/rules/controls.h"
#include "mines/rules/keys.h"
#include "mines/rules/sketch.h"
#include "mines/training/insights.h"
#include "page/settings.h"

namespace surefoot::mines {

/// How the tall levels lie in a window.
enum class TallBoards {
    /// The view turns where that gives larger tiles.
    Automatic,
    Upright,
    /// They are dealt wide.
    Sideways,
};

constexpr Keys<TallBoards, 3> kTallBoardsKeys{{{TallBoards::Automatic, "auto"},
                                               {TallBoards::Upright, "false"},
                                               {TallBoards::Sideways, "true"}}};

Setting<BoardSize> sizeSetting(const QString& key, BoardSize fallback);
/// Any texts, even empty ones.
Setting<QStringList> namesSetting(const QString& key);

/// The Train door's home, and what lies behind it.
enum class TrainPlace { Home, Lessons, Drills, Rush, Mistakes, Insights };

constexpr Keys<TrainPlace, 6> kTrainPlaceKeys{{{TrainPlace::Home, "home"},
                                               {TrainPlace::Lessons, "lessons"},
                                               {TrainPlace::Drills, "drills"},
                                               {TrainPlace::Rush, "rush"},
                                               {TrainPlace::Mistakes, "mistakes"},
                                               {TrainPlace::Insights, "insights"}}};

constexpr auto kAnyKey = "any";
constexpr auto kWeakestKey = "weakest";

/// The keys of the ideas from this family on, easiest first.
QStringList ideaKeysFrom(Family easiest);
/// The name under which the player is logged in.
QString accountName();

inline const auto kGrid = choiceSetting("mines/grid", GridKind::Square, kGridKeys);
inline const auto kLevel = choiceSetting("mines/level", Level::Easy, kLevelKeys);
inline const auto kCustomSize = sizeSetting("mines/customSize", {{24, 18}, 80});
inline const auto kTallBoards =
    choiceSetting("mines/sideways", TallBoards::Automatic, kTallBoardsKeys);
inline const auto kMode = choiceSetting("mines/mode", Mode::NoGuess, kModeKeys);
inline const auto kClassicFirstClick =
    choiceSetting("mines/classicFirstClick", FirstClick::Opening, kFirstClickKeys);
inline const auto kGrade = choiceSetting("mines/grade", Grade(), kGradeKeys);
/// What a no-guess board is to be rich in.
inline const auto kOrder =
    choiceSetting("mines/order", kAnyKey,
                  QStringList{kAnyKey, kHardKey, kWeakestKey} + ideaKeysFrom(Family::OneOne));
/// The key of the idea that the insights last advised. It is kept here so that a deal never waits.
inline const auto kWeakest = textSetting("mines/weakest", {});

/// Words such as `30x16/99:100-130`, one for each size that has a range.
inline const auto kBbbvRanges = textSetting("mines/bbbvRanges", {});
/// The names under which the player's own replays were imported.
inline const auto kOwnNames = namesSetting("mines/ownNames");

inline const auto kClickChords = flagSetting("mines/clickChords", true);
inline const auto kClickLiftsFlag = flagSetting("mines/clickLiftsFlag", true);
inline const auto kQuestionMarks = flagSetting("mines/questionMarks");
/// A click or tap flags, where it would dig.
inline const auto kFlagTool = flagSetting("mines/flagTool");
/// Goes into exported replays.
inline const auto kPlayerName = textSetting("mines/playerName", accountName());

inline const auto kFlagsNeighbours = flagSetting("mines/flagsNeighbours");
inline const auto kDimsFinished = flagSetting("mines/dimsFinished");
inline const auto kMarksTooManyFlags = flagSetting("mines/marksTooManyFlags");
inline const auto kShowsNeighbours = flagSetting("mines/showsNeighbours");
/// In logical pixels; 0 fits the board to the window.
inline const auto kTileSize = numberSetting("mines/tileSize", 0, 12, 256);
constexpr int kUsualFixedTile = 32;

/// The board behind the Analyse door, as textOf() writes it.
inline const auto kSketch = textSetting("mines/sketch", {});
/// The screenshot that it was read from, for as long as that is shown.
inline const auto kSketchPicture = textSetting("mines/sketchPicture", {});

/// The puzzle that is open, or nothing for the map: a campaign's id, or a key of the PuzzleLog.
inline const auto kPuzzleOpen = textSetting("mines/puzzleOpen", {});
/// Those that were begun, as `KEY=PROGRESS`.
inline const auto kPuzzlesBegun = wordsSetting("mines/puzzlesBegun");
/// The fresh puzzle that was last begun at each difficulty, with `|` between them.
inline const auto kFreshPuzzles = textSetting("mines/freshPuzzles", {});

/// By their keys.
inline const auto kLessonsDone = wordsSetting("mines/lessonsDone");
/// The guided first game was won or skipped.
inline const auto kGuideDone = flagSetting("mines/guideDone");
inline const auto kTrainPlace =
    choiceSetting("mines/trainPlace", TrainPlace::Home, kTrainPlaceKeys);
inline const auto kDrillIdea = choiceSetting(
    "mines/drillIdea", kAnyKey, QStringList(kAnyKey) + ideaKeysFrom(Family::OneNumber));

/// The nearest that the grid has to the one that is set.
Level levelIn(const Settings& settings);
/// A level's size as these settings deal it.
BoardSize sizeOf(Level level, const Settings& settings);
/// The game that these settings start.
GameSetup gameSetupOf(const Settings& settings);
/// These settings, changed to start that game.
Settings settingsPlaying(const Settings& settings, const GameSetup& setup);
/// These settings, with what the insights advise.
Settings settingsAdvised(const Settings& settings, const Insights& insights);
/// These settings, with the Train door opening on drills of this idea, or on mixed ones.
Settings settingsDrilling(const Settings& settings, std::optional<Idea> idea);
/// These settings, with that range of 3BV, or none, for boards of this size.
Settings withBbbvRange(const Settings& settings, BoardSize size,
                       std::optional<BoardOrder::Range> range);
/// The figures that the player has picked, or else the usual ones.
QList<Figure> countersIn(const Settings& settings);
bool fitsEditor(Grid grid);
/// Our text form on one line, with `|` for the line ends. A layout has a title that says so.
QString textOf(const Sketch& sketch);
/// An empty position for a text that is none.
Sketch sketchOf(const QString& text);
/// 0 to fit the window. A window that wraps the board needs a fixed one.
int tileSizeIn(const Settings& settings);

} // namespace surefoot::mines

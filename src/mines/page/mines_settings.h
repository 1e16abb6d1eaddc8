#pragma once

#include "mines/model/deal.h"
#include "mines/rules/controls.h"
#include "mines/rules/keys.h"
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
/// The name under which the player is logged in.
QString accountName();

inline const auto kLevel = choiceSetting("mines/level", Level::Easy, kLevelKeys);
inline const auto kCustomSize = sizeSetting("mines/customSize", {{24, 18}, 80});
inline const auto kTallBoards =
    choiceSetting("mines/sideways", TallBoards::Automatic, kTallBoardsKeys);
inline const auto kMode = choiceSetting("mines/mode", Mode::NoGuess, kModeKeys);
inline const auto kClassicFirstClick =
    choiceSetting("mines/classicFirstClick", FirstClick::Opening, kFirstClickKeys);
inline const auto kGrade = choiceSetting("mines/grade", Grade(), kGradeKeys);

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

/// By their keys.
inline const auto kLessonsDone = wordsSetting("mines/lessonsDone");

/// A level's size as these settings deal it.
BoardSize sizeOf(Level level, const Settings& settings);
/// The game that these settings start.
GameSetup gameSetupOf(const Settings& settings);
/// These settings, changed to start that game.
Settings settingsPlaying(const Settings& settings, const GameSetup& setup);
bool wrapsBoard(const Settings& settings);

} // namespace surefoot::mines

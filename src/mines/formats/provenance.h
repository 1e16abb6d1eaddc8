#pragma once

#include "mines/formats/picture_file.h"
#include "mines/rules/replay.h"

#include <QDateTime>
#include <QString>

namespace surefoot::mines {

/// Under which rules a replay was played. These are EVF's numbers, and its others are kept too.
enum class ReplayMode : int {
    Standard = 0,
    /// The board was laid before the first dig.
    KnownBoard = 1,
    Assisted = 2,
    Density = 3,
    NoGuess = 5,
    /// As NoGuess, and any guess hits a mine.
    Strict = 6,
    Forgiving = 10,
};

/// Who played a replay, when, and with what. What a file does not say is left empty.
struct Provenance {
    ReplayMode mode = ReplayMode::Standard;
    QDateTime started;
    QString player;
    /// Empty for a game that was played in Surefoot and has not been through a file.
    QString program;
    /// The file does not name the encoding of its texts, so each byte was read as Latin-1.
    bool readAsLatin1 = false;
    /// Only for a challenge: the time to beat.
    std::optional<Milliseconds> challengeTime;
    /// Only for a position whose file also says where the mines are.
    std::optional<Layout> layoutBehind;
    /// Only for a position that was read from a picture.
    std::optional<SourcePicture> picture;

    bool operator==(const Provenance&) const = default;
};

/// A name from a file as one short line, with nothing in it that could steer a terminal or turn the
/// text around it.
QString plainName(const QString& name);

struct ReplayFile {
    Replay replay;
    Provenance provenance;
};

} // namespace surefoot::mines

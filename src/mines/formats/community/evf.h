#pragma once

#include "mines/formats/provenance.h"
#include "mines/rules/replay.h"

#include <QByteArray>
#include <QString>

namespace surefoot::mines {

constexpr int kEvfVersion = 4;
/// The mode of a game on a board that was laid before the first dig.
constexpr int kEvfKnownBoard = static_cast<int>(ReplayMode::KnownBoard);
/// In the summary: the file was converted from another.
constexpr int kEvfConverted = 0x08;
/// Stands as a converted file's first encoding for texts that were read as Latin-1.
constexpr auto kEvfLatin1 = "iso-8859-1";
/// In version 4, the event that only lets time pass.
constexpr int kEvfPause = 255;

/// In these modes chords and flags spread by themselves. RMV has the same modes.
constexpr bool isRecursiveMode(int mode) {
    return mode >= 11 && mode <= 16;
}

bool looksLikeEvf(const QByteArray& bytes);
/// Reads a replay of Metasweeper, version 0 to 4. Throws InputError.
ReplayFile readEvfFile(const QByteArray& bytes, const QString& name);
inline Replay readEvf(const QByteArray& bytes, const QString& name) {
    return readEvfFile(bytes, name).replay;
}
/// Writes version 4. Throws InputError for a game that is too large or long, or has no moves.
QByteArray writeEvfFile(const Replay& replay, const Provenance& provenance);
inline QByteArray writeEvf(const Replay& replay) {
    return writeEvfFile(replay, {});
}
/// The mines as every version stores them.
QByteArray evfBitmap(const Layout& layout);

} // namespace surefoot::mines

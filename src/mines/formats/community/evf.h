#pragma once

#include "mines/rules/replay.h"

#include <QByteArray>
#include <QString>

namespace surefoot::mines {

constexpr int kEvfVersion = 4;
/// The mode of a game on a board that was laid before the first dig. RMV has the same modes.
constexpr int kEvfKnownBoard = 1;
/// In version 4, the event that only lets time pass.
constexpr int kEvfPause = 255;

/// In these modes chords and flags spread by themselves.
constexpr bool isRecursiveMode(int mode) {
    return mode >= 11 && mode <= 16;
}

bool looksLikeEvf(const QByteArray& bytes);
/// Reads a replay of Metasweeper, version 0 to 4. Throws InputError.
Replay readEvf(const QByteArray& bytes, const QString& name);
/// Writes version 4. Throws InputError for a game that is too large or long, or has no moves.
QByteArray writeEvf(const Replay& replay);
/// The mines as every version stores them.
QByteArray evfBitmap(const Layout& layout);

} // namespace surefoot::mines

#pragma once

#include "mines/rules/replay.h"

#include <QByteArray>
#include <QString>

namespace surefoot::mines {

bool looksLikeSignedMvf(const QByteArray& bytes);
/// Up to 0.96, and in a variant of 0.97, the file does not name its program.
bool looksLikeUnsignedMvf(const QByteArray& bytes);
/// Reads a replay of Minesweeper Clone, in any of its layouts. Throws InputError.
Replay readMvf(const QByteArray& bytes, const QString& name);

/// From 0.97 on, where each bit of a sample of 5 or 6 bytes is stored under the file's key.
std::vector<int> mvfBitPlaces(int key, int sampleSize);

} // namespace surefoot::mines

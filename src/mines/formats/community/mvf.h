#pragma once

#include "mines/formats/provenance.h"
#include "mines/rules/replay.h"

#include <QByteArray>
#include <QString>

namespace surefoot::mines {

bool looksLikeSignedMvf(const QByteArray& bytes);
/// Up to 0.96, and in a variant of 0.97, the file does not name its program.
bool looksLikeUnsignedMvf(const QByteArray& bytes);
/// Reads a replay of Minesweeper Clone, in any of its layouts. Throws InputError.
ReplayFile readMvfFile(const QByteArray& bytes, const QString& name);
inline Replay readMvf(const QByteArray& bytes, const QString& name) {
    return readMvfFile(bytes, name).replay;
}

/// From 0.97 on, where each bit of a sample of 5 or 6 bytes is stored under the file's key.
std::vector<int> mvfBitPlaces(int key, int sampleSize);

} // namespace surefoot::mines

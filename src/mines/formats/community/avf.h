#pragma once

#include "mines/formats/provenance.h"
#include "mines/rules/replay.h"

#include <QByteArray>
#include <QString>

namespace surefoot::mines {

bool looksLikeAvf(const QByteArray& bytes);
/// Reads a replay of Minesweeper Arbiter or FreeSweeper. Throws InputError.
ReplayFile readAvfFile(const QByteArray& bytes, const QString& name);
inline Replay readAvf(const QByteArray& bytes, const QString& name) {
    return readAvfFile(bytes, name).replay;
}

} // namespace surefoot::mines

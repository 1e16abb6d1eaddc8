#pragma once

#include "mines/formats/provenance.h"
#include "mines/rules/replay.h"

#include <QByteArray>
#include <QString>

namespace surefoot::mines {

bool looksLikeRmv(const QByteArray& bytes);
/// Reads a replay of Viennasweeper, version 1 or 2. Throws InputError.
ReplayFile readRmvFile(const QByteArray& bytes, const QString& name);
inline Replay readRmv(const QByteArray& bytes, const QString& name) {
    return readRmvFile(bytes, name).replay;
}

} // namespace surefoot::mines

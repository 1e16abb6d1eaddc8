#pragma once

#include "mines/formats/provenance.h"
#include "mines/rules/replay.h"

#include <QByteArray>
#include <QString>

namespace surefoot::mines {

bool looksLikeRawvf(const QByteArray& bytes);
/// Reads a replay in the community's text form. Throws InputError.
ReplayFile readRawvfFile(const QByteArray& bytes, const QString& name);
inline Replay readRawvf(const QByteArray& bytes, const QString& name) {
    return readRawvfFile(bytes, name).replay;
}

} // namespace surefoot::mines

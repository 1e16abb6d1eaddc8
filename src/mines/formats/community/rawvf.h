#pragma once

#include "mines/rules/replay.h"

#include <QByteArray>
#include <QString>

namespace surefoot::mines {

bool looksLikeRawvf(const QByteArray& bytes);
/// Reads a replay in the community's text form. Throws InputError.
Replay readRawvf(const QByteArray& bytes, const QString& name);

} // namespace surefoot::mines

#pragma once

#include "mines/rules/replay.h"

#include <QByteArray>
#include <QString>

namespace surefoot::mines {

bool looksLikeRmv(const QByteArray& bytes);
/// Reads a replay of Viennasweeper, version 1 or 2. Throws InputError.
Replay readRmv(const QByteArray& bytes, const QString& name);

} // namespace surefoot::mines

#pragma once

#include "mines/rules/replay.h"

#include <QByteArray>
#include <QString>

namespace surefoot::mines {

bool looksLikeAvf(const QByteArray& bytes);
/// Reads a replay of Minesweeper Arbiter or FreeSweeper. Throws InputError.
Replay readAvf(const QByteArray& bytes, const QString& name);

} // namespace surefoot::mines

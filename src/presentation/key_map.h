#pragma once

#include <QKeySequence>
#include <QMap>

class QKeyEvent;

namespace surefoot {

/// The keys of each command, by its stable name, such as "blocks.hold".
using KeyMap = QMap<QString, QList<QKeySequence>>;

/// Whether the event is of one of these keys. Shift does not stand in the way of a plain key, and
/// nothing stands in the way of a release, or a held key would stick.
bool matches(const QList<QKeySequence>& keys, const QKeyEvent& event);

/// The first key, as the player's system writes it.
QString keyName(const QList<QKeySequence>& keys);

} // namespace surefoot

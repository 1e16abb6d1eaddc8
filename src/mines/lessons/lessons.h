#pragma once

#include "mines/rules/replay.h"

#include <QList>
#include <QString>

namespace surefoot::mines {

/// A small board that teaches one idea. It is done when the board is cleared.
struct Lesson {
    /// It is stored, so it never changes.
    QString key;
    QString title;
    QString text;
    /// Its clicks, all at time 0, lead to the position where the player takes over.
    Replay start;
};

/// In the player's language, easiest first.
QList<Lesson> lessons();

} // namespace surefoot::mines

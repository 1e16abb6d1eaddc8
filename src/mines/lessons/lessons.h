#pragma once

#include "mines/coach/idea.h"
#include "mines/rules/replay.h"

#include <QList>
#include <QStringList>

namespace surefoot::mines {

/// A small board that teaches one idea. It is done when the board is cleared.
struct Lesson {
    /// It is stored, so it never changes.
    QString key;
    QString title;
    QString text;
    /// Its clicks, all at time 0, lead to the position where the player takes over.
    Replay start;
    /// What a drill on it asks for.
    Idea idea;
    bool beginsChapter = false;
};

/// In the player's language, easiest first.
QList<Lesson> lessons();
/// The numbers that its text speaks of. None where the player is to find the number.
std::vector<int> numbersToRing(const Lesson& lesson);
/// How many of them have one of these keys.
int countDone(const QList<Lesson>& lessons, const QStringList& keys);

} // namespace surefoot::mines

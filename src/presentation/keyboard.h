#pragma once

#include <QKeySequence>
#include <QtGlobal>

class QKeyEvent;

namespace surefoot {

/// The event's key as bindings name it. A letter of another script is the Latin letter at that
/// place, so that letter keys work under any layout, and the keypad's keys are the ordinary ones.
QKeyCombination combinationOf(const QKeyEvent& event);

/// X11 repeats a held key as a release and a press at the same instant, and on a busy machine Qt
/// can take those for real ones.
class RepeatWatch {
public:
    /// Sees every press and release. True for a repeating press that Qt did not mark as one.
    bool isUnmarkedRepeat(const QKeyEvent& event);

private:
    int key_ = 0;
    quint64 downSince_ = 0;
    quint64 releasedAt_ = 0;
};

} // namespace surefoot

#pragma once

class QKeyEvent;

namespace surefoot {

/// The event's Qt::Key. Where the layout puts a letter of another script there, it is the Latin
/// letter at that place, so that letter keys work under any layout.
int latinKey(const QKeyEvent& event);

} // namespace surefoot

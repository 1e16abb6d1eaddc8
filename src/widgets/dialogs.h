#pragma once

#include <QDialog>

namespace surefoot {

/// The largest size at which a window fits its screen, frame and all.
QSize roomOnScreen(const QWidget& window);

/// The font of a dialog over `parent`: that of the window's content, which grows with the window.
QFont dialogFont(const QWidget& parent);

/// Opens a dialog over its parent, in that font and no larger than the screen.
/// It has the size that it asks for, unless another is `wanted`, and is deleted when it closes.
void openDialog(QDialog* dialog, QSize wanted = {});

/// Puts `content` in an area that scrolls where it has too little room.
QWidget* scrolling(QWidget* content);
/// Does that with all that a page holds.
void scrollWithin(QWidget& page);

} // namespace surefoot

#pragma once

class QWidget;

namespace surefoot {

/// These open a dialog over `parent` and return at once.
void showHelp(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace surefoot

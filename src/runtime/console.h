#pragma once

#include <QByteArray>

#include <cstdio>

namespace surefoot {

/// On Windows: has the standard streams pass bytes unchanged, and gives a program with a window the
/// console that it was started from. Elsewhere it does nothing.
void prepareConsole();

/// Writes UTF-8, which a Windows console gets as its own characters. On Windows, text that has
/// nowhere to go shows in a message box. False if it could not be written.
bool writeText(std::FILE* stream, const QByteArray& text);

bool isTerminal(std::FILE* stream);

} // namespace surefoot

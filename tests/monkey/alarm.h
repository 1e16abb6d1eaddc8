#pragma once

#include <QString>

namespace surefoot::test {

/// From now on, a crash or an abort prints the last words.
void listenForCrashes();
void setLastWords(const QString& words);

/// A message handler. A warning is a fault, unless it is about the test's own surroundings.
void hearWarning(QtMsgType type, const QMessageLogContext& context, const QString& text);

void require(bool holds, const char* what);

} // namespace surefoot::test

#pragma once

#include <QString>

#include <functional>

namespace surefoot {

/// Names the application, which decides where its data lives.
void nameApplication();

/// Has a write past the limit on a file's size fail, where it would end the process.
void surviveFileSizeLimit();

/// Has SIGTERM, SIGINT and SIGHUP end the event loop, so that all is stored as after a quit. It
/// needs an application, and does nothing on Windows.
void quitOnSignals();

/// Has a thread that runs out of memory end the program with a message and status 1.
void reportLackOfMemory(const QString& program);

/// Runs `body` for its exit status. An InputError or a lack of memory goes to standard error and
/// gives 1, and a UsageError gives 2.
int reportingErrors(const QString& program, const std::function<int()>& body);

} // namespace surefoot

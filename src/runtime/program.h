#pragma once

#include <QString>

#include <functional>

namespace surefoot {

/// Names the application, which decides where its data lives.
void nameApplication();

/// Runs `body` for its exit status. An InputError goes to standard error and gives 1, and a
/// UsageError gives 2.
int reportingErrors(const QString& program, const std::function<int()>& body);

} // namespace surefoot

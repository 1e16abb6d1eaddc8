#pragma once

#include <QString>

#include <stdexcept>

namespace surefoot {

/// Bad input or an impossible request. The message is translated, and names the cause.
class InputError : public std::runtime_error {
public:
    explicit InputError(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// A wrong call: an unknown flag, or a value of the wrong form.
class UsageError : public InputError {
public:
    using InputError::InputError;
};

} // namespace surefoot

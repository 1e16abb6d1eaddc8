#pragma once

#include "mines/rules/layout.h"
#include "runtime/input_error.h"

#include <QString>

#include <optional>

namespace surefoot::mines {

/// What parseShareCode throws.
class ShareCodeError : public InputError {
public:
    ShareCodeError(const QString& message, int line) : InputError(message), line_(line) {}

    /// Of the text, from 1: where the code begins.
    int line() const { return line_; }

private:
    int line_;
};

/// A short line of letters and digits that holds a layout and its start.
QString shareCode(const Layout& layout);
/// Empty if the text holds no code. Throws InputError for one that is mistyped or cut short.
std::optional<Layout> parseShareCode(const QString& text);

} // namespace surefoot::mines

#pragma once

#include "mines/rules/layout.h"

#include <QByteArray>
#include <QString>

namespace surefoot::mines {

bool looksLikeMbf(const QByteArray& bytes);
/// Reads a board, as bytes or as their hexadecimal text. Throws InputError.
Layout readMbf(const QByteArray& bytes, const QString& name);
/// Throws InputError for a board that is too large.
QByteArray writeMbf(const Layout& layout);

} // namespace surefoot::mines

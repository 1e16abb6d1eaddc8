#pragma once

#include "mines/formats/line_reader.h"

#include <QByteArray>

#include <stop_token>

namespace surefoot::mines {

constexpr qsizetype kLargestFile = LineReader::kMostBytes;

/// The bytes of a file, or of standard input for "-". It reads just past kLargestFile and no
/// further, and only standard input may keep it waiting. Throws an InputError that names the file.
QByteArray readFileBytes(const QString& path, const std::stop_token& stop = {});

/// Replaces the file whole, or else throws an InputError and leaves it as it was.
void writeFileBytes(const QString& path, const QByteArray& bytes);

} // namespace surefoot::mines

#include "mines/formats/line_reader.h"

#include <QFileInfo>
#include <QStringDecoder>

#include <filesystem>
#include <iostream>
#include <sstream>
#include <utility>

namespace surefoot::mines {
namespace {

constexpr int kEndOfInput = -1;
constexpr char16_t kByteOrderMark = 0xfeff;

} // namespace

LineReader::LineReader(const QString& path) : source_(&file_), name_(nameOf(path)) {
    if (path == "-") {
        source_ = std::cin.rdbuf();
        return;
    }
    requireFile(path);
    if (!file_.open(QFileInfo(path).filesystemFilePath(), std::ios::in | std::ios::binary)) {
        throw error(tr("The file cannot be opened: %1.").arg(qt_error_string()));
    }
}

LineReader::LineReader(std::streambuf& source, QString name, int longestLine)
    : source_(&source), name_(std::move(name)), longestLine_(longestLine) {}

QString LineReader::nameOf(const QString& path) {
    return path == "-" ? tr("standard input") : path;
}

void LineReader::requireFile(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        throw errorIn(path, tr("There is no such file."));
    }
    if (info.isDir()) {
        throw errorIn(path, tr("This is a folder, not a file."));
    }
}

QString LineReader::textOf(const QByteArray& bytes, const QString& name) {
    std::stringbuf buffer(bytes.toStdString());
    LineReader lines(buffer, name, kMostBytes);
    QString text;
    for (int last = 1; const std::optional<QString> line = lines.next();
         last = lines.lineNumber()) {
        text += QString(lines.lineNumber() - last, '\n') + *line;
    }
    return text;
}

std::optional<QString> LineReader::next() {
    while (std::optional<QString> line = nextRaw()) {
        // Files that were joined end to end keep a mark where each began.
        if (QString text = line->remove(QChar(kByteOrderMark)).trimmed(); !text.isEmpty()) {
            return text;
        }
    }
    return std::nullopt;
}

InputError LineReader::errorIn(const QString& name, int line, const QString& cause) {
    return InputError(tr("%1, line %2: %3").arg(name, QString::number(line), cause));
}

InputError LineReader::errorIn(const QString& name, const QString& cause) {
    return InputError(name + ": " + cause);
}

std::optional<QString> LineReader::nextRaw() {
    if (encoding_ == Encoding::Undecided) {
        detectEncoding();
    }
    int unit = readUnit();
    if (afterReturn_ && unit == '\n') {
        unit = readUnit();
    }
    if (unit == kEndOfInput) {
        return std::nullopt;
    }
    ++lineNumber_;
    QString line;
    for (; unit != kEndOfInput && unit != '\n' && unit != '\r'; unit = readUnit()) {
        if (unit == 0) {
            throw error(tr("This is not a text file."));
        }
        if (line.size() == longestLine_) {
            throw errorAt(lineNumber_,
                          tr("The line is longer than %n character(s).", nullptr, longestLine_));
        }
        line += QChar(unit);
    }
    afterReturn_ = unit == '\r';

    if (encoding_ == Encoding::Bytes) {
        QStringDecoder utf8(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
        if (QString decoded = utf8(line.toLatin1()); !utf8.hasError()) {
            return decoded;
        }
    }
    return line;
}

void LineReader::detectEncoding() {
    const int first = readByte();
    const int second = readByte();
    if ((first == 0xff && second == 0xfe) || (first > 0 && second == 0)) {
        encoding_ = Encoding::Utf16Little;
    } else if ((first == 0xfe && second == 0xff) || (first == 0 && second > 0)) {
        encoding_ = Encoding::Utf16Big;
    } else {
        encoding_ = Encoding::Bytes;
    }
    for (const int byte : {second, first}) {
        if (byte != kEndOfInput) {
            unread_.push_back(static_cast<char>(byte));
        }
    }
}

int LineReader::readByte() {
    if (!unread_.empty()) {
        const auto byte = static_cast<unsigned char>(unread_.back());
        unread_.pop_back();
        return byte;
    }
    if (++bytesRead_ > kMostBytes) {
        throw error(tr("The text of one board may take up to %1 MiB.").arg(kMostBytes >> 20));
    }
    try {
        const int byte = source_->sbumpc();
        return byte == std::char_traits<char>::eof() ? kEndOfInput : byte;
    } catch (const std::ios::failure& failure) {
        throw error(
            tr("Reading failed: %1.").arg(QString::fromStdString(failure.code().message())));
    }
}

int LineReader::readUnit() {
    const int first = readByte();
    if (encoding_ == Encoding::Bytes || first == kEndOfInput) {
        return first;
    }
    const int second = readByte();
    if (second == kEndOfInput) {
        return kEndOfInput;
    }
    return encoding_ == Encoding::Utf16Little ? second << 8 | first : first << 8 | second;
}

} // namespace surefoot::mines

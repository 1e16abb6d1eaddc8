#include "mines/formats/line_reader.h"

#include <QFileInfo>
#include <QStringDecoder>

#include <filesystem>
#include <iostream>
#include <sstream>
#include <utility>

namespace surefoot::mines {
namespace {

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

QByteArray LineReader::peek() {
    unread_ = read(2);
    return QByteArray::fromStdString(unread_);
}

std::optional<QString> LineReader::next() {
    while (std::optional<QString> line = nextRaw()) {
        if (lines_.size() <= kMostLinesKept) {
            lines_ << *line;
        }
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
    if (!encoding_) {
        unread_ = read(2);
        // UTF-16 without a mark has a zero byte beside its first character.
        const auto first =
            static_cast<uchar>(unread_[unread_.size() == 2 && unread_[0] == 0 ? 1 : 0]);
        encoding_ =
            QStringConverter::encodingForData(unread_, first).value_or(QStringConverter::Utf8);
    }
    QStringEncoder encode(*encoding_);
    const std::string feed = QByteArray(encode(u"\n")).toStdString();
    const std::string carriageReturn = QByteArray(encode(u"\r")).toStdString();
    const std::size_t width = feed.size();
    std::string unit = read(width);
    if (afterReturn_ && unit == feed) {
        unit = read(width);
    }
    if (unit.size() < width) {
        return std::nullopt;
    }
    ++lineNumber_;
    std::string line;
    for (; unit.size() == width && unit != feed && unit != carriageReturn; unit = read(width)) {
        if (unit.front() == 0 && unit.back() == 0) {
            throw error(tr("This is not a text file."));
        }
        if (line.size() == longestLine_ * width) {
            throw errorAt(lineNumber_,
                          tr("The line is longer than %n character(s).", nullptr, longestLine_));
        }
        line += unit;
    }
    afterReturn_ = unit == carriageReturn;
    QStringDecoder decode(*encoding_, QStringDecoder::Flag::Stateless);
    const QString text = decode(line);
    // Windows programs write "×" and players' names in Latin-1.
    return decode.hasError() && width == 1 ? QString::fromLatin1(line) : text;
}

std::string LineReader::read(std::size_t count) {
    std::string bytes = unread_.substr(0, count);
    unread_.erase(0, count);
    try {
        for (int byte = 0; bytes.size() < count && (byte = source_->sbumpc()) != EOF;) {
            if (++bytesRead_ > kMostBytes) {
                throw error(
                    tr("The text of one board may take up to %1 MiB.").arg(kMostBytes >> 20));
            }
            bytes += static_cast<char>(byte);
        }
    } catch (const std::ios::failure& failure) {
        throw error(
            tr("Reading failed: %1.").arg(QString::fromStdString(failure.code().message())));
    }
    return bytes;
}

} // namespace surefoot::mines

#pragma once

#include "runtime/input_error.h"

#include <QCoreApplication>
#include <QStringConverter>
#include <QStringList>

#include <cstdint>
#include <fstream>
#include <optional>
#include <string>
#include <utility>

namespace surefoot::mines {

/// Lines of text as people save them: UTF-8, UTF-16 or Latin-1, with any line ending.
/// It never waits for more than the line that it returns, so it can answer through a pipe.
class LineReader {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::LineReader)

public:
    static constexpr int kLongestLine = 20'000;
    static constexpr std::int64_t kMostBytes = 16 << 20;
    static constexpr int kMostLinesKept = 5000;

    /// Reads a file, or standard input for "-". Throws InputError if it cannot.
    explicit LineReader(const QString& path);
    LineReader(std::streambuf& source, QString name, int longestLine = kLongestLine);

    /// How errors name the file at `path`.
    static QString nameOf(const QString& path);
    /// Throws InputError if there is nothing at `path`, or a folder.
    static void requireFile(const QString& path);
    /// All of a file's text, with its lines trimmed but still in their places.
    static QString textOf(const QByteArray& bytes, const QString& name);

    /// The first two bytes, which stay to be read. Only before any line.
    QByteArray peek();
    /// All that is left, undecoded.
    QByteArray readBytes() { return QByteArray::fromStdString(read(kMostBytes + 1)); }
    /// The next line that is not blank, trimmed.
    std::optional<QString> next();
    /// The size limit starts afresh: it holds for each board of a stream.
    void renewLimit() { bytesRead_ = 0; }
    /// The lines that were read since the last call, as they stood, blank ones too. If there
    /// are more than kMostLinesKept, the rest are left out.
    QStringList takeLines() { return std::exchange(lines_, {}); }

    int lineNumber() const { return lineNumber_; }
    const QString& name() const { return name_; }
    InputError errorAt(int line, const QString& cause) const { return errorIn(name_, line, cause); }
    InputError error(const QString& cause) const { return errorIn(name_, cause); }
    static InputError errorIn(const QString& name, const QString& cause);
    static InputError errorIn(const QString& name, int line, const QString& cause);

private:
    std::optional<QString> nextRaw();
    /// Fewer bytes at the end of the input.
    std::string read(std::size_t count);

    std::filebuf file_;
    std::streambuf* source_;
    QString name_;
    int longestLine_ = kLongestLine;
    /// Known from the first two bytes.
    std::optional<QStringConverter::Encoding> encoding_;
    std::string unread_;
    QStringList lines_;
    std::int64_t bytesRead_ = 0;
    int lineNumber_ = 0;
    bool afterReturn_ = false;
};

} // namespace surefoot::mines

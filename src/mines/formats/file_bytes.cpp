#include "mines/formats/file_bytes.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QSaveFile>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <poll.h>
#endif

namespace surefoot::mines {
namespace {

class FileBytes {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::FileBytes)
};

constexpr auto kRawReading = QIODevice::ReadOnly | QIODevice::Unbuffered;

#ifdef Q_OS_UNIX

/// The usual way to open a named pipe waits for a writer, who may never come.
bool openAtOnce(QFile& file, const QString& path) {
    const int handle = open(QFile::encodeName(path).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    return handle >= 0 && file.open(handle, kRawReading, QFile::AutoCloseHandle);
}

/// Where standard input was closed, its number has gone to a descriptor of Qt's own.
bool hasStandardInput() {
    return fcntl(0, F_GETFD) == 0;
}

bool awaitBytes(const QFile& file, QDeadlineTimer deadline, const std::stop_token& stop) {
    pollfd request{file.handle(), POLLIN, 0};
    while (poll(&request, 1, 50) <= 0) {
        if (deadline.hasExpired() || stop.stop_requested()) {
            return false;
        }
    }
    return !stop.stop_requested();
}

#else

bool openAtOnce(QFile& file, const QString& path) {
    file.setFileName(path);
    return file.open(kRawReading);
}

bool hasStandardInput() {
    return true;
}

bool awaitBytes(const QFile&, QDeadlineTimer, const std::stop_token& stop) {
    return !stop.stop_requested();
}

#endif

} // namespace

QByteArray readFileBytes(const QString& path, const std::stop_token& stop) {
    constexpr int kPatienceMs = 2000;
    const bool isInput = path == "-";
    const QString name = LineReader::nameOf(path);
    if (!isInput) {
        LineReader::requireFile(path);
    }
    QFile file;
    if (!(isInput ? file.open(0, kRawReading) : openAtOnce(file, path))) {
        throw LineReader::errorIn(
            name, LineReader::tr("The file cannot be opened: %1.").arg(qt_error_string()));
    }

    QByteArray bytes;
    QByteArray chunk(1 << 16, 0);
    while (bytes.size() <= kLargestFile) {
        if (!awaitBytes(file,
                        isInput && hasStandardInput() ? QDeadlineTimer::Forever
                                                      : QDeadlineTimer(kPatienceMs),
                        stop)) {
            throw LineReader::errorIn(name,
                                      FileBytes::tr("No data comes from this pipe or device."));
        }
        const qint64 count = file.read(chunk.data(), chunk.size());
        if (count < 0) {
            throw LineReader::errorIn(
                name, LineReader::tr("Reading failed: %1.").arg(file.errorString()));
        }
        if (count == 0) {
            break;
        }
        bytes.append(chunk.constData(), count);
    }
    return bytes;
}

void writeFileBytes(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        throw LineReader::errorIn(
            path, FileBytes::tr("The file cannot be written: %1.").arg(file.errorString()));
    }
}

} // namespace surefoot::mines

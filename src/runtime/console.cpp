#include "runtime/console.h"

#include <QString>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace surefoot {

#ifdef Q_OS_WIN

namespace {

HANDLE handleOf(std::FILE* stream) {
    return GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
}

bool leadsNowhere(std::FILE* stream) {
    return GetFileType(handleOf(stream)) == FILE_TYPE_UNKNOWN;
}

} // namespace

void prepareConsole() {
    if (leadsNowhere(stdout) && leadsNowhere(stderr)) {
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
    for (std::FILE* const stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
}

bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

#else

void prepareConsole() {}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

#endif

bool writeText(std::FILE* stream, const QByteArray& text) {
#ifdef Q_OS_WIN
    if (isTerminal(stream) || leadsNowhere(stream)) {
        const std::wstring wide = QString::fromUtf8(text).replace('\n', "\r\n").toStdWString();
        DWORD written = 0;
        return isTerminal(stream)
                   ? WriteConsoleW(handleOf(stream), wide.data(), static_cast<DWORD>(wide.size()),
                                   &written, nullptr) != 0
                   : MessageBoxW(nullptr, wide.c_str(), L"Surefoot",
                                 stream == stderr ? MB_ICONERROR : MB_OK) != 0;
    }
#endif
    const auto size = static_cast<std::size_t>(text.size());
    return std::fwrite(text.data(), 1, size, stream) == size && std::fflush(stream) == 0;
}

} // namespace surefoot

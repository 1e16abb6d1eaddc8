#include "runtime/folders.h"

#include <QDir>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace surefoot {

std::optional<QString> chosenFolder([[maybe_unused]] const char* variable) {
#ifdef Q_OS_WIN
    // The settings are read before there is an application to ask for its folder.
    std::wstring program(32'768, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), static_cast<DWORD>(program.size())));
    const QString beside = QFileInfo(QString::fromStdWString(program)).dir().filePath("data");
    if (QFileInfo(beside).isDir()) {
        return beside;
    }
    if (const QString named = qEnvironmentVariable(variable); !named.isEmpty()) {
        return QDir(named).filePath("surefoot");
    }
#endif
    return std::nullopt;
}

} // namespace surefoot

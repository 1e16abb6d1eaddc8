#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace surefoot::test {

struct Outcome {
    /// -1 for a crash or a hang.
    int status = -1;
    QString out;
    QString error;

    QList<QJsonObject> objects() const {
        QList<QJsonObject> list;
        for (const QString& line : out.split('\n', Qt::SkipEmptyParts)) {
            list << QJsonDocument::fromJson(line.toUtf8()).object();
        }
        return list;
    }
};

/// For the programs that are run from now on. On Windows, qputenv() would lose a user's name that
/// is outside the code page.
inline void setFolder(const QString& variable, const QString& path) {
#ifdef Q_OS_WIN
    _wputenv_s(variable.toStdWString().c_str(), path.toStdWString().c_str());
#else
    qputenv(qPrintable(variable), path.toLocal8Bit());
#endif
}

/// Runs one of our programs to its end. `arguments` are split at spaces.
inline Outcome run(const QString& program, const QString& arguments, const QByteArray& input = {}) {
    QProcess process;
    process.start(SUREFOOT_BIN_DIR "/" + program, QProcess::splitCommand(arguments));
    process.write(input);
    process.closeWriteChannel();
    const bool ended =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

inline Outcome cli(const QString& arguments, const QByteArray& input = {}) {
    return run("surefoot-cli", arguments, input);
}

} // namespace surefoot::test

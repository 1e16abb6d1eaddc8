#include "cli/output.h"

#include "runtime/input_error.h"

#include <QJsonDocument>

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <iostream>
#include <unistd.h>
#endif

namespace surefoot::cli {
namespace {

void writeOut(const QByteArray& bytes) {
    const auto size = static_cast<std::size_t>(bytes.size());
    if (std::fwrite(bytes.data(), 1, size, stdout) != size || std::fflush(stdout) != 0) {
        throw InputError(Progress::tr("The output cannot be written: %1.").arg(qt_error_string()));
    }
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

} // namespace

void print(const QString& text) {
    writeOut(text.toUtf8());
}

void print(const QJsonObject& object) {
    writeOut(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
}

QJsonArray tilesJson(const std::vector<int>& tiles, Grid grid) {
    QJsonArray list;
    for (const int tile : tiles) {
        list << toJson(grid.pointOf(tile));
    }
    return list;
}

void printWarning(const QString& text) {
    if (!text.isEmpty()) {
        std::cerr << text.toStdString() << '\n';
    }
}

Progress::Progress(std::int64_t total, bool wanted)
    : total_(total), enabled_(wanted && isTerminal(stderr)) {
    sinceShown_.start();
}

void Progress::report(std::int64_t done) {
    if (isDue()) {
        show(tr("%L1 of %L2 done").arg(done).arg(total_));
    }
}

void Progress::reportSearch(int percent) {
    if (isDue()) {
        show(tr("Searching: %L1% of the limit used").arg(percent));
    }
}

void Progress::show(const QString& line) {
    sinceShown_.restart();
    showing_ = true;
    std::fputs(qPrintable('\r' + line + "\x1b[K"), stderr);
}

void Progress::makeWay() {
    if (showing_ && isTerminal(stdout)) {
        clear();
    }
}

void Progress::clear() {
    if (showing_) {
        showing_ = false;
        std::fputs("\r\x1b[K", stderr);
    }
}

} // namespace surefoot::cli

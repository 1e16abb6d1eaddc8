#include "cli/output.h"

#include "runtime/console.h"
#include "runtime/input_error.h"

#include <QJsonDocument>

#include <cstdio>

namespace surefoot::cli {
namespace {

void writeOut(const QByteArray& bytes) {
    if (!writeText(stdout, bytes)) {
        throw InputError(Progress::tr("The output cannot be written: %1.").arg(qt_error_string()));
    }
}

/// Goes back to the start of an empty line. A Windows console knows no escape codes unless asked.
QByteArray wiping() {
#ifdef Q_OS_WIN
    return '\r' + QByteArray(70, ' ') + '\r';
#else
    return "\r\x1b[K";
#endif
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
        writeText(stderr, text.toUtf8() + '\n');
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
    writeText(stderr, wiping() + line.toUtf8());
}

void Progress::makeWay() {
    if (showing_ && isTerminal(stdout)) {
        clear();
    }
}

void Progress::clear() {
    if (showing_) {
        showing_ = false;
        writeText(stderr, wiping());
    }
}

} // namespace surefoot::cli

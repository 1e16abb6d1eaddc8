#pragma once

#include "core/grid.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonObject>

#include <cstdint>
#include <optional>

namespace surefoot::cli {

/// These write to standard output and flush it. They throw InputError if that fails.
void print(const QString& text);
void print(const QJsonObject& object);

/// A line on standard error, unless it is empty.
void printWarning(const QString& text);

inline QJsonArray toJson(Point point) {
    return {point.x, point.y};
}

QJsonArray tilesJson(const std::vector<int>& tiles, Grid grid);

/// Null for nothing.
inline QJsonValue toJson(std::optional<double> value) {
    return value ? QJsonValue(*value) : QJsonValue();
}

inline double millisecondsOn(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// A line on a terminal's standard error that follows long work. Quick work shows none.
class Progress {
    Q_DECLARE_TR_FUNCTIONS(surefoot::cli::Progress)

public:
    Progress(std::int64_t total, bool wanted);
    ~Progress() { clear(); }
    Q_DISABLE_COPY_MOVE(Progress)

    void report(std::int64_t done);
    /// For one long search, which ends at the latest when `percent` reaches 100.
    void reportSearch(int percent);
    /// Takes the line away, if results are about to appear on the same terminal.
    void makeWay();

private:
    bool isDue() const { return enabled_ && sinceShown_.hasExpired(250); }
    void show(const QString& line);
    void clear();

    std::int64_t total_;
    bool enabled_;
    bool showing_ = false;
    QElapsedTimer sinceShown_;
};

} // namespace surefoot::cli

#pragma once

#include <QString>

#include <chrono>
#include <vector>

namespace surefoot::bench {

/// Prints our figure beside its baseline, with their ratio and whether that is within the limit.
void report(const QString& measure, double ours, const QString& baselineName, double baseline,
            const QString& unit, double mostRatio);
void note(const QString& text);

double percentile(std::vector<double> samples, double share);
/// A field of a process's status, such as "VmRSS". `process` is its id, or "self".
double mebibytesOf(const QString& process, const QString& field);
QString programPath(const QString& name);

template <typename Work>
double millisecondsOf(Work&& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

/// The last of the games is unfinished.
void fillHistory(const QString& path, int games);

void startUp();
void statistics();
void saving();
void sideGames();
void candyBots();
void hugeBoards();
void footprint();
void generator();
void refusals();
void clicks();
void flood();
void odds();
void estimates();
void forgiving();
void player();
void studying();
void orders();
void fewest();
void archive();
void pictures();
void grids();
void puzzles();

} // namespace surefoot::bench

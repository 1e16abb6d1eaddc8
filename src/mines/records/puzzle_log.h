#pragma once

#include "records/async_history.h"

#include <QSet>

namespace surefoot::mines {

/// A fresh puzzle is logged under this and its difficulty, and a daily one under this and its date.
constexpr auto kFreshPuzzleKey = "fresh";
constexpr auto kDailyPuzzlePrefix = "daily-";

inline QString freshKey(int difficulty) {
    return QString("%1-%2").arg(kFreshPuzzleKey).arg(difficulty);
}

/// The puzzles that the player has solved, by their keys, and the achievements that follow.
class PuzzleLog : public QObject {
    Q_OBJECT

public:
    explicit PuzzleLog(records::AsyncHistory& history) : history_(history) {}

    void reload();
    const QSet<QString>& solved() const { return solved_; }
    /// Those that were solved with no mistake and no hint.
    const QSet<QString>& clean() const { return clean_; }
    void noteSolved(const QString& key, int mistakes, int hints);

signals:
    void changed();

private:
    void take(const records::Attempt& attempt);
    QList<records::ProgressUpdate> progress() const;

    records::AsyncHistory& history_;
    QSet<QString> solved_;
    QSet<QString> clean_;
};

} // namespace surefoot::mines

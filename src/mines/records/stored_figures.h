#pragma once

#include "mines/rules/replay.h"
#include "mines/speed/figures.h"
#include "records/async_history.h"
#include "runtime/worker.h"

namespace surefoot::mines {

/// What a loss was due to.
enum class LossCause { FirstDig, ForcedGuess, NeedlessGuess, WrongFlag, Slip, CertainMine };

constexpr Keys<LossCause, 6> kLossCauseKeys{{
    {LossCause::FirstDig, "first-dig"},
    {LossCause::ForcedGuess, "forced-guess"},
    {LossCause::NeedlessGuess, "needless-guess"},
    {LossCause::WrongFlag, "wrong-flag"},
    {LossCause::Slip, "slip"},
    {LossCause::CertainMine, "certain-mine"},
}};

/// As far as they have been filled in.
Figures figuresOf(const records::Entry& entry);

/// Fills in all the figures but the fewest clicks, which take longest.
void measureQuickly(records::Entry& entry, const Replay& replay, const std::stop_token& stop = {});
/// Fills in all that it can, and marks the entry as measured, even if its recording is damaged.
void measure(records::Entry& entry, const records::Recording& recording,
             const std::stop_token& stop = {});

/// Gives the stored games their figures in the background, the newest first, and each only once.
class HistoryMeasurer : public QObject {
public:
    explicit HistoryMeasurer(records::AsyncHistory& history) : history_(history) {}

    void measureAll();
    /// It comes before any that wait.
    void measureOne(qint64 id);
    bool isBusy() const { return isBusy_; }

private:
    void take(const QList<qint64>& ids);
    void goOn();

    records::AsyncHistory& history_;
    /// The next is the last.
    QList<qint64> waiting_;
    bool isBusy_ = false;
    Worker worker_;
};

} // namespace surefoot::mines

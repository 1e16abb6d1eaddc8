#pragma once

#include "records/statistics.h"
#include "shell/records/ledger.h"
#include "shell/widgets/figure_row.h"
#include "shell/widgets/plot.h"

namespace surefoot {

/// Statistics as the player sees them.
class StatisticsDisplay {
    Q_DECLARE_TR_FUNCTIONS(surefoot::StatisticsDisplay)

public:
    StatisticsDisplay(const records::Statistics& statistics, Ledger::Measure measure)
        : statistics_(statistics), measure_(measure) {}

    QList<FigureRow::Figure> figures() const;
    Plot::Content trend() const;
    Plot::Content histogram() const;

private:
    QString timePlayed() const;
    bool isTimed() const { return measure_ == Ledger::Measure::Time; }

    const records::Statistics& statistics_;
    Ledger::Measure measure_;
};

} // namespace surefoot

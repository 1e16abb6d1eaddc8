#pragma once

#include "page/records_spec.h"
#include "records/statistics.h"
#include "widgets/figure_row.h"
#include "widgets/plot.h"

namespace surefoot {

/// Statistics as the player sees them.
class StatisticsDisplay {
    Q_DECLARE_TR_FUNCTIONS(surefoot::StatisticsDisplay)

public:
    StatisticsDisplay(const records::Statistics& statistics, RecordsSpec::Measure measure)
        : statistics_(statistics), measure_(measure) {}

    QList<FigureRow::Figure> figures() const;
    Plot::Content trend() const;
    Plot::Content histogram() const;

private:
    QString timePlayed() const;
    bool isTimed() const { return measure_ == RecordsSpec::Measure::Time; }

    const records::Statistics& statistics_;
    RecordsSpec::Measure measure_;
};

} // namespace surefoot

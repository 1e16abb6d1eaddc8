#pragma once

#include "mines/training/insights.h"

#include <QCoreApplication>

namespace surefoot::mines {

/// The insights in the player's language.
class InsightText {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::InsightText)

public:
    /// To a tenth, or for a short time a hundredth. A dash for none.
    static QString seconds(std::optional<Milliseconds> time);
    /// How many times longer than an easy step.
    static QString ratio(std::optional<Milliseconds> time, std::optional<Milliseconds> easy);
    static QString trend(std::optional<double> ratio);
    /// One sentence on what to practise, or on why there is nothing to say.
    static QString advice(const Insights& insights);
};

} // namespace surefoot::mines

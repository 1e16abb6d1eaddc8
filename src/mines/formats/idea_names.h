#pragma once

#include "mines/coach/idea.h"

#include <QCoreApplication>

namespace surefoot::mines {

/// What players call the patterns, and the steps that are no pattern.
class IdeaNames {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::IdeaNames)

public:
    static QString of(Idea idea);

private:
    static QString of(Pattern pattern);
};

} // namespace surefoot::mines

#pragma once

#include "mines/coach/idea.h"
#include "mines/rules/layout.h"

namespace surefoot::mines {

// Small random changes to a layout that has a start. They keep the count of mines, and the promise
// of the first dig.

/// Moves one mine, nearby or anywhere.
void moveMine(Layout& layout, FirstClick firstClick, Random& random);
/// Lays mines somewhere as they lie under a pattern. False for one that has no shape.
bool plantPattern(Layout& layout, Pattern pattern, Random& random);

} // namespace surefoot::mines

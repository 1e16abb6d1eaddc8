#pragma once

#include "mines/coach/idea.h"
#include "mines/rules/layout.h"
#include "mines/solver/knowledge.h"

namespace surefoot::mines {

/// How much a position asks for an idea.
enum class Need {
    None,
    /// It stands there, but there is another way on.
    Offered,
    /// Every one of the easiest ways on is a case of it.
    Needed,
};

/// For what is known of a layout at a stall. A pattern of two numbers counts where it stands just
/// as in the catalogue. The work that it takes is added to `work`, in passes over the board.
Need needAtStall(const Knowledge& knowledge, const Layout& layout, Idea idea, int& work);

} // namespace surefoot::mines

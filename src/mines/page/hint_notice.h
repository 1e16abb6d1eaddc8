#pragma once

#include "mines/page/shown_board.h"

namespace surefoot::mines {

/// The card for the coach's hint, or for the page of its proof that is open.
class HintNotice {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::HintNotice)

public:
    /// Only while there is a hint. `ending` is offered on the last page of an explanation, and its
    /// action is what Esc does.
    static Notice of(const ShownBoard& board, std::optional<Notice::Offer> ending = {});

private:
    static Notice whereToLook(const ShownBoard& board);
    static Notice::Offer lastOffer(const ShownBoard& board);
};

} // namespace surefoot::mines

#pragma once

#include "mines/model/deal.h"
#include "records/entry.h"

namespace surefoot::mines {

QByteArray encodeStart(const Deal& deal, const Layout& firstLayout, Flooding flooding);

/// Encodes a game's clicks and pointer path bit by bit, as they grow.
class StepEncoder {
public:
    /// What was added since the last call.
    QByteArray news(const std::vector<Move>& clicks, const std::vector<PointerSample>& trail);

private:
    std::size_t clicksDone_ = 0;
    std::size_t samplesDone_ = 0;
};

records::Recording encode(const SavedGame& game);
/// Throws an InputError for a recording that is damaged, or that no game could have left.
SavedGame decode(const records::Entry& entry, const records::Recording& recording);

} // namespace surefoot::mines

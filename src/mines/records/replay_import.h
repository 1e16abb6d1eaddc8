#pragma once

#include "mines/formats/provenance.h"
#include "records/replay_formats.h"

namespace surefoot::mines {

/// The community's replays and sets of them, and challenge files.
records::ReplayFormats replayFormats();

/// What the file of an imported game said.
Provenance provenanceOfImport(const records::Entry& entry);

} // namespace surefoot::mines

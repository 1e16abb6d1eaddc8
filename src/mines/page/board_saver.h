#pragma once

#include "mines/formats/board_file.h"
#include "mines/formats/provenance.h"
#include "mines/model/deal.h"

#include <functional>

class QWidget;

namespace surefoot::mines {

/// What an exported file says of a game that was played here.
Provenance provenanceOf(const Deal& deal, bool assisted, qint64 startedAt, const QString& player);

/// Asks where to, and writes a layout or a replay there. A failure gets a message.
void exportBoard(QWidget& parent, const BoardFile& board, const Provenance& provenance,
                 const std::function<void()>& written = {});

} // namespace surefoot::mines

#pragma once

#include "mines/formats/board_file.h"
#include "mines/formats/provenance.h"

#include <functional>

class QWidget;

namespace surefoot {

/// Asks where to, and writes a layout or a replay there. A failure gets a message.
void exportBoard(QWidget& parent, const mines::BoardFile& board,
                 const mines::Provenance& provenance, const std::function<void()>& written = {});

} // namespace surefoot

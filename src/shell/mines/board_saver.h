#pragma once

#include "mines/formats/board_file.h"

#include <functional>

class QWidget;

namespace surefoot {

/// Asks where to, and writes a layout or a replay there. A failure gets a message.
void exportBoard(QWidget& parent, const mines::BoardFile& board,
                 const std::function<void()>& written = {});

} // namespace surefoot

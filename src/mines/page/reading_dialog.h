#pragma once

#include "mines/formats/notations/typed_board.h"

#include <functional>

class QWidget;

namespace surefoot::mines {

/// Shows how a text was read, and asks what it leaves open. Each returns at once.
class ReadingDialog {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::ReadingDialog)

public:
    static void askMines(QWidget& window, const Position& position, std::function<void(int)> given);
    static void askWhich(QWidget& window, const std::vector<BoardReading>& readings,
                         std::function<void(const BoardFile&)> chosen);
    static void askPositionOrLayout(QWidget& window, const BoardFile& position,
                                    const Layout& layout,
                                    std::function<void(const BoardFile&)> chosen);
};

} // namespace surefoot::mines

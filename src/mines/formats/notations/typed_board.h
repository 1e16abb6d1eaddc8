#pragma once

#include "mines/formats/board_file.h"
#include "mines/formats/notations/symbol_grid.h"

namespace surefoot::mines {

/// One way to understand a text.
struct BoardReading {
    /// A layout or a position.
    BoardFile board;
    /// What it takes the symbols in doubt for.
    QString meaning;
};

/// What is thrown for a position that does not give its count of mines.
class MinesNeeded : public InputError {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::MinesNeeded)

public:
    MinesNeeded(const QString& message, Position position)
        : InputError(message), position_(std::move(position)) {}

    /// What its message says.
    static QString cause();
    /// Its count of mines is -1.
    const Position& position() const { return position_; }

private:
    Position position_;
};

/// What is thrown where the rules of the game allow several readings.
class ReadingInDoubt : public InputError {
public:
    ReadingInDoubt(const QString& message, std::vector<BoardReading> readings)
        : InputError(message), readings_(std::move(readings)) {}

    const std::vector<BoardReading>& readings() const { return readings_; }

private:
    std::vector<BoardReading> readings_;
};

/// The one reading of these grids that the rules allow. `mines` is for a position whose header has
/// no count. Throws InputError, or one of the two above.
BoardFile boardOf(const std::vector<SymbolGrid>& grids, std::optional<int> mines,
                  const std::stop_token& stop = {});

} // namespace surefoot::mines

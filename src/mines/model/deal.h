#pragma once

#include "mines/rules/replay.h"
#include "mines/solver/grade.h"
#include "mines/speed/race.h"
#include "mines/training/board_order.h"

#include <QDate>

#include <memory>

namespace surefoot::mines {

/// What may honestly be said of the board in play.
enum class BoardKind { NoGuess, Classic, Forgiving, Fixed, Analysis, Strict };

constexpr BoardKind kindOf(Mode mode) {
    switch (mode) {
    case Mode::NoGuess:
        return BoardKind::NoGuess;
    case Mode::Classic:
        return BoardKind::Classic;
    case Mode::Strict:
        return BoardKind::Strict;
    case Mode::Forgiving:
        break;
    }
    return BoardKind::Forgiving;
}

struct GameSetup {
    BoardSize size;
    Mode mode = Mode::NoGuess;
    FirstClick firstClick = FirstClick::Opening;
    Grade grade;
    BoardOrder order;

    bool operator==(const GameSetup&) const = default;

    Level level() const {
        return size == sizeOf(Level::Evil) && order.stalls >= kEvilStalls ? Level::Evil
                                                                          : levelOf(size);
    }
    /// It asks for more stalls than its level does.
    bool isHard() const { return order.stalls > (level() == Level::Evil ? kEvilStalls : 0); }
};

/// What the player could have known of the board. These numbers are stored.
enum class Origin {
    Fresh,
    /// From a seed, a file, a code or a retry.
    Known,
    /// Play goes on from a game that had ended.
    Practice,
};

/// How a board came to be played.
struct Deal {
    /// Empty for a board that was loaded.
    std::optional<GameSetup> setup;
    Origin origin = Origin::Known;
    /// Of a daily board.
    QDate day;
    /// Once the board is laid and proved.
    Grade grade;
    /// Null unless it is a race.
    std::shared_ptr<const Rival> rival;

    bool operator==(const Deal& other) const {
        return std::tie(setup, origin, day, grade) ==
                   std::tie(other.setup, other.origin, other.day, other.grade) &&
               (rival && other.rival ? *rival == *other.rival : rival == other.rival);
    }

    bool isStrict() const { return setup && setup->mode == Mode::Strict; }
};

/// All that it takes to bring a game back.
struct SavedGame {
    Deal deal;
    Replay replay;
    bool assisted = false;

    bool operator==(const SavedGame&) const = default;
};

} // namespace surefoot::mines

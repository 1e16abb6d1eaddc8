#pragma once

#include "blocks/rules/scoring.h"
#include "core/keys.h"
#include "core/random.h"
#include "core/simulation.h"

#include <deque>
#include <memory>
#include <utility>

namespace surefoot::blocks {

enum class Mode { Marathon, Sprint, Ultra, Dig, Practice };

constexpr Keys<Mode, 5> kModeKeys{{{Mode::Marathon, "marathon"},
                                   {Mode::Sprint, "sprint"},
                                   {Mode::Ultra, "ultra"},
                                   {Mode::Dig, "dig"},
                                   {Mode::Practice, "practice"}}};

/// It has rows to clear, and is ranked by time.
constexpr bool isRace(Mode mode) {
    return mode == Mode::Sprint || mode == Mode::Dig;
}

constexpr int kHighestStart = 20;
constexpr int kSprintLines = 40;
constexpr int kRubbleRows = 10;
constexpr Milliseconds kUltraTime = 120'000;
constexpr int kPreviewCount = 5;
constexpr Milliseconds kLockDelay = 500;

/// The codes of inputs, as recordings store them. Left, Right and SoftDrop are held: their value is
/// 1 for down and 0 for up. RepeatDelay and the two after it carry a part of the handling, so that
/// a replay keeps what was set during the game.
enum class Command {
    Left = 0,
    Right = 1,
    SoftDrop = 2,
    TurnRight = 3,
    TurnLeft = 4,
    HardDrop = 5,
    Hold = 6,
    RepeatDelay = 7,
    RepeatInterval = 8,
    SoftDropFactor = 9,
    /// Two quarter turns at once, so it reaches no place that they cannot.
    TurnHalf = 10,
    Undo = 11,
};

constexpr Input inputOf(Command command, int value = 1) {
    return {static_cast<int>(command), value};
}

/// For each, 0 means at once.
struct Handling {
    static constexpr int kMost = 500;

    int repeatDelay = 167;
    int repeatInterval = 33;
    int softDropFactor = 20;

    bool operator==(const Handling&) const = default;
};

struct Event {
    enum class Kind { Shifted, Turned, Held, HardDropped, Locked, LevelUp, Undone };

    Kind kind = Kind::Shifted;
    /// As it is after the event.
    Piece piece;
    /// Of a hard drop.
    int distance = 0;
    Clear clear;
    std::vector<ClearedRow> rows;
    /// Of a lock.
    Milliseconds time = 0;
};

struct Tally {
    std::int64_t score = 0;
    int lines = 0;
    int pieces = 0;
    int quads = 0;
    int spinDoubles = 0;
    int longestCombo = 0;
    int timesEmptied = 0;
    /// The clears in a row so far.
    int combo = 0;
    /// The hard clears in a row so far.
    int hardClears = 0;

    bool operator==(const Tally&) const = default;
};

/// The rules of Blocks, in steps of one millisecond. An input falls between two steps, so gravity
/// neither swallows nor delays it.
class Game : public Simulation {
public:
    Game(std::uint64_t seed, Mode mode, int firstLevel = 1, const Well& well = {});

    void advanceTo(Milliseconds time) override;
    bool apply(Input input) override;
    bool isOver() const override { return over_; }
    Milliseconds time() const override { return time_; }
    void forgetEvents() override { events_.clear(); }
    std::vector<Event> takeEvents() { return std::exchange(events_, {}); }

    Mode mode() const { return mode_; }
    int level() const { return firstLevel_ + tally_.lines / 10; }
    const Tally& tally() const { return tally_; }
    /// It ended at its goal, and not at the top.
    bool isComplete() const;

    /// In a race: when each of its rows was cleared, and how many are left.
    const std::vector<Milliseconds>& splits() const { return splits_; }
    int rowsLeft() const;
    bool canUndo() const { return !over_ && !earlier_.empty(); }

    const Well& well() const { return well_; }
    const Piece& piece() const { return piece_; }
    Shape next(int place) const { return queue_[place]; }
    std::optional<Shape> held() const { return held_; }
    bool canHold() const { return canHold_; }
    /// How long the piece has rested, towards kLockDelay.
    Milliseconds restingTime() const { return resting_; }

private:
    void step();
    void repeatShift();
    void fall();
    bool press(int way, bool down);
    bool shift(int way);
    bool turn(int way);
    bool turnHalf();
    void hardDrop();
    bool hold();
    /// For a move or turn that fits.
    void moveTo(const Piece& piece, Event::Kind kind);
    void descend(int pointsARow);
    void noteLowest();
    bool isGrounded() const { return !well_.fits(piece_.moved({0, -1})); }
    void lock();
    void remember();
    bool undo();
    Shape draw();
    void spawn(Shape shape);

    Random random_;
    Mode mode_;
    int firstLevel_;
    Well well_;
    std::deque<Shape> queue_;
    Piece piece_;
    std::optional<Shape> held_;
    bool canHold_ = true;
    Tally tally_;
    std::vector<Milliseconds> splits_;
    /// In Practice: the game as each piece appeared, before any hold.
    std::vector<std::shared_ptr<const Game>> earlier_;
    std::shared_ptr<const Game> asPieceAppeared_;

    Handling handling_;
    std::array<bool, 2> sidewaysDown_{};
    /// The way of the last sideways key that is still down, or 0.
    int heldWay_ = 0;
    Milliseconds nextRepeat_ = 0;
    bool softDropping_ = false;

    Milliseconds time_ = 0;
    std::int64_t fallen_ = 0;
    Milliseconds resting_ = 0;
    int resets_ = 0;
    int lowestRow_ = 0;
    /// If the last move was a turn, the place of the offset that it used.
    std::optional<int> lastKick_;
    bool over_ = false;
    std::vector<Event> events_;
};

} // namespace surefoot::blocks

#pragma once

#include "candy/rules/chutes.h"
#include "candy/rules/crush.h"
#include "candy/rules/level.h"
#include "core/simulation.h"

#include <utility>

namespace surefoot::candy {

enum class Mode { Timed, Moves, Zen, Levels };

constexpr Keys<Mode, 4> kModeKeys{
    {{Mode::Timed, "timed"}, {Mode::Moves, "moves"}, {Mode::Zen, "zen"}, {Mode::Levels, "levels"}}};

/// The first have no chutes, specials, levels or undo. They are kept for the games that were
/// stored.
enum class Rules { First = 1, Second = 2 };

constexpr Milliseconds kTimedLength = 90'000;
/// All that Moves allows, and the fewest for which Zen is ranked.
constexpr int kSwapsAGame = 30;
constexpr int kPointsForASpareSwap = 500;

/// The codes of inputs, as recordings store them.
enum class Command { Swap = 0, Crush = 1, Finish = 2, Undo = 3 };

constexpr Input swapping(Swap swap) {
    return {static_cast<int>(Command::Swap), swap.from * kTileCount + swap.to};
}
constexpr Input crushing(int tile) {
    return {static_cast<int>(Command::Crush), tile};
}
constexpr Input kFinishing{static_cast<int>(Command::Finish)};
constexpr Input kUndoing{static_cast<int>(Command::Undo)};

/// Empty for any other input.
constexpr std::optional<Swap> swapOf(Input input) {
    return input.code == static_cast<int>(Command::Swap)
               ? std::optional(Swap{input.value / kTileCount, input.value % kTileCount})
               : std::nullopt;
}

struct Tally {
    std::int64_t score = 0;
    int boxed = 0;
    int swaps = 0;
    int largestCrush = 0;
    /// Swaps that made two groups.
    int doubles = 0;
    std::array<int, kFruitCount> boxedOf{};
    int crates = 0;
    /// How many of each Special were made.
    std::array<int, 4> made{};
    int mostSpecialsInACrush = 0;
    /// The most candy that one fall made.
    int largestCascade = 0;

    bool operator==(const Tally&) const = default;
};

/// One stage of what a move set off. The rules run them all at once, and the view shows them in
/// turn.
struct Event {
    enum class Kind { Swapped, SlidBack, Turned, Crushed, Fell, Reshuffled, Undone };

    Kind kind = Kind::Swapped;
    Tray before{};
    Tray after{};
    /// The two that were swapped, or those that turned or were boxed.
    std::vector<int> tiles;
    /// For a fall: how many rows each tile's item has dropped.
    std::array<int, kTileCount> drops{};
    /// Of a crush.
    int points = 0;
    /// As they are after it.
    Tally tally;
    std::optional<Chutes> chutes;
};

/// The rules of Candy.
class Game : public Simulation {
public:
    Game(std::uint64_t seed, Mode mode, Difficulty difficulty, std::optional<Tray> tray = {},
         Rules rules = Rules::Second);
    explicit Game(const Level& level);

    void advanceTo(Milliseconds time) override;
    bool apply(Input input) override;
    bool isOver() const override { return over_; }
    Milliseconds time() const override { return time_; }
    void forgetEvents() override { events_.clear(); }
    std::vector<Event> takeEvents() { return std::exchange(events_, {}); }

    Mode mode() const { return mode_; }
    const Tray& tray() const { return state_.tray; }
    const Tally& tally() const { return state_.tally; }
    /// Empty under the first rules.
    const std::optional<Chutes>& chutes() const { return state_.chutes; }
    /// Empty where there is no limit.
    std::optional<int> swapsLeft() const;
    bool canUndo() const { return !over_ && !earlier_.empty(); }

    const std::optional<Level>& level() const { return level_; }
    /// How much of the level's amount is done.
    int progress() const;
    bool isWon() const { return won_; }

    /// A copy to plan on, which knows only what the player sees. It tells of no events, and is
    /// never reshuffled.
    Game asSeen() const;
    /// Ends the game, and crushes all the candy that is left.
    void finish();

private:
    /// All that a move changes, and an undo brings back.
    struct State {
        Dealer dealer;
        std::optional<Chutes> chutes;
        Tray tray{};
        Tally tally;
    };

    bool swap(Swap swap);
    void crush(int tile);
    void fall();
    /// Turns every ripe group into candy, and returns them. A special is made on one of `moved`,
    /// where the group has one.
    std::vector<std::vector<int>> ripen(const std::vector<int>& moved = {});
    void settle();
    void remember();
    void undo();
    /// Puts `event.after` on the tray.
    void become(Event event);

    Mode mode_;
    State state_;
    std::optional<Level> level_;
    std::vector<State> earlier_;
    Milliseconds time_ = 0;
    bool over_ = false;
    bool won_ = false;
    /// The size of the largest candy as the game ended, before the last crushes.
    int joinedAtEnd_ = 0;
    bool isPlan_ = false;
    std::vector<Event> events_;
};

} // namespace surefoot::candy

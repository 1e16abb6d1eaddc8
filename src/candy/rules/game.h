#pragma once

#include "candy/rules/dealer.h"
#include "core/simulation.h"

#include <utility>

namespace surefoot::candy {

enum class Mode { Timed, Moves, Zen };

constexpr Keys<Mode, 3> kModeKeys{
    {{Mode::Timed, "timed"}, {Mode::Moves, "moves"}, {Mode::Zen, "zen"}}};

constexpr Milliseconds kTimedLength = 90'000;
/// All that Moves allows, and the fewest for which Zen is ranked.
constexpr int kSwapsAGame = 30;

/// The codes of inputs, as recordings store them.
enum class Command { Swap = 0, Crush = 1, Finish = 2 };

constexpr Input swapping(Swap swap) {
    return {static_cast<int>(Command::Swap), swap.from * kTileCount + swap.to};
}
constexpr Input crushing(int tile) {
    return {static_cast<int>(Command::Crush), tile};
}
constexpr Input kFinishing{static_cast<int>(Command::Finish)};

/// One stage of what a move set off. The rules run them all at once, and the view shows them in
/// turn.
struct Event {
    enum class Kind { Swapped, SlidBack, Turned, Crushed, Fell, Reshuffled };

    Kind kind = Kind::Swapped;
    Tray before{};
    Tray after{};
    /// The two that were swapped, or those that turned or were crushed.
    std::vector<int> tiles;
    /// For a fall: how many rows each tile's item has dropped.
    std::array<int, kTileCount> drops{};
};

struct Tally {
    std::int64_t score = 0;
    int boxed = 0;
    int swaps = 0;
    int largestCrush = 0;
    /// Swaps that made two groups.
    int doubles = 0;

    bool operator==(const Tally&) const = default;
};

/// The rules of Candy.
class Game : public Simulation {
public:
    Game(std::uint64_t seed, Mode mode, Difficulty difficulty, std::optional<Tray> tray = {});

    void advanceTo(Milliseconds time) override;
    bool apply(Input input) override;
    bool isOver() const override { return over_; }
    Milliseconds time() const override { return time_; }
    void forgetEvents() override { events_.clear(); }
    std::vector<Event> takeEvents() { return std::exchange(events_, {}); }

    Mode mode() const { return mode_; }
    const Tray& tray() const { return tray_; }
    const Tally& tally() const { return tally_; }

private:
    bool swap(Swap swap);
    void crush(int tile);
    void fall();
    /// Turns every ripe group into candy, and returns how many there were.
    int ripen();
    void keepPlayable();
    void finish();
    Event& become(Event::Kind kind, const Tray& tray, std::vector<int> tiles = {});

    Dealer dealer_;
    Mode mode_;
    Tray tray_;
    Tally tally_;
    Milliseconds time_ = 0;
    bool over_ = false;
    std::vector<Event> events_;
};

} // namespace surefoot::candy

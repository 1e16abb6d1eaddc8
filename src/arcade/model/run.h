#pragma once

#include "core/simulation.h"
#include "records/achievements.h"
#include "records/entry.h"

#include <memory>
#include <span>
#include <vector>

namespace surefoot::arcade {

/// It stands for the rules too: a change to them needs a new version, with the old rules kept.
constexpr int kRunVersion = 2;

/// Each game gives the mode and the level its own meaning.
struct Start {
    std::uint64_t seed = 0;
    int mode = 0;
    int level = 0;
    int version = kRunVersion;

    bool operator==(const Start&) const = default;
};

/// A game as it is stored and watched.
struct Run {
    Start start;
    std::vector<TimedInput> inputs;
    Milliseconds time = 0;
    records::Standing standing = records::Standing::FirstTry;
    bool assisted = false;

    bool operator==(const Run&) const = default;
};

/// All that the shared code needs to know of one kind of game.
struct Rulebook {
    /// Otherwise the clock waits for the first move.
    bool startsAtOnce = false;
    /// How often it is run on to the present, in milliseconds.
    int tickInterval = 0;
    /// Null for a start that the game does not have.
    std::function<std::unique_ptr<Simulation>(const Start&)> make;
    std::function<records::Category(const Start&)> categoryOf;
    /// Fills in the figures, and for a game that is over its outcome and merit.
    std::function<void(const Simulation&, records::Entry&)> describe;
    std::function<QList<records::ProgressUpdate>(const Simulation&)> progressOf;
    std::function<QList<records::Achievement>()> achievements;
    /// What all the stored games add up to. It may be empty.
    std::function<QList<records::ProgressUpdate>(records::Database&)> progressIn;
    /// Whether a countdown comes before the clock runs. It may be empty.
    std::function<bool(const Start&)> countsDown;
    /// Whether a game that is given up counts as practice, and not as a loss. It may be empty.
    std::function<bool(const Start&)> restartsFreely;
};

/// Applies the inputs that are due, and runs on to `time`. Returns how many that was.
std::size_t playUpTo(Simulation& game, std::span<const TimedInput> inputs, Milliseconds time);

/// With `from`, only the steps from that input on.
records::Recording encode(const Run& run, std::optional<std::size_t> from = {});
/// Throws an InputError for a damaged recording.
Run decode(const records::Entry& entry, const records::Recording& recording,
           const Rulebook& rulebook);

} // namespace surefoot::arcade

#include "arcade/model/run.h"

#include "records/bytes.h"

#include <limits>

namespace surefoot::arcade {
namespace {

using records::appendNumber;
using records::RecordingReader;

constexpr int kLargestNumber = 1 << 20;

} // namespace

std::size_t playUpTo(Simulation& game, std::span<const TimedInput> inputs, Milliseconds time) {
    std::size_t done = 0;
    for (; done < inputs.size() && inputs[done].time <= time; ++done) {
        game.advanceTo(inputs[done].time);
        game.apply(inputs[done].input);
    }
    game.advanceTo(time);
    return done;
}

records::Recording encode(const Run& run, std::optional<std::size_t> from) {
    records::Recording recording;
    if (!from) {
        appendNumber(recording.start, run.start.version);
        appendNumber(recording.start, static_cast<std::int64_t>(run.start.seed));
        appendNumber(recording.start, run.start.mode);
        appendNumber(recording.start, run.start.level);
    }
    for (std::size_t place = from.value_or(0); place < run.inputs.size(); ++place) {
        const auto& [time, input] = run.inputs[place];
        appendNumber(recording.steps, time - (place == 0 ? 0 : run.inputs[place - 1].time));
        appendNumber(recording.steps, input.code);
        appendNumber(recording.steps, input.value);
    }
    return recording;
}

Run decode(const records::Entry& entry, const records::Recording& recording,
           const Rulebook& rulebook) {
    using Limits = std::numeric_limits<std::int64_t>;
    RecordingReader start(recording.start);
    const int version = start.version(kRunVersion);
    Run run{.start = {static_cast<std::uint64_t>(start.number(Limits::min(), Limits::max())),
                      start.integer(0, kLargestNumber), start.integer(0, kLargestNumber), version},
            .standing = entry.standing,
            .assisted = entry.assisted};
    if (!rulebook.make(run.start)) {
        throw RecordingReader::damaged();
    }
    for (RecordingReader steps(recording.steps); !steps.atEnd();) {
        run.time += steps.number(0, RecordingReader::kLongestTime - run.time);
        run.inputs.push_back(
            {run.time, {steps.integer(0, kLargestNumber), steps.integer(0, kLargestNumber)}});
    }
    run.time = std::clamp(entry.time, run.time, RecordingReader::kLongestTime);
    return run;
}

} // namespace surefoot::arcade

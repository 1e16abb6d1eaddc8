#include "blocks/rules/review.h"

#include <algorithm>

namespace surefoot::blocks {
namespace {

bool movesOrTurns(Input input) {
    const auto command = static_cast<Command>(input.code);
    return command == Command::TurnLeft || command == Command::TurnRight ||
           command == Command::TurnHalf ||
           ((command == Command::Left || command == Command::Right) && input.value != 0);
}

/// Follows a game's events, with a well of its own that is one lock behind.
struct Reviewer {
    Well well;
    bool hasHalfTurn = true;
    Review found;
    int pieces = 0;
    int presses = 0;

    void judge(const Event& lock, Instant before) {
        for (const Placement& place : placementsOf(well, lock.piece.shape, hasHalfTurn)) {
            if (coverTheSame(place.piece, lock.piece)) {
                found.wasted += std::max(0, presses - place.presses);
            }
        }
        found.presses += std::exchange(presses, 0);
        ++pieces;
        const Well was = well;
        well.lock(lock.piece);
        if (lock.clear.spin != Spin::None && lock.clear.lines > 0) {
            std::erase_if(found.misdrops, [&](const Misdrop& earlier) {
                return pieces - earlier.number <= kShapeCount &&
                       isBeside(earlier.played, lock.piece);
            });
        } else if (well.holes() > was.holes()) {
            if (const auto advice = advise(was, lock.piece.shape);
                advice && advice->newHoles <= 0) {
                found.misdrops.push_back({before, pieces, lock.piece, *advice});
            }
        }
    }

    static bool isBeside(const Piece& piece, const Piece& other) {
        return std::ranges::any_of(piece.cells(), [&](Point cell) {
            return std::ranges::any_of(
                other.cells(), [&](Point near) { return squaredDistance(cell, near) == 1; });
        });
    }

    /// A lock that time brought about is shown from the millisecond before.
    void follow(Game& game, std::size_t inputsBefore, Milliseconds lead) {
        for (const Event& event : game.takeEvents()) {
            if (event.kind == Event::Kind::Locked) {
                judge(event, {inputsBefore, event.time - lead});
            } else if (event.kind == Event::Kind::Held) {
                presses = 0;
            } else if (event.kind == Event::Kind::Undone) {
                well = game.well();
                pieces = game.tally().pieces;
                presses = 0;
            }
        }
    }
};

} // namespace

Review review(Game game, std::span<const TimedInput> inputs, Milliseconds end, bool hasHalfTurn,
              const std::stop_token& stop) {
    Reviewer reviewer{game.well(), hasHalfTurn};
    for (std::size_t place = 0; place <= inputs.size() && !stop.stop_requested(); ++place) {
        game.advanceTo(place < inputs.size() ? inputs[place].time : end);
        reviewer.follow(game, place, 1);
        if (place < inputs.size() && game.apply(inputs[place].input)) {
            reviewer.presses += movesOrTurns(inputs[place].input) ? 1 : 0;
            reviewer.follow(game, place, 0);
        }
    }
    return reviewer.found;
}

} // namespace surefoot::blocks

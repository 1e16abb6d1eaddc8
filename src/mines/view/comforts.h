#pragma once

namespace surefoot::mines {

/// Optional aids. Each uses only what the player sees.
struct Comforts {
    /// A click on a number flags its unopened neighbours when all must be mines.
    bool flagsNeighbours = false;
    /// A number with its flags set and nothing left to open is drawn faint.
    bool dimsFinished = false;
    /// A number with more flags around it than it says is marked.
    bool marksTooManyFlags = false;
    /// Pointing at a number outlines its neighbours.
    bool showsNeighbours = false;

    bool operator==(const Comforts&) const = default;
};

} // namespace surefoot::mines

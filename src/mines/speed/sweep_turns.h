#pragma once

#include "core/bits.h"
#include "mines/speed/chord_choice.h"

#include <array>

namespace surefoot::mines {

/// One chord's turn in the sweep. What is half decided has a bit of its own for that time.
struct SweepTurn {
    int cost = 0;
    Bits mines = 0;
    Bits lones = 0;
    /// The lone numbers that no earlier chord is beside, and both kinds that no later one is.
    Bits newLones = 0;
    Bits ended = 0;
    /// Sets of them that have the same later chords beside them, and so can stand for each other.
    std::vector<Bits> alike;
    /// Among the bits that a group can reach: this chord, its hubs, and the later chords beside it.
    Bits self = 0;
    Bits hubs = 0;
    Bits reach = 0;
    Bits newHubs = 0;
    Bits endedHubs = 0;
    Bits liveHubs = 0;
    /// Of both kinds of bits, those that this turn has a bearing on.
    Bits nearTiles = 0;
    Bits nearChords = 0;
    /// For each of those bits, the others that it is joined to if both are chosen.
    std::array<Bits, 64> touching{};
};

/// Makes the turns of a sweep, one after another.
class TurnMaker {
public:
    explicit TurnMaker(const ChordChoice& choice);

    /// For the chord at this place. Null if more is half decided than there are bits for.
    const SweepTurn* next(int place);

private:
    /// Hands out the 64 bits.
    class BitPool {
    public:
        explicit BitPool(std::size_t count) : bits_(count) {}

        Bits peek(int owner) const { return bits_[owner]; }
        Bits take(int owner) {
            if (bits_[owner] == 0) {
                bits_[owner] = free_ & -free_;
                free_ &= ~bits_[owner];
                hasRunOut_ = hasRunOut_ || bits_[owner] == 0;
            }
            return bits_[owner];
        }
        void giveBack(Bits bits) { free_ |= bits; }
        bool hasRunOut() const { return hasRunOut_; }

    private:
        std::vector<Bits> bits_;
        Bits free_ = ~Bits{0};
        bool hasRunOut_ = false;
    };

    void noteTouching();
    void noteAlike(int tile);
    void noteNear(const ChordChoice::Chord& chord);

    const ChordChoice& choice_;
    int firstHub_;
    BitPool tiles_;
    BitPool reached_;
    /// The chords that are still to come beside each mine and lone number, and how many on each
    /// hub.
    std::vector<std::vector<int>> chordsLeft_;
    std::vector<int> hubsLeft_;
    std::vector<bool> isDone_;
    /// The later chords that have a bit: all, and those on each hub.
    std::vector<int> waiting_;
    std::vector<Bits> waitingOn_;
    SweepTurn turn_;
};

} // namespace surefoot::mines

#include "mines/speed/sweep_turns.h"

namespace surefoot::mines {

TurnMaker::TurnMaker(const ChordChoice& choice)
    : choice_(choice),
      firstHub_(static_cast<int>(choice.chords.size())),
      tiles_(choice.mineCount + choice.loneCount),
      reached_(firstHub_ + choice.hubCount),
      chordsLeft_(choice.mineCount + choice.loneCount),
      hubsLeft_(choice.hubCount),
      isDone_(choice.chords.size()),
      waitingOn_(choice.hubCount) {
    for (int place = 0; place < firstHub_; ++place) {
        const ChordChoice::Chord& chord = choice.chords[place];
        for (const int mine : chord.mines) {
            chordsLeft_[mine].push_back(place);
        }
        for (const int lone : chord.lones) {
            chordsLeft_[choice.mineCount + lone].push_back(place);
        }
        for (const int hub : chord.hubs) {
            ++hubsLeft_[hub];
        }
    }
}

const SweepTurn* TurnMaker::next(int place) {
    const ChordChoice::Chord& chord = choice_.chords[place];
    SweepTurn& turn =
        turn_ = {.cost = chord.cost, .self = reached_.peek(place), .liveHubs = turn_.liveHubs};
    isDone_[place] = true;
    std::erase(waiting_, place);
    const auto pass = [&](int tile) {
        std::erase(chordsLeft_[tile], place);
        turn.ended |= chordsLeft_[tile].empty() ? tiles_.take(tile) : 0;
        return tiles_.take(tile);
    };
    for (const int mine : chord.mines) {
        turn.mines |= pass(mine);
    }
    for (const int lone : chord.lones) {
        const bool isNew = tiles_.peek(choice_.mineCount + lone) == 0;
        const Bits bit = pass(choice_.mineCount + lone);
        turn.lones |= bit;
        turn.newLones |= isNew ? bit : 0;
    }
    for (const int mine : chord.mines) {
        noteAlike(mine);
    }
    for (const int lone : chord.lones) {
        noteAlike(choice_.mineCount + lone);
    }
    for (const int hub : chord.hubs) {
        turn.hubs |= reached_.take(firstHub_ + hub);
        turn.endedHubs |= --hubsLeft_[hub] == 0 ? reached_.peek(firstHub_ + hub) : 0;
        waitingOn_[hub] &= ~turn.self;
    }
    turn.newHubs = turn.hubs & ~turn.liveHubs;
    turn.liveHubs = (turn.liveHubs | turn.hubs) & ~turn.endedHubs;
    for (const int link : chord.links) {
        if (!isDone_[link] && reached_.peek(link) == 0) {
            waiting_.push_back(link);
            for (const int hub : choice_.chords[link].hubs) {
                waitingOn_[hub] |= reached_.take(link);
            }
        }
        turn.reach |= isDone_[link] ? 0 : reached_.take(link);
    }
    if (tiles_.hasRunOut() || reached_.hasRunOut()) {
        return nullptr;
    }
    tiles_.giveBack(turn.ended);
    reached_.giveBack(turn.self | turn.endedHubs);
    noteTouching();
    noteNear(chord);
    return &turn;
}

void TurnMaker::noteNear(const ChordChoice::Chord& chord) {
    turn_.nearTiles = turn_.mines | turn_.lones;
    for (const int place : waiting_) {
        if (const ChordChoice::Chord& other = choice_.chords[place];
            choice_.grid.areNeighbours(chord.tile, other.tile)) {
            turn_.nearChords |= reached_.peek(place);
            for (const int mine : other.mines) {
                turn_.nearTiles |= tiles_.peek(mine);
            }
            for (const int lone : other.lones) {
                turn_.nearTiles |= tiles_.peek(choice_.mineCount + lone);
            }
        }
    }
}

void TurnMaker::noteAlike(int tile) {
    if (chordsLeft_[tile].empty()) {
        return;
    }
    const ChordChoice::Chord& later = choice_.chords[chordsLeft_[tile].front()];
    Bits alike = 0;
    for (const auto& [tiles, first] :
         {std::pair{&later.mines, 0}, {&later.lones, choice_.mineCount}}) {
        for (const int other : *tiles) {
            alike |=
                chordsLeft_[first + other] == chordsLeft_[tile] ? tiles_.peek(first + other) : 0;
        }
    }
    if (countOf(alike) > 1 && std::ranges::count(turn_.alike, alike) == 0) {
        turn_.alike.push_back(alike);
    }
}

void TurnMaker::noteTouching() {
    for (const int place : waiting_) {
        Bits& touching = turn_.touching[std::countr_zero(reached_.peek(place))];
        for (const int link : choice_.chords[place].links) {
            touching |= isDone_[link] ? 0 : reached_.peek(link);
        }
        for (const int hub : choice_.chords[place].hubs) {
            const Bits bit = reached_.peek(firstHub_ + hub);
            touching |= bit | waitingOn_[hub];
            if (bit != 0) {
                turn_.touching[std::countr_zero(bit)] = waitingOn_[hub];
            }
        }
    }
}

} // namespace surefoot::mines

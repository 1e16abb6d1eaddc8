#pragma once

#include "mines/rules/game.h"
#include "support/brute_force.h"

#include <algorithm>
#include <vector>

namespace surefoot::test {

/// Finer steps than the solver's kinds of logic. Each includes those before it.
enum class Skill {
    None,
    /// A number that has all its mines.
    Satisfied,
    /// A 1 with one unopened tile.
    LoneOne,
    /// Any number with only as many tiles as mines.
    Filled,
    /// Two equal numbers that touch no known mine.
    EqualPair,
    /// Any two numbers that touch no known mine.
    PlainPair,
    AnyPair,
    Chain,
    /// The mine count, only to clear the tiles that touch no number.
    RestIsSafe,
    MineCount,
};

/// Plays with a given skill and never guesses. It shares no logic with the solver.
class Pupil {
public:
    Pupil(mines::Game game, Skill skill) : game_(std::move(game)), skill_(skill) {
        while (!game_.isOver() && (tryOneNumber() || tryTwoNumbers() || tryEveryLayout())) {
        }
    }

    const mines::Game& game() const { return game_; }

private:
    struct Clue {
        int shown = 0;
        int need = 0;
        std::vector<int> tiles;
    };

    std::vector<Clue> clues() const {
        const mines::Position& position = game_.position();
        std::vector<Clue> found;
        for (int tile = 0; tile < game_.grid().tileCount(); ++tile) {
            if (!position.isOpen(tile)) {
                continue;
            }
            Clue clue{
                position.number(tile), position.number(tile) - position.flagsAround(tile), {}};
            game_.grid().forEachNeighbour(tile, [&](int other) {
                if (position.isDiggable(other)) {
                    clue.tiles.push_back(other);
                }
            });
            if (!clue.tiles.empty()) {
                found.push_back(std::move(clue));
            }
        }
        return found;
    }

    bool play(const std::vector<int>& safe, const std::vector<int>& mined) {
        for (const int tile : mined) {
            game_.apply({.action = mines::Action::Flag, .tile = game_.grid().pointOf(tile)});
        }
        for (const int tile : safe) {
            game_.apply({.action = mines::Action::Dig, .tile = game_.grid().pointOf(tile)});
        }
        return !safe.empty() || !mined.empty();
    }

    bool tryOneNumber() {
        for (const Clue& clue : clues()) {
            if (clue.need == 0 && skill_ >= Skill::Satisfied) {
                return play(clue.tiles, {});
            }
            if (clue.need == std::ssize(clue.tiles) &&
                skill_ >= (clue.shown == 1 ? Skill::LoneOne : Skill::Filled)) {
                return play({}, clue.tiles);
            }
        }
        return false;
    }

    static Skill skillFor(const Clue& a, const Clue& b) {
        if (a.need != a.shown || b.need != b.shown) {
            return Skill::AnyPair;
        }
        return a.shown == b.shown ? Skill::EqualPair : Skill::PlainPair;
    }

    static std::vector<int> ownTiles(const Clue& clue, const Clue& other) {
        std::vector<int> own;
        std::set_difference(clue.tiles.begin(), clue.tiles.end(), other.tiles.begin(),
                            other.tiles.end(), std::back_inserter(own));
        return own;
    }

    bool tryTwoNumbers() {
        const std::vector<Clue> all = clues();
        for (const Clue& a : all) {
            for (const Clue& b : all) {
                if (skill_ >= skillFor(a, b) && a.need - b.need == std::ssize(ownTiles(a, b)) &&
                    play(ownTiles(b, a), ownTiles(a, b))) {
                    return true;
                }
            }
        }
        return false;
    }

    bool tryEveryLayout() {
        return (skill_ >= Skill::Chain && tryLayouts(false)) ||
               (skill_ >= Skill::RestIsSafe && tryLayouts(true));
    }

    bool tryLayouts(bool counting) {
        const mines::Position& position = game_.position();
        Premises premises = everyNumberOf(position);
        premises.mineCount = counting;
        const Enumeration layouts = enumerate(position, premises);
        const bool restOnly = counting && skill_ == Skill::RestIsSafe;
        std::vector<int> safe;
        std::vector<int> mined;
        for (int tile = 0; tile < game_.grid().tileCount(); ++tile) {
            if (!position.isDiggable(tile) || (restOnly && touchesNumber(tile))) {
                continue;
            }
            if (layouts.isSafe(tile)) {
                safe.push_back(tile);
            } else if (layouts.isMine(tile) && !restOnly) {
                mined.push_back(tile);
            }
        }
        return play(safe, mined);
    }

    bool touchesNumber(int tile) const {
        return std::ranges::any_of(touching(game_.grid(), tile),
                                   [this](int other) { return game_.position().isOpen(other); });
    }

    mines::Game game_;
    Skill skill_;
};

} // namespace surefoot::test

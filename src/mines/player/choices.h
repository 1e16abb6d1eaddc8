#pragma once

#include "mines/rules/layout.h"
#include "mines/solver/odds.h"

namespace surefoot::mines {

/// A tile to open, with the chance of then winning the whole game.
struct Choice {
    Point tile;
    double safety = 0;
    double winChance = 0;
    /// One standard error. Empty for an exact chance.
    std::optional<double> error;
    /// It cannot be told from the best: it is equal, or within two standard errors of their
    /// difference.
    bool isTied = false;
    /// It can show only one number, so opening it teaches nothing.
    bool isDead = false;
};

/// Weighs the moves of a position by their chance of winning. That is perfect play where the
/// layouts are few, and otherwise our own player's, on layouts that are drawn at random.
class ChoiceWeigher {
public:
    /// Up to so many are always searched to the end, and up to kMostLayoutsTried if that is quick.
    static constexpr int kLayoutsAlwaysExact = 2000;
    static constexpr int kMostLayoutsTried = 10'000;
    static constexpr int kMostTiles = 10'000;

    /// A move that was `played` is weighed in any case.
    explicit ChoiceWeigher(Position position, std::optional<Point> played = {},
                           const std::stop_token& stop = {});

    /// False if there is nothing to open, or the position is impossible, too large or too tangled.
    bool canWeigh() const { return !candidates_.empty(); }
    bool isExact() const { return isExact_; }
    /// Sharpens the estimates by so many more layouts. The result is the same with any `threads`.
    void playOut(int layouts, int threads = 1, const std::stop_token& stop = {});
    /// Best first. With a safe tile, just that. Estimates need a playOut() first.
    std::vector<Choice> choices() const;

private:
    struct Candidate {
        int tile = 0;
        bool isDead = false;
        double exactChance = 0;
        /// For each layout so far, until it fell clearly behind: 1 for a win, and -1 for a mine on
        /// it.
        std::vector<std::int8_t> results;
    };

    std::vector<int> tilesBySafety() const;
    bool isDead(int tile) const;
    bool search(int layouts, const std::stop_token& stop);
    void pickCandidates(const std::stop_token& stop);
    double safetyOf(int tile) const { return 1 - odds_.tiles[tile].mineChance; }
    Choice estimateOf(const Candidate& candidate) const;
    /// In standard errors of their difference, on the layouts that both have played.
    double leadOf(const Candidate& one, const Candidate& other) const;
    const Candidate& leader() const;

    Position position_;
    std::optional<int> played_;
    Odds odds_;
    Knowledge knowledge_;
    FrontierCounter frontier_;
    std::vector<Candidate> candidates_;
    bool isExact_ = false;
    std::size_t drawn_ = 0;
};

} // namespace surefoot::mines

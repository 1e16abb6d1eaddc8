#include "mines/coach/hint.h"
#include "support/boards.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace surefoot::mines {
namespace {

/// What was said of tiles, against how many of them were mines.
class Calibration {
public:
    void add(const Odds& odds, const Layout& truth) {
        ASSERT_FALSE(odds.exact);
        for (int tile = 0; tile < truth.grid().tileCount(); ++tile) {
            const auto [chance, fact] = odds.tiles[tile];
            if (fact != Fact::Unknown) {
                ASSERT_EQ(fact == Fact::Mine, truth.hasMine(tile));
                continue;
            }
            ASSERT_TRUE(chance > 0 && chance < 1);
            Band& band = bands_[std::ranges::upper_bound(kEdges, chance) - kEdges.begin()];
            ++band.tiles;
            band.said += chance;
            band.mines += truth.hasMine(tile) ? 1 : 0;
        }
    }

    void expectWithinFivePoints() const {
        for (const Band& band : bands_) {
            ASSERT_GT(band.tiles, 100);
            EXPECT_NEAR(band.mines / band.tiles, band.said / band.tiles, 0.05);
        }
    }

private:
    struct Band {
        double tiles = 0;
        double said = 0;
        double mines = 0;
    };

    static constexpr std::array kEdges{0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95};
    std::array<Band, kEdges.size() + 1> bands_{};
};

/// Opens every tile that two numbers prove safe, until none is left.
void openPlainlySafeTiles(test::Sample& sample) {
    Knowledge knowledge(sample.position);
    Deducer deducer;
    Budget budget(kDefaultBudget);
    while (deducer.findSafe(knowledge, budget, Logic::TwoNumbers)) {
        const int tile = knowledge.tileOf(knowledge.safeCell());
        sample.position.open(tile, sample.layout.number(tile));
        knowledge.open(knowledge.safeCell(), sample.layout.number(tile));
    }
}

// No budget spares the count that would fail, and leaves the estimates as they are.
Odds estimatesFor(const Position& position) {
    return Analyzer().analyze(position, Budget(0)).value();
}

TEST(Estimates, AreCalibratedWithTilesOpenAtRandom) {
    Random random(61);
    Calibration calibration;
    for (int round = 0; round < 5; ++round) {
        const auto [layout, position] = test::scatteredSample(random, {{100, 100}, 2500}, 30);
        calibration.add(estimatesFor(position), layout);
    }
    calibration.expectWithinFivePoints();
}

TEST(Estimates, AreCalibratedOnceThePlainMovesAreMade) {
    Random random(62);
    Calibration calibration;
    for (int round = 0; round < 8; ++round) {
        test::Sample sample = test::scatteredSample(random, {{100, 100}, 3500}, 25);
        openPlainlySafeTiles(sample);
        calibration.add(estimatesFor(sample.position), sample.layout);
    }
    calibration.expectWithinFivePoints();
}

// With thousands of tiles unknown, one prior stands for the mine count almost perfectly.
TEST(Estimates, OfPartsThatCanBeCountedAreAllButExact) {
    Random random(63);
    const Position position = test::scatteredSample(random, {{100, 100}, 2500}, 12).position;
    const Odds truth = Analyzer().analyze(position).value();
    const Odds odds = estimatesFor(position);
    ASSERT_TRUE(truth.exact && !odds.exact);
    for (std::size_t tile = 0; tile < odds.tiles.size(); ++tile) {
        ASSERT_EQ(odds.tiles[tile].fact, truth.tiles[tile].fact);
        ASSERT_NEAR(odds.tiles[tile].mineChance, truth.tiles[tile].mineChance, 0.002);
    }
}

TEST(Estimates, GuideTheHintAndTheBestTileThroughATangle) {
    Random random(64);
    test::Sample sample = test::scatteredSample(random, {{70, 70}, 1715}, 30);
    std::array<int, 2> seen{};
    while (seen[1] == 0) {
        openPlainlySafeTiles(sample);
        const Odds odds = estimatesFor(sample.position);
        const Hint hint = findHint(sample.position, odds, {}).value();
        if (odds.hasSafeTile()) {
            ++seen[0];
            ASSERT_NE(hint.kind, Hint::Kind::Guess);
            ASSERT_EQ(hint.kind == Hint::Kind::Flag, sample.layout.hasMine(hint.tile));
        } else {
            ++seen[1];
            ASSERT_FALSE(hint.exact);
            ASSERT_EQ(hint.mineChance, odds.tiles[hint.tile].mineChance);
            ASSERT_TRUE(std::ranges::none_of(odds.tiles, [&](Verdict other) {
                return other.fact == Fact::Unknown && other.mineChance < hint.mineChance - 1e-9;
            }));
        }
        for (int tile = 0; tile < std::ssize(odds.tiles); ++tile) {
            if (odds.tiles[tile].fact == Fact::Safe) {
                sample.position.open(tile, sample.layout.number(tile));
            } else if (odds.tiles[tile].fact == Fact::Mine) {
                sample.position.flag(tile);
            }
        }
    }
    EXPECT_GT(seen[0], 0);
}

} // namespace
} // namespace surefoot::mines

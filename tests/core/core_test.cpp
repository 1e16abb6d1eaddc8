#include "core/parallel.h"
#include "core/random.h"
#include "core/stopwatch.h"
#include "core/wide_float.h"

#include <gtest/gtest.h>

#include <numeric>

namespace surefoot {
namespace {

// Worked out apart from this code, from the definitions of SplitMix64 and xoshiro256**.
TEST(Random, IsTheNamedGenerator) {
    Random random(0);
    EXPECT_EQ(random.next(), 0x99ec5f36cb75f2b4U);
    EXPECT_EQ(random.next(), 0xbf6e1f784956452aU);
    EXPECT_EQ(random.next(), 0x1a5f849d4933e6e0U);
}

TEST(Random, StreamsOfNeighbouringSeedsDiffer) {
    EXPECT_NE(Random(1, 0).next(), Random(0, 1).next());
    EXPECT_NE(Random(1, 0).next(), Random(1, 1).next());
}

TEST(Random, BoundedDrawsAreEven) {
    Random random(7);
    std::array<int, 7> seen{};
    for (int draw = 0; draw < 70'000; ++draw) {
        ++seen.at(random.below(7));
    }
    for (const int count : seen) {
        EXPECT_NEAR(count, 10'000, 400);
    }
}

TEST(Stopwatch, AddsUpOnlyWhileRunning) {
    Stopwatch stopwatch;
    stopwatch.start(100);
    stopwatch.start(150);
    stopwatch.stop(400);
    stopwatch.stop(900);
    stopwatch.start(1000);
    EXPECT_EQ(stopwatch.elapsed(1025), 325);
}

TEST(Stopwatch, SecondsRoundUp) {
    EXPECT_EQ(secondsRoundedUp(0), 0);
    EXPECT_EQ(secondsRoundedUp(1), 1);
    EXPECT_EQ(secondsRoundedUp(1000), 1);
    EXPECT_EQ(secondsRoundedUp(1001), 2);
}

TEST(WideFloat, KeepsItsPrecisionFarPastADouble) {
    WideFloat huge = 1.0;
    WideFloat tiny = 1.0;
    for (int step = 0; step < 5000; ++step) {
        huge = huge * 3.0;
        tiny = tiny / 3.0;
    }
    EXPECT_NEAR(static_cast<double>(huge * tiny), 1, 1e-11);
    EXPECT_DOUBLE_EQ(static_cast<double>(huge / (huge + huge * 3.0)), 0.25);
    EXPECT_FALSE(tiny * tiny + WideFloat() == 0.0);
    EXPECT_TRUE(huge * 0.0 == 0.0);
    for (const double value : {0.0, 1.0, 1e77, 1e78, 1e160, 1e300}) {
        EXPECT_EQ(static_cast<double>(WideFloat::from(value)), value);
    }
}

TEST(ProduceInOrder, KeepsTheOrderWithAnyNumberOfThreads) {
    std::vector<std::int64_t> expected(500);
    std::iota(expected.begin(), expected.end(), 0);
    for (const int threads : {1, 2, 7}) {
        std::vector<std::int64_t> taken;
        produceInOrder(
            500, threads, [](std::int64_t index, const std::stop_token&) { return index; },
            [&](std::int64_t index) { taken.push_back(index); });
        EXPECT_EQ(taken, expected);
    }
}

TEST(ProduceInOrder, EndsWhenTheReaderThrows) {
    const auto make = [](std::int64_t index, const std::stop_token&) { return index; };
    const auto take = [](std::int64_t) { throw std::runtime_error("enough"); };
    EXPECT_THROW(produceInOrder(1'000'000'000, 3, make, take), std::runtime_error);
}

} // namespace
} // namespace surefoot

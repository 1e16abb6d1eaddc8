#include "tools/synth/dsp.h"
#include "tools/synth/music.h"
#include "tools/synth/score.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <map>
#include <numeric>
#include <span>
#include <string>

namespace surefoot::synth {
namespace {

constexpr double kOneStep = 1.0 / 32768;
constexpr double kClickLimit = 0.002;

const Track& cueNamed(const std::string& name) {
    static std::map<std::string, Track> rendered;
    if (!rendered.contains(name)) {
        for (const Cue& cue : allCues()) {
            if (cue.name == name) {
                rendered[name] = render(cue);
            }
        }
    }
    return rendered.at(name);
}

double peakOf(std::span<const double> samples) {
    double peak = 0;
    for (const double sample : samples) {
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

double energyOf(std::span<const double> samples) {
    return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
}

// The largest jump in the track, or from the silence around it. Differencing six times removes
// smooth sound, and turns a jump into a spike ten times its size.
double largestJump(Track track) {
    constexpr int kOrder = 6;
    track.resize(track.size() + kOrder);
    for (int i = 0; i < kOrder; ++i) {
        std::adjacent_difference(track.begin(), track.end(), track.begin());
    }
    return peakOf(track) / 10;
}

// The MIDI number of the semitone that has the most energy.
int strongestSemitone(const Track& track) {
    int best = 0;
    double bestLevel = 0;
    for (int semitone = 48; semitone <= 96; ++semitone) {
        const double frequency = 440 * std::exp2((semitone - 69) / 12.0);
        std::complex<double> sum;
        for (std::size_t i = 0; i < track.size(); ++i) {
            sum += track[i] * std::polar(1.0, kTurn * frequency * toSeconds(i));
        }
        if (std::abs(sum) > bestLevel) {
            bestLevel = std::abs(sum);
            best = semitone;
        }
    }
    return best;
}

Track mixOf(std::initializer_list<const char*> names, double spacing) {
    Track mix(toSamples(5));
    std::size_t start = 0;
    for (const char* name : names) {
        const Track& track = cueNamed(name);
        for (std::size_t i = 0; i < track.size(); ++i) {
            mix.at(start + i) += track[i];
        }
        start += toSamples(spacing);
    }
    return mix;
}

TEST(Cues, AreAudibleAndLeaveHeadroom) {
    for (const Cue& cue : allCues()) {
        EXPECT_GT(peakOf(cueNamed(cue.name)), 0.1) << cue.name;
        EXPECT_LT(peakOf(cueNamed(cue.name)), 0.6) << cue.name;
    }
}

TEST(Cues, LeaveHeadroomWhenTheyOverlap) {
    EXPECT_LT(peakOf(mixOf({"explosion", "lose"}, 0)), 0.75);
    EXPECT_LT(peakOf(mixOf({"flood", "dig-1", "win"}, 0)), 0.75);
    EXPECT_LT(peakOf(mixOf({"new-game", "flood", "flood", "dig-1", "dig-1", "flag"}, 0.1)), 0.75);
}

TEST(Cues, StartAndEndAtSilence) {
    for (const Cue& cue : allCues()) {
        const std::span track(cueNamed(cue.name));
        EXPECT_LT(std::abs(track.front()), kOneStep) << cue.name;
        EXPECT_LT(peakOf(track.last(toSamples(0.001))), kOneStep) << cue.name;
    }
}

TEST(Cues, HaveNoDc) {
    for (const Cue& cue : allCues()) {
        const Track& track = cueNamed(cue.name);
        const double mean = std::accumulate(track.begin(), track.end(), 0.0) / track.size();
        EXPECT_LT(std::abs(mean), kOneStep) << cue.name;
    }
}

TEST(Cues, HaveNoClicks) {
    for (const Cue& cue : allCues()) {
        EXPECT_LT(largestJump(cueNamed(cue.name)), kClickLimit) << cue.name;
    }
}

TEST(Cues, TheClickMeasureNoticesACueCutShort) {
    Track track = cueNamed("dig-1");
    track.erase(std::max_element(track.begin() + toSamples(0.12), track.end()), track.end());
    EXPECT_GT(largestJump(track), kClickLimit);
}

TEST(Cues, StartWithoutDelay) {
    for (const Cue& cue : allCues()) {
        if (cue.name != "lose") {
            EXPECT_GT(peakOf(std::span(cueNamed(cue.name)).first(toSamples(0.005))), 0.05)
                << cue.name;
        }
    }
}

TEST(Cues, LosingMusicWaitsForTheBoom) {
    const std::size_t rest = toSamples(0.45);
    const std::span boom(cueNamed("explosion"));
    EXPECT_LT(peakOf(std::span(cueNamed("lose")).first(rest)), kOneStep);
    EXPECT_GT(energyOf(boom.first(rest)), 0.98 * energyOf(boom));
}

TEST(Cues, TheBoomCarriesOnSmallSpeakers) {
    Track heard = cueNamed("explosion");
    for (int pole = 0; pole < 2; ++pole) {
        LowPass<1> bass;
        for (double& sample : heard) {
            sample -= bass.next(sample, 300);
        }
    }
    EXPECT_GT(energyOf(heard), 2 * energyOf(cueNamed("dig-1")));
}

TEST(Cues, DigPitchRisesWithTheNumber) {
    int previous = 0;
    for (int number = 1; number <= 8; ++number) {
        const int semitone = strongestSemitone(cueNamed("dig-" + std::to_string(number)));
        EXPECT_GE(semitone, previous + 2) << number;
        previous = semitone;
    }
}

TEST(Cues, EachPartFitsItsTune) {
    for (const Tune& tune : allTunes()) {
        for (const Part& part : tune.parts) {
            const auto steps =
                std::ranges::count(part.steps, ' ') + 1 - std::ranges::count(part.steps, '|');
            EXPECT_EQ(tune.steps % steps, 0) << tune.name;
        }
    }
}

} // namespace
} // namespace surefoot::synth

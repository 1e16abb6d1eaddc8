#include "tools/synth/score.h"

#include "tools/synth/instruments.h"
#include "tools/synth/mastering.h"

#include <array>

namespace surefoot::synth {
namespace {

using enum Pitch;

// Pentatonic, so that no two digs clash, in whatever order the board deals them.
constexpr std::array kDigScale = {G4, A4, B4, D5, E5, G5, A5, B5};

// The notes are laid out by phrase and by chord.
// clang-format off

// Ends on the fifth, like a question for the first dig to answer.
void composeNewGame(Track& track) {
    addNotes(track, marimba(), {{0, G3, 0.45, 0.16}, {0.33, D4, 0.35, 0.16}});
    addNotes(track, kalimba(),
             {{0, D5, 0.7, 0.09}, {0.11, G5, 0.7, 0.09}, {0.22, E5, 0.65, 0.09},
              {0.33, A5, 0.6, 0.1}});
    addNotes(track, musicBox(), {{0.44, D6, 0.45, 0.14}});
}

void composeDig(Track& track, Pitch pitch) {
    addNotes(track, marimba(), {{0, pitch, 1, 0.05}});
    // Each number gets its own grain of soil, so that a run of digs does not sound mechanical.
    addSoil(track, 0, 0.45, 0.014, 1400 + hertz(pitch));
    addSlide(track, 0, 0.35, 0.016, 240, 130);
}

void composeFlood(Track& track) {
    addSlide(track, 0, 0.4, 0.02, 240, 130);
    addSoil(track, 0, 0.4, 0.014, 1800);
    addSoil(track, 0.01, 0.16, 0.11, 1500);
    addNotes(track, marimba(), {{0, G4, 0.8, 0.07}, {0.045, D5, 0.7, 0.07}, {0.09, E5, 0.6, 0.07}});
    addNotes(track, kalimba(),
             {{0.135, G5, 0.55, 0.08}, {0.185, B5, 0.45, 0.09}, {0.24, D6, 0.35, 0.1}});
}

// Two notes and a pop, so that a flag is never mistaken for a dig.
void composeFlag(Track& track) {
    addSlide(track, 0, 0.8, 0.022, hertz(D4), hertz(D5));
    addNotes(track, kalimba(), {{0.045, D6, 0.6, 0.04}});
}

void composeUnflag(Track& track) {
    addNotes(track, kalimba(), {{0, D5, 0.7, 0.025}});
    addSlide(track, 0.045, 0.8, 0.03, hertz(D5), hertz(D4));
}

// Starts together with the explosion, so it rests until the boom has passed. It slows as it falls
// through A minor to E minor.
void composeLose(Track& track) {
    addNotes(track, musicBox(),
             {{0.5, B5, 0.6, 0.24}, {0.74, E5, 0.55, 0.24}, {0.98, A5, 0.6, 0.24},
              {1.24, G5, 0.5, 0.16}, {1.42, Fs5, 0.45, 0.16}, {1.74, E5, 0.55, 0.4}});
    addNotes(track, reed(),
             {{0.48, C4, 0.16, 0.35}, {0.48, G4, 0.12, 0.35},
              {0.96, A3, 0.16, 0.35}, {0.96, E4, 0.12, 0.35},
              {1.7, E3, 0.16, 0.45}, {1.7, B3, 0.12, 0.45}, {1.7, G4, 0.12, 0.45}});
}

// G, C, D and home to G, with a sprinkle on top.
void composeWin(Track& track) {
    addNotes(track, kalimba(),
             {{0, D5, 0.7, 0.1}, {0.12, B4, 0.6, 0.1}, {0.24, G5, 0.8, 0.14},
              {0.48, E5, 0.7, 0.1}, {0.6, C5, 0.6, 0.1}, {0.72, A5, 0.8, 0.14},
              {0.96, Fs5, 0.65, 0.09}, {1.08, A5, 0.65, 0.09}, {1.2, D6, 0.7, 0.1}});
    addNotes(track, marimba(),
             {{0, G3, 0.5, 0.16}, {0.24, D4, 0.35, 0.12}, {0.48, C4, 0.5, 0.16},
              {0.72, E4, 0.35, 0.12}, {0.96, D4, 0.5, 0.14}, {1.2, A4, 0.35, 0.1},
              {1.44, G3, 0.5, 0.3}, {1.455, G4, 0.35, 0.3}, {1.47, D5, 0.3, 0.3}});
    addNotes(track, reed(), {{1.42, G3, 0.14, 0.5}, {1.42, D4, 0.14, 0.5}, {1.42, B4, 0.12, 0.5}});
    addNotes(track, musicBox(),
             {{1.44, G5, 0.5, 0.4}, {1.485, B5, 0.4, 0.35}, {1.68, D6, 0.25, 0.2},
              {1.76, E6, 0.22, 0.15}, {1.84, G6, 0.25, 0.28}});
}

// Heard many times a second, so it is the smallest of all.
void composeShift(Track& track) {
    addNotes(track, marimba(), {{0, D5, 1, 0.011}});
}

void composeTurn(Track& track) {
    addSlide(track, 0, 0.8, 0.018, hertz(G4), hertz(D5));
}

void composeLock(Track& track) {
    addNotes(track, marimba(), {{0, G3, 1, 0.028}});
    addSoil(track, 0, 0.3, 0.01, 1100);
}

void composeDrop(Track& track) {
    addSlide(track, 0, 1, 0.035, 330, 110);
    addNotes(track, marimba(), {{0, D4, 0.5, 0.03}});
    addSoil(track, 0, 0.6, 0.02, 1500);
}

// The larger the clear, the further it climbs.
void composeClear(Track& track, int size) {
    constexpr std::array kLadder = {G4, B4, D5, G5, B5, D6};
    for (int step = 0; step < size + 2; ++step) {
        addNotes(track, kalimba(), {{step * 0.055, kLadder[step], 0.7, 0.06 + 0.02 * size}});
    }
    if (size == 4) {
        addNotes(track, musicBox(), {{0.34, G6, 0.35, 0.14}});
        addNotes(track, marimba(), {{0, G3, 0.6, 0.14}});
    }
}

void composeLevelUp(Track& track) {
    addNotes(track, musicBox(),
             {{0, D5, 0.6, 0.08}, {0.14, A5, 0.55, 0.08}, {0.28, D6, 0.5, 0.08}, {0.42, E6, 0.45, 0.14}});
}

// A wooden tick, for a countdown and for the last seconds.
void composeTick(Track& track) {
    addNotes(track, marimba(), {{0, B5, 1, 0.018}, {0, E5, 0.4, 0.03}});
}

// Candy is all bubbles and bells, where the other games are wood and soil.
void composeBubbles(Track& track, std::initializer_list<Pitch> pitches, double spacing) {
    double start = 0;
    for (const Pitch pitch : pitches) {
        addSlide(track, start, 0.8, 0.022, hertz(pitch) * 0.6, hertz(pitch));
        start += spacing;
    }
}

void composeCandyTurn(Track& track) {
    addNotes(track, musicBox(), {{0, B5, 0.6, 0.05}, {0.06, E6, 0.5, 0.07}});
}

void composeCandySpecial(Track& track) {
    addNotes(track, musicBox(),
             {{0, G5, 0.6, 0.06}, {0.05, B5, 0.55, 0.06}, {0.1, D6, 0.5, 0.07},
              {0.15, E6, 0.45, 0.08}, {0.21, G6, 0.45, 0.12}});
}

// Sugar cracks, and the more there is, the more sweets rattle into the box.
void composeCandyCrush(Track& track, int size) {
    constexpr std::array kRattle = {E5, B5, G5, D6, A5, E6, B5, G6, D6, E6};
    addSlide(track, 0, 0.8, 0.03, 520, 200);
    for (int grain = 0; grain < 2 + 2 * size; ++grain) {
        addSoil(track, grain * 0.022, 0.25, 0.01, 1500 + 60 * grain);
        addNotes(track, musicBox(), {{0.06 + grain * 0.05, kRattle[grain], 0.4, 0.05}});
    }
}

void composeCandyStuck(Track& track) {
    addNotes(track, kalimba(), {{0, A4, 0.7, 0.07}, {0.14, Fs4, 0.7, 0.1}});
}

void composeCandyWin(Track& track) {
    composeBubbles(track, {G4, B4, D5, G5}, 0.07);
    addNotes(track, musicBox(),
             {{0.32, B5, 0.6, 0.1}, {0.48, A5, 0.5, 0.08}, {0.56, B5, 0.55, 0.08},
              {0.72, E6, 0.55, 0.12}, {0.96, D6, 0.6, 0.28}, {0.98, G5, 0.4, 0.28}});
    addNotes(track, marimba(), {{0.32, E4, 0.5, 0.14}, {0.64, C4, 0.5, 0.14}, {0.96, G3, 0.6, 0.28}});
}

// clang-format on

} // namespace

std::vector<Cue> allCues() {
    std::vector<Cue> cues = {
        {"new-game", 0.88, -21, composeNewGame},
        {"flood", 0.62, -22, composeFlood},
        {"flag", 0.22, -25, composeFlag},
        {"unflag", 0.22, -26, composeUnflag},
        {"explosion", 1.0, -15, addBoom},
        {"lose", 2.7, -20, composeLose},
        {"win", 2.6, -17, composeWin},
        {"shift", 0.08, -33, composeShift},
        {"turn", 0.13, -30, composeTurn},
        {"lock", 0.18, -28, composeLock},
        {"drop", 0.24, -24, composeDrop},
        {"level-up", 1.1, -23, composeLevelUp},
        {"tick", 0.16, -27, composeTick},
        {"candy-swap", 0.2, -28,
         [](Track& track) {
             composeBubbles(track, {B4, E5}, 0.05);
         }},
        {"candy-back", 0.3, -28,
         [](Track& track) {
             composeBubbles(track, {B4, E4}, 0.12);
         }},
        {"candy-fall", 0.3, -29,
         [](Track& track) {
             composeBubbles(track, {A4, E4, G4}, 0.06);
         }},
        {"candy-shuffle", 0.6, -25,
         [](Track& track) {
             composeBubbles(track, {E4, A4, G4, D5, B4, G5, E5, B5}, 0.055);
         }},
        {"candy-turn", 0.45, -26, composeCandyTurn},
        {"candy-special", 0.8, -23, composeCandySpecial},
        {"candy-stuck", 0.65, -25, composeCandyStuck},
        {"candy-win", 2.1, -19, composeCandyWin},
    };
    for (int size = 1; size <= 4; ++size) {
        cues.push_back({"candy-crush-" + std::to_string(size), 0.4 + 0.12 * size, -25.0 + size,
                        [size](Track& track) { composeCandyCrush(track, size); }});
        cues.push_back({"clear-" + std::to_string(size), 0.4 + 0.16 * size, -24.0 + size,
                        [size](Track& track) { composeClear(track, size); }});
    }
    for (std::size_t i = 0; i < kDigScale.size(); ++i) {
        cues.push_back({"dig-" + std::to_string(i + 1), 0.26, -25,
                        [i](Track& track) { composeDig(track, kDigScale[i]); }});
    }
    return cues;
}

Track render(const Cue& cue) {
    Track track(toSamples(cue.seconds));
    cue.compose(track);
    master(track, cue.loudnessDb);
    return track;
}

} // namespace surefoot::synth

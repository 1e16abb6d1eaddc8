#pragma once

#include "tools/synth/pitch.h"
#include "tools/synth/track.h"

#include <initializer_list>
#include <vector>

namespace surefoot::synth {

/// One way in which a bar or a tine vibrates, relative to its fundamental.
struct Partial {
    double ratio;
    double level;
    double life;
};

struct Instrument {
    double attack; ///< Seconds.
    std::vector<Partial> partials;
};

struct Note {
    double start; ///< Seconds.
    Pitch pitch;
    double level;
    double decay; ///< Seconds in which the fundamental falls by 1/e.
};

Instrument marimba();
Instrument kalimba();
Instrument musicBox();
/// A slow, warm swell for chords under a tune.
Instrument reed();

void addNotes(Track& track, const Instrument& instrument, std::initializer_list<Note> notes);

/// A puff of dull noise: a spade in soil, or, when longer, soil sliding away.
void addSoil(Track& track, double start, double level, double decay, double cutoffHz);

/// A tone that slides quickly from one frequency to another: a thud going down, a pop going up.
void addSlide(Track& track, double start, double level, double decay, double fromHz, double toHz);

void addBoom(Track& track);

} // namespace surefoot::synth

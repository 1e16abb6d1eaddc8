#include "tools/synth/music.h"

#include "tools/synth/mastering.h"

#include <sstream>

namespace surefoot::synth {
namespace {

constexpr double kMusicLoudnessDb = -22;
/// A note has died away after so many times its decay.
constexpr double kDecaysANote = 11;

Pitch pitchNamed(const std::string& name) {
    const auto semitone = static_cast<int>(std::string("C.D.EF.G.A.B").find(name.front()));
    return static_cast<Pitch>(12 * (name.back() - '0' + 1) + semitone + (name[1] == '#' ? 1 : 0));
}

void addPart(Track& track, const Part& part, const Tune& tune) {
    std::vector<std::string> words;
    std::istringstream text(part.steps);
    for (std::string word; text >> word;) {
        if (word != "|") {
            words.push_back(word);
        }
    }
    for (int step = 0; step < tune.steps; ++step) {
        std::istringstream chord(words[step % words.size()]);
        // The first of every four steps leans a little, as a player's would.
        const double level = part.level * (step % 4 == 0 ? 1 : 0.8);
        for (std::string name; std::getline(chord, name, '+') && name != ".";) {
            Track note(toSamples(part.decay * kDecaysANote));
            addNotes(note, part.instrument, {{0, pitchNamed(name), level, part.decay}});
            const std::size_t start = toSamples(step * tune.secondsAStep);
            for (std::size_t i = 0; i < note.size(); ++i) {
                track.at(start + i) += note[i];
            }
        }
    }
}

// clang-format off

// A steady walk in E minor, whose tune comes in on the second half.
Tune blocksTune() {
    return {"blocks", 128, 0.25, {
        {marimba(), 0.9, 0.22,
         "E3 . B3 E3 . B3 G3 . | C3 . G3 C3 . G3 E3 . | G3 . D4 G3 . D4 B3 . | D3 . A3 D3 . A3 F#3 . | "
         "E3 . B3 E3 . B3 G3 . | C3 . G3 C3 . G3 E3 . | A3 . E4 A3 . E4 C4 . | B3 . F#3 B3 . D4 F#3 ."},
        {reed(), 0.16, 0.9,
         "G4+B4 . . . . . . . | G4+C5 . . . . . . . | G4+B4 . . . . . . . | F#4+A4 . . . . . . . | "
         "G4+B4 . . . . . . . | E4+G4 . . . . . . . | E4+A4 . . . . . . . | D4+F#4 . . . . . . ."},
        {kalimba(), 0.5, 0.3,
         ". . . . . . . . | . . . . E5 . D5 . | B4 . . . . . . . | . . . . . . . . | "
         ". . . . . . . . | . . . . G5 . E5 . | C5 . . . . . . . | . . . . B4 . D5 . | "
         "E5 . . G5 . . F#5 E5 | . . G4 . C5 . E5 . | D5 . . B4 . . G4 B4 | A4 . . . . . B4 D5 | "
         "E5 . . B5 . . A5 G5 | . . E5 . G5 . . . | A5 . . E5 . . C5 E5 | F#5 . . . D5 . . ."}}};
}

// A waltz for a music box.
Tune candyTune() {
    return {"candy", 96, 0.32, {
        {marimba(), 0.7, 0.2,
         "G3 . B3+D4 . B3+D4 . | E3 . B3+E4 . B3+E4 . | C3 . C4+E4 . C4+E4 . | D3 . A3+F#4 . A3+F#4 . | "
         "G3 . B3+D4 . B3+D4 . | B3 . D4+F#4 . D4+F#4 . | A3 . C4+E4 . C4+E4 . | D3 . C4+F#4 . A3+D4 ."},
        {musicBox(), 0.4, 0.42,
         "D5 . . G5 B5 . | G5 . . . E5 . | E5 . . G5 C6 B5 | A5 . . . . . | "
         "B5 . . G5 D5 . | F#5 . . . B4 . | C5 . E5 . A5 G5 | F#5 . . . . . | "
         ". . B4 D5 G5 . | . . B4 E5 G5 . | A5 . G5 . E5 . | D5 . . . . . | "
         ". . D5 G5 B5 . | D6 . . . B5 . | C6 . A5 . E5 . | F#5 . A5 . . ."}}};
}

// Slow chords and few notes, to think by.
Tune puzzlesTune() {
    return {"puzzles", 64, 0.6, {
        {reed(), 0.3, 1.9,
         "C3+G3+E4 . . . . . . . | G3+D4+B4 . . . . . . . | A3+E4+G4 . . . . . . . | E3+B3+G4 . . . . . . . | "
         "C3+G3+D4 . . . . . . . | B3+D4+G4 . . . . . . . | A3+C4+E4 . . . . . . . | D3+A3+E4 . . . . . . ."},
        {kalimba(), 0.45, 0.7,
         ". . G4 . B4 . D5 . | . . . . A4 . . . | . . C5 . E5 . . B4 | . . . . . . . . | "
         ". . E5 . G5 . E5 . | D5 . . . . . . . | . . A4 . C5 . B4 . | A4 . . . . . . ."}}};
}

// clang-format on

} // namespace

std::vector<Tune> allTunes() {
    return {blocksTune(), candyTune(), puzzlesTune()};
}

Track render(const Tune& tune) {
    constexpr std::size_t kKept = kSampleRate / kMusicSampleRate;
    const std::size_t length = toSamples(tune.steps * tune.secondsAStep) / kKept * kKept;
    Track track(2 * length);
    for (const Part& part : tune.parts) {
        addPart(track, part, tune);
    }
    masterLoop(track, length, kMusicLoudnessDb);
    Track loop(length / kKept);
    for (std::size_t i = 0; i < loop.size(); ++i) {
        loop[i] = track[i * kKept];
    }
    return loop;
}

} // namespace surefoot::synth

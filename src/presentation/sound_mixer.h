#pragma once

#include "presentation/music_loop.h"

#include <span>
#include <vector>

namespace surefoot {

/// Adds up the cues that are sounding, and the music, into one stream of 16-bit mono samples.
class SoundMixer {
public:
    static constexpr int kSampleRate = 44100;

    /// Starts a voice. `samples` is 16-bit little-endian mono at kSampleRate.
    void start(const QByteArray& samples);
    void fadeOutAll();
    void clear() { voices_.clear(); }
    void setGain(float gain);
    bool isSounding() const { return !voices_.empty() || music_.isSounding(); }
    MusicLoop& music() { return music_; }

    /// Fills `out` with what comes next, or with silence.
    void render(std::span<qint16> out);

private:
    struct Voice {
        QByteArray samples;
        qsizetype offset = 0;
        float level = 1;
        bool fading = false;

        bool finished() const { return level <= 0 || offset + 1 >= samples.size(); }
        float next();
    };

    std::vector<Voice> voices_;
    MusicLoop music_;
    float gain_ = 1;
    float targetGain_ = 1;
};

} // namespace surefoot

#pragma once

#include "presentation/sound_mixer.h"

#include <QAudioFormat>

class QIODevice;

namespace surefoot {

/// Writes the mixer's output to a stream in that stream's own format, and loses none of it.
class SoundFeed {
public:
    static QAudioFormat mixerFormat();

    explicit SoundFeed(const QAudioFormat& format = mixerFormat()) : format_(format) {}

    /// Writes up to `room` bytes, and says how many were taken. The rest goes first next time.
    qsizetype write(SoundMixer& mixer, QIODevice& stream, qsizetype room);
    /// How long the mixer has been silent, in its own samples.
    qsizetype silentSamples() const { return silentSamples_; }

private:
    void convertBlock(SoundMixer& mixer);
    void appendFrame(float level);

    QAudioFormat format_;
    QByteArray unwritten_;
    /// The last sample of the block before, and where the next frame lies after it.
    float previous_ = 0;
    double position_ = 1;
    qsizetype silentSamples_ = 0;
};

} // namespace surefoot

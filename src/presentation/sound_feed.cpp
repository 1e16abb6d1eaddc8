#include "presentation/sound_feed.h"

#include <QIODevice>

#include <array>
#include <cmath>

namespace surefoot {

QAudioFormat SoundFeed::mixerFormat() {
    QAudioFormat format;
    format.setSampleRate(SoundMixer::kSampleRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigMono);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

qsizetype SoundFeed::write(SoundMixer& mixer, QIODevice& stream, qsizetype room) {
    room -= room % format_.bytesPerFrame();
    while (unwritten_.size() < room) {
        convertBlock(mixer);
    }
    const qsizetype taken =
        room > 0 ? std::max<qint64>(0, stream.write(unwritten_.constData(), room)) : 0;
    unwritten_.remove(0, taken);
    return taken;
}

// Another rate is reached by drawing straight lines between the mixer's samples.
void SoundFeed::convertBlock(SoundMixer& mixer) {
    std::array<qint16, 64> block{};
    silentSamples_ = mixer.isSounding() ? 0 : silentSamples_ + std::ssize(block);
    mixer.render(block);
    const double step = static_cast<double>(SoundMixer::kSampleRate) / format_.sampleRate();
    for (const qint16 sample : block) {
        const float next = sample / 32768.0F;
        while (position_ <= 1) {
            appendFrame(std::lerp(previous_, next, static_cast<float>(position_)));
            position_ += step;
        }
        position_ -= 1;
        previous_ = next;
    }
}

// Only the two front channels sound.
void SoundFeed::appendFrame(float level) {
    const auto append = [this](auto sample) {
        unwritten_.append(reinterpret_cast<const char*>(&sample), sizeof sample);
    };
    for (int channel = 0; channel < format_.channelCount(); ++channel) {
        const float value = channel < 2 ? level : 0;
        if (format_.sampleFormat() == QAudioFormat::Float) {
            append(value);
        } else if (format_.sampleFormat() == QAudioFormat::Int32) {
            append(static_cast<qint32>(value * 0x1p31));
        } else if (format_.sampleFormat() == QAudioFormat::UInt8) {
            append(static_cast<quint8>(std::lround(value * 127) + 128));
        } else {
            append(static_cast<qint16>(value * 0x1p15));
        }
    }
}

} // namespace surefoot

#include "presentation/sound_mixer.h"

#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace surefoot {
namespace {

constexpr std::size_t kMaxSoundVoices = 16;

// Every change of level takes up to 20 ms, because a jump would click.
constexpr float kSoundRampStep = 1 / (0.02F * SoundMixer::kSampleRate);

// Leaves ordinary levels alone, and rounds off a pile of cues that would otherwise clip.
float limitSoftly(float sample) {
    constexpr float kKnee = 0.75F;
    constexpr float kRoom = 0.98F - kKnee;
    const float excess = std::abs(sample) - kKnee;
    return excess <= 0 ? sample : std::copysign(kKnee + kRoom * std::tanh(excess / kRoom), sample);
}

} // namespace

float SoundMixer::Voice::next() {
    if (finished()) {
        return 0;
    }
    const float sample = qFromLittleEndian<qint16>(samples.constData() + offset) / 32768.0F * level;
    offset += sizeof(qint16);
    if (fading) {
        level -= kSoundRampStep;
    }
    return sample;
}

void SoundMixer::start(const QByteArray& samples) {
    // Copies of a cue that start on the same sample would only be that cue, louder.
    const bool justStarted = std::any_of(voices_.begin(), voices_.end(), [&](const Voice& voice) {
        return voice.offset == 0 && voice.samples.constData() == samples.constData();
    });
    if (justStarted || targetGain_ == 0) {
        return;
    }
    if (voices_.size() >= kMaxSoundVoices) {
        voices_[voices_.size() - kMaxSoundVoices].fading = true;
    }
    voices_.push_back({samples});
}

void SoundMixer::fadeOutAll() {
    std::erase_if(voices_, [](const Voice& voice) { return voice.offset == 0; });
    for (Voice& voice : voices_) {
        voice.fading = true;
    }
}

void SoundMixer::setGain(float gain) {
    targetGain_ = gain;
    if (voices_.empty()) {
        gain_ = gain;
    }
}

void SoundMixer::render(std::span<qint16> out) {
    for (qint16& sample : out) {
        float sum = 0;
        for (Voice& voice : voices_) {
            sum += voice.next();
        }
        gain_ += std::clamp(targetGain_ - gain_, -kSoundRampStep, kSoundRampStep);
        sample = static_cast<qint16>(std::lround(limitSoftly(sum * gain_ + music_.next()) * 32768));
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.finished(); });
}

} // namespace surefoot

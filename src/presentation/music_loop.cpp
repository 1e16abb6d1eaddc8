#include "presentation/music_loop.h"

#include "presentation/sound_mixer.h"

#include <QtEndian>

#include <algorithm>

namespace surefoot {

float MusicLoop::next() {
    constexpr float kFadeStep = 1 / (0.8F * SoundMixer::kSampleRate);
    if (level_ == 0 && !wanted_.isEmpty() && wanted_.constData() != playing_.constData()) {
        playing_ = wanted_;
        position_ = 0;
    }
    const float target =
        !wanted_.isEmpty() && wanted_.constData() == playing_.constData() ? gain_ : 0;
    level_ = std::clamp(target, level_ - kFadeStep, level_ + kFadeStep);
    const qsizetype count = playing_.size() / 2;
    if (level_ == 0 || count == 0) {
        return 0;
    }
    const auto sample = [&](qsizetype ahead) {
        const qsizetype place = (position_ / kStretch + ahead) % count;
        return static_cast<float>(qFromLittleEndian<qint16>(playing_.constData() + 2 * place)) /
               32768;
    };
    // A Catmull-Rom curve through four samples, since straight lines would hiss.
    const float t = static_cast<float>(position_ % kStretch) / kStretch;
    const float a = sample(0);
    const float b = sample(1);
    const float c = sample(2);
    const float d = sample(3);
    position_ = (position_ + 1) % (count * kStretch);
    return level_ *
           (b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))));
}

} // namespace surefoot

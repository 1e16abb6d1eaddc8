#include "presentation/sound_device.h"

#include <QAudioDevice>
#include <QAudioFormat>
#include <QAudioSink>
#include <QMediaDevices>
#include <QResource>
#include <QTimerEvent>

#include <chrono>
#include <utility>

namespace surefoot {
namespace {

// The buffer is the delay before a cue is heard, and also how late a feed may be without a gap.
constexpr qint64 kSoundBufferMicroseconds = 50'000;
constexpr int kSoundFeedMilliseconds = 5;
[[maybe_unused]] constexpr int kSoundPollMilliseconds = 100;

// A second of silence before closing lets the end of a cue out of the device's buffers, and lets a
// run of clicks share one stream.
constexpr qsizetype kSoundLingerSamples = SoundMixer::kSampleRate;

// Long enough for a wireless headset to wake up.
constexpr std::chrono::seconds kSoundStallLimit{5};

// Every cue comes from surefoot-synth, so its header is always this long and its format the one
// that the mixer expects.
constexpr qint64 kWavHeaderBytes = 44;

QAudioFormat formatFor(const QAudioDevice& device) {
    const QAudioFormat ours = SoundFeed::mixerFormat();
    return device.isFormatSupported(ours) || !device.preferredFormat().isValid()
               ? ours
               : device.preferredFormat();
}

} // namespace

extern "C" Q_DECL_EXPORT SoundOutput* makeSoundOutput() {
    return new SoundDevice;
}

void SoundDevice::watchDevices() {
    // Connects to the sound server now, so that the first cue need not wait for that.
    QMediaDevices::audioOutputs();
    connect(new QMediaDevices(this), &QMediaDevices::audioOutputsChanged, this,
            &SoundDevice::followDefaultDevice, Qt::QueuedConnection);
}

void SoundDevice::play(const QString& cue, QDeadlineTimer expiry) {
    const QByteArray samples = samplesOf(cue);
    if (samples.isEmpty() || expiry.hasExpired()) {
        return;
    }
    if ((sink_ != nullptr || open()) && !expiry.hasExpired()) {
        mixer_.start(samples);
    }
}

void SoundDevice::setMusic(const QString& name, float gain) {
    mixer_.music().setSamples(name.isEmpty() ? QByteArray() : samplesOf("music-" + name));
    mixer_.music().setGain(gain);
    if (sink_ == nullptr && mixer_.music().isSounding()) {
        open();
    }
}

// Sounds are embedded uncompressed, so they are played from where they lie.
QByteArray SoundDevice::samplesOf(const QString& name) {
    const QResource file(QStringLiteral(":/sounds/%1.wav").arg(name));
    return file.size() > kWavHeaderBytes
               ? QByteArray::fromRawData(reinterpret_cast<const char*>(file.data()) +
                                             kWavHeaderBytes,
                                         file.size() - kWavHeaderBytes)
               : QByteArray();
}

bool SoundDevice::open() {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (!device.isNull()) {
        const QAudioFormat format = formatFor(device);
        feed_ = SoundFeed(format);
        sink_ = new QAudioSink(device, format);
        sink_->setBufferSize(format.bytesForDuration(kSoundBufferMicroseconds));
        stream_ = sink_->start();
    }
    if (stream_ == nullptr) {
        close();
        mixer_.clear();
        return false;
    }
    deviceId_ = device.id();
    stall_.setRemainingTime(kSoundStallLimit);
    feedTimer_.start(kSoundFeedMilliseconds, Qt::PreciseTimer, this);
#ifdef Q_OS_LINUX
    pollTimer_.start(kSoundPollMilliseconds, this);
#endif
    return true;
}

void SoundDevice::close() {
    feedTimer_.stop();
    pollTimer_.stop();
    stream_ = nullptr;
    if (sink_ != nullptr) {
        // Not at once: in Qt 6.4 its destructor processes events, which would re-enter this class.
        sink_->deleteLater();
        sink_ = nullptr;
    }
    for (QAudioSink* probe : std::exchange(probes_, {})) {
        probe->deleteLater();
    }
}

void SoundDevice::followDefaultDevice() {
    if (sink_ != nullptr && QMediaDevices::defaultAudioOutput().id() != deviceId_) {
        close();
        open();
    }
}

// With PulseAudio, Qt 6.4 sends no signal when the default changes, and corrects a device's
// isDefault() only when that device starts or stops. Playing corrects the old default. If that
// leaves none, a silent stream to each device shows up the new one.
void SoundDevice::pollDefaultDevice() {
    if (QMediaDevices::defaultAudioOutput().isDefault()) {
        probed_ = false;
        followDefaultDevice();
    } else if (!std::exchange(probed_, true)) {
        for (const QAudioDevice& device : QMediaDevices::audioOutputs()) {
            probes_.append(new QAudioSink(device, formatFor(device)));
            probes_.last()->start();
        }
    }
}

void SoundDevice::timerEvent(QTimerEvent* event) {
    if (event->timerId() == pollTimer_.timerId()) {
        pollDefaultDevice();
        return;
    }
    // A sink that has stopped has lost its device, and has deleted the stream.
    const bool stopped = sink_->state() == QAudio::StoppedState;
    if (!stopped && feed_.write(mixer_, *stream_, sink_->bytesFree()) > 0) {
        stall_.setRemainingTime(kSoundStallLimit);
    }
    if (stopped || stall_.hasExpired() || feed_.silentSamples() >= kSoundLingerSamples) {
        close();
        mixer_.clear();
    }
}

} // namespace surefoot

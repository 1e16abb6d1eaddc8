#pragma once

#include "presentation/sound_feed.h"
#include "presentation/sound_output.h"

#include <QBasicTimer>
#include <QByteArray>
#include <QList>

class QAudioSink;
class QIODevice;

namespace surefoot {

/// Feeds the mixer's output to the default device. The stream is open only around a sound or
/// music, so an idle game never wakes up.
class SoundDevice final : public SoundOutput {
public:
    void watchDevices() override;
    void play(const QString& cue, QDeadlineTimer expiry) override;
    void stopAll() override { mixer_.fadeOutAll(); }
    void setGain(float gain) override { mixer_.setGain(gain); }
    void setMusic(const QString& name, float gain) override;
    void close() override;

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    static QByteArray samplesOf(const QString& name);
    bool open();
    void followDefaultDevice();
    void pollDefaultDevice();

    SoundMixer mixer_;
    SoundFeed feed_;
    QAudioSink* sink_ = nullptr;
    QIODevice* stream_ = nullptr;
    QByteArray deviceId_;
    QList<QAudioSink*> probes_;
    bool probed_ = false;
    QBasicTimer feedTimer_;
    QBasicTimer pollTimer_;
    QDeadlineTimer stall_;
};

} // namespace surefoot

#pragma once

#include "presentation/sound_feed.h"

#include <QBasicTimer>
#include <QByteArray>
#include <QDeadlineTimer>
#include <QList>
#include <QObject>
#include <QString>

#include <functional>

class QAudioSink;
class QIODevice;
class QMediaDevices;

namespace surefoot {

/// The half of SoundPlayer that runs on the sound thread: it feeds the mixer's output to the
/// default device. The stream is open only around a sound or music, so an idle game never wakes up.
class SoundOutput : public QObject {
public:
    using Call = std::function<void(SoundOutput&)>;

    /// The only member that other threads may use. Calls wait in order until the thread runs.
    void post(Call call);

    void watchDevices();
    /// Does nothing if the device is not ready before `expiry`.
    void play(const QString& cue, QDeadlineTimer expiry);
    void stopAll() { mixer_.fadeOutAll(); }
    void setGain(float gain) { mixer_.setGain(gain); }
    /// An empty name stops it.
    void setMusic(const QString& name, float gain);
    /// Call before deleting.
    void close();

protected:
    void customEvent(QEvent* event) override;
    void timerEvent(QTimerEvent* event) override;

private:
    static QByteArray samplesOf(const QString& name);
    bool open();
    void followDefaultDevice();
    void pollDefaultDevice();

    SoundMixer mixer_;
    SoundFeed feed_;
    QMediaDevices* devices_ = nullptr;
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

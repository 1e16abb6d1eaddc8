#pragma once

#include <QDeadlineTimer>
#include <QObject>
#include <QString>

namespace surefoot {

/// What SoundPlayer asks of the sound module, on the sound thread. The module is loaded after the
/// first frame, since Qt Multimedia and its libraries would take a tenth of the start-up.
class SoundOutput : public QObject {
public:
    virtual void watchDevices() = 0;
    /// Does nothing if the device is not ready before `expiry`.
    virtual void play(const QString& cue, QDeadlineTimer expiry) = 0;
    virtual void stopAll() = 0;
    virtual void setGain(float gain) = 0;
    /// An empty name stops it.
    virtual void setMusic(const QString& name, float gain) = 0;
    /// Call before deleting.
    virtual void close() = 0;
};

/// The module's one function, `makeSoundOutput`.
using MakeSoundOutput = SoundOutput* (*)();

} // namespace surefoot

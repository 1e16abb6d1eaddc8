#pragma once

#include <QObject>
#include <QString>

#include <memory>

class QThread;

namespace surefoot {

/// Plays the game's sounds. All the work happens on a thread of its own, so no call here waits for
/// a sound server, and a slow frame cannot make the sound stutter. With no device it is silent.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    explicit SoundPlayer(QObject* parent = nullptr);
    ~SoundPlayer() override;

    /// Starts the thread, loads the sound module and looks for a device. Cues asked for shortly
    /// before are played then. A muted player does all that only once it is unmuted.
    void prepare();
    bool isStarted() const;

    /// Plays ":/sounds/<cue>.wav" on top of whatever is sounding.
    void play(const QString& cue);

    /// Fades out everything that is sounding, within a few milliseconds.
    void stopAll();

    /// From 0 to 100, in steps that sound about even. It starts at 100.
    void setVolume(int percent);

    /// Loops ":/sounds/music-<name>.wav". An empty name stops it.
    void setMusic(const QString& name);
    /// What is heard just now, if there is a device.
    QString music() const { return muted_ || musicVolume_ == 0 ? QString() : music_; }
    /// As setVolume(), and apart from it.
    void setMusicVolume(int percent);

    /// Muting also stops what is sounding.
    void setMuted(bool muted);

signals:
    /// Emitted by every play() that is not muted, whether or not there is a device.
    void played(const QString& cue);

private:
    class Inbox;

    void startIfNeeded();
    void postMusic();

    std::unique_ptr<QThread> thread_;
    std::unique_ptr<Inbox> inbox_;
    bool prepared_ = false;
    bool muted_ = false;
    QString music_;
    int musicVolume_ = 100;
};

} // namespace surefoot

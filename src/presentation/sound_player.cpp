#include "presentation/sound_player.h"

#include "presentation/sound_output.h"

#include <QDeadlineTimer>
#include <QThread>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <utility>

namespace surefoot {
namespace {

// A cue held up for longer than this no longer belongs to anything on the screen.
constexpr std::chrono::seconds kCueShelfLife{3};
constexpr std::chrono::seconds kSoundShutdownPatience{3};

// Squaring follows the ear: half way is 12 dB down, which sounds about half as loud.
float gainAt(int percent) {
    const float position = static_cast<float>(std::clamp(percent, 0, 100)) / 100;
    return position * position;
}

// For a thread stuck on a frozen sound server. Deleting it would abort the program, and Qt's static
// destructors would abort or hang on the connection it holds, so the exit has to skip them.
void abandonSoundThread(QThread* thread) {
    static QThread* stuck = nullptr;
    stuck = thread;
    std::atexit([] {
        if (stuck->isRunning()) {
            std::fflush(nullptr);
            std::_Exit(EXIT_FAILURE);
        }
    });
}

} // namespace

SoundPlayer::SoundPlayer(QObject* parent)
    : QObject(parent),
      thread_(std::make_unique<QThread>()),
      output_(std::make_unique<SoundOutput>()) {
    thread_->setObjectName(QStringLiteral("sound"));
    output_->moveToThread(thread_.get());
}

SoundPlayer::~SoundPlayer() {
    if (!thread_->isRunning()) {
        return;
    }
    output_.release()->post([](SoundOutput& output) {
        output.close();
        output.deleteLater();
        QThread::currentThread()->quit();
    });
    if (!thread_->wait(QDeadlineTimer(kSoundShutdownPatience))) {
        abandonSoundThread(thread_.release());
    }
}

void SoundPlayer::prepare() {
    output_->post([](SoundOutput& output) { output.watchDevices(); });
    thread_->start();
}

void SoundPlayer::play(const QString& cue) {
    if (muted_) {
        return;
    }
    output_->post([cue, expiry = QDeadlineTimer(kCueShelfLife)](SoundOutput& output) {
        output.play(cue, expiry);
    });
    emit played(cue);
}

void SoundPlayer::stopAll() {
    output_->post([](SoundOutput& output) { output.stopAll(); });
}

void SoundPlayer::setVolume(int percent) {
    output_->post([percent](SoundOutput& output) { output.setGain(gainAt(percent)); });
}

void SoundPlayer::setMusic(const QString& name) {
    if (std::exchange(music_, name) != name) {
        postMusic();
    }
}

void SoundPlayer::setMusicVolume(int percent) {
    if (std::exchange(musicVolume_, percent) != percent) {
        postMusic();
    }
}

void SoundPlayer::postMusic() {
    output_->post([name = music(), gain = gainAt(musicVolume_)](SoundOutput& output) {
        output.setMusic(name, gain);
    });
}

void SoundPlayer::setMuted(bool muted) {
    if (std::exchange(muted_, muted) != muted) {
        postMusic();
    }
    if (muted) {
        stopAll();
    }
}

} // namespace surefoot

#include "presentation/sound_player.h"

#include "presentation/sound_output.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibrary>
#include <QThread>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <functional>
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

/// Lives in the sound thread, and hands each call to the module there, in order.
class SoundPlayer::Inbox : public QObject {
public:
    using Call = std::function<void(SoundOutput&)>;

    /// The only member that other threads may use. Calls wait until the thread runs.
    void post(Call call) { QCoreApplication::postEvent(this, new CallEvent(std::move(call))); }

    /// Runs as the thread starts. A game without its module is silent.
    void loadModule() {
        QLibrary module(
            QDir(QCoreApplication::applicationDirPath()).filePath(SUREFOOT_SOUND_MODULE));
        if (const auto make =
                reinterpret_cast<MakeSoundOutput>(module.resolve("makeSoundOutput"))) {
            output_.reset(make());
        } else {
            qWarning("There will be no sound: %s", qUtf8Printable(module.errorString()));
        }
    }

    void close() {
        if (output_) {
            output_->close();
        }
        deleteLater();
        QThread::currentThread()->quit();
    }

protected:
    void customEvent(QEvent* event) override {
        if (event->type() == QEvent::User && output_) {
            static_cast<CallEvent*>(event)->call(*output_);
        }
    }

private:
    struct CallEvent : QEvent {
        explicit CallEvent(Call posted) : QEvent(User), call(std::move(posted)) {}

        Call call;
    };

    std::unique_ptr<SoundOutput> output_;
};

SoundPlayer::SoundPlayer(QObject* parent)
    : QObject(parent), thread_(std::make_unique<QThread>()), inbox_(std::make_unique<Inbox>()) {
    thread_->setObjectName(QStringLiteral("sound"));
    inbox_->moveToThread(thread_.get());
    connect(thread_.get(), &QThread::started, inbox_.get(), &Inbox::loadModule);
}

SoundPlayer::~SoundPlayer() {
    if (!isStarted()) {
        return;
    }
    Inbox* const inbox = inbox_.release();
    QMetaObject::invokeMethod(inbox, &Inbox::close, Qt::QueuedConnection);
    if (!thread_->wait(QDeadlineTimer(kSoundShutdownPatience))) {
        abandonSoundThread(thread_.release());
    }
}

void SoundPlayer::prepare() {
    prepared_ = true;
    startIfNeeded();
}

void SoundPlayer::startIfNeeded() {
    if (prepared_ && !muted_ && !isStarted()) {
        inbox_->post([](SoundOutput& output) { output.watchDevices(); });
        thread_->start();
    }
}

bool SoundPlayer::isStarted() const {
    return thread_->isRunning();
}

void SoundPlayer::play(const QString& cue) {
    if (muted_) {
        return;
    }
    inbox_->post([cue, expiry = QDeadlineTimer(kCueShelfLife)](SoundOutput& output) {
        output.play(cue, expiry);
    });
    emit played(cue);
}

void SoundPlayer::stopAll() {
    inbox_->post([](SoundOutput& output) { output.stopAll(); });
}

void SoundPlayer::setVolume(int percent) {
    inbox_->post([percent](SoundOutput& output) { output.setGain(gainAt(percent)); });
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
    inbox_->post([name = music(), gain = gainAt(musicVolume_)](SoundOutput& output) {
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
    startIfNeeded();
}

} // namespace surefoot

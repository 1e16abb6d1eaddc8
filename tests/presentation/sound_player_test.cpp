#include "presentation/sound_feed.h"
#include "presentation/sound_player.h"

#include <QBuffer>
#include <QFile>
#include <QProcess>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

using surefoot::SoundMixer;
using surefoot::SoundPlayer;

namespace {

constexpr int kSoundPatience = 30'000;
constexpr const char* kNoServerVariable = "SUREFOOT_TEST_NO_SOUND_SERVER";

// Energy is the measure here because a busy machine adds gaps to a sound, but takes nothing from
// it.
double energyOf(const QByteArray& samples) {
    double energy = 0;
    for (qsizetype at = 0; at + 1 < samples.size(); at += 2) {
        energy += std::pow(qFromLittleEndian<qint16>(samples.constData() + at), 2);
    }
    return energy;
}

double energyOfCue(const QString& cue) {
    QFile file(":/sounds/" + cue + ".wav");
    return file.open(QIODevice::ReadOnly) ? energyOf(file.readAll().mid(44)) : 0;
}

// A second at one level, so that any change in the mixer's output is the mixer's doing.
QByteArray steadySamples(qint16 level) {
    const qint16 sample = qToLittleEndian(level);
    return QByteArray(reinterpret_cast<const char*>(&sample), 2).repeated(SoundMixer::kSampleRate);
}

std::vector<qint16> renderTenth(SoundMixer& mixer) {
    std::vector<qint16> samples(SoundMixer::kSampleRate / 10);
    mixer.render(samples);
    return samples;
}

int largestStep(int previous, const std::vector<qint16>& samples) {
    int largest = 0;
    for (const qint16 sample : samples) {
        largest = std::max(largest, std::abs(sample - previous));
        previous = sample;
    }
    return largest;
}

/// Takes no more than 40 bytes at a time.
class SlowStream : public QBuffer {
protected:
    qint64 writeData(const char* bytes, qint64 size) override {
        return QBuffer::writeData(bytes, std::min<qint64>(size, 40));
    }
};

class ChildProcess : public QProcess {
public:
    ~ChildProcess() override {
        kill();
        waitForFinished();
    }
};

bool pactl(const QStringList& arguments, QByteArray* output = nullptr) {
    ChildProcess process;
    process.start("pactl", arguments);
    const bool finished = process.waitForFinished(kSoundPatience);
    if (output != nullptr) {
        *output = process.readAllStandardOutput();
    }
    return finished && process.exitCode() == 0;
}

bool noStreamIsOpen() {
    QByteArray streams;
    return pactl({"list", "short", "sink-inputs"}, &streams) && streams.isEmpty();
}

class SinkListener {
public:
    explicit SinkListener(const QString& sink) {
        parec_.start("parec", {"--device=" + sink + ".monitor", "--raw", "--format=s16le",
                               "--channels=1", "--rate=44100", "--latency-msec=20"});
        parec_.waitForReadyRead(kSoundPatience);
    }

    /// Waits to hear about `expected`, then for a silence, and gives the share of it that came.
    double shareHeardOf(double expected) {
        const QByteArray silence(SoundMixer::kSampleRate / 4, '\0');
        const bool done = QTest::qWaitFor(
            [&] { return energy() >= 0.9 * expected && heard_.endsWith(silence); }, kSoundPatience);
        return done ? energy() / expected : 0;
    }

    double energy() {
        heard_ += parec_.readAllStandardOutput();
        return energyOf(heard_);
    }

private:
    ChildProcess parec_;
    QByteArray heard_;
};

} // namespace

#define REQUIRE_SOUND_SERVER()                                                                     \
    if (server_.state() == QProcess::NotRunning) {                                                 \
        QSKIP("Needs pulseaudio, pactl and parec.");                                               \
    }

#define VERIFY_HEARD(listener, energy)                                                             \
    {                                                                                              \
        const double share = (listener).shareHeardOf(energy);                                      \
        QVERIFY2(std::abs(share - 1) < 0.1, qPrintable(QString::number(share)));                   \
    }

class SoundPlayerTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QVERIFY2(energyOfCue("dig-1") > 0, "The sounds are not embedded.");
        QVERIFY(folder_.isValid());
        // Keeps the test away from the real speakers, and the server away from the real settings.
        const QString socket = folder_.filePath("pulse-socket");
        qputenv("PULSE_SERVER", "unix:" + socket.toLocal8Bit());
        qputenv("QT_AUDIO_BACKEND", "pulseaudio");
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + folder_.filePath("none").toLocal8Bit());
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"}) {
            qputenv(name, folder_.path().toLocal8Bit());
        }
        for (const char* program : {"pulseaudio", "pactl", "parec"}) {
            if (QStandardPaths::findExecutable(program).isEmpty()) {
                return;
            }
        }
        if (qEnvironmentVariableIsSet(kNoServerVariable)) {
            return;
        }
        // A rewind would overwrite the start of a sound after the monitor had already passed it.
        const QString sink = "--load=module-null-sink rate=44100 norewinds=1 sink_name=";
        server_.start(
            "pulseaudio",
            {"-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=60", "--realtime=no",
             "--high-priority=no", "--disable-shm", sink + "speakers", sink + "headset",
             "--load=module-native-protocol-unix auth-anonymous=1 socket='" + socket + "'"});
        QVERIFY2(QTest::qWaitFor(
                     [] {
                         return pactl({"set-default-sink", "speakers"});
                     },
                     kSoundPatience),
                 server_.readAllStandardError());
    }

    void aCueOverlapsItself() {
        const QByteArray cue = steadySamples(1000);
        SoundMixer mixer;
        mixer.start(cue);
        QCOMPARE(renderTenth(mixer).back(), 1000);
        mixer.start(cue);
        QCOMPARE(renderTenth(mixer).back(), 2000);
    }

    void copiesStartedTogetherAreNoLouder() {
        const QByteArray cue = steadySamples(1000);
        SoundMixer mixer;
        mixer.start(cue);
        mixer.start(cue);
        QCOMPARE(renderTenth(mixer).back(), 1000);
    }

    void aPileOfCuesDoesNotClip() {
        SoundMixer mixer;
        for (int i = 0; i < 40; ++i) {
            mixer.start(steadySamples(20'000));
        }
        const qint16 level = renderTenth(mixer).back();
        QVERIFY(level > 20'000 && level < 32'767);
    }

    void musicIsQuietAndNeverClicks_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"blocks", "candy", "puzzles"}) {
            QTest::newRow(name) << name;
        }
    }

    // Through its start, its seam, a pause and a change to another loop.
    void musicIsQuietAndNeverClicks() {
        QFETCH(const QString, name);
        QFile file(":/sounds/music-" + name + ".wav");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray loop = file.readAll().mid(44);
        const auto spikeIn = [](const QByteArray& samples, int* peak) {
            SoundMixer mixer;
            mixer.music().setGain(1);
            std::vector<qint16> heard;
            const qsizetype round = samples.size() / 2 * surefoot::MusicLoop::kStretch;
            for (const auto& [playing, count] : {std::pair{samples, round + 44'100},
                                                 {{}, 50'000},
                                                 {samples, 50'000},
                                                 {steadySamples(0), 50'000}}) {
                mixer.music().setSamples(playing);
                heard.resize(heard.size() + count);
                mixer.render(std::span(heard).last(count));
            }
            *peak = std::ranges::max(heard);
            // Differencing takes smooth sound away, and leaves a jump standing.
            std::vector<int> rest(heard.begin(), heard.end());
            for (int order = 0; order < 3; ++order) {
                std::adjacent_difference(rest.begin(), rest.end(), rest.begin());
            }
            return std::ranges::max(rest);
        };
        int peak = 0;
        const int spike = spikeIn(loop, &peak);
        QVERIFY2(peak > 3000 && peak < 10'000, qPrintable(QString::number(peak)));
        QVERIFY2(spike < 150, qPrintable(QString::number(spike)));
        QByteArray broken = loop;
        broken[1] = static_cast<char>(broken[1] + 8);
        QVERIFY(spikeIn(broken, &peak) > 150);
    }

    void musicHasAVolumeOfItsOwnAndClosesTheStream() {
        REQUIRE_SOUND_SERVER();
        SinkListener speakers("speakers");
        SoundPlayer player;
        player.prepare();
        player.setVolume(0);
        player.setMusic("candy");
        QTRY_VERIFY_WITH_TIMEOUT(speakers.energy() > 1e8, kSoundPatience);
        player.setMusicVolume(0);
        QVERIFY(QTest::qWaitFor(noStreamIsOpen, kSoundPatience));
    }

    void changingVolumeAndStoppingDoNotClick() {
        SoundMixer mixer;
        mixer.start(steadySamples(10'000));
        renderTenth(mixer);

        mixer.setGain(0.5F);
        const std::vector<qint16> quieter = renderTenth(mixer);
        QVERIFY(largestStep(10'000, quieter) < 20);
        QCOMPARE(quieter.back(), 5000);

        mixer.fadeOutAll();
        const std::vector<qint16> stopped = renderTenth(mixer);
        QVERIFY(largestStep(5000, stopped) < 20);
        QCOMPARE(stopped.back(), 0);
        QVERIFY(!mixer.isSounding());
    }

    void aToneArrivesWholeInADevicesOwnFormat() {
        const auto tone = [](double seconds) { return std::sin(seconds * 2 * M_PI * 440) / 2; };
        QByteArray cue;
        for (int at = 0; at < SoundMixer::kSampleRate; ++at) {
            const auto sample = qToLittleEndian(
                static_cast<qint16>(tone(1.0 * at / SoundMixer::kSampleRate) * 32768));
            cue.append(reinterpret_cast<const char*>(&sample), 2);
        }
        for (const auto& [rate, channels, kind] : {std::tuple{44100, 1, QAudioFormat::Int16},
                                                   {48000, 2, QAudioFormat::Float},
                                                   {96000, 2, QAudioFormat::Int32},
                                                   {22050, 1, QAudioFormat::UInt8}}) {
            QAudioFormat format;
            format.setSampleRate(rate);
            format.setChannelCount(channels);
            format.setSampleFormat(kind);
            SoundMixer mixer;
            mixer.start(cue);
            surefoot::SoundFeed feed(format);
            SlowStream stream;
            stream.open(QIODevice::WriteOnly);
            while (stream.size() < format.bytesForFrames(rate / 10)) {
                QCOMPARE(feed.write(mixer, stream, 1001), 40);
            }
            for (int at = 0; at < rate / 10 * channels; ++at) {
                const int frame = at / channels;
                const float heard = format.normalizedSampleValue(stream.data().constData() +
                                                                 at * format.bytesPerSample());
                QVERIFY(std::abs(heard - tone(1.0 * frame / rate)) < 0.02);
            }
        }
    }

    void announcesEveryUnmutedCue() {
        SoundPlayer player;
        const QSignalSpy played(&player, &SoundPlayer::played);
        player.play("flag");
        player.setMuted(true);
        player.play("win");
        player.setMuted(false);
        player.play("unflag");
        QCOMPARE(played.size(), 2);
        QCOMPARE(played[0][0].toString(), "flag");
        QCOMPARE(played[1][0].toString(), "unflag");
    }

    void isSafeWithNoServer() {
        // Qt looks for a server once in each process, so this needs a process of its own.
        if (!qEnvironmentVariableIsSet(kNoServerVariable)) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(kNoServerVariable, "1");
            ChildProcess child;
            child.setProcessEnvironment(environment);
            child.setProcessChannelMode(QProcess::MergedChannels);
            child.start(QCoreApplication::applicationFilePath(), {QTest::currentTestFunction()});
            QVERIFY(child.waitForFinished(kSoundPatience));
            const QByteArray log = child.readAll();
            QVERIFY2(child.exitStatus() == QProcess::NormalExit && child.exitCode() == 0, log);
            // Qt says once that it found no server. Nothing may be said for each cue.
            QVERIFY2(log.count("QWARN") < 10, log);
            return;
        }
        SoundPlayer player;
        const QSignalSpy played(&player, &SoundPlayer::played);
        player.prepare();
        player.prepare();
        for (int i = 0; i < 50; ++i) {
            player.setVolume(i * 10 - 100);
            player.play("dig-1");
            player.play("no-such-cue");
            player.stopAll();
        }
        QCOMPARE(played.size(), 100);
    }

    void aCueAskedForBeforePrepareIsHeard() {
        REQUIRE_SOUND_SERVER()
        SinkListener listener("speakers");
        SoundPlayer player;
        player.play("new-game");
        player.prepare();
        VERIFY_HEARD(listener, energyOfCue("new-game"))
    }

    void muteIsSilent() {
        REQUIRE_SOUND_SERVER()
        SinkListener listener("speakers");
        SoundPlayer player;
        player.prepare();
        player.setMuted(true);
        player.play("explosion");
        player.setMuted(false);
        player.play("flag");
        VERIFY_HEARD(listener, energyOfCue("flag"))
    }

    void aMutedPlayerStartsOnlyOnceItIsUnmuted() {
        REQUIRE_SOUND_SERVER()
        SinkListener listener("speakers");
        SoundPlayer player;
        player.setMuted(true);
        player.prepare();
        player.play("explosion");
        QVERIFY(!player.isStarted());
        player.setMuted(false);
        player.play("flag");
        VERIFY_HEARD(listener, energyOfCue("flag"))
    }

    void stopAllSilencesOnlyWhatCameBefore() {
        REQUIRE_SOUND_SERVER()
        SinkListener listener("speakers");
        SoundPlayer player;
        player.play("explosion");
        player.stopAll();
        player.play("flag");
        player.prepare();
        VERIFY_HEARD(listener, energyOfCue("flag"))
    }

    void halfVolumeIs12DecibelsQuieter() {
        REQUIRE_SOUND_SERVER()
        SinkListener listener("speakers");
        SoundPlayer player;
        player.prepare();
        player.setVolume(50);
        player.play("dig-3");
        VERIFY_HEARD(listener, energyOfCue("dig-3") / 16)
    }

    void letsGoOfTheDeviceAndThenFollowsTheDefault() {
        REQUIRE_SOUND_SERVER()
        SinkListener speakers("speakers");
        SinkListener headset("headset");
        SoundPlayer player;
        player.prepare();
        player.play("flag");
        VERIFY_HEARD(speakers, energyOfCue("flag"))
        QTRY_VERIFY_WITH_TIMEOUT(noStreamIsOpen(), kSoundPatience);

        QVERIFY(pactl({"set-default-sink", "headset"}));
        // The news takes a moment to reach Qt, so keep playing until it has.
        QVERIFY(QTest::qWaitFor(
            [&] {
                player.play("flag");
                QTest::qWait(100);
                return headset.energy() > 0;
            },
            kSoundPatience));
        QVERIFY(pactl({"set-default-sink", "speakers"}));
    }

private:
    QTemporaryDir folder_;
    ChildProcess server_;
};

QTEST_GUILESS_MAIN(SoundPlayerTest)

#include "sound_player_test.moc"

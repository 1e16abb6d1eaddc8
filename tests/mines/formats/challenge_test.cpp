#include "mines/formats/any_file.h"
#include "mines/formats/daily_text.h"
#include "mines/formats/file_bytes.h"
#include "support/input_errors.h"
#include "support/players.h"
#include "support/recordings.h"

using namespace surefoot;
using namespace surefoot::mines;

namespace {

Challenge sampleChallenge(const QString& name, bool assisted = false) {
    Random random(1);
    return challengeOf(test::playWith({}, {{9, 9}, 10}, random), name, assisted);
}

std::optional<Challenge> challengeRead(const QByteArray& bytes) {
    Provenance provenance;
    const AnyFile file = readAnyBytes(bytes, "chat", {}, &provenance);
    return challengeIn(file.content, provenance);
}

} // namespace

class ChallengeTest : public QObject {
    Q_OBJECT

private slots:
    void aCodeKeepsTheBoardTheNameAndTheTimeThroughAChat() {
        for (const QString& name :
             QStringList{"", "A", "<b>%1</b> &x", "지뢰 🙂", QString("𝕏").repeated(90)}) {
            Challenge challenge = sampleChallenge(name, name.size() == 1);
            challenge.rival.replay.reset();
            QVERIFY(name.startsWith(QString::fromStdString(challenge.rival.name)));
            QString code = challengeCode(challenge);
            QCOMPARE(challengeRead(code.toUtf8()), challenge);
            QCOMPARE(challengeRead(
                         ("Beat this: “" + code.insert(20, "\r\n  ").toLower() + "” ok?").toUtf8()),
                     challenge);
        }
        QCOMPARE(sampleChallenge("a\x1b[2J\n\u202e"
                                 "b\u202c")
                     .rival.name,
                 "a [2J b");
    }

    void anyWrongOrMissingCharacterOfACodeIsNoticed() {
        const QString code = challengeCode(sampleChallenge("Name"));
        for (qsizetype place = 5; place < code.size(); ++place) {
            VERIFY_REFUSED(
                challengeRead(
                    QString(code).replace(place, 1, code[place] == 'A' ? 'B' : 'A').toUtf8()),
                "chat: The challenge is damaged");
            VERIFY_REFUSED(challengeRead(code.left(place).toUtf8()),
                           "chat: The challenge is damaged");
        }
        VERIFY_REFUSED(challengeRead(QString(code).replace(3, 1, '2').toUtf8()), "newer version");
    }

    void aFileHoldsTheReplayAndAnyDamageIsNoticed() {
        const Challenge challenge = sampleChallenge("Name", true);
        const QByteArray bytes = writeChallengeFile(challenge);
        const Challenge read = challengeRead(bytes).value();
        QVERIFY(read.board == challenge.board && read.rival.name == "Name" && read.rival.assisted);
        QCOMPARE(read.rival.replay->played().moves(), challenge.rival.replay->played().moves());
        for (qsizetype place = 7; place < bytes.size(); ++place) {
            QByteArray harmed = bytes;
            harmed[place] = static_cast<char>(harmed[place] ^ 4);
            VERIFY_REFUSED(challengeRead(harmed), "The challenge is damaged");
            VERIFY_REFUSED(readChallengeFile(bytes.left(place), "f"), "The challenge is damaged");
        }
        VERIFY_REFUSED(challengeRead(QByteArray(bytes).replace(6, 1, "\2")), "newer version");
    }

    void anyWinSurvivesAFile() {
        Random random(2);
        for (int wins = 0; wins < 300;) {
            if (const Replay replay = test::randomReplay(random);
                replay.played().phase() == Phase::Won) {
                const Challenge challenge = challengeOf(replay, {}, false);
                QCOMPARE(challengeRead(writeChallengeFile(challenge))->board, challenge.board);
                ++wins;
            }
        }
    }

    void versionOneStillOpens() {
        const QByteArray bytes =
            readFileBytes(SUREFOOT_SOURCE_DIR "/tests/fixtures/challenge-v1.sfrace");
        const Challenge challenge = challengeRead(bytes).value();
        QCOMPARE(challenge.rival.name, "Fixture");
        QCOMPARE(challenge.rival.replay->played().phase(), Phase::Won);
        QVERIFY(bytes.contains(challengeCode(challenge).toLatin1()));
    }

    void theDailySquaresTellOnlyThePace() {
        Replay replay{.layout = Layout({22, 1})};
        for (int x = 1; x < 22; x += 2) {
            replay.layout.setMine(x, true);
            replay.clicks.push_back(
                {Action::Dig,
                 {x - 1, 0},
                 replay.time += x == 1 ? 0 : (x == 5 ? 9000 : (x == 9 ? 3000 : 1000))});
        }
        QCOMPARE(paceSquares(GameProgress(replay)), "🟩🟥🟩🟨🟩🟩🟩🟩🟩🟩");
        replay.clicks[2].tile.x = 1;
        QCOMPARE(paceSquares(GameProgress(replay)), "🟩💥⬜⬜⬜⬜⬜⬜⬜⬜");
    }
};

QTEST_GUILESS_MAIN(ChallengeTest)
#include "challenge_test.moc"

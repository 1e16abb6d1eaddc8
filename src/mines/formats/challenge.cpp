#include "mines/formats/challenge.h"

#include "mines/formats/code_digits.h"
#include "mines/formats/community/byte_reader.h"
#include "mines/formats/community/byte_writer.h"
#include "mines/formats/community/evf.h"
#include "mines/formats/community/faults.h"
#include "mines/formats/line_reader.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace surefoot::mines {
namespace {

class ChallengeText {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::ChallengeText)
};

constexpr int kChallengeVersion = 1;
constexpr QByteArrayView kChallengeSignature = "SFRACE";
constexpr int kTimeDigits = 7;
constexpr int kNameLengthDigits = 2;
constexpr int kFileCheckBytes = 4;

/// For the text that follows a prefix.
std::optional<Challenge> challengeAtFront(QStringView text) {
    constexpr std::size_t kHeadDigits = 1 + kTimeDigits + kNameLengthDigits;
    Digits digits = takeDigits(text, kHeadDigits);
    if (digits.size() < kHeadDigits) {
        return std::nullopt;
    }
    const Digits name = takeDigits(text, numberIn(std::span(digits).last(kNameLengthDigits)));
    const Rival rival{
        plainName(QString::fromStdString(regrouped<std::string>(name, kDigitBits, 8, false)))
            .toStdString(),
        numberIn(std::span(digits).subspan(1, kTimeDigits)), digits.front() % 2 != 0};
    digits.insert(digits.end(), name.begin(), name.end());
    const std::optional<Layout> board = layoutAtFront(text, std::move(digits));
    return board && board->start() ? std::optional(Challenge{*board, rival}) : std::nullopt;
}

QByteArray fileCheckOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(kFileCheckBytes);
}

} // namespace

Challenge challengeOf(const Replay& replay, const QString& player, bool assisted) {
    return {boardToRace(replay), {plainName(player).toStdString(), replay.time, assisted, replay}};
}

QString challengeCode(const Challenge& challenge) {
    const Rival& rival = challenge.rival;
    const auto name = regrouped<Digits>(rival.name, 8, kDigitBits, true);
    Digits digits;
    appendDigits(digits, rival.assisted ? 1 : 0, 1);
    appendDigits(digits, rival.time, kTimeDigits);
    appendDigits(digits, std::ssize(name), kNameLengthDigits);
    digits.insert(digits.end(), name.begin(), name.end());
    return QString("SFC%1-").arg(kChallengeVersion) + spelled(std::move(digits), challenge.board);
}

std::optional<Challenge> parseChallengeCode(const QString& text) {
    // Each try may cost as much as reading the largest board.
    constexpr int kMostTries = 16;
    static const QRegularExpression kPrefix(
        R"((?<![A-Z0-9])SFC([1-9IL])(?=\s{0,9}\p{Pd}|\s?\w{12}))",
        QRegularExpression::CaseInsensitiveOption);
    const QString plain = narrowed(text);
    QString fault;
    QRegularExpressionMatchIterator prefixes = kPrefix.globalMatch(plain);
    for (int tries = 0; tries < kMostTries && prefixes.hasNext(); ++tries) {
        const QRegularExpressionMatch prefix = prefixes.next();
        if (digitOf(prefix.captured(1).front()) != kChallengeVersion) {
            fault = ChallengeText::tr("The challenge needs a newer version of Surefoot.");
        } else if (auto challenge =
                       challengeAtFront(QStringView(plain).sliced(prefix.capturedEnd()))) {
            return challenge;
        } else {
            fault = ChallengeText::tr("The challenge is damaged or incomplete. Ask for it again.");
        }
    }
    if (!fault.isEmpty()) {
        throw InputError(fault);
    }
    return std::nullopt;
}

QByteArray writeChallengeFile(const Challenge& challenge) {
    const QByteArray replay = writeEvf(*challenge.rival.replay);
    ByteWriter file;
    file.raw(kChallengeSignature).u8(kChallengeVersion).text(challengeCode(challenge));
    file.u32(replay.size()).raw(replay);
    return file.raw(fileCheckOf(file.bytes())).bytes();
}

bool looksLikeChallengeFile(const QByteArray& bytes) {
    return bytes.startsWith(kChallengeSignature);
}

Challenge readChallengeFile(const QByteArray& bytes, const QString& name) {
    ByteReader reader(bytes, name);
    if (reader.take(kChallengeSignature.size()) != kChallengeSignature) {
        throw reader.error(Fault::notThisFormat("SFRACE"));
    }
    if (reader.u8() > kChallengeVersion) {
        throw reader.error(ChallengeText::tr("The challenge needs a newer version of Surefoot."));
    }
    const auto damaged = [&] {
        return LineReader::errorIn(
            name, ChallengeText::tr("The challenge is damaged or incomplete. Ask for it again."));
    };
    if (!bytes.endsWith(fileCheckOf(bytes.chopped(kFileCheckBytes)))) {
        throw damaged();
    }
    std::optional<Challenge> challenge =
        challengeAtFront(QString::fromLatin1(reader.text()).section('-', 1));
    const Replay replay = readEvf(reader.take(reader.u32()).toByteArray(), name);
    if (!challenge || boardToRace(replay) != challenge->board ||
        replay.time != challenge->rival.time || replay.played().phase() != Phase::Won) {
        throw damaged();
    }
    challenge->rival.replay = replay;
    return *challenge;
}

} // namespace surefoot::mines

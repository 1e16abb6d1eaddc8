#include "fuzz/targets.h"

#include "blocks/model/rulebook.h"
#include "candy/model/rulebook.h"
#include "mines/coach/review.h"
#include "mines/formats/community/avf.h"
#include "mines/formats/community/evf.h"
#include "mines/formats/community/evfs.h"
#include "mines/formats/community/mbf.h"
#include "mines/formats/community/mvf.h"
#include "mines/formats/community/rawvf.h"
#include "mines/formats/community/rmv.h"
#include "mines/formats/layout_text.h"
#include "mines/formats/notations/notations.h"
#include "mines/formats/packed_layout.h"
#include "mines/formats/position_text.h"
#include "mines/formats/puzzle_text.h"
#include "mines/formats/share_code.h"
#include "mines/picture/picture_reader.h"
#include "mines/puzzle/puzzle_sheet.h"
#include "mines/records/recording.h"
#include "mines/records/replay_import.h"
#include "support/bots.h"
#include "support/players.h"
#include "support/round_trip.h"
#include "support/sample_files.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QStringEncoder>

#include <sstream>

namespace surefoot::test {

using namespace mines;

namespace {

std::vector<Recording> seedRecordings() {
    Random random(1);
    return {randomRecording(random, {{8, 8}, 10}, false, 6),
            randomRecording(random, {{5, 3}, 3}, false, 12),
            randomRecording(random, {{4, 4}, 5}, true, 12)};
}

/// `write` gives the seeds for one recording.
template <typename Write>
auto seedsBy(Write write) {
    return [write] {
        QByteArrayList seeds;
        for (const Recording& recording : seedRecordings()) {
            seeds += write(recording);
        }
        return seeds;
    };
}

FuzzTarget replayTarget(Format format, Replay (*read)(const QByteArray&, const QString&)) {
    const auto write = [format](const Recording& recording) {
        QByteArrayList seeds;
        for (const SampleFile& file : sampleFiles(recording)) {
            if (file.format == format) {
                seeds << file.bytes;
            }
        }
        return seeds;
    };
    return {keyOf(kFormatKeys, format).data(), seedsBy(write),
            [read](const QByteArray& bytes) { checkRoundTrips(read(bytes, "fuzz")); }};
}

QByteArrayList textSeeds(const Recording& recording) {
    const Game game = Replay{recording.layout, Flooding::SparesFlags, recording.clicks}.played();
    const QString layout = layoutText(recording.layout);
    return {layout.toUtf8(), QStringEncoder(QStringEncoder::Utf16LE)("# title\r\n" + layout),
            positionText(game.position()).toUtf8(), "3x3/1 grid knight start 0,0\n...\n...\n..*"};
}

void readTextBoard(const QByteArray& bytes) {
    std::stringbuf buffer(bytes.toStdString());
    LineReader lines(buffer, "fuzz");
    checkRoundTrips(readBoardFile(lines));
}

QByteArrayList codeSeeds(const Recording& recording) {
    const QByteArray code = shareCode(recording.layout).toLatin1();
    return {code, "Try \"" + code.toLower().insert(9, " \n") + "\" next"};
}

void readCode(const QByteArray& bytes) {
    // Hardly any mutant gets past the checksum, so what lies behind it is fed directly too.
    Digits digits;
    for (const char byte : bytes) {
        digits.push_back(static_cast<std::uint8_t>(byte) % kDigitBase);
    }
    if (const std::optional<std::size_t> length = packedLength(digits);
        length && *length <= digits.size()) {
        checkRoundTrips(unpackLayout(std::span(digits).first(*length)));
    }
    if (const std::optional<Layout> layout = parseShareCode(QString::fromUtf8(bytes))) {
        checkRoundTrips(*layout);
    }
}

QByteArrayList mbfSeeds(const Recording& recording) {
    return {writeMbf(recording.layout), writeMbf(recording.layout).toHex(' ')};
}

QByteArrayList namelessSeeds(const Recording& recording) {
    QByteArrayList seeds = textSeeds(recording) + codeSeeds(recording) + mbfSeeds(recording);
    for (const SampleFile& file : sampleFiles(recording)) {
        seeds << file.bytes;
    }
    return seeds;
}

QByteArrayList notationSeeds() {
    return {"4x3, 2 mines\n> 01--\n> 01!-\n> 01--",
            "4x3/2;;\n;1;?;?\n;1;F;?\n;1;?;?",
            "3x2x1\n 1?\n 1F",
            "1\n[[0,1,10],[0,1,11]]",
            "||:zero:||||:one:||||:bomb:||\n0️⃣1️⃣1️⃣",
            "6x5:0,0,u1004e288",
            "9x9:7,5,ma58fe266a9079aac96ea0",
            "b=52&m=g1",
            "SFP1-030200010E6AGZ6DQ",
            "rows: 2\ncolumns: 3\nmines: 1\n[real]\n01*\n011\n[view]\n01U\n01U"};
}

void readForeign(const QByteArray& bytes) {
    if (const auto foreign =
            readNotation(QString::fromUtf8(bytes).split('\n'), "fuzz",
                         bytes.size() % 2 == 0 ? std::optional(2) : std::nullopt)) {
        checkRoundTrips(foreign->board);
    }
}

constexpr int kPictureSide = 72;

/// A byte a pixel, since hardly any mutant of a PNG could be decoded.
QByteArrayList pictureSeeds() {
    QByteArray pixels;
    for (int pixel = 0; pixel < kPictureSide * kPictureSide; ++pixel) {
        const int x = pixel % kPictureSide;
        const int y = pixel / kPictureSide;
        const bool isOne = x / 16 == 1 && x % 16 / 2 == 4 && y % 16 > 3 && y % 16 < 13;
        pixels += isOne || x % 16 == 0 || y % 16 == 0 ? '\0' : (x > 32 ? '@' : '~');
    }
    return {pixels};
}

void readPixels(const QByteArray& bytes) {
    std::vector<std::uint32_t> pixels;
    for (const char byte : bytes) {
        pixels.push_back(static_cast<std::uint8_t>(byte) * 0x010101U);
    }
    const auto height = static_cast<int>(pixels.size() / kPictureSide);
    pixels.resize(std::size_t{kPictureSide} * height);
    if (!readPicture({kPictureSide, height, pixels}, 1)) {
        throw InputError("fuzz: no board");
    }
}

/// A puzzle and its progress, as the settings hold them.
void readPuzzle(const QByteArray& bytes) {
    const QString text = bytes;
    const std::optional<Puzzle> puzzle = puzzleOf(text.section('=', 0, 0));
    if (!puzzle) {
        throw InputError("fuzz: no puzzle");
    }
    if (puzzleOf(puzzleText(*puzzle)) != puzzle) {
        throw std::logic_error("The puzzle changed when it was written again");
    }
    const PuzzleGame game(*puzzle, progressOf(text.section('=', 1)));
    const PuzzleSheet sheet(*puzzle);
    if (const std::optional<ShortStep> step = game.nextStep(0);
        step && puzzle->grid().kind != GridKind::Torus) {
        sheet.hintOf(*step, sheet.positionOf(game.state()));
    }
}

Challenge seedChallenge() {
    Random random(1);
    return challengeOf(playWith({}, {{5, 4}, 3}, random), "Name", false);
}

void checkChallenge(Challenge challenge) {
    Ghost(challenge.rival, challenge.board).leadAt(1000, 1);
    challenge.rival.replay.reset();
    if (parseChallengeCode(challengeCode(challenge)) != challenge) {
        throw std::logic_error("The challenge changed when it was written again");
    }
}

void readChallengeText(const QByteArray& bytes) {
    if (const std::optional<Challenge> challenge = parseChallengeCode(QString::fromUtf8(bytes))) {
        checkChallenge(*challenge);
    }
}

/// With a right check at its end, or no mutant would get past that.
void readChallengeBytes(const QByteArray& bytes) {
    checkChallenge(readChallengeFile(
        bytes + QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(4), "fuzz"));
}

QByteArrayList setSeeds(const Recording& recording) {
    const QByteArray evf = writeEvf({recording.layout, Flooding::SparesFlags, recording.clicks});
    return {evfsOf({evf, evf})};
}

/// As far as an import takes it, short of the store.
void readSet(const QByteArray& bytes) {
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QBuffer::ReadOnly);
    looksLikeEvfs(bytes);
    for (EvfsReader set(buffer, "fuzz"); const auto member = set.next();) {
        if (const auto game = replayFormats().read({member->name, member->evf})) {
            decode(game->entry, game->recording);
        }
    }
}

/// The length of the start in one byte, the start, and the steps.
QByteArray joined(const records::Recording& recording) {
    return static_cast<char>(recording.start.size()) + recording.start + recording.steps;
}

records::Recording split(const QByteArray& bytes) {
    const int length = bytes.isEmpty() ? 0 : static_cast<std::uint8_t>(bytes.front());
    return {bytes.mid(1, length), bytes.mid(1 + length)};
}

QByteArrayList storedMinesSeeds() {
    Random random(1);
    QByteArrayList seeds;
    while (seeds.size() < 12) {
        seeds << joined(encode({.replay = randomReplay(random)}));
    }
    const Challenge race = seedChallenge();
    SavedGame raced{.replay = *race.rival.replay};
    raced.deal.rival = std::make_shared<Rival>(race.rival);
    return seeds << joined(encode(raced));
}

void readStoredMines(const QByteArray& bytes) {
    const SavedGame game = decode({}, split(bytes));
    if (decode({}, encode(game)) != game) {
        throw std::logic_error("The game changed when it was stored again");
    }
    if (game.replay.layout.grid().tileCount() <= 100) {
        review(game.replay.played());
    }
}

/// The first byte picks the game.
QByteArrayList storedRunSeeds() {
    arcade::Run blocksRun{{1, 0, 1}};
    arcade::Run candyRun = blocksRun;
    const candy::Game tray(1, candy::Mode::Timed, candy::Difficulty::Medium);
    for (const Input input : blocksMoves(blocks::Game(1, blocks::Mode::Marathon))) {
        blocksRun.inputs.push_back({std::ssize(blocksRun.inputs) * 90, input});
    }
    candyRun.inputs = {
        {0, candyMove(tray, 9)}, {500, candy::crushing(0)}, {900, candy::kFinishing}};
    QByteArrayList seeds{'b' + joined(encode(blocksRun)), 'c' + joined(encode(candyRun))};
    blocksRun.start.mode = static_cast<int>(blocks::Mode::Practice);
    blocksRun.inputs.push_back({2000, inputOf(blocks::Command::Undo)});
    candyRun.start = {1, static_cast<int>(candy::Mode::Levels), 27};
    return seeds << 'b' + joined(encode(blocksRun)) << 'c' + joined(encode(candyRun));
}

void readStoredRun(const QByteArray& bytes) {
    const arcade::Rulebook rulebook =
        bytes.startsWith('b') ? blocks::rulebook() : candy::rulebook();
    const arcade::Run run = decode({}, split(bytes.mid(1)), rulebook);
    if (decode({}, encode(run), rulebook) != run) {
        throw std::logic_error("The run changed when it was stored again");
    }
    arcade::playUpTo(*rulebook.make(run.start), run.inputs, std::min<Milliseconds>(run.time, 5000));
}

} // namespace

std::vector<FuzzTarget> fuzzTargets() {
    return {
        {"text", seedsBy(textSeeds), readTextBoard},
        {"code", seedsBy(codeSeeds), readCode},
        {"mbf", seedsBy(mbfSeeds),
         [](const QByteArray& bytes) { checkRoundTrips(readMbf(bytes, "fuzz")); }},
        replayTarget(Format::Evf, readEvf),
        replayTarget(Format::Avf, readAvf),
        replayTarget(Format::Rmv, readRmv),
        replayTarget(Format::Mvf, readMvf),
        replayTarget(Format::Rawvf, readRawvf),
        {"notations", notationSeeds, readForeign},
        {"picture", pictureSeeds, readPixels},
        {"puzzle", [] { return QByteArrayList{"1 hex _o*/.?!/*.. r1 c2 g1,2,4=1:2:3:.o.o2"}; },
         readPuzzle},
        {"evfs", seedsBy(setSeeds), readSet},
        {"challenge-code", [] { return QByteArrayList{challengeCode(seedChallenge()).toLatin1()}; },
         readChallengeText},
        {"challenge-file",
         [] { return QByteArrayList{writeChallengeFile(seedChallenge()).chopped(4)}; },
         readChallengeBytes},
        {"stored-mines", storedMinesSeeds, readStoredMines},
        {"stored-run", storedRunSeeds, readStoredRun},
        {"any", seedsBy(namelessSeeds),
         [](const QByteArray& bytes) { checkRoundTrips(readAnyBytes(bytes, "fuzz").content); }},
    };
}

} // namespace surefoot::test

#include "mines/formats/community/mvf.h"

#include "mines/formats/community/faults.h"
#include "mines/formats/community/mine_list.h"
#include "mines/formats/community/mouse_player.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace surefoot::mines {
namespace {

constexpr auto kMvfProgram = "Minesweeper Clone";
constexpr int kMvfNameSize = 100;

struct MvfSample {
    Milliseconds time = 0;
    Point pixel;
    /// Left, right and middle.
    std::array<bool, 3> down{};
};

/// Plays what has changed between two looks at the mouse.
void playMvfSample(MousePlayer& player, MvfSample& last, const MvfSample& sample) {
    constexpr std::array kPresses{Mouse::LeftDown, Mouse::RightDown, Mouse::MiddleDown};
    constexpr std::array kReleases{Mouse::LeftUp, Mouse::RightUp, Mouse::MiddleUp};
    if (sample.pixel != last.pixel) {
        player.play({Mouse::Move, sample.time, sample.pixel});
    }
    for (const bool down : {true, false}) {
        for (std::size_t button = 0; button < sample.down.size(); ++button) {
            if (sample.down[button] == down && last.down[button] != down) {
                player.play({(down ? kPresses : kReleases)[button], sample.time, sample.pixel});
            }
        }
    }
    last = sample;
}

MvfSample readShuffledSample(ByteReader& reader, const std::vector<int>& places, bool is097) {
    const QByteArrayView bytes = reader.take(std::ssize(places) / 8);
    std::size_t next = 0;
    const auto bits = [&](int count) {
        int value = 0;
        for (int bit = 0; bit < count; ++bit, ++next) {
            value |= ((bytes[places[next] / 8] >> (places[next] % 8)) & 1) << bit;
        }
        return value;
    };
    MvfSample sample;
    for (const int button : {1, 2, 0}) {
        sample.down[button] = bits(1) != 0;
    }
    for (int* const axis : {&sample.pixel.y, &sample.pixel.x}) {
        *axis = is097 ? bits(9) : bits(11) - 32;
    }
    sample.time = is097 ? bits(7) * 10 : bits(22);
    sample.time += is097 ? bits(10) * 1000 : 0;
    return sample;
}

/// From the date on, in 0.97 or else in 2006 and 2007.
ReplayFile readShuffledMvf(ByteReader& reader, bool is097) {
    constexpr std::array kModes{ReplayMode::Standard, ReplayMode::Standard, ReplayMode::Density,
                                ReplayMode::KnownBoard, ReplayMode::Assisted};
    const int month = reader.u8();
    const int day = std::max(1, reader.u8()); // It may be left out.
    const QDate date(reader.u16(), month, day);
    Provenance told{.started = {date, QTime{reader.u8(), reader.u8(), reader.u8()}},
                    .program = kMvfProgram,
                    .readAsLatin1 = true};
    reader.skip(1); // The level.
    told.mode = kModes[std::min<std::size_t>(reader.u8(), kModes.size() - 1)];
    const bool knownBoard =
        told.mode == ReplayMode::KnownBoard || told.mode == ReplayMode::Assisted;
    reader.skip(is097 ? 3 + 10 : 3); // The time, and counts that the samples give too.
    const bool questions = reader.u8() != 0;
    MousePlayer player(readSizeAndMines(reader, MineOrder::ColumnRowFromOne),
                       {.questions = questions, .knownBoard = knownBoard}, locatorOf(reader));
    told.player = QString::fromLatin1(reader.take(reader.u8()));
    const std::vector<int> places = mvfBitPlaces(reader.u16(), is097 ? 5 : 6);
    MvfSample last;
    for (int left = reader.u24(); left > 0; --left) {
        playMvfSample(player, last, readShuffledSample(reader, places, is097));
    }
    reader.skip(32); // The checksum.
    return {player.finish(), told};
}

/// How many bytes follow the samples up to 0.96: the time, perhaps a name, and a checksum.
/// Empty where they do not look like that, which is the only sign of a file that was cut short.
std::optional<int> oldMvfTrailerSize(QByteArrayView rest) {
    constexpr int kTime = 3;
    constexpr int kDigits = 10;
    constexpr int kChecksum = 22;
    const auto isDigit = [](char byte) { return byte >= '0' && byte <= '9'; };
    if (rest.size() < kChecksum) {
        return std::nullopt;
    }
    const bool hasChecksum = !isDigit(rest.back()) && !isDigit(rest.last(kChecksum).front());
    const int end = hasChecksum ? kChecksum : kDigits;
    const int name = hasChecksum || rest.last(kDigits + 3).startsWith("   ") ? kMvfNameSize : 0;
    if (rest.size() < kTime + name + end) {
        return std::nullopt;
    }
    const QByteArrayView text = rest.last(name + end).first(name);
    const bool fits =
        std::all_of(text.begin(), text.end(), [](unsigned char byte) { return byte >= ' '; }) &&
        (hasChecksum || std::all_of(rest.end() - end, rest.end(), isDigit));
    return fits ? std::optional(kTime + name + end) : std::nullopt;
}

MvfSample readOldSample(ByteReader& reader) {
    MvfSample sample;
    sample.time = reader.u8() * 1000;
    sample.time += reader.u8() * 10;
    const int buttons = reader.u8();
    sample.down = {(buttons & 1) != 0, (buttons & 4) != 0, (buttons & 2) != 0};
    sample.pixel = {reader.i16(), reader.i16()};
    reader.skip(1);
    return sample;
}

ReplayFile readOldMvf(ByteReader& reader) {
    constexpr int kSampleSize = 8;
    const Layout layout = readSizeAndMines(reader);
    const bool questions = reader.u8() != 0;
    reader.skip(1);
    const std::optional<int> trailerSize = oldMvfTrailerSize(reader.rest());
    if (!trailerSize) {
        throw reader.errorAt(reader.offset() + reader.rest().size(), Fault::notThisFormat("MVF"));
    }
    ByteReader samples = reader.section(reader.rest().size() - *trailerSize);
    Milliseconds end = Milliseconds{reader.u16()} * 1000;
    end += reader.u8() * 10;

    MousePlayer player(layout, {.questions = questions}, locatorOf(samples));
    MvfSample last;
    while (samples.rest().size() >= kSampleSize) {
        const MvfSample sample = readOldSample(samples);
        if (sample.time < last.time || sample.time > end) {
            break;
        }
        playMvfSample(player, last, sample);
    }
    playMvfSample(player, last, {last.time, last.pixel}); // The last release may be missing.
    if (!player.isOver() && samples.rest().size() >= kSampleSize) {
        throw samples.error(Fault::notThisFormat("MVF"));
    }
    const QByteArrayView name =
        reader.rest().first(reader.rest().size() > kMvfNameSize ? kMvfNameSize : 0);
    return {player.finish(),
            {.player = QString::fromLatin1(name).trimmed(),
             .program = kMvfProgram,
             .readAsLatin1 = true}};
}

bool isBlankedMvf(const QByteArray& bytes) {
    return bytes.startsWith(QByteArray(2, 0));
}

} // namespace

std::vector<int> mvfBitPlaces(int key, int sampleSize) {
    const double a = std::sqrt(key);
    const double b = std::sqrt(key + 1000);
    const double c = std::sqrt(a + 1000);
    const double d = std::sqrt(b + 1000);
    const std::array values{std::cos(c + 1000), std::sin(std::sqrt(b)),
                            std::cos(c),        std::sin(std::sqrt(a) + 1000),
                            std::cos(d),        std::sin(d)};
    QByteArray digits;
    for (const double value : values) {
        digits +=
            QByteArray::number(std::llround(std::abs(value) * 1e8)).rightJustified(8, '0').right(8);
    }
    std::vector<int> places(sampleSize * 8);
    std::iota(places.begin(), places.end(), 0);
    std::sort(places.begin(), places.end(), [&](int one, int other) {
        return std::pair(digits.at(one), one) < std::pair(digits.at(other), other);
    });
    return places;
}

bool looksLikeSignedMvf(const QByteArray& bytes) {
    return bytes.startsWith("\x11Minesweeper Clone");
}

bool looksLikeUnsignedMvf(const QByteArray& bytes) {
    return isBlankedMvf(bytes) ||
           std::any_of(kStandardSizes.begin(), kStandardSizes.end(), [&](BoardSize size) {
               return bytes.size() > 2 && bytes[0] == size.grid.width &&
                      bytes[1] == size.grid.height;
           });
}

ReplayFile readMvfFile(const QByteArray& bytes, const QString& name) {
    ByteReader reader(bytes, name);
    if (isBlankedMvf(bytes)) {
        reader.skip(7);
        return readShuffledMvf(reader, true);
    }
    if (!looksLikeSignedMvf(bytes)) {
        return readOldMvf(reader);
    }
    // The last digit of the copyright's years tells the layout.
    reader.skip(27);
    const int year = reader.u8();
    const bool is097 = year == '5' || year == '8';
    if (!is097 && year != '6' && year != '7') {
        throw reader.error(Fault::notThisFormat("MVF"));
    }
    reader.skip((is097 ? 74 : 71) - reader.offset());
    return readShuffledMvf(reader, is097);
}

} // namespace surefoot::mines

#include "mines/formats/community/avf.h"

#include "mines/formats/community/dates.h"
#include "mines/formats/community/faults.h"
#include "mines/formats/community/mine_list.h"
#include "mines/formats/community/mouse_player.h"

namespace surefoot::mines {
namespace {

constexpr int kAvfLevelOffset = 5;
constexpr int kAvfBeginner = 3;
constexpr int kAvfCustom = 6;
constexpr int kAvfEventSize = 8;

/// Where "[0|" to "[3|" first stands, or -1. The filler before it may hold a bare bracket.
qsizetype findAvfInfo(QByteArrayView bytes) {
    for (qsizetype place = 0; place + 2 < bytes.size(); ++place) {
        if (bytes[place] == '[' && bytes[place + 1] >= '0' && bytes[place + 1] <= '3' &&
            bytes[place + 2] == '|') {
            return place;
        }
    }
    return -1;
}

BoardSize readAvfSize(ByteReader& reader) {
    const int level = reader.u8();
    if (level < kAvfBeginner || level > kAvfCustom) {
        throw reader.error(Fault::notThisFormat("AVF"));
    }
    return level == kAvfCustom ? BoardSize{{reader.u8() + 1, reader.u8() + 1}, reader.u16()}
                               : kStandardSizes[level - kAvfBeginner];
}

/// The events have no mark of their own. The first is known by its x under 512 and its second 1.
void skipToAvfEvents(ByteReader& reader) {
    while (reader.u8() != ']') {
    }
    const auto beginsEvent = [](QByteArrayView rest) {
        return rest.size() > 2 && (rest[1] == 0 || rest[1] == 1) && rest[2] == 1;
    };
    while (!beginsEvent(reader.rest())) {
        reader.skip(1);
    }
}

std::optional<Mouse> avfMouseOf(int code) {
    switch (code) {
    case 1:
        return Mouse::Move;
    case 3:
        return Mouse::LeftDown;
    case 5:
    case 21:
        return Mouse::LeftUp;
    case 9:
        return Mouse::RightDown;
    case 17:
    case 145:
        return Mouse::RightUp;
    case 33:
        return Mouse::MiddleDown;
    case 65:
    case 193:
        return Mouse::MiddleUp;
    case 11:
        return Mouse::ShiftLeftDown;
    default:
        return std::nullopt;
    }
}

/// Empty for the record that ends the list.
std::optional<MouseEvent> readAvfEvent(ByteReader& reader) {
    const QByteArrayView record = reader.take(kAvfEventSize);
    const auto byte = [&](int place) { return static_cast<std::uint8_t>(record[place]); };
    const auto pair = [&](int high, int low) { return byte(high) << 8 | byte(low); };
    const int second = pair(6, 2);
    if (second == 0) {
        return std::nullopt;
    }
    const std::optional<Mouse> kind = avfMouseOf(byte(0));
    if (!kind) {
        throw reader.error(Fault::unknownEvent(byte(0)));
    }
    return MouseEvent{
        *kind,
        (second - 1) * 1000 + byte(4) * 10,
        {static_cast<std::int16_t>(pair(1, 3)), static_cast<std::int16_t>(pair(5, 7))}};
}

/// What follows the events and their "cs=".
QByteArrayView avfTrailer(ByteReader reader) {
    constexpr int kChecksumSize = 16;
    while (readAvfEvent(reader)) {
    }
    while (!reader.rest().startsWith("cs=")) {
        reader.skip(1);
    }
    reader.skip(3);
    const QByteArrayView trailer = reader.rest();
    reader.skip(kChecksumSize);
    return trailer;
}

/// The trailer's last two lines are the player and the program.
Provenance avfProvenance(QByteArrayView info, QByteArrayView trailer) {
    const QStringList lines = QString::fromLatin1(trailer).split('\r');
    return {.started = dateIn(QString::fromLatin1(info)),
            .player = lines.size() > 2 ? lines[lines.size() - 2] : QString(),
            .program = lines.size() > 1 ? lines.last().section(". Copyright", 0, 0) : "AVF",
            .readAsLatin1 = true};
}

} // namespace

bool looksLikeAvf(const QByteArray& bytes) {
    return bytes.size() > kAvfLevelOffset && bytes[kAvfLevelOffset] >= kAvfBeginner &&
           bytes[kAvfLevelOffset] <= kAvfCustom && findAvfInfo(bytes) >= 0;
}

ReplayFile readAvfFile(const QByteArray& bytes, const QString& name) {
    constexpr char kQuestionsOn = 17;
    ByteReader reader(bytes, name);
    const bool isFreeSweeper = reader.u8() == 0;
    reader.skip(kAvfLevelOffset - 1);
    const Layout layout = readMineList(reader, readAvfSize(reader), MineOrder::RowColumnFromOne);

    const qsizetype filler = findAvfInfo(reader.rest());
    if (filler < 0) {
        throw reader.errorAt(reader.offset(), Fault::notThisFormat("AVF"));
    }
    reader.skip(filler);
    const bool questions = filler >= 2 && bytes[reader.offset() - 2] == kQuestionsOn;
    const QByteArrayView info = reader.rest();
    skipToAvfEvents(reader);
    const qsizetype infoSize = info.size() - reader.rest().size();

    // FreeSweeper's trailer begins with the milliseconds of each event.
    const QByteArrayView trailer = avfTrailer(reader);
    MousePlayer player(layout, {.questions = questions}, locatorOf(reader));
    for (qsizetype place = 0; std::optional<MouseEvent> event = readAvfEvent(reader); ++place) {
        if (isFreeSweeper && place < trailer.size()) {
            event->time += trailer[place] & 0xf;
        }
        player.play(*event);
    }
    return {player.finish(), avfProvenance(info.first(infoSize), trailer)};
}

} // namespace surefoot::mines

#include "mines/formats/community/rmv.h"

#include "mines/formats/community/evf.h"
#include "mines/formats/community/faults.h"
#include "mines/formats/community/mine_list.h"
#include "mines/formats/community/mouse_player.h"

namespace surefoot::mines {
namespace {

constexpr QByteArrayView kRmvSignature("*rmv");

struct RmvSections {
    QByteArrayView banner;
    QByteArrayView player;
    ByteReader board;
    ByteReader preflags;
    ByteReader properties;
    ByteReader events;
};

RmvSections readRmvSections(ByteReader& reader, int version) {
    // Real files get their own size wrong, so it is passed over with the program's id.
    reader.skip(version == 1 ? 4 : 6);
    const int resultSize = version == 1 ? reader.u16() : 0;
    const int bannerSize = reader.u16();
    const int playerSize = reader.u16();
    const int boardSize = reader.u16();
    const int preflagsSize = reader.u16();
    const int propertiesSize = reader.u16();
    const int extensionsSize = version == 1 ? 0 : reader.u16();
    const std::uint32_t eventsSize = reader.u32();
    const int checksumSize = reader.u16();

    reader.skip(resultSize);
    const QByteArrayView banner = reader.take(bannerSize);
    const QByteArrayView player = reader.take(playerSize);
    const ByteReader board = reader.section(boardSize);
    const ByteReader preflags = reader.section(preflagsSize);
    const ByteReader properties = reader.section(propertiesSize);
    reader.skip(extensionsSize);
    const ByteReader events = reader.section(eventsSize);
    reader.skip(checksumSize);
    return {banner, player, board, preflags, properties, events};
}

RecordingOptions readRmvOptions(ByteReader& reader, int version, Provenance& told) {
    RecordingOptions options;
    options.questions = reader.u8() != 0;
    reader.skip(1);
    const int mode = reader.u8();
    if (isRecursiveMode(mode)) {
        throw reader.error(Fault::otherRules());
    }
    told.mode = static_cast<ReplayMode>(mode);
    told.readAsLatin1 = version == 1 && (reader.rest().size() < 2 || reader.rest()[1] != 1);
    options.knownBoard = told.mode == ReplayMode::KnownBoard;
    if (version == 2) {
        reader.skip(3);
        options.cellSize = reader.u8();
        if (options.cellSize == 0) {
            throw reader.error(Fault::invalid("0"));
        }
    }
    return options;
}

/// The first of a counted list of texts. A list that is cut short does not spoil the game.
QByteArrayView firstRmvName(QByteArrayView names) {
    if (names.size() < 3) {
        return {};
    }
    return names.sliced(3,
                        std::min<qsizetype>(static_cast<std::uint8_t>(names[2]), names.size() - 3));
}

/// Moves `event` on to the next of the mouse's. False at the end of the list.
bool readRmvEvent(ByteReader& reader, int version, MouseEvent& event) {
    // Version 1 counts from the window's corner.
    constexpr Point kBoardInWindow{12, 56};
    constexpr int kShortMove = 28;
    for (;;) {
        const int code = reader.u8();
        if (code >= static_cast<int>(Mouse::Move) && code <= static_cast<int>(Mouse::MiddleUp)) {
            event.kind = static_cast<Mouse>(code);
            event.time = reader.u24();
            reader.skip(1);
            const Point corner = version == 1 ? kBoardInWindow : Point{};
            event.pixel = {reader.i16() - corner.x, reader.i16() - corner.y};
            return true;
        }
        if (code == kShortMove && version == 2) {
            event.kind = Mouse::Move;
            event.time += reader.u8();
            const int steps = reader.u8();
            const auto signedNibble = [](int nibble) { return (nibble ^ 8) - 8; };
            event.pixel.x += signedNibble(steps / 16);
            event.pixel.y += signedNibble(steps % 16);
            return true;
        }
        if (code >= 15 && code <= 17) { // Lost, won or abandoned, and when.
            reader.skip(3);
            return false;
        }
        const bool isLook = code >= 9 && code <= 27;
        const bool isObsolete = code == 0 && version == 1;
        if (!isLook && !isObsolete) {
            throw reader.error(Fault::unknownEvent(code));
        }
        reader.skip(isLook ? 2 : 4);
    }
}

} // namespace

bool looksLikeRmv(const QByteArray& bytes) {
    return bytes.startsWith(kRmvSignature);
}

ReplayFile readRmvFile(const QByteArray& bytes, const QString& name) {
    ByteReader reader(bytes, name);
    if (reader.take(kRmvSignature.size()) != kRmvSignature) {
        throw reader.error(Fault::notThisFormat("RMV"));
    }
    const int version = reader.u16();
    if (version != 1 && version != 2) {
        throw reader.error(Fault::unknownVersion("RMV", version));
    }
    auto [banner, names, board, preflags, properties, events] = readRmvSections(reader, version);
    Provenance told;
    if (const std::uint32_t seconds = board.u32(); seconds != 0) {
        told.started = QDateTime::fromSecsSinceEpoch(seconds);
    }
    const Layout layout = readSizeAndMines(board);
    const RecordingOptions options = readRmvOptions(properties, version, told);
    const auto decoded = [&told](QByteArrayView text) {
        return told.readAsLatin1 ? QString::fromLatin1(text) : QString::fromUtf8(text);
    };
    told.player = decoded(firstRmvName(names));
    told.program = banner.isEmpty() ? "RMV" : decoded(banner);

    MousePlayer player(layout, options, locatorOf(events));
    for (int left = preflags.rest().isEmpty() ? 0 : preflags.u16(); left > 0; --left) {
        player.play({Mouse::Preflag,
                     0,
                     {preflags.u8() * options.cellSize, preflags.u8() * options.cellSize}});
    }
    MouseEvent event;
    for (bool first = true; readRmvEvent(events, version, event); first = false) {
        if (first) { // The recording begins after the first press.
            player.play({Mouse::LeftDown, event.time, event.pixel});
        }
        player.play(event);
    }
    return {player.finish(), told};
}

} // namespace surefoot::mines

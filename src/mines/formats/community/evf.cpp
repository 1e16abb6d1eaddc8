#include "mines/formats/community/evf.h"

#include "mines/formats/community/faults.h"
#include "mines/formats/community/mine_list.h"
#include "mines/formats/community/mouse_player.h"

namespace surefoot::mines {
namespace {

QDateTime dateOfMicroseconds(std::uint64_t microseconds) {
    return microseconds == 0
               ? QDateTime()
               : QDateTime::fromMSecsSinceEpoch(static_cast<qint64>(microseconds / 1000));
}

/// Reads the times, names and ids that stand between the 3BV and the mines.
Provenance readEvfDetails(ByteReader& reader, int version, int summary) {
    Provenance told;
    reader.skip(version < 4 ? 3 : 4 + 2);
    if (version == 4) {
        told.started = dateOfMicroseconds(reader.u64());
        reader.skip(8);
    }
    told.program = QString::fromUtf8(reader.text());
    if (version == 4 && (summary & kEvfConverted) != 0) {
        reader.skipTexts(1);
        told.readAsLatin1 = reader.text() == QByteArrayView(kEvfLatin1);
    }
    told.player = QString::fromUtf8(reader.text());
    reader.skipTexts(2);
    if (version == 4) {
        reader.skip(reader.u16());
    } else {
        told.started = dateOfMicroseconds(reader.text().toULongLong());
        reader.skipTexts(version < 2 ? 2 : 3);
    }
    return told;
}

Layout readEvfBitmap(ByteReader& reader, BoardSize size) {
    Layout layout(size.grid);
    const QByteArrayView bitmap = reader.take((size.grid.tileCount() + 7) / 8);
    for (int tile = 0; tile < size.grid.tileCount(); ++tile) {
        layout.setMine(tile, (bitmap[tile / 8] & (0x80 >> (tile % 8))) != 0);
    }
    requirePlayable(reader, layout, size.mines);
    return layout;
}

bool isEvfMouseCode(int code, int version) {
    return code >= static_cast<int>(Mouse::Move) &&
           code <= static_cast<int>(version < 3 ? Mouse::BothDown : Mouse::Middle);
}

void playAbsoluteEvents(ByteReader& reader, int version, MousePlayer& player) {
    constexpr int kEndWithoutChecksum = 255;
    for (int code = reader.u8(); code != 0; code = reader.u8()) {
        if (code == kEndWithoutChecksum) {
            return;
        }
        if (!isEvfMouseCode(code, version)) {
            throw reader.error(Fault::unknownEvent(code));
        }
        player.play({static_cast<Mouse>(code), reader.u24(), {reader.u16(), reader.u16()}});
    }
    reader.skip(32);
}

/// Passes over an event that is not the mouse's, and gives the time that it took.
int skipOtherEvfEvent(ByteReader& reader, int code) {
    if (code == kEvfPause) {
        return reader.u16();
    }
    const bool isState = (code >= 81 && code <= 83) || code == 99;
    const bool isLook = code >= 100 && code <= 121;
    const bool isNumber = code == 200;
    const bool isText = code == 201;
    if (!isState && !isLook && !isNumber && !isText) {
        throw reader.error(Fault::unknownEvent(code));
    }
    const int elapsed = reader.u8();
    reader.skip((isState ? 0 : 2) + (isNumber ? 8 : 0));
    reader.skipTexts(isText ? 1 : 0);
    return elapsed;
}

void playRelativeEvents(ByteReader& reader, MousePlayer& player) {
    MouseEvent event;
    for (int code = reader.u8(); code != 0; code = reader.u8()) {
        if (!isEvfMouseCode(code, kEvfVersion)) {
            event.time += skipOtherEvfEvent(reader, code);
            continue;
        }
        event.kind = static_cast<Mouse>(code);
        event.time += reader.u8();
        for (int* const axis : {&event.pixel.x, &event.pixel.y}) {
            *axis = std::clamp(*axis + reader.i16(), -kFarthestPixel, kFarthestPixel);
        }
        player.play(event);
    }
    reader.skip(reader.u16());
}

} // namespace

bool looksLikeEvf(const QByteArray& bytes) {
    return !bytes.isEmpty() && static_cast<std::uint8_t>(bytes[0]) <= kEvfVersion;
}

ReplayFile readEvfFile(const QByteArray& bytes, const QString& name) {
    constexpr int kSmallestCell = 5;
    ByteReader reader(bytes, name);
    const int version = reader.u8();
    if (version > kEvfVersion) {
        throw reader.error(Fault::unknownVersion("EVF", version));
    }
    const int summary = reader.u8();
    // The settings are wrong about question marks, which no EVF uses.
    reader.skip(version >= 3 ? 1 : 0);
    BoardSize size;
    size.grid.height = reader.u8();
    size.grid.width = reader.u8();
    requireSides(reader, size.grid);
    size.mines = reader.u16();
    const int cellSize = reader.u8();
    if (cellSize < kSmallestCell) {
        throw reader.error(Fault::invalid(QString::number(cellSize)));
    }
    const int mode = reader.u16();
    if (isRecursiveMode(mode)) {
        throw reader.error(Fault::otherRules());
    }
    reader.skip(2);
    Provenance told = readEvfDetails(reader, version, summary);
    told.mode = static_cast<ReplayMode>(mode);

    MousePlayer player(readEvfBitmap(reader, size),
                       {.cellSize = cellSize, .knownBoard = told.mode == ReplayMode::KnownBoard},
                       locatorOf(reader));
    if (version < 4) {
        playAbsoluteEvents(reader, version, player);
    } else {
        reader.skipTexts(reader.u16());
        playRelativeEvents(reader, player);
    }
    return {player.finish(), told};
}

} // namespace surefoot::mines

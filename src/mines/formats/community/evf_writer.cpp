#include "mines/formats/community/byte_writer.h"
#include "mines/formats/community/evf.h"
#include "mines/formats/community/faults.h"
#include "mines/formats/community/mine_list.h"
#include "mines/formats/community/mouse_player.h"
#include "mines/formats/file_bytes.h"
#include "mines/formats/size_text.h"
#include "mines/rules/measures.h"

#include <algorithm>
#include <limits>
#include <span>

namespace surefoot::mines {
namespace {

constexpr int kUnitsPerPixel = kPointerUnits / kUsualCellSize;
static_assert(kLongestByteSide * kUsualCellSize <= std::numeric_limits<std::int16_t>::max());

/// Works a mouse so that the community's rules lead to the same game as ours did.
class EvfEvents {
public:
    EvfEvents(const Replay& replay, std::span<const PointerSample> trail)
        : game_(replay.layout, replay.flooding),
          end_(replay.time),
          trail_(trail),
          flags_(game_.grid().tileCount()) {
        for (const Move& click : replay.clicks) {
            if (!game_.isOver() && game_.grid().contains(click.tile)) {
                translate(click);
            }
        }
        if (game_.phase() == Phase::Playing) {
            advanceTo(end_);
            put(Mouse::Move); // The last event says when the game was left.
        }
    }

    const QByteArray& bytes() const { return file_.bytes(); }
    std::size_t clickCount() const { return clickCount_; }
    bool usedFlags() const { return usedFlags_; }
    Milliseconds time() const { return written_; }

private:
    void translate(const Move& click) {
        const bool running = game_.phase() == Phase::Playing;
        const Change change = game_.apply(click);
        advanceTo(!running ? 0 : game_.isOver() ? end_ : click.time);

        const Grid grid = game_.grid();
        const int tile = grid.indexOf(change.move.tile);
        const bool chords = click.action == Action::Chord;
        // Their floods stop at flags. One beside a chord must stay, to keep its count; such a
        // chord has hit a mine anyway.
        for (const int opened : change.opened) {
            if (flags_[opened] && !(chords && grid.areNeighbours(opened, tile))) {
                toggleFlag(opened);
            }
        }
        if (click.action != Action::Dig && !chords) {
            if (game_.position().isOpen(tile)) {
                press(tile, {Mouse::RightDown, Mouse::RightUp});
            } else if (game_.position().isFlagged(tile) != flags_[tile]) {
                toggleFlag(tile);
            }
        } else if (change.isEmpty() && !running) {
            // The file must begin with a press that does something.
        } else if (chords) {
            press(tile, {Mouse::LeftDown, Mouse::RightDown, Mouse::LeftUp, Mouse::RightUp});
        } else {
            press(tile, {Mouse::LeftDown, Mouse::LeftUp});
        }
    }

    void toggleFlag(int tile) {
        flags_[tile] = !flags_[tile];
        usedFlags_ = true;
        press(tile, {Mouse::RightDown, Mouse::RightUp});
    }

    void press(int tile, std::initializer_list<Mouse> events) {
        const Point target = game_.grid().pointOf(tile);
        if (Point{pixel_.x / kUsualCellSize, pixel_.y / kUsualCellSize} != target) {
            pixel_ = pixelOf(pointerOn(target));
        }
        for (const Mouse event : events) {
            put(event);
        }
        ++clickCount_;
    }

    void advanceTo(Milliseconds time) {
        time = std::min(time, end_);
        for (; !trail_.empty() && trail_.front().time <= time; trail_ = trail_.subspan(1)) {
            now_ = std::max(now_, trail_.front().time);
            pixel_ = pixelOf(trail_.front().place);
            if (clickCount_ > 0 && pixel_ != writtenPixel_) {
                put(Mouse::Move);
            }
        }
        now_ = std::max(now_, time);
    }

    /// The format has one place for all that is off the board.
    Point pixelOf(Point place) const {
        const Grid grid = game_.grid();
        if (!Grid{grid.width * kPointerUnits, grid.height * kPointerUnits}.contains(place)) {
            return {grid.width * kUsualCellSize, grid.height * kUsualCellSize};
        }
        return {place.x / kUnitsPerPixel, place.y / kUnitsPerPixel};
    }

    void put(Mouse event) {
        while (now_ - written_ > 0xff) {
            const Milliseconds pause = std::min<Milliseconds>(now_ - written_, 0xffff);
            file_.u8(kEvfPause).u16(pause);
            written_ += pause;
        }
        file_.u8(static_cast<int>(event)).u8(now_ - written_);
        file_.u16(pixel_.x - writtenPixel_.x).u16(pixel_.y - writtenPixel_.y);
        written_ = now_;
        writtenPixel_ = pixel_;
    }

    Game game_;
    Milliseconds end_;
    std::span<const PointerSample> trail_;
    /// As a reader of the file has them.
    std::vector<bool> flags_;
    ByteWriter file_;
    Milliseconds now_ = 0;
    Milliseconds written_ = 0;
    Point pixel_ = pixelOf({-1, -1});
    Point writtenPixel_;
    std::size_t clickCount_ = 0;
    bool usedFlags_ = false;
};

QByteArray evfFile(const Game& game, const EvfEvents& events, const Provenance& provenance) {
    constexpr int kWon = 0x80;
    constexpr int kNoFlags = 0x10;
    const Layout& layout = *game.layout();
    const bool converted = !provenance.program.isEmpty();
    const bool known = provenance.mode == ReplayMode::Standard && !layout.start();
    const qint64 start = provenance.started.isValid()
                             ? std::max<qint64>(0, provenance.started.toMSecsSinceEpoch())
                             : 0;
    ByteWriter file;
    file.u8(kEvfVersion);
    file.u8((game.phase() == Phase::Won ? kWon : 0) | (events.usedFlags() ? 0 : kNoFlags) |
            (converted ? kEvfConverted : 0))
        .u8(0);
    file.u8(layout.grid().height).u8(layout.grid().width).u16(layout.mineCount());
    file.u8(kUsualCellSize).u16(known ? kEvfKnownBoard : static_cast<int>(provenance.mode));
    file.u16(bbbv(layout)).u32(events.time());
    file.raw("XX"); // No country.
    for (const qint64 moment : {start, start == 0 ? 0 : start + events.time()}) {
        file.u64(std::min(moment, std::numeric_limits<qint64>::max() / 1000) * 1000);
    }
    if (converted) {
        file.text(provenance.program).text("Surefoot");
        file.text(provenance.readAsLatin1 ? kEvfLatin1 : "utf-8");
    } else {
        file.text("Surefoot");
    }
    file.text(provenance.player).zeros(2).u16(0); // No ids.
    file.raw(evfBitmap(layout)).u16(0);           // No metrics.
    file.raw(events.bytes()).u8(0).u16(0);        // No checksum.
    return file.bytes();
}

} // namespace

QByteArray evfBitmap(const Layout& layout) {
    QByteArray bitmap((layout.grid().tileCount() + 7) / 8, 0);
    for (int tile = 0; tile < layout.grid().tileCount(); ++tile) {
        if (layout.hasMine(tile)) {
            bitmap[tile / 8] = static_cast<char>(bitmap[tile / 8] | 0x80 >> (tile % 8));
        }
    }
    return bitmap;
}

QByteArray writeEvfFile(const Replay& replay, const Provenance& provenance) {
    const Game game = replay.played();
    requireSquares(game.grid(), "EVF");
    if (game.moves().empty()) {
        throw InputError(Fault::noMoves());
    }
    if (std::max(game.grid().width, game.grid().height) > kLongestByteSide) {
        throw InputError(Fault::tooLarge("EVF", game.grid(), kLongestByteSide));
    }
    if (replay.time > std::numeric_limits<std::uint32_t>::max()) {
        throw InputError(Fault::tooLong());
    }
    // A file that is too large to read again may fit without the pointer's path.
    for (const std::size_t samples : {replay.trail.size(), std::size_t{0}}) {
        const EvfEvents events(replay, std::span(replay.trail).first(samples));
        if (events.clickCount() == 0) {
            throw InputError(Fault::noMoves()); // There were only question marks.
        }
        if (QByteArray file = evfFile(game, events, provenance);
            file.size() <= kLargestFile && events.clickCount() <= kMostClicks) {
            return file;
        }
    }
    throw InputError(Fault::tooLong());
}

} // namespace surefoot::mines

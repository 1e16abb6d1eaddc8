#include "support/sample_files.h"

#include "mines/formats/community/byte_writer.h"
#include "mines/formats/community/evf.h"
#include "mines/formats/community/mbf.h"
#include "mines/formats/community/mine_list.h"
#include "mines/formats/community/mvf.h"
#include "mines/formats/layout_text.h"
#include "mines/rules/measures.h"

#include <algorithm>
#include <span>

namespace surefoot::test {

using namespace mines;

namespace {

/// In GBK, which is not valid UTF-8.
constexpr auto kLegacyName = "\xcd\xe6\xbc\xd2";

int codeOf(const MouseEvent& event) {
    return static_cast<int>(event.kind);
}

QByteArray minesFromOne(const Layout& layout, bool rowFirst) {
    QByteArray pairs = writeMbf(layout).mid(4);
    for (qsizetype place = 0; place < pairs.size(); place += 2) {
        ++pairs[place];
        ++pairs[place + 1];
        if (rowFirst) {
            std::swap(pairs[place], pairs[place + 1]);
        }
    }
    return pairs;
}

/// From 0 for beginner to 3 for custom.
int levelOf(const Layout& layout) {
    return static_cast<int>(std::find(kStandardSizes.begin(), kStandardSizes.end(), layout.size()) -
                            kStandardSizes.begin());
}

QByteArray evfSample(const Recording& recording, int version) {
    // The clock starts at the first press, which comes some time before the dig.
    constexpr int kLead = 70;
    const Layout& layout = recording.layout;
    ByteWriter file;
    file.u8(version).u8(version == 4 ? 0x08 : 0).zeros(version >= 3 ? 1 : 0);
    file.u8(layout.grid().height).u8(layout.grid().width).u16(layout.mineCount());
    file.u8(kUsualCellSize).u16(0).u16(bbbv(layout)).zeros(version == 4 ? 22 : 3);
    for (int text = 0; text < std::array{7, 7, 8, 8, 6}[version]; ++text) {
        file.raw(kLegacyName).u8(0);
    }
    if (version == 4) {
        file.u16(2).raw("id");
    }
    file.raw(evfBitmap(layout));
    if (version < 4) {
        for (const MouseEvent& event : recording.events) {
            file.u8(codeOf(event)).u24(event.time + kLead).u16(event.pixel.x).u16(event.pixel.y);
        }
        return (version == 0 ? file.u8(255) : file.zeros(33)).bytes();
    }
    file.u16(1).raw("metric").u8(0).u8(81).u8(kLead).u8(100).zeros(3);
    file.u8(200).u8(0).u16(10'000).zeros(8).u8(201).u8(0).u16(10'000).raw("text").u8(0);
    MouseEvent last;
    for (const MouseEvent& event : recording.events) {
        const Milliseconds gap = event.time - last.time;
        if (gap > 0xff) {
            file.u8(kEvfPause).u16(gap - gap % 0x100);
        }
        file.u8(codeOf(event)).u8(gap % 0x100);
        file.u16(event.pixel.x - last.pixel.x).u16(event.pixel.y - last.pixel.y);
        last = event;
    }
    return file.u8(0).u16(3).raw("sum").bytes();
}

QByteArray avfSample(const Recording& recording, int version) {
    const Layout& layout = recording.layout;
    ByteWriter file;
    file.u8(version).raw("\x1e\x08\x0a\x1c").u8(3 + levelOf(layout));
    if (levelOf(layout) == 3) {
        file.u8(layout.grid().width - 1).u8(layout.grid().height - 1).u16(layout.mineCount());
    }
    file.raw(minesFromOne(layout, true)).raw("[filler").u8(recording.questions ? 17 : 127).u8(9);
    file.raw("[0|1.2.2003.04:05:06:7|1.04:05:09:7|B1T4.00]\x0c\x0a\x0c");
    for (const MouseEvent& event : recording.events) {
        const Milliseconds second = event.time / 1000 + 1;
        file.u8(std::array{1, 3, 5, 9, 17, 33, 65}[codeOf(event) - 1]).u8(event.pixel.x / 256);
        file.u8(second).u8(event.pixel.x).u8(event.time % 1000 / 10);
        file.u8(event.pixel.y / 256).u8(second / 256).u8(event.pixel.y);
    }
    file.u8(1).zeros(7).raw("8989cs=").zeros(version == 0 ? std::ssize(recording.events) : 0);
    return file.raw(QByteArray(16, 'c')).bytes();
}

QByteArray rmvSample(const Recording& recording, int version) {
    ByteWriter events;
    events.zeros(version == 1 ? 5 : 0);
    // The first press is not recorded.
    for (const MouseEvent& event : std::span(recording.events).subspan(1)) {
        if (version == 2 && event.kind == Mouse::Move) {
            events.u8(28).u8(0).u8(0xf0); // Each is one pixel to the left.
            continue;
        }
        events.u8(codeOf(event)).u24(event.time).u8(0);
        events.u16(event.pixel.x + (version == 1 ? 12 : 0));
        events.u16(event.pixel.y + (version == 1 ? 56 : 0)).u8(9).u16(0);
    }
    events.u8(17).u24(recording.events.back().time).zeros(5);
    const QByteArray board = QByteArray(4, 0) + writeMbf(recording.layout);

    ByteWriter file;
    file.raw("*rmv").u16(version).zeros(6).u16(4).u16(2).u16(board.size());
    file.u16(2).u16(7).zeros(version == 1 ? 0 : 2).u32(events.bytes().size()).u16(3);
    file.raw(kLegacyName).u16(0).raw(board).u16(0);
    file.u8(recording.questions ? 1 : 0).zeros(5).u8(kUsualCellSize);
    return file.raw(events.bytes()).raw("sum").bytes();
}

/// The buttons that are down after each event: 1 right, 2 middle and 4 left.
std::vector<int> buttonsDown(const Recording& recording) {
    std::vector<int> states;
    int down = 0;
    for (const MouseEvent& event : recording.events) {
        down ^= std::array{0, 4, 4, 1, 1, 2, 2}[codeOf(event) - 1];
        states.push_back(down);
    }
    return states;
}

QByteArray shuffledMvfSample(const Recording& recording, const QByteArray& signature, bool is097) {
    constexpr int kKey = 1234;
    const Layout& layout = recording.layout;
    ByteWriter file;
    file.raw(signature).zeros(8).u8(1).zeros(is097 ? 13 : 3).u8(recording.questions ? 1 : 0);
    file.raw(writeMbf(layout).first(4)).raw(minesFromOne(layout, false)).u8(4).raw(kLegacyName);
    file.u16(kKey).u24(std::ssize(recording.events));
    const std::vector<int> places = mvfBitPlaces(kKey, is097 ? 5 : 6);
    const std::vector<int> buttons = buttonsDown(recording);
    for (std::size_t place = 0; place < buttons.size(); ++place) {
        const auto [kind, time, pixel] = recording.events[place];
        const std::int64_t plain =
            is097 ? pixel.y << 3 | pixel.x << 12 | time % 1000 / 10 << 21 | time / 1000 << 28
                  : (pixel.y + 32) << 3 | (pixel.x + 32) << 14 | time << 25;
        std::int64_t shuffled = 0;
        for (std::size_t bit = 0; bit < places.size(); ++bit) {
            shuffled |= ((plain | buttons[place]) >> bit & 1) << places[bit];
        }
        for (std::size_t bit = 0; bit < places.size(); bit += 8) {
            file.u8(shuffled >> bit);
        }
    }
    return file.zeros(32).bytes();
}

QByteArray oldMvfSample(const Recording& recording, const QByteArray& ending) {
    ByteWriter file;
    file.raw(writeMbf(recording.layout)).u8(recording.questions ? 1 : 0).u8(0);
    const std::vector<int> buttons = buttonsDown(recording);
    for (std::size_t place = 0; place < buttons.size(); ++place) {
        const auto [kind, time, pixel] = recording.events[place];
        file.u8(time / 1000).u8(time % 1000 / 10);
        file.u8(buttons[place] >> 2 | (buttons[place] & 2) | (buttons[place] & 1) << 2);
        file.u16(pixel.x).u16(pixel.y).u8(0);
    }
    const Milliseconds end = recording.events.back().time;
    return file.u16(end / 1000).u8(end % 1000 / 10).raw(ending).bytes();
}

QByteArray rawvfSample(const Recording& recording) {
    const Layout& layout = recording.layout;
    QString text = QString("Width: %1\nHeight: %2\nMines: %3\nMarks: %4\nBoard:\n%5\nEvents:\n")
                       .arg(layout.grid().width)
                       .arg(layout.grid().height)
                       .arg(layout.mineCount())
                       .arg(recording.questions ? "On" : "Off",
                            layoutRows(layout).join('\n').replace('.', '0'));
    for (const MouseEvent& event : recording.events) {
        text += QString("%1 %2 (%3 %4)\n")
                    .arg(static_cast<double>(event.time) / 1000, 0, 'f', 2)
                    .arg(std::array{"mv", "lc", "lr", "rc", "rr", "mc", "mr"}[codeOf(event) - 1])
                    .arg(event.pixel.x)
                    .arg(event.pixel.y);
    }
    return QByteArray("Player: ") + kLegacyName + '\n' + text.toLatin1();
}

} // namespace

std::vector<SampleFile> sampleFiles(const Recording& recording) {
    const QByteArray clone = "\x11Minesweeper Clone\x09"
                             "2004-200";
    std::vector<SampleFile> files{
        {"arbiter.avf", Format::Avf, avfSample(recording, 52)},
        {"freesweeper.avf", Format::Avf, avfSample(recording, 0)},
        {"rmv1.rmv", Format::Rmv, rmvSample(recording, 1)},
        {"rmv2.rmv", Format::Rmv, rmvSample(recording, 2)},
        {"097.mvf", Format::Mvf, shuffledMvfSample(recording, clone.leftJustified(74, '5'), true)},
        {"blanked.mvf", Format::Mvf, shuffledMvfSample(recording, QByteArray(7, 0), true)},
        {"2007.mvf", Format::Mvf,
         shuffledMvfSample(recording, clone.leftJustified(71, '7'), false)},
        {"text.rawvf", Format::Rawvf, rawvfSample(recording)}};
    for (int version = 0; version <= kEvfVersion && !recording.questions; ++version) {
        files.push_back(
            {QString("evf%1.evf").arg(version), Format::Evf, evfSample(recording, version)});
    }
    if (levelOf(recording.layout) < 3) {
        const QByteArray name = QByteArray(kLegacyName).leftJustified(100);
        files.push_back(
            {"096.mvf", Format::Mvf, oldMvfSample(recording, name + QByteArray(22, 'c'))});
        files.push_back({"076.mvf", Format::Mvf, oldMvfSample(recording, name + "0123456789")});
        files.push_back({"oldest.mvf", Format::Mvf, oldMvfSample(recording, "0123456789")});
    }
    return files;
}

QByteArray evfsOf(const QByteArrayList& members) {
    ByteWriter set;
    set.u8(0).u16(32);
    int number = 0;
    for (const QByteArray& member : members) {
        set.text(QString("game %1").arg(++number)).u32(member.size()).raw(member).zeros(32);
    }
    return set.bytes();
}

} // namespace surefoot::test

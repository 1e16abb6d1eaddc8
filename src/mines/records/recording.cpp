#include "mines/records/recording.h"

#include "mines/formats/provenance.h"
#include "records/bytes.h"

namespace surefoot::mines {
namespace {

using records::appendNumber;
using records::RecordingReader;

/// Version 2 adds the Strict mode and the order, version 3 the rival of a race, and version 4 the
/// grid. A game is written in the lowest that holds it, so that a merge knows it for the same game.
constexpr int kRecordingVersion = 4;
/// A step begins with its action's number, or with this.
constexpr int kPointerStep = 5;
constexpr int kFarthestPointer = 1 << 30;

void appendGrade(QByteArray& bytes, Grade grade) {
    appendNumber(bytes, placeOf(kGradeKeys, grade));
}

Grade readGrade(RecordingReader& reader) {
    return kGradeKeys[reader.integer(0, kGradeKeys.size() - 1)].value;
}

void appendOrder(QByteArray& bytes, const BoardOrder& order) {
    appendNumber(bytes, order.stalls);
    appendNumber(bytes, order.idea ? numberOf(*order.idea) : -1);
    appendNumber(bytes, order.bbbv ? order.bbbv->least : -1);
    appendNumber(bytes, order.bbbv ? order.bbbv->most : -1);
}

BoardOrder readOrder(RecordingReader& reader) {
    constexpr int kMost = kMaxSide * kMaxSide;
    BoardOrder order{reader.integer(0, kMost)};
    if (const int idea = reader.integer(-1, kIdeaCount - 1); idea >= 0) {
        order.idea = ideaNumbered(idea);
    }
    const int least = reader.integer(-1, kMost);
    if (const int most = reader.integer(least, least < 0 ? -1 : kMost); most >= 0) {
        order.bbbv = {least, most};
    }
    return order;
}

Layout readLayout(RecordingReader& reader, GridKind kind) {
    const int width = reader.integer(shortestSideOf(kind), kMaxSide);
    const Grid grid{width, reader.integer(shortestSideOf(kind), kMaxSide), kind};
    const int start = reader.integer(-1, grid.tileCount() - 1);
    const QByteArrayView bitmap = reader.take((grid.tileCount() + 7) / 8);
    Layout layout(grid);
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        layout.setMine(tile, (bitmap[tile / 8] >> tile % 8 & 1) != 0);
    }
    if (start >= 0) {
        layout.setStart(grid.pointOf(start));
    }
    if ((start >= 0 && layout.hasMine(start)) || layout.mineCount() == grid.tileCount()) {
        throw RecordingReader::damaged();
    }
    return layout;
}

Milliseconds readTime(RecordingReader& reader, Milliseconds before) {
    return before + reader.number(0, RecordingReader::kLongestTime - before);
}

void readSteps(RecordingReader reader, Replay& replay) {
    const Grid grid = replay.layout.grid();
    PointerSample sample;
    while (!reader.atEnd()) {
        const int kind = reader.integer(0, kPointerStep);
        if (kind == kPointerStep) {
            sample.time = readTime(reader, sample.time);
            for (int* along : {&sample.place.x, &sample.place.y}) {
                *along = static_cast<int>(*along +
                                          reader.number(std::int64_t{-kFarthestPointer} - *along,
                                                        std::int64_t{kFarthestPointer} - *along));
            }
            replay.trail.push_back(sample);
            continue;
        }
        Move click{static_cast<Action>(kind)};
        click.time = readTime(reader, replay.clicks.empty() ? 0 : replay.clicks.back().time);
        click.tile = {reader.integer(0, grid.width - 1), reader.integer(0, grid.height - 1)};
        for (int count = reader.integer(0, grid.tileCount()); count > 0; --count) {
            click.redrawn.push_back(reader.integer(0, grid.tileCount() - 1));
        }
        replay.clicks.push_back(std::move(click));
    }
}

/// The solver relies on every shown number being true, and on the count of mines.
void requireHonestRedraws(const Replay& replay) {
    if (std::all_of(replay.clicks.begin(), replay.clicks.end(),
                    [](const Move& click) { return click.redrawn.empty(); })) {
        return;
    }
    Game game(replay.layout, replay.flooding);
    for (const Move& click : replay.clicks) {
        const bool wasPlaying = game.phase() == Phase::Playing;
        if (game.apply(click).isEmpty()) {
            continue;
        }
        bool honest =
            click.redrawn.empty() ||
            (wasPlaying && (click.action == Action::Dig || click.action == Action::Chord));
        const auto check = [&](int tile) {
            honest = honest && (!game.position().isOpen(tile) ||
                                (!game.layout()->hasMine(tile) &&
                                 game.position().number(tile) == game.layout()->number(tile)));
        };
        for (const int tile : click.redrawn) {
            check(tile);
            game.grid().forEachNeighbour(tile, check);
        }
        if (!honest || game.layout()->mineCount() != replay.layout.mineCount()) {
            throw RecordingReader::damaged();
        }
    }
}

void appendRival(QByteArray& bytes, const Rival& rival) {
    appendNumber(bytes, rival.time);
    appendNumber(bytes, rival.assisted ? 1 : 0);
    const records::Recording theirs =
        rival.replay ? encode({.replay = *rival.replay}) : records::Recording();
    for (const QByteArray& part :
         {QByteArray::fromStdString(rival.name), theirs.start, theirs.steps}) {
        appendNumber(bytes, part.size());
        bytes += part;
    }
}

Rival readRival(RecordingReader& reader, const Layout& board) {
    const auto part = [&] { return reader.take(reader.integer(0, 1 << 30)).toByteArray(); };
    Rival rival{.time = readTime(reader, 0), .assisted = reader.flag()};
    rival.name = plainName(QString::fromUtf8(part())).toStdString();
    if (const records::Recording theirs{part(), part()}; !theirs.start.isEmpty()) {
        RecordingReader head(theirs.start);
        if (const int version = head.version(kRecordingVersion);
            version == 3 || (version == 4 && head.flag())) {
            throw RecordingReader::damaged(); // It has a rival of its own.
        }
        rival.replay = decode({.time = rival.time}, theirs).replay;
        if (boardToRace(*rival.replay) != board) {
            throw RecordingReader::damaged();
        }
    }
    return rival;
}

} // namespace

QByteArray encodeStart(const Deal& deal, const Layout& firstLayout, Flooding flooding) {
    const Grid grid = firstLayout.grid();
    const bool isOrdered = deal.isStrict() || (deal.setup && !deal.setup->order.isEmpty());
    const int version = !grid.isSquare() ? 4 : (deal.rival ? 3 : (isOrdered ? 2 : 1));
    QByteArray bytes;
    appendNumber(bytes, version);
    if (version >= 4) {
        appendNumber(bytes, deal.rival ? 1 : 0);
        appendNumber(bytes, static_cast<int>(grid.kind));
    }
    for (const int number :
         {grid.width, grid.height, firstLayout.start() ? grid.indexOf(*firstLayout.start()) : -1}) {
        appendNumber(bytes, number);
    }
    std::vector<std::uint8_t> bitmap((grid.tileCount() + 7) / 8);
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        bitmap[tile / 8] |= (firstLayout.hasMine(tile) ? 1 : 0) << tile % 8;
    }
    bytes.append(QByteArrayView(bitmap));
    appendNumber(bytes, static_cast<int>(flooding));
    appendNumber(bytes, static_cast<int>(deal.origin));
    appendGrade(bytes, deal.grade);
    appendNumber(bytes, deal.setup ? 1 : 0);
    if (deal.setup) {
        appendNumber(bytes, static_cast<int>(deal.setup->mode));
        appendNumber(bytes, static_cast<int>(deal.setup->firstClick));
        appendGrade(bytes, deal.setup->grade);
    }
    if (version >= 2 && deal.setup) {
        appendOrder(bytes, deal.setup->order);
    }
    if (deal.rival) {
        appendRival(bytes, *deal.rival);
    }
    return bytes;
}

QByteArray StepEncoder::news(const std::vector<Move>& clicks,
                             const std::vector<PointerSample>& trail) {
    QByteArray bytes;
    for (; clicksDone_ < clicks.size(); ++clicksDone_) {
        const Move& click = clicks[clicksDone_];
        appendNumber(bytes, static_cast<int>(click.action));
        appendNumber(bytes, click.time - (clicksDone_ == 0 ? 0 : clicks[clicksDone_ - 1].time));
        appendNumber(bytes, click.tile.x);
        appendNumber(bytes, click.tile.y);
        appendNumber(bytes, std::ssize(click.redrawn));
        for (const int tile : click.redrawn) {
            appendNumber(bytes, tile);
        }
    }
    for (; samplesDone_ < trail.size(); ++samplesDone_) {
        const PointerSample before = samplesDone_ == 0 ? PointerSample() : trail[samplesDone_ - 1];
        const PointerSample& sample = trail[samplesDone_];
        appendNumber(bytes, kPointerStep);
        appendNumber(bytes, sample.time - before.time);
        appendNumber(bytes, std::int64_t{sample.place.x} - before.place.x);
        appendNumber(bytes, std::int64_t{sample.place.y} - before.place.y);
    }
    return bytes;
}

records::Recording encode(const SavedGame& game) {
    return {encodeStart(game.deal, game.replay.layout, game.replay.flooding),
            StepEncoder().news(game.replay.clicks, game.replay.trail)};
}

SavedGame decode(const records::Entry& entry, const records::Recording& recording) {
    RecordingReader start(recording.start);
    const int version = start.version(kRecordingVersion);
    const bool hasRival = version >= 4 ? start.flag() : version == 3;
    const GridKind kind = version >= 4 ? start.choice(GridKind::Knight) : GridKind::Square;
    SavedGame game{.replay = {readLayout(start, kind)}, .assisted = entry.assisted};
    Replay& replay = game.replay;
    replay.flooding = start.choice(Flooding::SparesFlags);
    game.deal.origin = start.choice(Origin::Practice);
    game.deal.day = entry.day;
    game.deal.grade = readGrade(start);
    if (start.flag()) {
        game.deal.setup = {replay.layout.size(),
                           start.choice(version < 2 ? Mode::Forgiving : Mode::Strict),
                           start.choice(FirstClick::Safe), readGrade(start),
                           version < 2 ? BoardOrder() : readOrder(start)};
    }
    if (hasRival) {
        game.deal.rival = std::make_shared<Rival>(readRival(start, replay.layout));
    }
    readSteps(RecordingReader(recording.steps), replay);
    requireHonestRedraws(replay);
    replay.time = std::clamp(entry.time, replay.clicks.empty() ? 0 : replay.clicks.back().time,
                             RecordingReader::kLongestTime);
    return game;
}

} // namespace surefoot::mines

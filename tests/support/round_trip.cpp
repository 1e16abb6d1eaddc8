#include "support/round_trip.h"

#include "mines/formats/any_file.h"
#include "mines/formats/community/mine_list.h"
#include "mines/formats/position_text.h"
#include "mines/formats/share_code.h"

#include <algorithm>
#include <limits>

namespace surefoot::test {

using namespace mines;

namespace {

void demand(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(promise);
    }
}

template <typename Content>
Content throughFile(const QString& name, const Content& content) {
    return std::get<Content>(readAnyBytes(writeAnyBytes(name, content), name).content);
}

Layout withoutStart(Layout layout) {
    layout.setStart(std::nullopt);
    return layout;
}

bool fitsCommunityFiles(Grid grid) {
    return grid.isSquare() && std::max(grid.width, grid.height) <= kLongestByteSide;
}

void checkLayout(const Layout& layout) {
    demand(throughFile("a.txt", layout) == layout, "text keeps the layout");
    demand(parseShareCode(shareCode(layout)) == layout, "a share code keeps the layout");
    if (fitsCommunityFiles(layout.grid())) {
        demand(throughFile("a.mbf", layout) == withoutStart(layout), "MBF keeps the mines");
    }
}

Game checkedPlay(const Replay& replay) {
    Game game(replay.layout, replay.flooding);
    Milliseconds last = 0;
    for (const Move& click : replay.clicks) {
        demand(!game.isOver(), "no click follows the end");
        demand(game.grid().contains(click.tile), "clicks are on the board");
        demand(game.phase() != Phase::Ready || click.time == 0,
               "the clock starts at the first dig");
        demand(click.time >= std::exchange(last, click.time), "time never goes back");
        game.apply(click);
    }
    demand(game.phase() == Phase::Playing ? replay.time >= last : replay.time == last,
           "the time is that of the end");
    last = 0;
    for (const PointerSample& sample : replay.trail) {
        demand(sample.time >= std::exchange(last, sample.time) && last <= replay.time,
               "the trail keeps to the game's time");
    }
    return game;
}

void checkReplay(const Replay& replay) {
    const Game game = checkedPlay(replay);
    checkLayout(*game.layout());
    const bool hasMoves =
        std::any_of(game.moves().begin(), game.moves().end(), [](const Move& move) {
            return move.action == Action::Dig || move.action == Action::Flag;
        });
    if (!hasMoves || !fitsCommunityFiles(game.grid()) ||
        replay.time > std::numeric_limits<std::uint32_t>::max()) {
        return;
    }
    const Replay copy = throughFile("a.evf", replay);
    const Game again = checkedPlay(copy);
    demand(withoutStart(copy.layout) == withoutStart(*game.layout()), "EVF keeps the mines");
    demand(game.phase() == Phase::Ready || copy.layout.start() == replay.layout.start(),
           "EVF keeps the start");
    demand(copy.time == replay.time, "EVF keeps the time");
    demand(again.phase() == game.phase() && again.exploded() == game.exploded(),
           "EVF keeps the outcome");
    // The flood of a losing chord stops at a wrong flag beside it.
    if (game.phase() != Phase::Lost || game.moves().back().action != Action::Chord) {
        demand(positionText(again.position()) == positionText(game.position()),
               "EVF keeps the opened tiles and the flags");
    }
}

} // namespace

void checkRoundTrips(const BoardFile& content) {
    try {
        if (const auto* const layout = std::get_if<Layout>(&content)) {
            checkLayout(*layout);
        } else if (const auto* const replay = std::get_if<Replay>(&content)) {
            checkReplay(*replay);
        } else if (const auto& position = std::get<Position>(content); position.size().mines > 0) {
            const AnyFile copy = readAnyBytes(positionText(position).toUtf8(), "a.txt");
            demand(std::get<Position>(copy.content) == position, "text keeps the position");
        }
    } catch (const InputError& error) {
        throw std::logic_error(error.what());
    }
}

} // namespace surefoot::test

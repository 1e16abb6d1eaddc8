#include "mines/page/comparison.h"

#include "mines/speed/wasted_clicks.h"

#include <map>

namespace surefoot::mines {

Comparison::Comparison(MinesModel& model, ShownBoard& board, ReviewSession& review,
                       const GameFigures& figures, TimeSource now)
    : model_(model),
      board_(board),
      review_(review),
      figures_(figures),
      now_(now),
      playback_({[this] {
                     return std::max(second_ ? secondModel().clock().elapsed() : 0,
                                     kind_ == Kind::Race ? model_.clock().elapsed() : 0);
                 },
                 [this](Milliseconds time, bool flowing) { show(time, flowing); }},
                std::move(now)) {
    connect(&model, &MinesModel::aboutToReset, this, [this] { enter(Kind::None); });
    connect(&model, &MinesModel::gameJumped, this, [this] {
        if (!model_.isFinished()) {
            enter(Kind::None);
        }
    });
    connect(&playback_, &Playback::stateChanged, this, &Comparison::changed);
    connect(&playback_, &Playback::timeChanged, this, &Comparison::timeChanged);
}

void Comparison::enter(Kind kind) {
    if (std::exchange(kind_, kind) == Kind::None && kind == Kind::None) {
        return;
    }
    playback_.pause();
    second_.reset();
    parts_.clear();
    if (kind != Kind::None) {
        board_.coach.dismissHint();
        review_.restAtEnd();
    }
    emit changed();
}

void Comparison::close() {
    if (kind_ != Kind::None) {
        enter(Kind::None);
        model_.isWatching() ? review_.restAtEnd() : review_.close();
    }
}

void Comparison::showWastedClicks() {
    enter(Kind::WastedClicks);
}

void Comparison::showIdealGame() {
    constexpr Milliseconds kInterval = 500;
    enter(Kind::IdealGame);
    play({.replay =
              replayOfMoves(*model_.record().layout(), figures_.clicks()->fewest.moves, kInterval)},
         {});
}

void Comparison::showRace(const QStringList& names) {
    constexpr int kMostEachWay = 2;
    enter(Kind::Race);
    const Replay& theirs = *model_.deal().rival->replay;
    const std::vector<RacePart> all = compareRace(model_.saved().replay, theirs);
    for (int place = 0; place < std::ssize(all); ++place) {
        if ((place < kMostEachWay && all[place].gain() > 0) ||
            (place >= std::ssize(all) - kMostEachWay && all[place].gain() < 0)) {
            parts_.push_back(all[place]);
        }
    }
    play({.replay = theirs}, names);
}

void Comparison::play(SavedGame game, const QStringList& names) {
    second_ = std::make_unique<SecondBoard>(board_.view, std::move(game), now_, names);
    second_->setLook(board_.scene.theme(), board_.scene.effects().isEnabled());
    playback_.playFromStart();
}

void Comparison::show(Milliseconds time, bool flowing) {
    if (second_) {
        second_->showUpTo(time, flowing);
    }
    if (kind_ == Kind::Race) {
        showUpTo(model_, time, flowing);
    }
}

void Comparison::step(ReplayStep step) {
    using enum ReplayStep;
    const std::vector<Move>& moves =
        (kind_ == Kind::Race ? model_ : secondModel()).record().moves();
    const auto next =
        std::ranges::upper_bound(moves, playback_.time(), {}, &Move::time) - moves.begin();
    const auto last =
        std::ranges::lower_bound(moves, playback_.time(), {}, &Move::time) - moves.begin() - 1;
    const auto to =
        step == Back ? last : (step == FarBack ? last - 9 : (step == On ? next : next + 9));
    playback_.pause();
    if (step == First || (step != Last && to < 0)) {
        playback_.seek(0);
    } else {
        playback_.seek(step == Last || to >= std::ssize(moves) ? playback_.length()
                                                               : moves[to].time);
    }
}

Annotations Comparison::annotations() const {
    const Grid grid = model_.game().grid();
    Annotations notes;
    if (kind_ == Kind::WastedClicks) {
        std::map<int, int> counts;
        for (const Point tile : figures_.clicks()->wasted) {
            ++counts[grid.indexOf(tile)];
        }
        for (const auto& [tile, count] : counts) {
            notes.marks.push_back({tile,
                                   colourOf(Judgement::CertainMine),
                                   {},
                                   count > 9 ? '+' : static_cast<char>('0' + count)});
        }
    }
    char letter = 'A';
    for (const RacePart& part : parts_) {
        Annotations::Group& group = notes.groups.emplace_back();
        group.letter = letter++;
        for (int y = part.first.y; y <= part.last.y; ++y) {
            for (int x = part.first.x; x <= part.last.x; ++x) {
                group.tiles.push_back(grid.indexOf({x, y}));
            }
        }
    }
    return notes;
}

void Comparison::setLook(const Theme& theme, bool motion) {
    if (second_) {
        second_->setLook(theme, motion);
    }
}

} // namespace surefoot::mines

#include "blocks/view/blocks_view.h"

#include <QKeyEvent>
#include <QPainter>

namespace surefoot::blocks {
namespace {

constexpr std::pair<const char*, Command> kKeyCommands[] = {
    {"blocks.left", Command::Left},          {"blocks.right", Command::Right},
    {"blocks.soft-drop", Command::SoftDrop}, {"blocks.turn-right", Command::TurnRight},
    {"blocks.turn-left", Command::TurnLeft}, {"blocks.hard-drop", Command::HardDrop},
    {"blocks.hold", Command::Hold},          {"blocks.turn-half", Command::TurnHalf}};

bool isHeld(Command command) {
    return command == Command::Left || command == Command::Right || command == Command::SoftDrop;
}

QString cueOf(const Event& event) {
    switch (event.kind) {
    case Event::Kind::Shifted:
        return "shift";
    case Event::Kind::Turned:
        return "turn";
    case Event::Kind::Held:
    case Event::Kind::Undone:
        return "unflag";
    case Event::Kind::HardDropped:
        return "drop";
    case Event::Kind::LevelUp:
        return "level-up";
    case Event::Kind::Locked:
        break;
    }
    return event.rows.empty()
               ? "lock"
               : "clear-" + QString::number(event.clear.isHard() ? 4 : event.clear.lines);
}

} // namespace

BlocksView::BlocksView(arcade::Session& session, SoundPlayer& sound, TimeSource now,
                       QWidget* parent)
    : StageView(session, kStageBounds, sound, std::move(now), parent) {
    connect(&session, &arcade::Session::advanced, this, &BlocksView::showEvents);
    connect(&session, &arcade::Session::ended, this,
            [this] { this->sound().play(game().isComplete() ? "win" : "lose"); });
    connect(&session, &arcade::Session::beatChanged, this, [this](int beat) {
        if (beat > 0 && isVisible()) {
            this->sound().play("tick");
        }
        update();
    });
    connect(&session, &arcade::Session::began, this, [this] {
        for (const Command command : QList(keysDown_)) {
            this->session().play(inputOf(command));
        }
    });
}

void BlocksView::setBestSplits(std::vector<Milliseconds> splits) {
    bestSplits_ = std::move(splits);
    update();
}

std::optional<Milliseconds> BlocksView::pace() const {
    const std::vector<Milliseconds>& splits = game().splits();
    const std::size_t rows = std::min(splits.size(), bestSplits_.size());
    return rows == 0 ? std::nullopt : std::optional(splits[rows - 1] - bestSplits_[rows - 1]);
}

void BlocksView::setMarks(const Marks& marks) {
    marks_ = marks;
    update();
}

void BlocksView::followJump() {
    flashes_.clear();
    marks_ = {};
    resetInput();
}

void BlocksView::followPause(bool paused) {
    if (paused) {
        resetInput();
    }
}

void BlocksView::setHandling(Handling handling) {
    if (std::exchange(handling_, handling) != handling) {
        resetInput();
    }
}

void BlocksView::resetInput() {
    drag_.reset();
    for (const Input input :
         {inputOf(Command::Left, 0), inputOf(Command::Right, 0), inputOf(Command::SoftDrop, 0),
          inputOf(Command::RepeatDelay, handling_.repeatDelay),
          inputOf(Command::RepeatInterval, handling_.repeatInterval),
          inputOf(Command::SoftDropFactor, handling_.softDropFactor)}) {
        session().adjust(input);
    }
}

std::optional<Command> BlocksView::commandOf(const QKeyEvent& event) const {
    for (const auto& [name, command] : kKeyCommands) {
        if (isKey(name, event)) {
            return command;
        }
    }
    return std::nullopt;
}

// Plays a key. The rules have their own repeat, so the system's only says that it is still down.
void BlocksView::keyPressEvent(QKeyEvent* event) {
    const std::optional<Command> command = commandOf(*event);
    if (!command) {
        StageView::keyPressEvent(event);
    } else if (!event->isAutoRepeat() || isHeld(*command)) {
        if (isHeld(*command) && !keysDown_.contains(*command)) {
            keysDown_ << *command;
        }
        session().play(inputOf(*command));
    }
}

void BlocksView::keyReleaseEvent(QKeyEvent* event) {
    if (const auto command = commandOf(*event);
        command && isHeld(*command) && !event->isAutoRepeat()) {
        keysDown_.removeAll(*command);
        session().adjust(inputOf(*command, 0));
    }
}

void BlocksView::focusOutEvent(QFocusEvent* event) {
    keysDown_.clear();
    session().clock().setHeld(Hold::Player, true);
    StageView::focusOutEvent(event);
}

void BlocksView::tap(Command command) {
    session().play(inputOf(command));
    if (isHeld(command)) {
        session().adjust(inputOf(command, 0));
    }
}

void BlocksView::mousePressEvent(QMouseEvent* event) {
    if (!uncover()) {
        drag_ = {spotAt(event->position()), spotAt(event->position()), game().time()};
    }
}

void BlocksView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF spot = spotAt(event->position());
    // Shifts the piece, except in a drag that is mostly downwards.
    while (drag_ && std::abs(spot.x() - drag_->followed.x()) >=
                        std::max(1.0, spot.y() - drag_->followed.y())) {
        const bool right = spot.x() > drag_->followed.x();
        drag_->moved = true;
        drag_->followed.rx() += right ? 1 : -1;
        tap(right ? Command::Right : Command::Left);
    }
    while (drag_ && spot.y() - drag_->followed.y() >= 1) {
        drag_->moved = true;
        drag_->followed = {spot.x(), drag_->followed.y() + 1};
        tap(Command::SoftDrop);
    }
}

void BlocksView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (!drag) {
        return;
    }
    const QPointF way = spotAt(event->position()) - drag->origin;
    if (way.y() > 2.5 && game().time() - drag->since < 250) {
        tap(Command::HardDrop);
    } else if (way.y() < -2.5) {
        tap(Command::Hold);
    } else if (!drag->moved) {
        tap(event->button() == Qt::RightButton ? Command::TurnLeft : Command::TurnRight);
    }
}

void BlocksView::showEvents() {
    const std::vector<Event> events = game().takeEvents();
    if (!events.empty()) {
        effects().advance();
    }
    QStringList cues;
    for (const Event& event : events) {
        cues << cueOf(event);
        if (event.kind != Event::Kind::Shifted && event.kind != Event::Kind::Turned) {
            setMarks({});
            emit pieceGone();
        }
        if (event.kind == Event::Kind::Locked || event.kind == Event::Kind::Undone) {
            // The stack has changed, so an earlier clear has no rows to slide any more.
            flashes_.removeIf([](const Flash& flash) { return !flash.event.rows.empty(); });
        }
        if (event.kind == Event::Kind::HardDropped) {
            effects().shake(3 + event.distance / 5.0);
        } else if (event.kind == Event::Kind::Locked) {
            showLock(event);
        } else if (event.kind == Event::Kind::LevelUp) {
            callOut(tr("Level %L1").arg(game().level()), centreOf({4, 17}) + QPointF(0.5, 0), 1.2,
                    200);
        }
        if (effects().isEnabled() &&
            (event.kind == Event::Kind::HardDropped || event.kind == Event::Kind::Locked)) {
            flashes_.append({event, effects().frameTime()});
            effects().runFor(Flash::kLife);
        }
    }
    flashes_.removeIf(
        [this](const Flash& flash) { return effects().frameTime() - flash.start >= Flash::kLife; });
    cues.removeDuplicates();
    if (cues.contains("drop")) {
        cues.removeAll("lock");
    }
    for (const QString& cue : std::as_const(cues)) {
        sound().play(cue);
    }
    // A race's hundredths run on, and so do the pieces a second.
    const Milliseconds time = game().time() / (isRace(game().mode()) ? 30 : 1000);
    const bool hasTicked = std::exchange(shownTime_, time) != time;
    if (std::exchange(shownPiece_, game().piece()) != game().piece() || game().restingTime() > 0 ||
        game().isOver() || hasTicked) {
        update();
    }
}

void BlocksView::showLock(const Event& event) {
    for (const ClearedRow& row : event.rows) {
        for (int x = 0; x < kWellWidth; ++x) {
            effects().burst({.centre = centreOf({x, row.y}),
                             .colours = {colourOf(*row.blocks[x])},
                             .count = 6,
                             .speed = 9,
                             .size = 0.42,
                             .gravity = 34,
                             .lifetime = 750,
                             .delay = std::abs(2 * x - 9) * 6});
        }
    }
    const Clear& clear = event.clear;
    QStringList words;
    if (clear.backToBack) {
        words << tr("Back to back");
    }
    if (clear.spin != Spin::None) {
        words << (clear.spin == Spin::Mini ? tr("Mini T-spin") : tr("T-spin"));
    }
    if (clear.lines > 1 || clear.isHard()) {
        words << QStringList{tr("Single"), tr("Double"), tr("Triple"), tr("Quad")}[clear.lines - 1];
    }
    if (clear.combo > 0) {
        words << tr("Combo ×%L1").arg(clear.combo);
    }
    if (clear.emptied) {
        words << tr("All clear!");
    }
    if (!words.isEmpty()) {
        dropCallouts();
    }
    // Puts the words above the stack where there is room, so that they hide nothing.
    const double top = centreOf({0, std::min(event.piece.lowestRow() + 5, 12)}).y() -
                       1.3 * static_cast<double>(words.size());
    for (int line = 0; line < words.size(); ++line) {
        callOut(words[line], {kWellArea.center().x(), top + 1.3 * line}, 1, line * 70);
    }
}

void BlocksView::paintScenery(QPainter& painter) {
    WellPainter(stage(), painter).paintScenery();
}

void BlocksView::paintPlay(QPainter& painter) {
    WellPainter well(stage(), painter);
    well.paintFigures(game(), pace());
    if (session().clock().isPaused()) {
        return;
    }
    const auto ageOf = [this](const Flash& flash) {
        return std::min(1.0,
                        static_cast<double>(effects().frameTime() - flash.start) / Flash::kLife);
    };
    const auto clear = std::ranges::find_if(
        flashes_, [](const Flash& flash) { return !flash.event.rows.empty(); });
    clear == flashes_.end() ? well.paintPieces(game(), {}, 1)
                            : well.paintPieces(game(), clear->event.rows, ageOf(*clear));
    for (const Flash& flash : std::as_const(flashes_)) {
        well.paintFlash(flash.event, ageOf(flash));
    }
    well.paintMarks(marks_);
    if (session().beat() > 0) {
        well.paintBeat(session().beat());
    }
}

} // namespace surefoot::blocks

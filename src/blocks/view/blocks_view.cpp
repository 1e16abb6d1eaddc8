#include "blocks/view/blocks_view.h"

#include <QKeyEvent>
#include <QPainter>

namespace surefoot::blocks {
namespace {

constexpr std::array kCommandNames{"blocks.left",       "blocks.right",     "blocks.soft-drop",
                                   "blocks.turn-right", "blocks.turn-left", "blocks.hard-drop",
                                   "blocks.hold"};

bool isHeld(Command command) {
    return command <= Command::SoftDrop;
}

} // namespace

BlocksView::BlocksView(arcade::Session& session, SoundPlayer& sound, TimeSource now,
                       QWidget* parent)
    : StageView(session, kStageUnits, sound, std::move(now), parent) {
    connect(&session, &arcade::Session::advanced, this, &BlocksView::showEvents);
    connect(&session, &arcade::Session::jumped, this, [this] {
        afterglows_.clear();
        settle();
    });
    connect(&session.clock(), &GameClock::pausedChanged, this, [this](bool paused) {
        if (paused) {
            settle();
        }
    });
    connect(&session, &arcade::Session::ended, this,
            [this] { this->sound().play(game().isComplete() ? "win" : "lose"); });
}

void BlocksView::setHandling(Handling handling) {
    if (std::exchange(handling_, handling) != handling) {
        settle();
    }
}

void BlocksView::settle() {
    grip_.reset();
    for (const Input input :
         {inputOf(Command::Left, 0), inputOf(Command::Right, 0), inputOf(Command::SoftDrop, 0),
          inputOf(Command::RepeatDelay, handling_.repeatDelay),
          inputOf(Command::RepeatInterval, handling_.repeatInterval),
          inputOf(Command::SoftDropFactor, handling_.softDropFactor)}) {
        session().adjust(input);
    }
}

std::optional<Command> BlocksView::commandOf(const QKeyEvent& event) const {
    for (int place = 0; place < std::ssize(kCommandNames); ++place) {
        if (isKey(kCommandNames[place], event)) {
            return static_cast<Command>(place);
        }
    }
    return std::nullopt;
}

// The rules have their own repeat, so the system's only says that a key is still down.
void BlocksView::keyPressEvent(QKeyEvent* event) {
    const std::optional<Command> command = commandOf(*event);
    if (!command) {
        StageView::keyPressEvent(event);
    } else if (!event->isAutoRepeat() || isHeld(*command)) {
        session().play(inputOf(*command));
    }
}

void BlocksView::keyReleaseEvent(QKeyEvent* event) {
    if (const auto command = commandOf(*event);
        command && isHeld(*command) && !event->isAutoRepeat()) {
        session().adjust(inputOf(*command, 0));
    }
}

void BlocksView::focusOutEvent(QFocusEvent* event) {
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
        grip_ = {spotAt(event->position()), spotAt(event->position()), game().time()};
    }
}

void BlocksView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF spot = spotAt(event->position());
    // A drag that is mostly downwards must not nudge the piece aside on its way.
    while (grip_ && std::abs(spot.x() - grip_->followed.x()) >=
                        std::max(1.0, spot.y() - grip_->followed.y())) {
        const bool right = spot.x() > grip_->followed.x();
        grip_->dragged = true;
        grip_->followed.rx() += right ? 1 : -1;
        tap(right ? Command::Right : Command::Left);
    }
    while (grip_ && spot.y() - grip_->followed.y() >= 1) {
        grip_->dragged = true;
        grip_->followed = {spot.x(), grip_->followed.y() + 1};
        tap(Command::SoftDrop);
    }
}

void BlocksView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Grip> grip = std::exchange(grip_, std::nullopt);
    if (!grip) {
        return;
    }
    const QPointF way = spotAt(event->position()) - grip->origin;
    if (way.y() > 2.5 && game().time() - grip->since < 250) {
        tap(Command::HardDrop);
    } else if (way.y() < -2.5) {
        tap(Command::Hold);
    } else if (!grip->dragged) {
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
        const QString clearing =
            "clear-" + QString::number(event.feat.isHard() ? 4 : event.feat.lines);
        const QString names[] = {
            "shift", "turn", "unflag", "drop", event.rows.empty() ? "lock" : clearing, "level-up"};
        cues << names[static_cast<int>(event.kind)];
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
            afterglows_.append({event, effects().frameTime()});
            effects().runFor(Afterglow::kLife);
        }
    }
    afterglows_.removeIf([this](const Afterglow& glow) {
        return effects().frameTime() - glow.start >= Afterglow::kLife;
    });
    cues.removeDuplicates();
    if (cues.contains("drop")) {
        cues.removeAll("lock");
    }
    for (const QString& cue : std::as_const(cues)) {
        sound().play(cue);
    }
    if (std::exchange(shownPiece_, game().piece()) != game().piece() || game().restingTime() > 0 ||
        game().isOver()) {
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
    const Feat& feat = event.feat;
    QStringList words;
    if (feat.backToBack) {
        words << tr("Back to back");
    }
    if (feat.spin != Spin::None) {
        words << (feat.spin == Spin::Mini ? tr("Mini T-spin") : tr("T-spin"));
    }
    if (feat.lines > 1 || feat.isHard()) {
        words << QStringList{tr("Single"), tr("Double"), tr("Triple"), tr("Quad")}[feat.lines - 1];
    }
    if (feat.combo > 0) {
        words << tr("Combo ×%L1").arg(feat.combo);
    }
    if (feat.emptied) {
        words << tr("All clear!");
    }
    if (!words.isEmpty()) {
        dropCallouts();
    }
    // Above the stack where there is room, so that it hides nothing of the next move.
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
    well.paintFigures(game());
    if (session().clock().isPaused()) {
        return;
    }
    well.paintPieces(game());
    for (const Afterglow& glow : std::as_const(afterglows_)) {
        if (const Milliseconds age = effects().frameTime() - glow.start; age < Afterglow::kLife) {
            well.paintAfterglow(glow.event, static_cast<double>(age) / Afterglow::kLife);
        }
    }
}

} // namespace surefoot::blocks

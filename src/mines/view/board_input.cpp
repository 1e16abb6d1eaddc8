#include "mines/view/board_input.h"

#include "mines/rules/numbers.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QScrollBar>

namespace surefoot::mines {
namespace {

constexpr double kDragSlop = 12;

} // namespace

BoardInput::BoardInput(MinesModel& model, BoardScene& scene, BoardView& view)
    : model_(model), scene_(scene), view_(view), guard_(*view.viewport()) {
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    view.viewport()->setMouseTracking(true);
    view.viewport()->setAttribute(Qt::WA_AcceptTouchEvents);
    view.setAcceptDrops(false); // Leaves drops to the window.
    view.viewport()->setAcceptDrops(false);
    view.setContextMenuPolicy(Qt::PreventContextMenu);
    // Turns off input methods, which would swallow the letter keys.
    view.setAttribute(Qt::WA_InputMethodEnabled, false);
    view.viewport()->setAttribute(Qt::WA_InputMethodEnabled, false);

    view.setBoard(&scene);
    connectTouch();
    connect(&view, &BoardView::boardPlaced, this, &BoardInput::startGame);
    connect(&view, &BoardView::turnedChanged, this, &BoardInput::cancelGestures);
    connect(&view, &BoardView::torusScrolled, this, &BoardInput::showPointing);
    connect(&model, &MinesModel::pendingChanged, this, &BoardInput::showPointing);
    connect(&model, &MinesModel::tilesRevealed, this, &BoardInput::showPointing);
    connect(&model, &MinesModel::gameJumped, this, &BoardInput::cancelGestures);
    connect(&model.clock(), &GameClock::pausedChanged, this, &BoardInput::cancelGestures);
    for (const QScrollBar* bar : {view.horizontalScrollBar(), view.verticalScrollBar()}) {
        connect(bar, &QScrollBar::valueChanged, this, &BoardInput::showPointing);
    }
    startGame();
}

void BoardInput::setComforts(Comforts comforts) {
    comforts_ = comforts;
    scene_.setComforts(comforts);
    showPointing();
}

void BoardInput::setLocked(bool locked) {
    locked_ = locked;
    cancelGestures();
}

void BoardInput::connectTouch() {
    connect(&touch_, &TouchGestures::restingChanged, this, [this](std::optional<QPointF> place) {
        finger_ = place;
        showPointing();
    });
    connect(&touch_, &TouchGestures::tapped, this,
            [this](QPointF place) { perform(withTool(Gesture::Click), view_.tileAt(place)); });
    connect(&touch_, &TouchGestures::otherTapped, this, [this](QPointF place) {
        perform(flagging_ ? Gesture::Click : Gesture::FlagClick, view_.tileAt(place));
    });
    connect(&touch_, &TouchGestures::dragged, &view_, &BoardView::panBy);
    connect(&touch_, &TouchGestures::pinched, &view_,
            qOverload<double, QPointF>(&BoardView::zoomBy));
}

bool BoardInput::eventFilter(QObject* watched, QEvent* event) {
    if (watched != &view_) {
        return handleViewportEvent(*event);
    }
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::WindowDeactivate) {
        cancelGestures();
    } else if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent&>(*event).reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) {
            aim_ = Aim::Cursor;
            showPointing();
        }
    }
    return event->type() == QEvent::KeyPress && pressKey(static_cast<QKeyEvent&>(*event));
}

bool BoardInput::handleViewportEvent(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: // It stands in for the second press.
        pressMouse(static_cast<QMouseEvent&>(event));
        break;
    case QEvent::MouseMove:
        moveMouse(static_cast<QMouseEvent&>(event));
        break;
    case QEvent::MouseButtonRelease:
        releaseMouse(static_cast<QMouseEvent&>(event));
        break;
    case QEvent::TouchBegin:
        pointer_.reset();
        aim_ = Aim::None;
        touch_.setSlop(view_.canPan() ? kDragSlop : std::max(kDragSlop, view_.tileSize() / 2));
        [[fallthrough]];
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::TouchCancel:
        touch_.handle(static_cast<QTouchEvent&>(event));
        break;
    case QEvent::Leave:
        pointer_.reset();
        break;
    default:
        return false;
    }
    showPointing();
    event.accept();
    return true;
}

void BoardInput::pressMouse(const QMouseEvent& event) {
    followPointer(event);
    if (resumeIfPaused()) {
        guard_.noteDismissal();
        return;
    }
    aim_ = Aim::Pointer;
    if (event.buttons() == event.button()) {
        mouse_.cancel(); // In case a release was lost.
    }
    const bool leftAlone = event.buttons() == Qt::LeftButton;
    ctrlClicked_ = leftAlone && event.modifiers().testFlag(Qt::ControlModifier);
    if (ctrlClicked_ || (view_.canPan() && event.button() == Qt::MiddleButton)) {
        panFrom_ = pointer_;
        panning_ = false;
    }
    if (ctrlClicked_) {
        return;
    }
    if (leftAlone && event.modifiers().testFlag(Qt::ShiftModifier)) {
        perform(Gesture::Mark, view_.tileAt(*pointer_));
    } else if (const std::optional<Point> tile = view_.tileAt(*pointer_); paint_) {
        if (tile && (leftAlone || event.buttons() == Qt::RightButton)) {
            stroke_ = {leftAlone ? Gesture::Click : Gesture::Mark, *tile};
            perform(stroke_->first, tile);
        }
    } else if (const std::optional<Gesture> gesture = mouse_.press(event.button())) {
        perform(*gesture, view_.tileAt(*pointer_));
    }
}

void BoardInput::releaseMouse(const QMouseEvent& event) {
    stroke_.reset();
    pointer_ = event.position();
    const std::optional<QPointF> from = std::exchange(panFrom_, std::nullopt);
    if (from && ctrlClicked_ && !panning_ && QLineF(*from, *pointer_).length() <= kDragSlop) {
        perform(Gesture::Mark, view_.tileAt(*from));
    } else if (const std::optional<Gesture> gesture = mouse_.release(event.button())) {
        perform(withTool(*gesture), view_.tileAt(*pointer_));
    }
}

void BoardInput::followPointer(const QMouseEvent& event) {
    pointer_ = event.position();
    const QPoint spot =
        (scene_.geometry().boardSpotOf(view_.spotAt(*pointer_)) * kPointerUnits).toPoint();
    model_.point({spot.x(), spot.y()}, event.type() != QEvent::MouseMove);
}

void BoardInput::moveMouse(const QMouseEvent& event) {
    if (pointer_ != event.position() && view_.tileAt(event.position()) &&
        !model_.clock().isPaused()) {
        aim_ = Aim::Pointer;
    }
    followPointer(event);
    stroke_ = event.buttons() == Qt::NoButton ? std::nullopt : stroke_;
    if (const std::optional<Point> tile = view_.tileAt(*pointer_);
        stroke_ && tile && std::exchange(stroke_->second, *tile) != *tile) {
        paint_(stroke_->first, *tile, true);
    }
    if (panFrom_ && (panning_ || QLineF(*panFrom_, *pointer_).length() > kDragSlop)) {
        panning_ = true;
        mouse_.cancel();
        view_.panBy(*pointer_ - *std::exchange(panFrom_, pointer_));
    }
}

bool BoardInput::pressKey(const QKeyEvent& event) {
    const int stride = event.modifiers().testFlag(Qt::ShiftModifier) ? 5 : 1;
    const auto page = static_cast<int>(view_.viewport()->height() / view_.tileSize());
    const BoardGeometry& geometry = scene_.geometry();
    const auto [x, y] = geometry.shownPlaceOf(cursor_);
    const std::pair<QList<QKeySequence>, Point> steps[] = {
        {keys_["mines.left"], {x - stride, y}},
        {keys_["mines.right"], {x + stride, y}},
        {keys_["mines.up"], {x, y - stride}},
        {keys_["mines.down"], {x, y + stride}},
        {{Qt::Key_Home}, {0, y}},
        {{Qt::Key_End}, {geometry.shownGridOf(grid_).width - 1, y}},
        {{Qt::Key_PageUp}, {x, y - page}},
        {{Qt::Key_PageDown}, {x, y + page}},
    };
    for (const auto& [keys, to] : steps) {
        if (matches(keys, event)) {
            const Point tile = geometry.tileShownAt(to);
            if (const Point edge = grid_.clamped(to);
                geometry.isTorus() && !model_.clock().isPaused()) {
                view_.scrollTorus({edge.x - to.x, edge.y - to.y});
            }
            moveCursor(tile);
            return true;
        }
    }

    if (matches(keys_["mines.read"], event)) {
        emit neighboursWanted();
        return true;
    }
    const bool opens = matches(keys_["mines.dig"], event);
    if ((!opens && !matches(keys_["mines.flag"], event)) || !takesMoves()) {
        return false;
    }
    if (!event.isAutoRepeat()) {
        actByKey(opens ? Gesture::Open : Gesture::Mark);
    }
    return true;
}

// Acts on the highlighted tile. With none, it only shows the cursor, unless a dig is harmless.
void BoardInput::actByKey(Gesture gesture) {
    if (resumeIfPaused()) {
        return;
    }
    const Game& game = model_.game();
    const bool harmless =
        !handle_ && game.phase() == Phase::Ready && (!game.layout() || game.layout()->start());
    const bool aimed = highlighted().has_value();
    if (!aimed || aim_ == Aim::Cursor) {
        moveCursor(cursor_);
    }
    if (aimed || harmless) {
        perform(gesture, cursor_);
    }
}

Point BoardInput::takeAim() {
    if (aim_ != Aim::Pointer || !highlighted()) {
        moveCursor(cursor_);
    }
    return cursor_;
}

void BoardInput::moveCursor(Point to) {
    if (model_.clock().isPaused()) {
        return;
    }
    cursor_ = grid_.clamped(to);
    aim_ = Aim::Cursor;
    emit cursorMoved();
    model_.point(pointerOn(cursor_));
    view_.bringIntoView(cursor_);
    showPointing();
}

void BoardInput::startGame() {
    const Game& game = model_.game();
    if (std::exchange(grid_, game.grid()) != game.grid()) {
        cursor_ = grid_.centre();
    }
    if (!model_.trail().empty()) { // A game that was brought back.
        aim_ = Aim::None;
        const Point last = model_.trail().back().place;
        cursor_ = grid_.clamped({last.x / kPointerUnits, last.y / kPointerUnits});
        view_.bringIntoView(cursor_);
    } else if (game.layout() && game.layout()->start()) {
        cursor_ = *game.layout()->start();
        view_.bringIntoView(cursor_);
    }
    cancelGestures();
}

void BoardInput::cancelGestures() {
    mouse_.cancel();
    panFrom_.reset();
    touch_.cancel();
    showPointing();
}

bool BoardInput::resumeIfPaused() {
    const bool paused = model_.clock().isPaused();
    if (paused) {
        model_.clock().setHeld(Hold::Player, false);
    }
    return paused;
}

std::optional<Point> BoardInput::highlighted() const {
    if (aim_ == Aim::Cursor) {
        return cursor_;
    }
    return aim_ == Aim::Pointer && pointer_ ? view_.tileAt(*pointer_) : std::nullopt;
}

Gesture BoardInput::withTool(Gesture gesture) const {
    return flagging_ && gesture == Gesture::Click ? Gesture::FlagClick : gesture;
}

void BoardInput::perform(Gesture gesture, std::optional<Point> tile) {
    if (resumeIfPaused()) {
        guard_.noteDismissal();
        return;
    }
    if (!tile) {
        return;
    }
    cursor_ = *tile;
    view_.setPlaceOfPlay(*tile);
    if (!pointer_) {
        model_.point(pointerOn(*tile));
    }
    if (paint_ || handle_) {
        paint_ ? paint_(gesture, *tile, false) : handle_(gesture, *tile);
        return;
    }
    if (flagNeighbours(gesture, *tile)) {
        return;
    }
    // Counts a gesture that means nothing as a dig, so that it is still a click. It can only be on
    // a tile that no dig opens.
    const Action action =
        interpret(gesture, *tile, model_.game().position(), controls_).value_or(Action::Dig);
    if (gesture == Gesture::Click && action == Action::Unmark) {
        QRectF square(QPointF(), QSizeF(1, 1) * view_.tileSize());
        square.moveCenter(view_.viewport()->mapToGlobal(view_.centreOf(*tile)));
        guard_.noteDismissal(square);
    }
    play(action, *tile);
}

void BoardInput::play(Action action, Point tile) {
    if (!locked_ && (!admits_ || admits_({action, tile}))) {
        model_.play(action, tile);
    }
}

bool BoardInput::flagNeighbours(Gesture gesture, Point tile) {
    if (!comforts_.flagsNeighbours || gesture == Gesture::Mark || gesture == Gesture::Chord ||
        !takesMoves()) {
        return false;
    }
    const std::vector<int> mines = neighboursToFlag(model_.game().position(), grid_.indexOf(tile));
    for (const int mine : mines) {
        play(Action::Flag, grid_.pointOf(mine));
    }
    if (!mines.empty()) {
        emit neighboursFlagged(static_cast<int>(mines.size()));
    }
    return !mines.empty();
}

void BoardInput::showPointing() {
    const Game& game = model_.game();
    Pointing pointing;
    if (takesMoves() && game.grid() == grid_) {
        const std::optional<QPointF> place = finger_ ? finger_ : pointer_;
        const std::optional<Point> tile = place ? view_.tileAt(*place) : std::nullopt;
        const std::optional<Gesture> held = finger_ ? Gesture::Click : mouse_.held();
        if (const std::optional<Point> pending = model_.pendingDig()) {
            pointing.pressed = {grid_.indexOf(*pending)};
        } else if (tile && held) {
            pointing.pressed = pressedBy(withTool(*held), *tile, game.position(), controls_);
        }
        cursor_ = highlighted().value_or(cursor_);
        if (aim_ == Aim::Cursor) {
            pointing.cursor = cursor_;
        } else if (!held) {
            pointing.hover = highlighted();
        }
        const std::optional<Point> pointedAt = finger_ ? tile : highlighted();
        // Where they cannot be seen at a glance, the neighbours are always shown.
        const bool outlines = comforts_.showsNeighbours || grid_.kind == GridKind::Knight ||
                              grid_.kind == GridKind::Torus;
        if (pointedAt && ((outlines && showsNumber(game.position(), grid_.indexOf(*pointedAt))) ||
                          scene_.tilePainter().decor.isTotal(grid_.indexOf(*pointedAt)))) {
            pointing.outlined = pointedAt;
        }
    }
    scene_.setPointing(pointing);
    if (const bool pressing = !pointing.pressed.empty();
        std::exchange(pressing_, pressing) != pressing) {
        emit pressingChanged();
    }
}

} // namespace surefoot::mines

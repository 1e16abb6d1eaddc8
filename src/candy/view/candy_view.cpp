#include "candy/view/candy_view.h"

#include <QKeyEvent>
#include <QPainter>

namespace surefoot::candy {
namespace {

constexpr int kIdleBeforeZenHint = 7000;
constexpr Milliseconds kLaunchInterval = 14;
constexpr int kMostCrumbs = 120;

QString cueOf(const Event& event) {
    switch (event.kind) {
    case Event::Kind::Swapped:
        return "candy-swap";
    case Event::Kind::SlidBack:
    case Event::Kind::Undone:
        return "candy-back";
    case Event::Kind::Turned:
        return std::ranges::any_of(
                   event.tiles,
                   [&](int tile) { return specialOf(event.after[tile]) != Special::None; })
                   ? "candy-special"
                   : "candy-turn";
    case Event::Kind::Fell:
        return "candy-fall";
    case Event::Kind::Reshuffled:
        return "candy-shuffle";
    case Event::Kind::Crushed:
        break;
    }
    return "candy-crush-" +
           QString::number(std::clamp((static_cast<int>(event.tiles.size()) + 5) / 8, 1, 4));
}

} // namespace

CandyView::CandyView(arcade::Session& session, SoundPlayer& sound, TimeSource now, QWidget* parent)
    : StageView(session, kStageBounds, sound, std::move(now), parent),
      input_(session),
      reader_(*this, session, input_) {
    setMouseTracking(true);
    idle_.setObjectName("idle");
    idle_.setParent(this);
    idle_.setSingleShot(true);
    idle_.setInterval(kIdleBeforeZenHint);
    connect(&idle_, &QTimer::timeout, this, [this] {
        if (game().mode() == Mode::Zen) {
            hint();
        }
    });
    connect(&session, &arcade::Session::advanced, this, &CandyView::takeEvents);
    connect(&session, &arcade::Session::ended, this, [this] {
        owesEnding_ = true;
        if (!isAnimating()) {
            settle();
        }
    });
    connect(&effects(), &Effects::frame, this, [this] { runEvents(!effects().isEnabled()); });
}

void CandyView::followJump() {
    owesEnding_ = false;
    if (std::exchange(sceneryStart_, session().run().start) != session().run().start) {
        redrawScenery();
    }
    dropEvents();
}

void CandyView::followPause(bool paused) {
    if (paused) {
        dropEvents();
    } else {
        idle_.start();
    }
}

void CandyView::dropEvents() {
    game().forgetEvents();
    events_.clear();
    eventStart_.reset();
    flyingCandies_.clear();
    shown_ = game().tally();
    shownChutes_ = game().chutes();
    compared_.reset();
    input_.dropPick();
    reader_.refresh();
    advise();
}

void CandyView::takeEvents() {
    const std::vector<Event> events = game().takeEvents();
    if (std::exchange(compared_, std::nullopt)) {
        update();
    }
    if (events.empty()) {
        return;
    }
    // Finishes the earlier events in a replay, which must not fall behind at speed.
    if (session().isWatching()) {
        runEvents(true);
    }
    reader_.tell(events);
    events_.insert(events_.end(), events.begin(), events.end());
    if (adviser_.introducing && Adviser::hasLearnt(game())) {
        adviser_.introducing = false;
        emit introduced();
    }
    advise();
    effects().advance();
}

void CandyView::runEvents(bool finishing) {
    while (!events_.empty()) {
        if (!eventStart_) {
            eventStart_ = effects().frameTime();
            begin(events_.front(), !finishing || !effects().isEnabled());
            effects().runFor(lengthOf(events_.front()) + 1);
        }
        if (!finishing && effects().frameTime() < *eventStart_ + lengthOf(events_.front())) {
            return;
        }
        events_.pop_front();
        eventStart_.reset();
        update();
        if (events_.empty()) {
            settle();
        }
    }
}

// The crushes that end a game can be many, and leave the player nothing to do.
Milliseconds CandyView::lengthOf(const Event& event) const {
    return game().isOver() ? durationOf(event) * 2 / 5 : durationOf(event);
}

// Says what had to wait until the last event was shown.
void CandyView::settle() {
    shown_ = game().tally();
    if (std::exchange(owesEnding_, false)) {
        sound().play(game().level() && !game().isWon() ? "candy-stuck" : "candy-win");
    } else if (hasNoSwap()) {
        sound().play("candy-stuck");
    }
    emit shownChanged();
}

bool CandyView::hasNoSwap() const {
    return session().takesInput() && !isAnimating() && legalSwaps(game().tray()).empty();
}

void CandyView::begin(const Event& event, bool audible) {
    const auto count = static_cast<int>(event.tiles.size());
    shown_ = event.tally;
    shownChutes_ = event.chutes;
    emit shownChanged();
    if (audible) {
        sound().play(cueOf(event));
    }
    if (event.kind == Event::Kind::Reshuffled) {
        callOut(tr("No swaps left: reshuffled"), kTrayArea.center(), 0.45);
    }
    const bool crushes = event.kind == Event::Kind::Crushed;
    if (!crushes && event.kind != Event::Kind::Turned) {
        return;
    }
    for (int place = 0; place < count && effects().isEnabled(); ++place) {
        const QPointF centre = centreOf(event.tiles[place]);
        effects().burst({.centre = centre,
                         .colours = stage().theme().confetti,
                         .count = std::min(crushes ? 6 : 4, kMostCrumbs / count),
                         .speed = crushes ? 3.6 : 2.2,
                         .size = crushes ? 0.15 : 0.1,
                         .gravity = 11,
                         .lifetime = 550});
        if (crushes) {
            flyingCandies_.launch(centre, effects().frameTime() + place * kLaunchInterval);
        }
    }
    if (crushes) {
        callOut('+' + QLocale().toString(event.points), areaOf(event.tiles).center(),
                0.5 + count * 0.012);
        effects().shake(count < 10 ? 0 : std::min(9.0, count * 0.3));
        effects().runFor(count * kLaunchInterval + FlyingCandies::kFlightTime);
    }
}

void CandyView::hint() {
    if (!session().takesInput()) {
        return;
    }
    if (game().mode() != Mode::Zen && !adviser_.introducing) {
        session().markAssisted();
    }
    runEvents(true);
    adviser_.hint(game());
    reader_.announce(TrayReader::placeOfMove(adviser_.advice().value().move));
    update();
    emit shownChanged();
}

void CandyView::compare(const Effect& played, const Effect& better) {
    compared_ = {played, better};
    update();
}

void CandyView::setIntroducing(bool introducing) {
    if (std::exchange(adviser_.introducing, introducing) != introducing) {
        advise();
    }
}

void CandyView::advise() {
    adviser_.follow(game(), !session().isFinished());
    idle_.start();
    update();
    emit shownChanged();
}

Crush CandyView::pointedCrush() const {
    const std::optional<int> tile = input_.pointedAt();
    return session().takesInput() && !isAnimating() && tile && isCandy(game().tray()[*tile])
               ? crushAt(game().tray(), *tile)
               : Crush();
}

Bubble CandyView::bubble() const {
    const Crush crush = pointedCrush();
    if (crush.tiles.empty() || adviser_.introducing) {
        return {};
    }
    return {Adviser::worthOf({.move = crushing(crush.tiles.front()),
                              .points = crush.points(),
                              .tiles = crush.tiles}),
            crush.tiles.front()};
}

void CandyView::keyPressEvent(QKeyEvent* event) {
    const std::pair<const char*, Point> steps[] = {{"candy.left", {-1, 0}},
                                                   {"candy.right", {1, 0}},
                                                   {"candy.up", {0, -1}},
                                                   {"candy.down", {0, 1}}};
    const auto* const step =
        std::find_if(std::begin(steps), std::end(steps),
                     [&](const auto& each) { return isKey(each.first, *event); });
    const bool acts = isKey("candy.pick", *event);
    if (acts && !event->isAutoRepeat() && uncover()) {
        return;
    }
    if (!session().takesInput()) {
        if (acts && owesEnding_) {
            runEvents(true);
        } else {
            StageView::keyPressEvent(event);
        }
        return;
    }
    runEvents(true);
    if (isKey("candy.read", *event)) {
        reader_.readNeighbours(false);
        reader_.tellChute(input_.cursor());
    } else if (step != std::end(steps)) {
        input_.step(step->second);
    } else if (acts && !event->isAutoRepeat()) {
        input_.act();
    } else if (!acts && (event->key() != Qt::Key_Escape || !input_.dropPick())) {
        StageView::keyPressEvent(event);
        return;
    }
    update();
    reader_.refresh();
}

void CandyView::mousePressEvent(QMouseEvent* event) {
    if (owesEnding_) {
        runEvents(true);
    } else if (!uncover() && session().takesInput() && event->button() == Qt::LeftButton) {
        runEvents(true);
        input_.press(spotAt(event->position()));
    }
}

void CandyView::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<int> before = input_.pointedAt();
    input_.move(spotAt(event->position()));
    if (input_.pointedAt() != before) {
        update();
    }
}

void CandyView::mouseReleaseEvent(QMouseEvent* event) {
    input_.release(spotAt(event->position()));
    if (event->deviceType() == QInputDevice::DeviceType::TouchScreen) {
        input_.move(std::nullopt);
    }
    update();
}

void CandyView::leaveEvent(QEvent* /*event*/) {
    input_.move(std::nullopt);
    update();
}

void CandyView::paintScenery(QPainter& painter) {
    TrayPainter(stage(), painter).paintScenery(game());
}

void CandyView::paintPlay(QPainter& painter) {
    TrayPainter tray(stage(), painter);
    const Milliseconds now = effects().frameTime();
    if (eventStart_) {
        const Event& event = events_.front();
        tray.paintItems(
            posesOf(event, static_cast<double>(std::min(now - *eventStart_, lengthOf(event))) /
                               static_cast<double>(lengthOf(event))),
            game().tray());
    } else if (!session().clock().isPaused()) {
        QList<Pose> poses = posesOf(game().tray());
        if (input_.picked() && session().takesInput()) {
            poses[*input_.picked()].scale = 1.14;
        }
        tray.paintItems(poses, game().tray());
    }
    if (shownChutes_ && !session().clock().isPaused()) {
        tray.paintChutes(*shownChutes_, pointedCrush());
    }
    if (const std::optional<Level>& level = game().level()) {
        const Tray& shown = eventStart_ ? events_.front().after : game().tray();
        const auto joined = static_cast<int>(largestCandy(shown).size());
        tray.paintGoal(*level, shown_, game().isOver() ? game().progress() : joined,
                       starsInReach());
    }
    const int boxed = shown_.boxed - flyingCandies_.countInFlight(now);
    tray.paintFigures(shown_);
    tray.paintBoxBack(boxed);
    flyingCandies_.paint(stage(), painter, now);
    tray.paintBoxFront(boxed);
    if (session().takesInput()) {
        painter.setFont(font());
        paintMarks(tray);
    } else if (compared_) {
        const auto& [played, better] = *compared_;
        const std::optional<Swap> swap = swapOf(played.move);
        const std::vector<int> tiles = swap ? std::vector{swap->from, swap->to} : played.tiles;
        tray.paintOutline(tiles, QColor(0xff, 0x6a, 0x60));
        paintMove(tray, better);
        tray.paintCross(swap ? areaOf(tiles).center() : centreOf(played.move.value));
    }
}

int CandyView::starsInReach() const {
    if (game().isOver() && !game().isWon()) {
        return 0;
    }
    const int stars = game().level().value().starsFor(game().tally().swaps);
    return session().run().assisted ? std::min(1, stars) : stars;
}

void CandyView::paintMove(TrayPainter& tray, const Effect& effect) {
    const QColor gold(0xff, 0xe0, 0x30);
    if (const std::optional<Swap> swap = swapOf(effect.move)) {
        tray.paintOutline({swap->from, swap->to}, gold);
        tray.paintSwapArrow(*swap);
    } else {
        tray.paintOutline(effect.tiles, gold, 0.15);
    }
}

void CandyView::paintMarks(TrayPainter& tray) {
    const Crush pointed = pointedCrush();
    if (hasNoSwap() && !adviser_.advice()) {
        for (const std::vector<int>& group : candyGroups(game().tray())) {
            tray.paintOutline(group, stage().theme().accent);
        }
    }
    tray.paintOutline(pointed.tiles, Qt::white, 0.2);
    tray.paintOutline(pointed.crates, Qt::white, 0.2);
    if (input_.picked()) {
        tray.paintOutline({*input_.picked()}, stage().theme().cursor, 0.1);
    } else if (input_.isCursorShown()) {
        tray.paintOutline({input_.cursor()}, stage().theme().cursor);
    } else if (const std::optional<int> tile = input_.pointedAt();
               tile && isFruit(game().tray()[*tile])) {
        tray.paintOutline({*tile}, withOpacity(Qt::white, 0.55));
    }
    if (!isAnimating() && adviser_.advice()) {
        paintMove(tray, *adviser_.advice());
    }
    if (const auto [text, target] = bubble(); !text.isEmpty()) {
        tray.paintBubble(text, areaOf({target}), 0.21);
    }
}

} // namespace surefoot::candy

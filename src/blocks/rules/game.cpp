#include "blocks/rules/game.h"

namespace surefoot::blocks {
namespace {

constexpr int kMostResets = 15;
constexpr std::size_t kMostPiecesUndone = 200;
constexpr std::int64_t kNanosecondsAStep = 1'000'000;

} // namespace

Game::Game(std::uint64_t seed, Mode mode, int firstLevel, const Well& well)
    : random_(seed), mode_(mode), firstLevel_(firstLevel), well_(well) {
    Random gaps(seed, 1);
    for (int y = 0, gap = gaps.below(kWellWidth); mode == Mode::Dig && y < kRubbleRows; ++y) {
        gap = (gap + 1 + gaps.below(kWellWidth - 1)) % kWellWidth; // Never above the last.
        for (int x = 0; x < kWellWidth; ++x) {
            if (x != gap) {
                well_.put({x, y}, Shape::Rubble);
            }
        }
    }
    spawn(draw());
    remember();
}

int Game::rowsLeft() const {
    return std::max(0, (mode_ == Mode::Dig ? kRubbleRows : kSprintLines) -
                           static_cast<int>(splits_.size()));
}

bool Game::isComplete() const {
    return (isRace(mode_) && rowsLeft() == 0) || (mode_ == Mode::Ultra && time_ >= kUltraTime);
}

void Game::advanceTo(Milliseconds time) {
    while (time_ < time && !over_) {
        // Practice can rest for ever, and has nothing to step through while no key moves the piece.
        const bool slides = heldWay_ != 0 && well_.fits(piece_.moved({heldWay_, 0}));
        if (mode_ == Mode::Practice && !slides && (!softDropping_ || isGrounded())) {
            time_ = time;
            return;
        }
        step();
    }
}

void Game::step() {
    ++time_;
    repeatShift();
    if (mode_ == Mode::Practice) { // Only the player drops a piece, or locks it.
        if (softDropping_) {
            fall();
        }
        return;
    }
    fall();
    // With its resets used up, a piece cannot win time by being kicked into the air.
    const bool grounded = isGrounded();
    resting_ += grounded || resets_ == kMostResets ? 1 : 0;
    if (grounded && resting_ >= kLockDelay) {
        lock();
    }
    over_ = over_ || isComplete();
}

void Game::repeatShift() {
    // Against a wall the key stays charged, so the piece slips into the first gap.
    while (heldWay_ != 0 && time_ >= nextRepeat_ && shift(heldWay_)) {
        nextRepeat_ = time_ + handling_.repeatInterval;
    }
}

void Game::fall() {
    const std::int64_t aRow = nanosecondsARow(level());
    const bool atOnce = softDropping_ && handling_.softDropFactor == 0;
    fallen_ += kNanosecondsAStep * (softDropping_ ? handling_.softDropFactor : 1);
    for (; (atOnce || fallen_ >= aRow) && !isGrounded(); fallen_ -= aRow) {
        descend(softDropping_ ? 1 : 0);
    }
    if (isGrounded()) {
        fallen_ = 0;
    }
}

bool Game::apply(Input input) {
    if (over_ || input.code < 0 || input.value < 0 || input.value > Handling::kMost) {
        return false;
    }
    const auto set = [](auto& field, auto value) { return std::exchange(field, value) != value; };
    switch (static_cast<Command>(input.code)) {
    case Command::Left:
        return press(-1, input.value != 0);
    case Command::Right:
        return press(1, input.value != 0);
    case Command::SoftDrop:
        if (input.value != 0 && !softDropping_ && !isGrounded()) {
            descend(1); // So that the shortest tap does something.
            fallen_ = 0;
        }
        return set(softDropping_, input.value != 0);
    case Command::TurnRight:
        return turn(1);
    case Command::TurnLeft:
        return turn(-1);
    case Command::TurnHalf:
        return turnHalf();
    case Command::Undo:
        return undo();
    case Command::HardDrop:
        hardDrop();
        return true;
    case Command::Hold:
        return hold();
    case Command::RepeatDelay:
        return set(handling_.repeatDelay, input.value);
    case Command::RepeatInterval:
        return set(handling_.repeatInterval, input.value);
    case Command::SoftDropFactor:
        return set(handling_.softDropFactor, input.value);
    }
    return false;
}

bool Game::press(int way, bool down) {
    if (std::exchange(sidewaysDown_[way > 0 ? 1 : 0], down) == down) {
        return false;
    }
    if (down || heldWay_ == way) {
        heldWay_ = down ? way : (sidewaysDown_[way > 0 ? 0 : 1] ? -way : 0);
        nextRepeat_ = time_ + handling_.repeatDelay;
    }
    if (down) {
        shift(way);
    }
    return true;
}

bool Game::shift(int way) {
    const Piece shifted = piece_.moved({way, 0});
    if (!well_.fits(shifted)) {
        return false;
    }
    moveTo(shifted, Event::Kind::Shifted);
    lastKick_.reset();
    return true;
}

bool Game::turn(int way) {
    const std::optional<Turn> turned = well_.turned(piece_, way);
    if (turned) {
        moveTo(turned->piece, Event::Kind::Turned);
        lastKick_ = turned->kick;
    }
    return turned.has_value();
}

bool Game::turnHalf() {
    const int way = well_.wayOfHalfTurn(piece_);
    return way != 0 && turn(way) && turn(way);
}

void Game::moveTo(const Piece& piece, Event::Kind kind) {
    if ((isGrounded() || resting_ > 0 || resets_ > 0) && resets_ < kMostResets) {
        ++resets_;
        resting_ = 0;
    }
    piece_ = piece;
    noteLowest();
    events_.push_back({kind, piece});
}

void Game::descend(int pointsARow) {
    --piece_.corner.y;
    tally_.score += pointsARow;
    lastKick_.reset();
    noteLowest();
}

void Game::noteLowest() {
    if (piece_.lowestRow() < lowestRow_) {
        lowestRow_ = piece_.lowestRow();
        resets_ = 0;
        resting_ = 0;
    }
}

void Game::hardDrop() {
    int distance = 0;
    for (; !isGrounded(); ++distance) {
        descend(2);
    }
    events_.push_back({Event::Kind::HardDropped, piece_, distance});
    lock();
}

bool Game::hold() {
    if (!canHold_) {
        return false;
    }
    const std::optional<Shape> before = std::exchange(held_, piece_.shape);
    spawn(before ? *before : draw());
    canHold_ = false;
    events_.push_back({Event::Kind::Held, piece_});
    return true;
}

void Game::lock() {
    const int levelBefore = level();
    Clear clear{.spin = lastKick_ ? spinOf(well_, piece_, lastKick_ == 4) : Spin::None};
    std::vector<ClearedRow> rows = well_.lock(piece_);
    clear.lines = static_cast<int>(rows.size());
    if (clear.lines > 0) {
        clear.combo = tally_.combo;
        tally_.hardClears = clear.isHard() ? tally_.hardClears + 1 : 0;
        clear.backToBack = tally_.hardClears > 1;
        clear.emptied = well_.isEmpty();
    }
    tally_.combo = clear.lines > 0 ? tally_.combo + 1 : 0;
    for (const ClearedRow& row : rows) {
        if (mode_ == Mode::Sprint || std::ranges::count(row.blocks, Shape::Rubble) > 0) {
            splits_.push_back(time_);
        }
    }

    tally_.score += pointsFor(clear, levelBefore);
    tally_.lines += clear.lines;
    ++tally_.pieces;
    tally_.quads += clear.lines == 4 ? 1 : 0;
    tally_.spinDoubles += clear.spin == Spin::Full && clear.lines >= 2 ? 1 : 0;
    tally_.longestCombo = std::max(tally_.longestCombo, tally_.combo);
    tally_.timesEmptied += clear.emptied ? 1 : 0;
    events_.push_back({Event::Kind::Locked, piece_, 0, clear, std::move(rows), time_});
    if (level() > levelBefore) {
        events_.push_back({Event::Kind::LevelUp, piece_});
    }

    over_ = piece_.lowestRow() >= kWellHeight || isComplete();
    if (!over_) {
        spawn(draw());
        remember();
    }
}

void Game::remember() {
    if (mode_ != Mode::Practice) {
        return;
    }
    if (asPieceAppeared_) {
        earlier_.push_back(asPieceAppeared_);
    }
    if (earlier_.size() > kMostPiecesUndone) {
        earlier_.erase(earlier_.begin());
    }
    Game now = *this;
    now.earlier_ = std::vector<std::shared_ptr<const Game>>();
    now.asPieceAppeared_.reset();
    now.events_.clear();
    asPieceAppeared_ = std::make_shared<const Game>(std::move(now));
}

// The time, the handling and the keys that are down stay as they are.
bool Game::undo() {
    if (!canUndo()) {
        return false;
    }
    asPieceAppeared_ = earlier_.back();
    earlier_.pop_back();
    const Game& then = *asPieceAppeared_;
    random_ = then.random_;
    well_ = then.well_;
    queue_ = then.queue_;
    held_ = then.held_;
    tally_ = then.tally_;
    spawn(then.piece_.shape);
    events_.push_back({Event::Kind::Undone, piece_});
    return true;
}

Shape Game::draw() {
    if (queue_.size() <= kPreviewCount) {
        std::array<Shape, kShapeCount> bag{};
        for (int place = 0; place < kShapeCount; ++place) {
            const int other = random_.below(place + 1);
            bag[place] = bag[other];
            bag[other] = kAllShapes[place];
        }
        queue_.insert(queue_.end(), bag.begin(), bag.end());
    }
    const Shape shape = queue_.front();
    queue_.pop_front();
    return shape;
}

void Game::spawn(Shape shape) {
    piece_ = entering(shape);
    lowestRow_ = kWellHeight;
    fallen_ = 0;
    resting_ = 0;
    resets_ = 0;
    lastKick_.reset();
    canHold_ = true;
    over_ = !well_.fits(piece_);
}

} // namespace surefoot::blocks

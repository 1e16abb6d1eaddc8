#include "records/keeper.h"

#include <utility>

namespace surefoot::records {
namespace {

/// Long enough for the first move to be painted.
constexpr int kFirstSaveDelay = 40;
constexpr int kSaveInterval = 400;

} // namespace

Keeper::Keeper(Archive& archive, GameClock& clock, Source source)
    : archive_(archive), clock_(clock), source_(std::move(source)) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Keeper::tick);
    connect(&clock, &GameClock::pausedChanged, this,
            [this](bool paused) { paused ? tick() : timer_.start(kSaveInterval); });
    connect(&archive, &Archive::aboutToFlush, this, &Keeper::saveIfChanged);
}

Keeper::~Keeper() {
    saveIfChanged();
}

// A game that was left long ago must not pass for the last one played.
void Keeper::saveIfChanged() {
    if (isKeeping() && (whole_ || !clock_.isPaused() || dated(source_.entry()) != kept_)) {
        save({source_.entry()});
    }
}

void Keeper::begin(bool practice) {
    ticket_ = newTicket(practice ? previous_ : nullptr);
    kept_ = {.startedAt = QDateTime::currentMSecsSinceEpoch()};
    turnTo();
    rewind();
}

void Keeper::rewind() {
    whole_ = true;
    timer_.start(kFirstSaveDelay);
}

void Keeper::end(Update last) {
    save(std::move(last));
    previous_ = std::move(ticket_);
}

void Keeper::turnTo() {
    previous_.reset();
    receipt_.reset();
    waiting_.reset();
}

void Keeper::resume(const StoredGame& game, const std::function<void()>& restore) {
    if (isKeeping()) {
        saveNow();
        ticket_.reset();
    }
    restore();
    ticket_ = game.ticket;
    kept_ = game.entry;
    turnTo();
    rewind();
}

void Keeper::watch(Ticket watched, const std::function<void()>& show) {
    std::optional<StoredGame> waiting = isKeeping() ? setAside() : takeWaiting();
    turnTo();
    show();
    previous_ = std::move(watched);
    waiting_ = std::move(waiting);
}

void Keeper::saveNow() {
    clock_.read();
    save({source_.entry()});
}

StoredGame Keeper::setAside() {
    saveNow();
    return {kept_, source_.recording(true), std::move(ticket_)};
}

Entry Keeper::dated(Entry entry) const {
    entry.startedAt = kept_.startedAt;
    entry.practiceOf = kept_.practiceOf;
    return entry;
}

void Keeper::tick() {
    if (!isKeeping()) {
        return;
    }
    // A save waits for the disk, so every other one is left out while only the time goes on.
    Entry untimed = dated(source_.entry());
    untimed.time = kept_.time;
    leftOut_ = !leftOut_ && !whole_ && !clock_.isPaused() && untimed == kept_;
    if (!leftOut_) {
        saveNow();
    }
    if (!clock_.isPaused()) {
        timer_.start(kSaveInterval);
    }
}

void Keeper::save(Update update) {
    kept_ = update.entry = dated(update.entry);
    update.recording = source_.recording(std::exchange(whole_, false));
    archive_.run([ticket = ticket_,
                  update = std::move(update)](Vault& vault) { return vault.save(ticket, update); },
                 this,
                 [this, game = std::weak_ptr(ticket_)](const std::optional<Receipt>& receipt) {
                     if (!receipt) {
                         return;
                     }
                     for (const Achievement& achievement : receipt->earned) {
                         emit archive_.earned(achievement);
                     }
                     if (previous_ && previous_ == game.lock()) {
                         receipt_ = receipt;
                         emit receiptChanged();
                     }
                 });
}

} // namespace surefoot::records

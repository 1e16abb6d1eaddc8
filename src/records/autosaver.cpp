#include "records/autosaver.h"

#include <utility>

namespace surefoot::records {
namespace {

/// Long enough for the first move to be painted.
constexpr int kFirstSaveDelay = 40;
constexpr int kSaveInterval = 400;

} // namespace

Autosaver::Autosaver(AsyncHistory& history, GameClock& clock, Source source)
    : history_(history), clock_(clock), source_(std::move(source)) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Autosaver::tick);
    connect(&clock, &GameClock::pausedChanged, this,
            [this](bool paused) { paused ? tick() : timer_.start(kSaveInterval); });
    connect(&history, &AsyncHistory::aboutToFlush, this, &Autosaver::saveIfChanged);
}

Autosaver::~Autosaver() {
    saveIfChanged();
}

// A game that was left long ago must not pass for the last one played.
void Autosaver::saveIfChanged() {
    if (isFollowing() && (whole_ || !clock_.isPaused() || dated(source_.entry()) != kept_)) {
        save({source_.entry()});
    }
}

void Autosaver::begin(bool practice) {
    handle_ = newSaveHandle(practice ? previous_ : nullptr);
    kept_ = {.startedAt = QDateTime::currentMSecsSinceEpoch()};
    turnTo();
    rewind();
}

void Autosaver::rewind() {
    whole_ = true;
    timer_.start(kFirstSaveDelay);
}

void Autosaver::end(Update last) {
    save(std::move(last));
    previous_ = std::move(handle_);
}

void Autosaver::turnTo() {
    previous_.reset();
    receipt_.reset();
    waiting_.reset();
}

void Autosaver::resume(const StoredGame& game, const std::function<void()>& restore) {
    if (isFollowing()) {
        saveNow();
        handle_.reset();
    }
    restore();
    handle_ = game.handle;
    kept_ = game.entry;
    turnTo();
    rewind();
}

void Autosaver::watch(SaveHandle watched, const std::function<void()>& show) {
    std::optional<StoredGame> waiting = isFollowing() ? setAside() : takeWaiting();
    turnTo();
    show();
    previous_ = std::move(watched);
    waiting_ = std::move(waiting);
}

void Autosaver::saveNow() {
    clock_.read();
    save({source_.entry()});
}

StoredGame Autosaver::setAside() {
    saveNow();
    return {kept_, source_.recording(true), std::move(handle_)};
}

Entry Autosaver::dated(Entry entry) const {
    entry.startedAt = kept_.startedAt;
    entry.practiceOf = kept_.practiceOf;
    return entry;
}

void Autosaver::tick() {
    if (!isFollowing()) {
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

void Autosaver::save(Update update) {
    update.amend = source_.amend;
    if (source_.judge) {
        update.judge = source_.judge();
        update.achievements = source_.achievements();
    }
    kept_ = update.entry = dated(update.entry);
    update.recording = source_.recording(std::exchange(whole_, false));
    history_.run([handle = handle_, update = std::move(update)](
                     HistoryStore& store) { return store.save(handle, update); },
                 this,
                 [this, game = std::weak_ptr(handle_)](const std::optional<Receipt>& receipt) {
                     if (!receipt) {
                         return;
                     }
                     for (const Achievement& achievement : receipt->earned) {
                         emit history_.earned(achievement);
                     }
                     if (previous_ && previous_ == game.lock() &&
                         receipt->entry.outcome != Outcome::Playing) {
                         receipt_ = receipt;
                         emit receiptChanged();
                     }
                 });
}

} // namespace surefoot::records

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
}

Keeper::~Keeper() {
    setAside();
}

void Keeper::begin(bool practice) {
    resume({newTicket(practice ? previous_ : nullptr),
            {.startedAt = QDateTime::currentMSecsSinceEpoch()}});
}

void Keeper::resume(Claim claim) {
    turnTo();
    claim_ = std::move(claim);
    rewind();
}

void Keeper::rewind() {
    whole_ = true;
    timer_.start(kFirstSaveDelay);
}

Keeper::Claim Keeper::setAside() {
    if (isKeeping()) {
        save({source_.entry()});
    }
    return std::exchange(claim_, {});
}

void Keeper::end(Update last) {
    save(std::move(last));
    previous_ = std::exchange(claim_, {}).ticket;
}

void Keeper::turnTo(Ticket watched) {
    previous_ = std::move(watched);
    receipt_.reset();
}

void Keeper::tick() {
    if (!isKeeping()) {
        return;
    }
    clock_.read();
    save({source_.entry()});
    if (!clock_.isPaused()) {
        timer_.start(kSaveInterval);
    }
}

void Keeper::save(Update update) {
    update.entry.startedAt = claim_.entry.startedAt;
    update.entry.practiceOf = claim_.entry.practiceOf;
    update.recording = source_.recording(std::exchange(whole_, false));
    archive_.run(
        [ticket = claim_.ticket, update = std::move(update)](Vault& vault) {
            return vault.save(ticket, update);
        },
        this,
        [this, game = std::weak_ptr(claim_.ticket)](const std::optional<Receipt>& receipt) {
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

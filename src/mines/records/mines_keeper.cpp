#include "mines/records/mines_keeper.h"

#include "mines/records/entries.h"
#include "mines/records/feats.h"
#include "records/bytes.h"

namespace surefoot::mines {

using records::Outcome;

MinesKeeper::MinesKeeper(MinesModel& model, records::Archive& archive)
    : model_(model),
      keeper_(archive, model.clock(),
              {[&model] { return entryOf(model, Outcome::Playing); },
               [this](bool whole) { return recording(whole); }}) {
    const auto on = [this](auto signal, auto run) {
        QObject::connect(&model_, signal, &keeper_, run);
    };
    on(&MinesModel::gameStarted, [this] {
        if (!keeper_.isKeeping() && !model_.isLookingBack()) {
            keeper_.begin(model_.deal().origin == Origin::Practice);
        }
    });
    on(&MinesModel::gameJumped, [this] { followJump(); });
    on(&MinesModel::gameEnded, [this](bool won) { end(won ? Outcome::Won : Outcome::Lost); });
    on(&MinesModel::aboutToReset, [this] {
        if (keeper_.isKeeping()) {
            end(Outcome::Abandoned);
        }
        keeper_.turnTo();
        waiting_.reset(); // It stays unfinished in the history, to be continued from there.
    });
}

void MinesKeeper::followJump() {
    if (model_.isFinished()) {
        return;
    }
    waiting_.reset();
    if (keeper_.isKeeping()) {
        keeper_.rewind();
    } else if (model_.game().phase() == Phase::Playing) {
        keeper_.begin(true);
    }
}

void MinesKeeper::end(Outcome outcome) {
    keeper_.end({.entry = entryOf(model_, outcome),
                 .judge = [highlights = highlightsOf(model_)](
                              const records::Entry& entry,
                              int dailyStreak) { return deedsOf(entry, highlights, dailyStreak); },
                 .achievements = achievements()});
}

records::Recording MinesKeeper::recording(bool whole) {
    QByteArray start;
    if (whole) {
        encoder_ = {};
        start =
            encodeStart(model_.deal(), model_.record().firstLayout(), model_.record().flooding());
    }
    return {start, encoder_.news(model_.clicks(), model_.trail())};
}

void MinesKeeper::resume(const records::StoredGame& stored) {
    SavedGame game = decode(stored.entry, stored.recording);
    if (game.replay.played().isOver()) {
        throw records::RecordingReader::damaged();
    }
    keeper_.setAside();
    model_.resume(std::move(game));
    keeper_.resume({stored.ticket, stored.entry});
}

void MinesKeeper::setAside() {
    if (keeper_.isKeeping()) {
        model_.clock().read();
        waiting_ = {model_.saved(), keeper_.setAside()};
    }
}

void MinesKeeper::watch(SavedGame game, records::Ticket ticket) {
    setAside();
    std::optional<Waiting> waiting = std::exchange(waiting_, std::nullopt);
    model_.watch(std::move(game));
    keeper_.turnTo(std::move(ticket));
    waiting_ = std::move(waiting);
}

bool MinesKeeper::comeBack() {
    std::optional<Waiting> waiting = std::exchange(waiting_, std::nullopt);
    if (waiting) {
        model_.resume(std::move(waiting->game));
        keeper_.resume(std::move(waiting->claim));
    }
    return waiting.has_value();
}

} // namespace surefoot::mines

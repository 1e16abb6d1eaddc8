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
    on(&MinesModel::labelsChanged, [this] { keeper_.touch(); });
    on(&MinesModel::gameJumped, [this] { followJump(); });
    on(&MinesModel::gameEnded, [this](bool won) { end(won ? Outcome::Won : Outcome::Lost); });
    on(&MinesModel::aboutToReset, [this] {
        if (keeper_.isKeeping()) {
            end(Outcome::Abandoned);
        }
        keeper_.turnTo();
    });
}

void MinesKeeper::followJump() {
    if (model_.isFinished()) {
        return;
    }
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
    Game played = game.replay.played();
    if (played.isOver()) {
        throw records::RecordingReader::damaged();
    }
    keeper_.resume(stored, [&] { model_.resume(std::move(game), std::move(played)); });
}

void MinesKeeper::watch(SavedGame game, records::Ticket ticket) {
    keeper_.watch(std::move(ticket), [&] { model_.watch(std::move(game)); });
}

bool MinesKeeper::comeBack() {
    const std::optional<records::StoredGame> waiting = keeper_.takeWaiting();
    if (waiting) {
        resume(*waiting);
    }
    return waiting.has_value();
}

} // namespace surefoot::mines

#include "mines/records/mines_autosaver.h"

#include "mines/records/daily_rules.h"
#include "mines/records/entries.h"
#include "mines/records/mines_achievements.h"
#include "records/bytes.h"

namespace surefoot::mines {

using records::Outcome;

namespace {

records::Judge judgeOf(const MinesModel& model) {
    return [highlights = highlightsOf(model)](records::Database& database,
                                              const records::Entry& entry) {
        return progressOf(entry, highlights,
                          entry.outcome == Outcome::Playing ? 0 : streakKeptBy(database, entry));
    };
}

} // namespace

MinesAutosaver::MinesAutosaver(MinesModel& model, records::AsyncHistory& history)
    : model_(model),
      autosaver_(history, model.clock(),
                 {[&model] { return entryOf(model, Outcome::Playing); },
                  [this](bool whole) { return recording(whole); }, applyDailyRules,
                  [&model] { return judgeOf(model); }, achievements}) {
    const auto on = [this](auto signal, auto run) {
        QObject::connect(&model_, signal, &autosaver_, run);
    };
    on(&MinesModel::gameStarted, [this] {
        if (!autosaver_.isFollowing() && !model_.isLookingBack()) {
            autosaver_.begin(model_.deal().origin == Origin::Practice);
        }
    });
    on(&MinesModel::labelsChanged, [this] { autosaver_.touch(); });
    on(&MinesModel::gameJumped, [this] { followJump(); });
    on(&MinesModel::gameEnded, [this](bool won) { end(won ? Outcome::Won : Outcome::Lost); });
    on(&MinesModel::aboutToReset, [this] {
        if (autosaver_.isFollowing()) {
            end(Outcome::Abandoned);
        }
        autosaver_.turnTo();
    });
}

void MinesAutosaver::followJump() {
    if (model_.isFinished()) {
        return;
    }
    if (autosaver_.isFollowing()) {
        autosaver_.rewind();
    } else if (model_.game().phase() == Phase::Playing) {
        autosaver_.begin(true);
    }
}

void MinesAutosaver::end(Outcome outcome) {
    autosaver_.end({.entry = entryOf(model_, outcome)});
}

records::Recording MinesAutosaver::recording(bool whole) {
    QByteArray start;
    if (whole) {
        encoder_ = {};
        start =
            encodeStart(model_.deal(), model_.record().firstLayout(), model_.record().flooding());
    }
    return {start, encoder_.news(model_.clicks(), model_.trail())};
}

void MinesAutosaver::resume(const records::StoredGame& stored) {
    SavedGame game = decode(stored.entry, stored.recording);
    Game played = game.replay.played();
    if (played.isOver()) {
        throw records::RecordingReader::damaged();
    }
    autosaver_.resume(stored, [&] { model_.resume(std::move(game), std::move(played)); });
}

void MinesAutosaver::watch(SavedGame game, records::SaveHandle handle) {
    autosaver_.watch(std::move(handle), [&] { model_.watch(std::move(game)); });
}

bool MinesAutosaver::comeBack() {
    const std::optional<records::StoredGame> waiting = autosaver_.takeWaiting();
    if (waiting) {
        resume(*waiting);
    }
    return waiting.has_value();
}

} // namespace surefoot::mines

#pragma once

#include "mines/model/mines_model.h"
#include "mines/records/recording.h"
#include "records/autosaver.h"

namespace surefoot::mines {

/// Follows the model, and has each of its games stored from the first dig to the end.
class MinesAutosaver {
public:
    MinesAutosaver(MinesModel& model, records::AsyncHistory& history);

    /// Brings a stored game back, covered. Throws InputError, and then changes nothing.
    void resume(const records::StoredGame& stored);
    /// Shows a game that is over. One in progress waits, and comeBack() brings it back.
    void watch(SavedGame game, records::SaveHandle handle = {});
    /// False if no game was waiting.
    bool comeBack();

    records::Autosaver& autosaver() { return autosaver_; }
    const records::Autosaver& autosaver() const { return autosaver_; }

private:
    void followJump();
    void end(records::Outcome outcome);
    records::Recording recording(bool whole);

    MinesModel& model_;
    StepEncoder encoder_;
    records::Autosaver autosaver_;
};

} // namespace surefoot::mines

#pragma once

#include "mines/model/mines_model.h"
#include "mines/records/recording.h"
#include "records/keeper.h"

namespace surefoot::mines {

/// Follows the model, and has each of its games stored from the first dig to the end.
class MinesKeeper {
public:
    MinesKeeper(MinesModel& model, records::Archive& archive);

    /// Brings a stored game back, covered. Throws InputError, and then changes nothing.
    void resume(const records::StoredGame& stored);
    /// Shows a game that is over. One in progress waits, and comeBack() brings it back.
    void watch(SavedGame game, records::Ticket ticket = {});
    /// False if no game was waiting.
    bool comeBack();

    records::Keeper& keeper() { return keeper_; }
    const records::Keeper& keeper() const { return keeper_; }

private:
    void followJump();
    void end(records::Outcome outcome);
    records::Recording recording(bool whole);

    MinesModel& model_;
    StepEncoder encoder_;
    records::Keeper keeper_;
};

} // namespace surefoot::mines

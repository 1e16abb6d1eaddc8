#pragma once

#include "mines/model/coach.h"
#include "mines/page/player_records.h"
#include "page/page.h"

namespace surefoot::mines {

/// Talks a newcomer through a real game, by what they have done in it so far. It blocks nothing.
/// Once the player has taken a hint, it points at each next step by itself.
class GuidedGame : public QObject {
    Q_OBJECT

public:
    GuidedGame(Page& page, MinesModel& model, Coach& coach, const PlayerRecords& records);

    /// Deals an easy game, in which it points from the start.
    void start(Random random);
    /// The guide's card, in place of the usual one or of a hint's first step.
    Notice notice(Notice usual) const;

private:
    enum class Stage { Off, FirstDig, Mine, Safe, Chord, Alone };

    Stage stage() const;
    NoticeWords wordsFor(Stage stage) const;
    void point();
    void end() const;

    Page& page_;
    MinesModel& model_;
    Coach& coach_;
    const PlayerRecords& records_;
};

} // namespace surefoot::mines

#pragma once

#include "mines/view/board_reader.h"
#include "page/page.h"

namespace surefoot::mines {

/// A model as the player sees, hears and plays it, with its coach. Every page of Minesweeper has
/// one.
struct ShownBoard {
    ShownBoard(MinesModel& model, Coach& itsCoach, const PageContext& context, const QString& name);

    void apply(const Settings& settings, const Theme& theme, const KeyMap& keys);
    /// Adds the tools, the zoom and the steps of a proof, and shows on the face how the game is
    /// going.
    void describe(Status& status, const Settings& settings) const;
    /// Runs one of those commands for `page`. False for any other.
    bool run(const QString& command, Page& page);
    /// Draws them, and brings the first mark into view.
    void annotate(Annotations notes);
    /// As a screen reader says it.
    QString placeOf(Point tile) const;

    Coach& coach;
    BoardScene scene;
    BoardView view;
    BoardInput input;
    BoardReader reader;
};

} // namespace surefoot::mines

#pragma once

#include "arcade/model/session.h"
#include "candy/rules/game.h"

#include <QPointF>

namespace surefoot::candy {

/// Turns presses, drags and keys into Candy's inputs. Spots are in the stage's units.
class CandyInput {
public:
    explicit CandyInput(arcade::Session& session) : session_(session) {}

    void press(QPointF spot);
    void move(std::optional<QPointF> spot);
    void release(QPointF spot);
    /// Moves the cursor, and swaps the picked fruit that way.
    void step(Point way);
    /// Picks the fruit that is pointed at, or crushes the candy there.
    void act();
    /// Puts the picked fruit back, and says whether there was one.
    bool dropPick();

    int cursor() const { return cursor_; }
    bool isCursorShown() const { return cursorShown_; }
    std::optional<int> picked() const { return picked_; }
    /// The tile under the cursor if that shows, or else under the pointer.
    std::optional<int> pointedAt() const { return cursorShown_ ? cursor_ : hover_; }

private:
    const Tray& tray() const { return session_.game<Game>().tray(); }
    void choose(int tile);

    arcade::Session& session_;
    int cursor_ = kTrayGrid.indexOf(kTrayGrid.centre());
    bool cursorShown_ = false;
    std::optional<int> picked_;
    std::optional<QPointF> pointer_;
    std::optional<int> hover_;
    /// Where a button or finger went down that has not swapped yet.
    std::optional<QPointF> pressedAt_;
};

} // namespace surefoot::candy

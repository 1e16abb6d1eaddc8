#pragma once

#include "arcade/view/stage_view.h"
#include "blocks/view/well_painter.h"

namespace surefoot::blocks {

/// Shows Blocks, with its sounds and effects, and turns keys and drags into its inputs.
class BlocksView : public arcade::StageView {
    Q_OBJECT

public:
    BlocksView(arcade::Session& session, SoundPlayer& sound, TimeSource now, QWidget* parent);

    void setHandling(Handling handling);
    /// Of the player's best race of this kind.
    void setBestSplits(std::vector<Milliseconds> splits);
    /// How far behind that the race was at its last row. Empty if there is nothing to compare.
    std::optional<Milliseconds> pace() const;

    /// They go with the piece in play, or with the moment of a replay.
    void setMarks(const Marks& marks);
    const Marks& marks() const { return marks_; }

signals:
    /// It has locked, or was held or taken back.
    void pieceGone();

protected:
    void paintScenery(QPainter& painter) override;
    void paintPlay(QPainter& painter) override;
    void followJump() override;
    void followPause(bool paused) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// A button or a finger that is down.
    struct Drag {
        QPointF origin;
        /// How far the piece has followed it.
        QPointF followed;
        Milliseconds since = 0;
        bool moved = false;
    };

    Game& game() const { return session().game<Game>(); }
    std::optional<Command> commandOf(const QKeyEvent& event) const;
    void tap(Command command);
    /// Sends the handling, and lets go of every held key.
    void resetInput();
    void showEvents();
    void showLock(const Event& event);

    Handling handling_;
    /// The keys that are down, also while no game takes them.
    QList<Command> keysDown_;
    std::vector<Milliseconds> bestSplits_;
    Marks marks_;
    std::optional<Drag> drag_;
    QList<Flash> flashes_;
    Piece shownPiece_;
    Milliseconds shownTime_ = 0;
};

} // namespace surefoot::blocks

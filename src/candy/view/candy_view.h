#pragma once

#include "arcade/view/stage_view.h"
#include "candy/view/adviser.h"
#include "candy/view/candy_input.h"
#include "candy/view/flying_candies.h"
#include "candy/view/tray_painter.h"
#include "candy/view/tray_reader.h"

#include <deque>

namespace surefoot::candy {

/// Words, and the tile that they are about.
struct Bubble {
    QString text;
    int tile = 0;
};

/// Shows Candy. The rules are always ahead of it: it plays their events in turn, and any input
/// first brings it up to date.
class CandyView : public arcade::StageView {
    Q_OBJECT

public:
    CandyView(arcade::Session& session, SoundPlayer& sound, TimeSource now, QWidget* parent);

    /// Shows a hint. Outside Zen and the introduction, that marks the game as assisted.
    void hint();

    void setIntroducing(bool introducing);

    bool isAnimating() const { return !events_.empty(); }
    const CandyInput& input() const { return input_; }
    const Adviser& adviser() const { return adviser_; }
    /// The tally as far as the events have been shown.
    const Tally& shownTally() const { return shown_; }
    /// The player can only crush.
    bool hasNoSwap() const;
    /// Marks a move of a replay and a better one, until the tray changes.
    void compare(const Effect& played, const Effect& better);
    /// What the candy that is pointed at would pay; its text is empty while there is none.
    Bubble bubble() const;

signals:
    void introduced();
    /// A stage of a move has begun, the last has ended, or a hint has come.
    void shownChanged();

protected:
    void paintScenery(QPainter& painter) override;
    void paintPlay(QPainter& painter) override;
    void followJump() override;
    void followPause(bool paused) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    Game& game() const { return session().game<Game>(); }
    void dropEvents();
    void takeEvents();
    /// Starts the events that are due, or all of them at once.
    void runEvents(bool finishing);
    void begin(const Event& event, bool audible);
    void advise();
    Milliseconds lengthOf(const Event& event) const;
    void settle();
    Crush pointedCrush() const;
    int starsInReach() const;

    void paintMarks(TrayPainter& tray);
    static void paintMove(TrayPainter& tray, const Effect& effect);

    CandyInput input_;
    TrayReader reader_;
    std::deque<Event> events_;
    /// When the first of the events began; empty until it has.
    std::optional<Milliseconds> eventStart_;
    FlyingCandies flyingCandies_;
    Tally shown_;
    std::optional<Chutes> shownChutes_;
    /// The played move and the better one.
    std::optional<std::pair<Effect, Effect>> compared_;
    /// The game whose tray the scenery shows.
    arcade::Start sceneryStart_;
    /// The game has ended, and the view has yet to catch up and say so.
    bool owesEnding_ = false;
    Adviser adviser_;
    QTimer idle_;
};

} // namespace surefoot::candy

#pragma once

#include "arcade/view/stage_view.h"
#include "candy/view/adviser.h"
#include "candy/view/candy_input.h"
#include "candy/view/flying_candies.h"
#include "candy/view/tray_painter.h"
#include "candy/view/tray_reader.h"

#include <deque>

namespace surefoot::candy {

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
    /// The tiles of the hint that shows.
    const std::vector<int>& hinted() const { return adviser_.hinted(); }
    /// The speech bubble; its text is empty while none shows.
    Bubble bubble() const;

signals:
    void introduced();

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
    std::vector<int> pointedCandy() const;

    void paintMarks(TrayPainter& tray);

    CandyInput input_;
    TrayReader reader_;
    std::deque<Event> events_;
    /// When the first of the events began; empty until it has.
    std::optional<Milliseconds> eventStart_;
    FlyingCandies flyingCandies_;
    /// The tally as far as the events have been shown.
    Tally shown_;
    Adviser adviser_;
    QTimer idle_;
};

} // namespace surefoot::candy

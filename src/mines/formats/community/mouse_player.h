#pragma once

#include "mines/rules/replay.h"
#include "runtime/input_error.h"

#include <functional>

namespace surefoot::mines {

/// Numbered as in EVF, and up to MiddleUp as in RMV.
enum class Mouse {
    Move = 1,
    LeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    /// A flag that stood before the recording began.
    Preflag,
    /// Whichever of left and right was still up goes down.
    BothDown,
    /// These press a button that is up, and release one that is down.
    Left,
    Right,
    Middle,
    ShiftLeftDown,
    SwitchQuestions,
};

struct MouseEvent {
    Mouse kind = Mouse::Move;
    /// On the recording's own clock.
    Milliseconds time = 0;
    /// From the board's top left corner.
    Point pixel;
};

constexpr int kUsualCellSize = 16;
constexpr std::size_t kMostClicks = 1'000'000;
/// Far off any board, and near enough for sums to stay within an int.
constexpr int kFarthestPixel = 10'000'000;

struct RecordingOptions {
    int cellSize = kUsualCellSize;
    bool questions = false;
    /// The board was laid before the first dig, so nothing kept that dig safe.
    bool knownBoard = false;
};

/// Plays a recording of the mouse as the community's programs do, and so makes a replay of it.
class MousePlayer {
public:
    /// Makes the error for a cause, at the place that the file's reader has reached.
    using Locator = std::function<InputError(const QString&)>;

    MousePlayer(const Layout& layout, RecordingOptions options, Locator locate);

    /// Passes over whatever comes after the game's end.
    void play(const MouseEvent& event);
    bool isOver() const { return game_.isOver(); }
    /// A first dig that the program kept safe becomes the layout's start.
    Replay finish();

private:
    void follow(Point pixel);
    void act(Mouse kind);
    void releaseLeft();
    void pressRight();
    void releaseRight();
    void chord();
    Action nextMark() const;
    /// Whether it was on the board, and so counts.
    bool click(Action action);

    Replay replay_;
    Game game_;
    RecordingOptions options_;
    Locator locate_;
    Point tile_;
    /// When the first dig came, on the recording's clock.
    Milliseconds origin_ = 0;
    bool left_ = false;
    bool right_ = false;
    bool middle_ = false;
    /// Releasing the left button would dig.
    bool armed_ = false;
    bool shift_ = false;
    /// The click with which the right button went down, if it marked nothing.
    std::optional<std::size_t> idleMark_;
};

/// For a reader with `error(cause)`, which must outlive the locator.
template <typename Reader>
MousePlayer::Locator locatorOf(const Reader& reader) {
    return [&reader](const QString& cause) { return reader.error(cause); };
}

} // namespace surefoot::mines

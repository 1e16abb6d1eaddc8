#pragma once

#include "shell/launch.h"
#include "shell/mines/mines_page.h"

namespace surefoot {

/// The three games, of which one is shown. Each is made, and dealt or resumed, only when it is
/// first shown.
class GameShelf : public QObject {
    Q_OBJECT

public:
    GameShelf(mines::BoardView& board, SoundPlayer& sound, records::Archive& archive,
              const Launch& launch, TimeSource now);

    /// The game for the window's start, given what the store found.
    void start(const Launch& launch, records::Unfinished unfinished);
    /// The game that is left is paused, and kept.
    void show(GameKind kind);
    /// In Minesweeper, whichever game was shown.
    void open(const mines::BoardFile& board, const mines::Provenance& provenance = {});
    /// Only today's board counts. A try of it that is unfinished goes on.
    void playDaily(QDate day);
    /// Runs `end`, after a question if the page's game is worth one.
    void askBeforeEnding(GamePage& page, std::function<void()> end);

    void apply(const Settings& settings, const Theme& theme);
    /// Starts the shown game again if the new settings ask for another.
    void follow(const Settings& before, const Settings& after);
    void setHeld(Hold reason, bool held);

    GameKind kind() const { return kind_; }
    GamePage& page() { return *pages_[static_cast<int>(kind_)]; }
    MinesPage& mines() { return static_cast<MinesPage&>(*pages_.front()); }

signals:
    /// Before the page holds a game.
    void pageMade(surefoot::GamePage& page);
    void switched();
    void resumeFailed(const surefoot::records::Entry& entry, const QString& cause);

private:
    /// False if it has held no game before.
    bool turnTo(GameKind kind);
    void makeSideGame(GameKind kind);
    void resumeOrDeal(const std::optional<records::StoredGame>& game);

    QWidget& stage_;
    SoundPlayer& sound_;
    records::Archive& archive_;
    std::optional<std::uint64_t> seed_;
    /// A board was asked for, which must not give way to an unfinished game.
    bool minesAskedFor_;
    TimeSource now_;
    Settings settings_;
    Theme theme_;
    std::array<std::unique_ptr<GamePage>, kGameKeys.size()> pages_;
    std::array<bool, kGameKeys.size()> dealt_{};
    GameKind kind_ = GameKind::Mines;
};

} // namespace surefoot

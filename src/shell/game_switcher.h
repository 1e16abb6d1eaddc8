#pragma once

#include "page/game_descriptor.h"

#include <map>

namespace surefoot {

/// The games and the pages behind the other doors, of which one is shown. The first game is made at
/// once, and anything else when it is first shown.
class GameSwitcher : public QObject {
    Q_OBJECT

public:
    using PageMaker = std::function<std::unique_ptr<Page>(const PageContext&)>;

    GameSwitcher(const Games& games, PageContext context, const Launch& launch);

    void addDoor(Door door, PageMaker make) { doorMakers_[door] = std::move(make); }
    /// Shows the game for the window's start, given what the store found.
    void start(const Launch& launch, records::Unfinished unfinished);
    /// Shows it behind the Play door. The game that is left is paused, and kept.
    void showGame(const QString& key);
    void showDoor(Door door);

    void apply(const Settings& settings, const Theme& theme, const KeyMap& keys);
    /// Starts the present game again if the new settings ask for another.
    void follow(const Settings& before, const Settings& after);
    void setHeld(Hold reason, bool held);

    const Games& games() const { return games_; }
    Door door() const { return door_; }
    /// The game behind the Play door, even while another door is open.
    const GameDescriptor& descriptor() const { return games_[current_]; }
    /// The game that the open door belongs to, or else that one.
    const GameDescriptor& owner() const;
    GamePage& game() { return gameAt(current_); }
    /// Makes it if need be, without showing it.
    GamePage& gameAt(qsizetype place);
    /// What is shown.
    Page& page() { return door_ == Door::Play ? game() : *doorPages_[door_]; }

signals:
    /// Before it holds anything.
    void pageMade(surefoot::Page& page);
    void resumeFailed(const surefoot::records::Entry& entry, const QString& cause);

private:
    struct Slot {
        std::unique_ptr<GamePage> page;
        bool dealt = false;
    };

    /// -1 for a key that no game has.
    qsizetype placeOf(const QString& key) const;
    void adopt(Page& page);
    void reveal(Page& page);
    /// False if it has held no game before.
    bool turnTo(qsizetype place);
    void resumeOrDeal(const std::optional<records::StoredGame>& stored);

    Games games_;
    PageContext context_;
    /// A board was asked for, which must not give way to an unfinished game.
    bool firstAskedFor_;
    Settings settings_;
    Theme theme_;
    KeyMap keys_;
    std::vector<Slot> slots_;
    QMap<Door, PageMaker> doorMakers_;
    std::map<Door, std::unique_ptr<Page>> doorPages_;
    qsizetype current_ = 0;
    Door door_ = Door::Play;
    Page* shown_ = nullptr;
};

} // namespace surefoot

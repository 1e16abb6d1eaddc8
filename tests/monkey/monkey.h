#pragma once

#include "blocks/page/blocks_page.h"
#include "candy/page/candy_page.h"
#include "monkey/alarm.h"
#include "page/command.h"
#include "support/test_window.h"

#include <QtWidgets>

namespace surefoot::test {

/// How often each thing was met, to show that a run got somewhere.
using Sightings = QMap<QString, int>;

/// Plays the real window at random, with a history of its own.
class Monkey : public QObject {
public:
    Monkey(std::uint64_t seed, Sightings& seen);

    void step();
    void finish();

protected:
    /// A file dialog could reach outside the folder, so it gets no input and is cancelled.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Activity {
        const char* name;
        void (Monkey::*run)();
        /// Its weights: at the board, and while a dialog or a menu is open.
        int atBoard, inDialog;
    };

    const Activity& chooseActivity();
    void note(const QString& activity);
    bool oneIn(int times) { return random_.below(times) == 0; }
    template <typename List>
    auto anyOf(const List& list) {
        return list[random_.below(static_cast<int>(std::size(list)))];
    }
    QPoint anyPlace(const QRect& area);

    // The window.
    void open(const Settings& settings);
    void reopen();
    /// Boards and modes that the dialog would take many lucky steps to reach.
    Settings anySettings();
    /// What takes the input.
    QWidget& top();
    GamePage& page() { return w_->window.switcher().game(); }
    arcade::Session* session();
    /// Lets events through, and hands on the focus as a window manager would.
    void settle();
    template <typename Widget>
    Widget* anyShown(QWidget& within, const std::function<bool(Widget&)>& fits = {}) {
        QList<Widget*> found = within.findChildren<Widget*>();
        found.removeIf([&](Widget* widget) {
            return !widget->isVisible() || !widget->isEnabled() ||
                   widget->window() != within.window() || (fits && !fits(*widget));
        });
        return found.isEmpty() ? nullptr : anyOf(found);
    }

    /// In the top window, and more often on something small than its size would have it.
    QPoint anyTarget();

    // Input. Any event can close the window that it went to.
    void mouse(QTest::MouseAction action, const QPointer<QWindow>& window, Qt::MouseButton button,
               QPoint place, Qt::KeyboardModifiers modifiers = {});
    void clickOn(QWidget& widget, QPoint place, Qt::MouseButton button = Qt::LeftButton);
    void type(QKeyCombination key);
    /// By whichever key it has now.
    void order(const QString& id);
    Qt::MouseButton anyButton();
    Qt::KeyboardModifiers anyModifier();
    void click();
    void useControl();
    /// With a button or a finger down, anything else can still happen.
    void interrupt();
    void drag();
    /// By the time that it is let go, what it acts on may be gone.
    void holdButton();
    void wheel();
    void touch();
    void anyKey();
    void runCommand();
    void useMenu();

    // Errands.
    void takeOffer();
    /// Chance alone seldom gets as far as doing something with a stored game.
    void useHistory();
    /// Backs up, or imports an earlier backup, whose games may since have gone on or been deleted.
    void useBackup();
    void turnToTab(int tab);
    void openSettings();
    void rebind();
    void train();
    /// Races the last game, and compares the two.
    void race();
    void sketch();
    void solve();
    void changeGrid();
    void leaveDialog();
    /// Pastes or drops the game that is on the board, and sometimes a damaged copy.
    void giveBoard();

    // The surroundings.
    void pass(Milliseconds time);
    void passTime();
    /// For workers and real timers.
    void wait() { QTest::qWait(random_.below(40)); }
    void resize();
    void goAway();
    void read(QAccessibleInterface* part, int depth);
    void readScreen();

    // The games.
    void playMines(mines::BoardView& view, const mines::Game& game);
    void playBlocks(const blocks::Game& game);
    void playCandy(const candy::Game& game);
    /// One good move.
    void play();
    bool isFinished();
    void playOn();

    // What must hold.
    void checkMines();
    void checkArcade();
    /// Trouble with the store needs no check here, since it comes with a warning.
    void checkStore();

    std::uint64_t seed_;
    Random random_;
    Sightings& seen_;
    int step_ = 0;
    QStringList journal_;
    QList<QAccessible::Id> heldTiles_;
    QTimer rescue_;
    QTemporaryDir home_;
    std::unique_ptr<test::TestWindow> w_;
};

} // namespace surefoot::test

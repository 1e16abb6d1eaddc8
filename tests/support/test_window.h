#pragma once

#include "mines/page/mines_page.h"
#include "mines/page/mines_settings.h"
#include "shell/games.h"
#include "shell/main_window.h"
#include "shell/window_settings.h"
#include "support/boards.h"
#include "widgets/notice_card.h"
#include "widgets/prompts.h"

#include <QTemporaryDir>
#include <QTest>

class QAbstractButton;

namespace surefoot::test {

/// The real window, shown and active, with settings of its own and a clock that the test moves.
/// Input goes in through the window system's own path.
class TestWindow {
public:
    /// Windows that are given one `home` share their history. The guided first game is off, unless
    /// the launch sets kGuideDone.
    explicit TestWindow(const Launch& launch = {}, const QString& home = {},
                        const Games& games = allGames());
    explicit TestWindow(const Rows& layout, const Settings& settings = {});

    template <typename Widget>
    Widget& child(const char* name) {
        auto* const found = window.findChild<Widget*>(name);
        if (found == nullptr) {
            qFatal("The window has no %s", name);
        }
        return *found;
    }

    mines::MinesPage& page() { return static_cast<mines::MinesPage&>(window.switcher().gameAt(0)); }
    mines::MinesModel& model() { return page().model(); }
    const mines::Game& game() { return model().game(); }
    mines::BoardView& view() { return child<mines::BoardView>("boardView"); }
    mines::BoardScene& scene() { return static_cast<mines::BoardScene&>(*view().scene()); }
    /// As it is once the window has heard of all that has happened.
    NoticeCard& card();
    const Notice& notice() { return card().notice(); }
    /// Empty if the panel shows no figure of this name.
    QString figure(const QString& name);
    QAbstractButton* offer(const QString& text);

    /// Waits for a prompt, and presses its button with this text.
    void answer(const QString& text);

    /// The rows of the position, joined by slashes.
    QString shown();
    /// In the window's coordinates.
    QPoint at(Point tile);

    void press(Qt::MouseButton button, Point tile);
    void moveTo(Point tile);
    void release(Qt::MouseButton button, Point tile);
    void click(Point tile, Qt::MouseButton button = Qt::LeftButton);
    void click(QWidget& widget);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Moves the clock on, as if the window had been running all the while.
    void pass(Milliseconds time);
    /// Oldest first, once all that was sent to the store is in it.
    QList<records::Entry> history();

    Milliseconds now = 1'000'000;
    QTemporaryDir folder;
    SettingsStore store;
    records::AsyncHistory asyncHistory;
    MainWindow window;
};

} // namespace surefoot::test

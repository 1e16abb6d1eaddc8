#pragma once

#include "shell/main_window.h"
#include "shell/widgets/banner.h"
#include "support/boards.h"

#include <QTemporaryDir>
#include <QTest>

class QAbstractButton;

namespace surefoot::test {

/// The real window, shown and active, with settings of its own and a clock that the test moves.
/// Input goes in through the window system's own path.
class TestWindow {
public:
    /// Windows that are given one `home` share their history.
    explicit TestWindow(const Launch& launch = {}, const QString& home = {});
    explicit TestWindow(const Rows& layout, const Settings& settings = {});

    template <typename Widget>
    Widget& child(const char* name) {
        auto* const found = window.findChild<Widget*>(name);
        if (found == nullptr) {
            qFatal("The window has no %s", name);
        }
        return *found;
    }

    mines::MinesModel& model() { return window.model(); }
    const mines::Game& game() { return model().game(); }
    mines::BoardView& view() { return child<mines::BoardView>("boardView"); }
    mines::BoardScene& scene() { return static_cast<mines::BoardScene&>(*view().scene()); }
    const Notice& notice() { return child<Banner>("banner").notice(); }
    QAbstractButton* offer(const QString& text);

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
    records::Archive archive;
    MainWindow window;
};

} // namespace surefoot::test

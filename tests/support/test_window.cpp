#include "support/test_window.h"

#include "records/games.h"

#include <QAbstractButton>

namespace surefoot::test {
namespace {

Launch withGuideOnlyIfAsked(Launch launch) {
    if (!launch.settings.texts().contains(mines::kGuideDone.key)) {
        launch.settings = launch.settings.with(mines::kGuideDone, true);
    }
    return launch;
}

} // namespace

TestWindow::TestWindow(const Launch& launch, const QString& home, const Games& games)
    : store(folder.filePath("settings.ini")),
      asyncHistory((home.isEmpty() ? folder.path() : home) + "/history.sqlite"),
      window(games, store, asyncHistory, withGuideOnlyIfAsked(launch), [this] { return now; }) {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); // No test could type in those.
    window.resize(760, 600);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) {
        qFatal("The window did not become active");
    }
}

TestWindow::TestWindow(const Rows& layout, const Settings& settings)
    : TestWindow(Launch{.settings = settings, .opened = mines::OpenedBoard{layoutOf(layout)}}) {}

NoticeCard& TestWindow::card() {
    window.switcher().page().flush();
    return *window.findChild<NoticeCard*>();
}

QString TestWindow::figure(const QString& name) {
    for (const NamedFigure& each : card().words().figures) {
        if (each.name == name) {
            return each.value;
        }
    }
    return {};
}

void TestWindow::answer(const QString& text) {
    QTRY_VERIFY(window.findChild<Prompt*>());
    for (auto* button : window.findChild<Prompt*>()->findChildren<QAbstractButton*>()) {
        if (button->text() == text) {
            click(*button);
        }
    }
    QTRY_VERIFY(!window.findChild<Prompt*>());
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

QAbstractButton* TestWindow::offer(const QString& text) {
    for (auto* button : card().findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text() == text) {
            return button;
        }
    }
    return nullptr;
}

QString TestWindow::shown() {
    QStringList rows;
    for (const std::string& row : rowsOf(game().position())) {
        rows << QString::fromStdString(row);
    }
    return rows.join('/');
}

QPoint TestWindow::at(Point tile) {
    return view().viewport()->mapTo(&window, view().centreOf(tile).toPoint());
}

void TestWindow::press(Qt::MouseButton button, Point tile) {
    QTest::mousePress(window.windowHandle(), button, {}, at(tile));
}

void TestWindow::moveTo(Point tile) {
    QTest::mouseMove(window.windowHandle(), at(tile));
}

void TestWindow::release(Qt::MouseButton button, Point tile) {
    QTest::mouseRelease(window.windowHandle(), button, {}, at(tile));
}

void TestWindow::click(Point tile, Qt::MouseButton button) {
    press(button, tile);
    release(button, tile);
}

void TestWindow::click(QWidget& widget) {
    QTest::mouseClick(&widget, Qt::LeftButton);
    window.switcher().page().flush();
}

void TestWindow::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

void TestWindow::pass(Milliseconds time) {
    for (; time > 0; time -= 1000) {
        now += std::min<Milliseconds>(time, 1000);
        model().clock().read();
    }
    scene().effects().advance();
    window.switcher().page().flush();
}

QList<records::Entry> TestWindow::history() {
    std::optional<QList<records::Entry>> entries;
    asyncHistory.ask(
        [](records::Database& database) { return entriesWhere(database, "ORDER BY id", {}); },
        &window, [&](const QList<records::Entry>& answer) { entries = answer; });
    if (!QTest::qWaitFor([&] { return entries.has_value(); }, 60'000)) {
        qFatal("The store did not answer");
    }
    return *entries;
}

} // namespace surefoot::test

// Plays the real window at random, in rounds. A round has its own seed and its own history.
// SUREFOOT_MONKEY_SEED is the first round's, and with SUREFOOT_MONKEY_SECONDS rounds follow until
// that time is up. Workers, timers and unseeded boards keep their own pace, so a seed makes a
// fault likely to come back, but not certain.

#include "blocks/model/rulebook.h"
#include "candy/model/rulebook.h"
#include "mines/formats/any_file.h"
#include "mines/formats/position_text.h"
#include "mines/formats/share_code.h"
#include "mines/lessons/lessons.h"
#include "mines/rules/keys.h"
#include "records/games.h"
#include "runtime/input_error.h"
#include "runtime/languages.h"
#include "shell/arcade/blocks_page.h"
#include "shell/arcade/candy_page.h"
#include "shell/commands.h"
#include "shell/widgets/style.h"
#include "support/bots.h"
#include "support/test_window.h"

#include <QtWidgets>

#include <csignal>
#include <cstdio>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/common_interface_defs.h>
#endif

using namespace surefoot;

namespace {

constexpr int kStepsInRound = 1500;

/// The seed, the step and the last deeds, ready for a handler that must not allocate.
std::array<char, 4096> lastWords{};

void sayLastWords(int signal) {
#ifdef __SANITIZE_ADDRESS__
    __sanitizer_print_stack_trace();
#endif
    std::fputs(lastWords.data(), stderr);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

/// A warning is a fault, unless it is about the test's own surroundings.
void hearWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
    static const QRegularExpression kHarmless(
        "^This plugin does not support|outside (of )?target window|XDG_RUNTIME_DIR|"
        "could not find the target for gesture|no target window|"
        "PulseAudio|pa_context|[Aa]udio device");
    if (type != QtDebugMsg && type != QtInfoMsg && !text.contains(kHarmless)) {
        std::fprintf(stderr, "Fault: %s\n", qPrintable(text));
        std::abort();
    }
}

/// As a screen reader's bridge does, it asks at once about what has changed.
void hearChange(QAccessibleEvent* event) {
    if (QAccessibleInterface* const part = event->accessibleInterface();
        part != nullptr && part->isValid()) {
        if (event->type() == QAccessible::TableModelChanged && part->tableInterface() != nullptr) {
            part->tableInterface()->modelChange(
                static_cast<QAccessibleTableModelChangeEvent*>(event));
        } else if (event->type() == QAccessible::Focus ||
                   event->type() == QAccessible::NameChanged) {
            part->text(QAccessible::Name);
        }
    }
}

void require(bool holds, const char* what) {
    if (!holds) {
        qFatal("It does not hold that %s", what);
    }
}

/// Empty if the stored game can be read, and is what its line in the history says.
QString faultIn(const records::Entry& entry, const records::Recording& recording) {
    try {
        if (entry.category.game == "mines") {
            const mines::Game game = mines::decode(entry, recording).replay.played();
            const bool agrees =
                (game.phase() == mines::Phase::Won) == (entry.outcome == records::Outcome::Won) &&
                (game.phase() == mines::Phase::Lost) == (entry.outcome == records::Outcome::Lost) &&
                game.openedCount() == entry.opened;
            return agrees ? "" : "it replays to another end";
        }
        const arcade::Rulebook rules =
            entry.category.game == "blocks" ? blocks::rulebook() : candy::rulebook();
        const arcade::Run run = arcade::decode(entry, recording, rules);
        const std::unique_ptr<Simulation> game = rules.make(run.start);
        playUpTo(*game, run.inputs, run.time);
        records::Entry replayed = entry;
        rules.describe(*game, replayed);
        replayed.merit = entry.isFair() ? replayed.merit : std::nullopt;
        return replayed == entry ? "" : "it replays to other figures";
    } catch (const InputError& error) {
        return error.message();
    }
}

QStringList faultsIn(records::Database& database) {
    QStringList faults;
    for (const records::Entry& entry : entriesWhere(database, "ORDER BY id", {})) {
        if (const QString fault = faultIn(entry, readRecording(database, entry.id));
            !fault.isEmpty()) {
            faults << QString("%1 game %2: %3").arg(entry.category.game).arg(entry.id).arg(fault);
        }
    }
    return faults;
}

/// How often each thing was met, to show that a run got somewhere.
using Sightings = QMap<QString, int>;

class Monkey : public QObject {
public:
    Monkey(std::uint64_t seed, Sightings& seen) : seed_(seed), random_(seed), seen_(seen) {
        qApp->installEventFilter(this);
        // Qt's own context menus run an event loop, which no step would ever leave.
        connect(&rescue_, &QTimer::timeout, this, [] {
            if (QWidget* popup = QApplication::activePopupWidget();
                popup != nullptr && QThread::currentThread()->loopLevel() > 0) {
                popup->close();
            }
        });
        rescue_.start(30);
        QGuiApplication::clipboard()->clear();
        note("open");
        open({});
    }

    void step() {
        ++step_;
        const Deed& deed = chooseDeed();
        note(deed.name);
        (this->*deed.run)();
        settle();
        if (!w_->window.isVisible()) {
            reopen();
        }
        checkMines();
        if (step_ % 10 == 0) {
            checkArcade();
        }
    }

    void finish() {
        note("finish");
        checkStore();
        for (const records::Entry& entry : w_->history()) {
            ++seen_[entry.category.game + ' ' + keyOf(records::kOutcomeKeys, entry.outcome).data()];
        }
        w_.reset();
    }

protected:
    /// A file dialog could reach outside the folder, so it gets no input and is cancelled.
    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* const widget = qobject_cast<QWidget*>(watched);
        if (widget == nullptr) {
            return false;
        }
        if (event->type() == QEvent::Show && widget->inherits("QDialog")) {
            ++seen_[QString(widget->metaObject()->className()).section(':', -1)];
        }
        auto* const files = qobject_cast<QFileDialog*>(widget->window());
        if (files == widget && event->type() == QEvent::Show) {
            QMetaObject::invokeMethod(files, "reject", Qt::QueuedConnection);
        }
        return files != nullptr && event->isInputEvent();
    }

private:
    struct Deed {
        const char* name;
        void (Monkey::*run)();
        /// Its weights: at the board, and while a dialog or a menu is open.
        int atBoard, inDialog;
    };

    const Deed& chooseDeed() {
        static constexpr Deed kDeeds[] = {{"click", &Monkey::click, 40, 40},
                                          {"control", &Monkey::useControl, 30, 160},
                                          {"drag", &Monkey::drag, 15, 10},
                                          {"wheel", &Monkey::wheel, 10, 10},
                                          {"touch", &Monkey::touch, 15, 5},
                                          {"key", &Monkey::anyKey, 30, 50},
                                          {"command", &Monkey::command, 40, 8},
                                          {"menu", &Monkey::useMenu, 35, 0},
                                          {"offer", &Monkey::takeOffer, 25, 0},
                                          {"play", &Monkey::play, 60, 15},
                                          {"play on", &Monkey::playOn, 8, 0},
                                          {"time", &Monkey::passTime, 30, 5},
                                          {"wait", &Monkey::wait, 10, 8},
                                          {"resize", &Monkey::resize, 6, 4},
                                          {"read", &Monkey::readScreen, 10, 8},
                                          {"away", &Monkey::goAway, 4, 2},
                                          {"give", &Monkey::giveBoard, 4, 1},
                                          {"history", &Monkey::useHistory, 8, 10},
                                          {"leave", &Monkey::leaveDialog, 0, 20},
                                          {"reopen", &Monkey::reopen, 2, 1},
                                          {"settings", &Monkey::openSettings, 5, 0},
                                          {"rebind", &Monkey::rebind, 0, 15},
                                          {"lesson", &Monkey::takeLesson, 2, 0},
                                          {"hold", &Monkey::holdButton, 15, 10}};
        const auto weight = &top() == &w_->window ? &Deed::atBoard : &Deed::inDialog;
        int total = 0;
        for (const Deed& deed : kDeeds) {
            total += deed.*weight;
        }
        const Deed* deed = kDeeds;
        for (int draw = random_.below(total); draw >= deed->*weight; ++deed) {
            draw -= deed->*weight;
        }
        return *deed;
    }

    void note(const QString& deed) {
        journal_ << QString("  %1 %2").arg(step_).arg(deed);
        if (journal_.size() > 30) {
            journal_.removeFirst();
        }
        std::snprintf(lastWords.data(), lastWords.size(), "%s\nThe monkey: seed %s, step %d\n",
                      qPrintable(journal_.join('\n')), qPrintable(QString::number(seed_)), step_);
    }

    bool oneIn(int times) { return random_.below(times) == 0; }
    template <typename List>
    auto anyOf(const List& list) {
        return list[random_.below(static_cast<int>(std::size(list)))];
    }
    QPoint anyPlace(const QRect& area) {
        return area.topLeft() + QPoint{random_.below(std::max(1, area.width())),
                                       random_.below(std::max(1, area.height()))};
    }

    // The window.

    void open(const Settings& settings) {
        Launch launch{.settings = settings, .resumes = !oneIn(4)};
        if (!launch.resumes) {
            launch.seed = random_.next();
            launch.game = anyOf(kGameKeys).value;
        }
        w_ = std::make_unique<test::TestWindow>(launch, home_.path());
    }

    void reopen() {
        note("close");
        checkStore();
        const Settings settings = w_->window.settings();
        w_->window.close();
        w_.reset();
        ++seen_["reopened"];
        open(oneIn(3) ? anySettings() : settings);
    }

    /// Boards and modes that the dialog would take many lucky steps to reach.
    Settings anySettings() {
        const int longest = anyOf(std::array{6, 30, 150});
        const Grid grid{4 + random_.below(longest), 4 + random_.below(longest)};
        Settings settings{.level = mines::Level::Custom,
                          .customSize = {grid, 1 + random_.below(grid.tileCount() / 4)},
                          .mode = anyOf(mines::kModeKeys).value};
        settings.blocksMode = anyOf(blocks::kModeKeys).value;
        settings.candyMode = anyOf(candy::kModeKeys).value;
        settings.reducedMotion = oneIn(3);
        settings.language = anyOf(languageChoices());
        return settings;
    }

    /// What takes the input.
    QWidget& top() {
        QWidget* found = QApplication::activePopupWidget();
        found = found != nullptr ? found : QApplication::activeModalWidget();
        return found != nullptr ? *found : w_->window;
    }
    GamePage& page() { return w_->window.shelf().page(); }
    arcade::Session* session() {
        auto* const arcade = dynamic_cast<ArcadePage*>(&page());
        return arcade == nullptr ? nullptr : &arcade->session();
    }

    /// Lets events through, and hands on the focus as a window manager would.
    void settle() {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (QApplication::activePopupWidget() == nullptr && top().isVisible() &&
            QApplication::activeWindow() != &top()) {
            top().activateWindow();
            QCoreApplication::processEvents();
        }
    }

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
    QPoint anyTarget() {
        QWidget* const widget = oneIn(2) ? anyShown<QWidget>(top()) : nullptr;
        return widget == nullptr ? anyPlace(top().rect())
                                 : widget->mapTo(&top(), anyPlace(widget->rect()));
    }

    // Input. Any event can close the window that it went to.

    void mouse(QTest::MouseAction action, const QPointer<QWindow>& window, Qt::MouseButton button,
               QPoint place, Qt::KeyboardModifiers modifiers = {}) {
        // A button that went down must come up somewhere, or Qt Test holds it for ever.
        const bool open = window && window->isVisible();
        if (open || action == QTest::MouseRelease) {
            QTest::mouseEvent(action, open ? window.data() : top().windowHandle(), button,
                              modifiers, place);
        }
    }

    void clickOn(QWidget& widget, QPoint place, Qt::MouseButton button = Qt::LeftButton) {
        const QPointer window(widget.window()->windowHandle());
        place = widget.mapTo(widget.window(), place);
        mouse(QTest::MouseMove, window, Qt::NoButton, place);
        mouse(QTest::MousePress, window, button, place);
        mouse(QTest::MouseRelease, window, button, place);
    }

    void type(QKeyCombination key) {
        QTest::keyPress(top().windowHandle(), key.key(), key.keyboardModifiers());
        QTest::keyRelease(top().windowHandle(), key.key(), key.keyboardModifiers());
    }

    /// By whichever key it has now.
    void order(const QString& id) {
        if (const auto keys = keyMapOf(w_->window.settings().keys).value(id); !keys.isEmpty()) {
            type(anyOf(keys)[0]);
        }
    }

    Qt::MouseButton anyButton() {
        return anyOf(std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton,
                                Qt::MiddleButton});
    }
    Qt::KeyboardModifiers anyModifier() {
        return oneIn(5) ? anyOf(std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier})
                        : Qt::NoModifier;
    }

    void click() {
        const QPointer window(top().windowHandle());
        const QPoint place = anyTarget();
        const Qt::MouseButton button = anyButton();
        const Qt::KeyboardModifiers modifiers = anyModifier();
        for (int clicks = oneIn(5) ? 2 : 1; clicks > 0; --clicks) {
            mouse(QTest::MousePress, window, button, place, modifiers);
            mouse(QTest::MouseRelease, window, button, place, modifiers);
            // Qt Test leaves a gap after each click, to rule out a double one.
            QTest::lastMouseTimestamp -= clicks > 1 ? QTest::mouseDoubleClickInterval : 0;
        }
    }

    void useControl() {
        auto* const control = anyShown<QWidget>(top(), [](QWidget& widget) {
            return widget.focusPolicy() != Qt::NoFocus || widget.inherits("QAbstractButton") ||
                   widget.inherits("QHeaderView");
        });
        if (control == nullptr) {
            click();
            return;
        }
        note(QString("  %1 %2").arg(control->metaObject()->className(), control->objectName()));
        const bool takesNumbers = control->inherits("QAbstractSpinBox");
        clickOn(*control, control->inherits("QCheckBox") ? QPoint(8, control->height() / 2)
                                                         : anyPlace(control->rect()));
        if (takesNumbers) {
            type(Qt::CTRL | Qt::Key_A);
            for (int digits = 1 + random_.below(oneIn(8) ? 4 : 2); digits > 0; --digits) {
                type(static_cast<Qt::Key>(Qt::Key_0 + random_.below(10)));
            }
        } else if (QApplication::activePopupWidget() != nullptr && !oneIn(4)) {
            for (int moves = random_.below(6); moves > 0; --moves) {
                type(oneIn(2) ? Qt::Key_Up : Qt::Key_Down);
            }
            type(Qt::Key_Return);
        }
    }

    /// With a button or a finger down, anything else can still happen.
    void interrupt() {
        if (oneIn(6)) {
            (this->*anyOf(std::array{&Monkey::command, &Monkey::command, &Monkey::anyKey,
                                     &Monkey::passTime, &Monkey::wheel, &Monkey::resize}))();
            settle();
        }
    }

    void drag() {
        const QPointer window(top().windowHandle());
        QList<Qt::MouseButton> buttons{anyButton()};
        if (oneIn(4) && buttons.first() != Qt::RightButton) {
            buttons << Qt::RightButton;
        }
        QPoint place = anyTarget();
        for (const Qt::MouseButton button : std::as_const(buttons)) {
            mouse(QTest::MousePress, window, button, place);
        }
        for (int moves = 1 + random_.below(4); moves > 0; --moves) {
            place += anyPlace(oneIn(5) ? QRect(-900, -900, 1800, 1800) : QRect(-60, -60, 120, 120));
            mouse(QTest::MouseMove, window, Qt::NoButton, place);
            interrupt();
        }
        for (const Qt::MouseButton button : std::as_const(buttons)) {
            mouse(QTest::MouseRelease, window, button, place);
        }
    }

    /// By the time that it is let go, what it acts on may be gone.
    void holdButton() {
        QWidget& within = &top() == &w_->window && oneIn(2) ? w_->child<Banner>("banner") : top();
        if (auto* const button = anyShown<QAbstractButton>(within)) {
            note("  " + button->objectName() + ' ' + button->text());
            const QPointer window(top().windowHandle());
            const QPoint place = button->mapTo(&top(), button->rect().center());
            mouse(QTest::MousePress, window, Qt::LeftButton, place);
            oneIn(3) ? anyKey() : command();
            settle();
            mouse(QTest::MouseRelease, window, Qt::LeftButton, place);
        }
    }

    void wheel() {
        const QPoint place = anyTarget();
        const QPoint turn = anyPlace({-120, -600, 240, 1200});
        QWheelEvent event(place, top().mapToGlobal(place), {}, turn, Qt::NoButton,
                          oneIn(2) ? Qt::ControlModifier : Qt::NoModifier, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(top().windowHandle(), &event);
    }

    void touch() {
        static QPointingDevice* const kScreen = QTest::createTouchDevice();
        const QPointer window(top().windowHandle());
        QList<QPoint> fingers{anyTarget()};
        if (oneIn(3)) {
            fingers << anyPlace(top().rect());
        }
        const int last = 1 + random_.below(4);
        for (int stage = 0; stage <= last; ++stage) {
            QWindow* const to = window ? window.data() : top().windowHandle();
            auto event = QTest::touchEvent(to, kScreen, false);
            for (int finger = 0; finger < fingers.size(); ++finger) {
                if (stage == 0) {
                    event.press(finger, fingers[finger]);
                } else if (stage == last) {
                    event.release(finger, fingers[finger]);
                } else {
                    event.move(finger, fingers[finger] += anyPlace({-50, -50, 100, 100}));
                }
            }
            event.commit();
            oneIn(40) ? QTest::qWait(450) : interrupt(); // Now and then, a long press.
        }
    }

    void anyKey() {
        using namespace Qt;
        static constexpr Key kKeys[] = {
            Key_Left,   Key_Right,  Key_Up,     Key_Down,      Key_Space, Key_Return, Key_Tab,
            Key_Tab,    Key_Escape, Key_Home,   Key_End,       Key_Plus,  Key_Minus,  Key_PageUp,
            Key_Delete, Key_Shift,  Key_Period, Key_Backspace, Key_Comma, Key_Alt,    Key_PageDown};
        const Key key = oneIn(4) ? static_cast<Key>(Key_A + random_.below(26)) : anyOf(kKeys);
        const KeyboardModifiers modifiers = anyModifier();
        note("  " + QKeySequence(QKeyCombination(modifiers, key)).toString());
        QTest::keyPress(top().windowHandle(), key, modifiers);
        if (oneIn(8)) {
            passTime();
        }
        QTest::keyRelease(top().windowHandle(), key, modifiers);
    }

    void command() {
        const QString game = keyOf(kGameKeys, w_->window.shelf().kind()).data();
        QString id;
        do {
            id = anyOf(Commands::all()).id;
        } while ((scopeOf(id) != "all" && scopeOf(id) != game) || (id == "all.quit" && !oneIn(5)));
        note("  " + id);
        order(id);
    }

    void useMenu() {
        QMenuBar& bar = *w_->window.menuBar();
        clickOn(bar, bar.actionGeometry(anyOf(bar.actions())).center());
        for (int depth = 0; depth < 3; ++depth) {
            auto* const menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            if (menu == nullptr || menu->isEmpty()) {
                return;
            }
            QAction* const action = anyOf(menu->actions());
            if (action->isVisible() && (action->objectName() != "quitAction" || oneIn(5))) {
                note("  " + action->objectName() + ' ' + action->text());
                clickOn(*menu, menu->actionGeometry(action).center());
            }
        }
    }

    void takeOffer() {
        if (auto* const offer = anyShown<QAbstractButton>(w_->child<Banner>("banner"))) {
            note("  " + offer->text());
            ++seen_["offers"];
            clickOn(*offer, offer->rect().center());
        }
    }

    /// Chance alone seldom gets as far as doing something with a stored game.
    void useHistory() {
        if (&top() == &w_->window) {
            order("all.history");
            w_->history();
            w_->history();
            settle();
        }
        auto* const table = anyShown<QTableView>(top());
        if (table == nullptr || table->model()->rowCount() == 0) {
            return;
        }
        const int row = random_.below(std::min(8, table->model()->rowCount()));
        clickOn(*table->viewport(), {table->viewport()->width() / 2,
                                     table->rowViewportPosition(row) + table->rowHeight(row) / 2});
        const QString name = anyOf(QStringList{"watch", "watch", "review", "retry", "remove"});
        if (auto* const button = top().findChild<QPushButton*>(name);
            button != nullptr && button->isVisible() && button->isEnabled()) {
            note("  " + name);
            ++seen_["history " + name];
            clickOn(*button, button->rect().center());
        }
    }

    void turnToTab(int tab) {
        if (auto* const tabs = anyShown<QTabBar>(top())) {
            clickOn(*tabs, tabs->tabRect(tab % tabs->count()).center());
        }
    }

    void openSettings() {
        order("all.settings");
        settle();
        turnToTab(random_.below(100));
    }

    void rebind() {
        if (auto* const list = anyShown<QTreeWidget>(top())) {
            clickOn(*list->viewport(), anyPlace(list->viewport()->rect()));
            type(Qt::Key_Space);
            anyKey();
            ++seen_["rebindings"];
        }
    }

    void takeLesson() {
        w_->child<QAction>("lessonsAction").trigger();
        settle();
        const auto* const list = anyShown<QListWidget>(top());
        auto* const view = anyShown<mines::BoardView>(top());
        if (list == nullptr || view == nullptr) {
            return;
        }
        clickOn(*list->viewport(), anyPlace(list->viewport()->rect()));
        settle();
        const mines::Game game = mines::lessons()[list->currentRow()].start.played();
        for (int tile = 0; tile < game.grid().tileCount(); ++tile) {
            if (!game.position().isOpen(tile) && !game.layout()->hasMine(tile)) {
                clickOn(*view->viewport(), view->centreOf(game.grid().pointOf(tile)).toPoint());
            }
        }
        seen_["lessons done"] += w_->window.settings().lessonsDone.isEmpty() ? 0 : 1;
    }

    void leaveDialog() {
        auto* const box = anyShown<QDialogButtonBox>(top());
        auto* const button = box == nullptr ? nullptr : anyShown<QAbstractButton>(*box);
        button == nullptr ? type(Qt::Key_Escape) : clickOn(*button, button->rect().center());
    }

    /// Pastes or drops the game that is on the board, and sometimes a damaged copy.
    void giveBoard() {
        const mines::Game& game = w_->model().record();
        if (game.grid().tileCount() > 10'000) {
            return;
        }
        auto* const data = new QMimeData;
        if (game.isOver() && oneIn(2)) {
            const QString path = home_.filePath("game.evf");
            try {
                mines::writeAnyFile(path, w_->model().saved().replay);
            } catch (const InputError&) { // NOLINT(bugprone-empty-catch): not every game fits.
            }
            data->setUrls({QUrl::fromLocalFile(path)});
        } else {
            QString text = game.layout() && oneIn(2) ? mines::shareCode(*game.layout())
                                                     : mines::positionText(game.position());
            if (oneIn(4)) {
                text[random_.below(static_cast<int>(text.size()))] = '3';
            }
            data->setText(text);
        }
        QGuiApplication::clipboard()->setMimeData(data);
        if (oneIn(2) || &top() != &w_->window) {
            order("all.paste");
            return;
        }
        const QPoint place = anyTarget();
        QDragEnterEvent enter(place, Qt::CopyAction, data, Qt::LeftButton, {});
        QDropEvent drop(place, Qt::CopyAction, data, Qt::LeftButton, {});
        QApplication::sendEvent(w_->window.windowHandle(), &enter);
        QApplication::sendEvent(w_->window.windowHandle(), &drop);
    }

    // The surroundings.

    void pass(Milliseconds time) {
        for (; time > 0; time -= 500) {
            w_->pass(std::min<Milliseconds>(time, 500));
            if (arcade::Session* const arcade = session()) {
                arcade->advance();
            }
            if (Playback* const replay = page().replay()) {
                replay->advance();
            }
        }
    }

    void passTime() {
        if (oneIn(25)) {
            w_->now += 3'600'000; // The machine slept.
        }
        pass(1 + random_.below(oneIn(10) ? 90'000 : 1500));
    }

    /// For workers and real timers.
    void wait() { QTest::qWait(random_.below(40)); }

    void resize() {
        QWidget& window = QApplication::activePopupWidget() != nullptr ? w_->window : top();
        const QPoint size = anyPlace(oneIn(6) ? QRect(1, 1, 1900, 1100) : QRect(1, 1, 900, 700));
        window.resize(size.x(), size.y());
    }

    void goAway() {
        if (oneIn(2)) {
            QWidget other;
            other.show();
            other.activateWindow();
            QCoreApplication::processEvents();
            passTime();
        } else {
            const Qt::WindowStates state = w_->window.windowState();
            w_->window.setWindowState(state | Qt::WindowMinimized);
            QCoreApplication::processEvents();
            passTime();
            w_->window.setWindowState(oneIn(4) ? state ^ Qt::WindowMaximized : state);
        }
    }

    void read(QAccessibleInterface* part, int depth) {
        if (part == nullptr || !part->isValid()) {
            return;
        }
        part->text(QAccessible::Name);
        part->text(QAccessible::Description);
        part->text(QAccessible::Value);
        part->parent();
        const QPoint place = anyPlace(part->rect());
        if (part->state().invisible || depth == 0) {
            return;
        }
        part->childAt(place.x(), place.y());
        part->focusChild();
        if (QAccessibleTableInterface* const table = part->tableInterface();
            table != nullptr && !part->object()->inherits("QAbstractItemView")) {
            const QPoint tile = anyPlace({0, 0, table->columnCount(), table->rowCount()});
            QAccessibleInterface* const cell = table->cellAt(tile.y(), tile.x());
            require(cell != nullptr && part->child(part->indexOfChild(cell)) == cell &&
                        !cell->text(QAccessible::Name).isEmpty(),
                    "every tile has a place and a name");
            require(!table->selectedCells().contains(nullptr), "the cursor is on the board");
            heldTiles_ << QAccessible::uniqueId(cell);
            ++seen_["tables read"];
        }
        const int count = part->childCount();
        for (int child = 0; child < std::min(count, 20); ++child) {
            read(part->child(count > 20 ? random_.below(count) : child), depth - 1);
        }
    }

    void readScreen() {
        // A screen reader may ask about a tile of a board that is long gone.
        for (const QAccessible::Id id : std::exchange(heldTiles_, {})) {
            read(QAccessible::accessibleInterface(id), 0);
        }
        read(QAccessible::queryAccessibleInterface(&top()), 10);
    }

    // The games.

    void playMines(mines::BoardView& view, const mines::Game& game) {
        const int count = game.grid().tileCount();
        int tile = random_.below(count);
        const bool flags = game.layout() && oneIn(6);
        for (int tried = 0; game.layout() && tried < count; ++tried, tile = (tile + 1) % count) {
            if (!game.position().isOpen(tile) && game.layout()->hasMine(tile) == flags) {
                break;
            }
        }
        const Point point = game.grid().pointOf(tile);
        view.bringIntoView(point);
        const bool slips = oneIn(8);
        clickOn(*view.viewport(), view.centreOf(point).toPoint(),
                (flags && !slips) || game.position().isFlagged(tile) ? Qt::RightButton
                                                                     : Qt::LeftButton);
    }

    void playBlocks(const blocks::Game& game) {
        constexpr const char* kCommands[] = {"left",       "right",     "soft-drop",
                                             "turn-right", "turn-left", "hard-drop"};
        for (const Input input : test::blocksMoves(game)) {
            if (input.value != 0) {
                order(QString("blocks.") + kCommands[input.code]);
            }
        }
    }

    void playCandy(const candy::Game& game) {
        auto& view = w_->child<candy::CandyView>("candyView");
        const Input input = test::candyMove(game, 3 + random_.below(8));
        if (input.code == static_cast<int>(candy::Command::Swap)) {
            clickOn(view, view.placeOf(candy::centreOf(input.value / candy::kTileCount)).toPoint());
        }
        clickOn(view, view.placeOf(candy::centreOf(input.value % candy::kTileCount)).toPoint());
    }

    /// One good move.
    void play() {
        if (&top() != &w_->window) {
            if (auto* const lesson = anyShown<mines::BoardView>(top())) {
                clickOn(*lesson->viewport(), anyPlace(lesson->viewport()->rect()));
            }
        } else if (page().clock().isPaused()) {
            order("all.pause");
        } else if (isFinished()) {
            order(anyOf(QStringList{"all.new-game", "all.new-game", "all.replay", "mines.review",
                                    "mines.undo"}));
        } else if (oneIn(25)) {
            order("all.hint");
        } else if (session() == nullptr) {
            playMines(w_->view(), w_->game());
        } else if (w_->window.shelf().kind() == GameKind::Blocks) {
            playBlocks(session()->game<blocks::Game>());
        } else {
            playCandy(session()->game<candy::Game>());
        }
        pass(random_.below(400));
    }

    bool isFinished() {
        return session() != nullptr ? session()->isFinished() : w_->model().isFinished();
    }

    void playOn() {
        for (int moves = 0; moves < 50 && (moves == 0 || !isFinished()); ++moves) {
            play();
            settle();
        }
    }

    // What must hold.

    void checkMines() {
        const mines::MinesModel& model = w_->model();
        const mines::Game& game = model.record();
        if (!game.layout() || (game.grid().tileCount() > 10'000 && step_ % 50 != 0)) {
            return;
        }
        const mines::Game replayed = model.saved().replay.played();
        require(replayed.position() == game.position() && replayed.phase() == game.phase() &&
                    replayed.layout() == game.layout(),
                "Minesweeper equals the replay of its record");
        require(game.after(model.game().moves().size()).position() == model.game().position(),
                "the board shows a moment of its game");
        require(std::ranges::is_sorted(model.clicks(), {}, &mines::Move::time),
                "time never goes back");
        require(session() == nullptr || !model.isInProgress() || model.clock().isPaused(),
                "Minesweeper rests while another game is shown");
    }

    void checkArcade() {
        require(QApplication::activeModalWidget() == nullptr || !page().isInProgress() ||
                    page().clock().isPaused(),
                "a game rests behind a dialog");
        const arcade::Session* const arcade = session();
        if (arcade == nullptr || arcade->isWatching()) {
            return;
        }
        const std::unique_ptr<Simulation> game = arcade->rulebook().make(arcade->run().start);
        playUpTo(*game, arcade->run().inputs, arcade->run().time);
        records::Entry replayed = arcade->entry();
        arcade->rulebook().describe(*game, replayed);
        const bool sameBoard =
            w_->window.shelf().kind() == GameKind::Blocks
                ? static_cast<blocks::Game&>(*game).well() == arcade->game<blocks::Game>().well()
                : static_cast<candy::Game&>(*game).tray() == arcade->game<candy::Game>().tray();
        require(sameBoard && replayed == arcade->entry(),
                "a side game equals the replay of its record");
    }

    /// Trouble with the store needs no check here, since it comes with a warning.
    void checkStore() {
        w_->archive.ask(&faultsIn, this, [](const QStringList& faults) {
            require(faults.isEmpty(), qPrintable("stored games are sound: " + faults.join("; ")));
        });
        w_->history();
    }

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

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

public:
    static void initMain() {
        const int seconds = qEnvironmentVariableIntValue("SUREFOOT_MONKEY_SECONDS");
        qputenv("QTEST_FUNCTION_TIMEOUT", QByteArray::number((seconds + 300) * 1000LL));
        qputenv("QTEST_DISABLE_STACK_DUMP", "1");
        std::signal(SIGABRT, sayLastWords);
#ifndef __SANITIZE_ADDRESS__
        std::signal(SIGSEGV, sayLastWords);
#endif
    }

public slots:
    /// In place of the file manager.
    void refuse(const QUrl& url) {
        qFatal("It tried to open %s", qPrintable(url.toString()));
    }

private slots:
    void nothingThatAPlayerDoesBreaksTheWindow() {
        const QTemporaryDir folder;
        qputenv("XDG_CONFIG_HOME", folder.path().toLocal8Bit()); // File dialogs keep notes there.
        QDesktopServices::setUrlHandler("file", this, "refuse");
        QApplication::setQuitOnLastWindowClosed(false);
        QApplication::setStyle(new Style);
        QAccessible::setActive(true);
        QAccessible::installUpdateHandler(hearChange);
        const QtMessageHandler usual = qInstallMessageHandler(hearWarning);

        const std::uint64_t first = qEnvironmentVariable("SUREFOOT_MONKEY_SEED", "1").toULongLong();
        const int seconds = qEnvironmentVariableIntValue("SUREFOOT_MONKEY_SECONDS");
        const QDeadlineTimer end(seconds > 0 ? seconds * 1000LL : -1);
        std::uint64_t seed = first;
        Sightings seen;
        do {
            Monkey monkey(seed++, seen);
            for (int step = 0; step < kStepsInRound && !end.hasExpired(); ++step) {
                monkey.step();
                ++seen["steps"];
            }
            monkey.finish();
        } while (seconds > 0 && !end.hasExpired());

        qInstallMessageHandler(usual);
        QDesktopServices::unsetUrlHandler("file");
        qInfo() << "Seeds" << first << "to" << seed - 1 << seen;
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"

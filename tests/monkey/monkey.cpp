#include "monkey/monkey.h"
#include "blocks/page/blocks_settings.h"
#include "candy/page/candy_settings.h"
#include "runtime/languages.h"

namespace surefoot::test {

Monkey::Monkey(std::uint64_t seed, Sightings& seen) : seed_(seed), random_(seed), seen_(seen) {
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

void Monkey::step() {
    ++step_;
    const Activity& activity = chooseActivity();
    note(activity.name);
    (this->*activity.run)();
    settle();
    if (!w_->window.isVisible()) {
        reopen();
    }
    checkMines();
    if (step_ % 10 == 0) {
        checkArcade();
    }
}

void Monkey::finish() {
    note("finish");
    checkStore();
    for (const records::Entry& entry : w_->history()) {
        ++seen_[entry.category.game + ' ' + keyOf(records::kOutcomeKeys, entry.outcome).data()];
    }
    w_.reset();
}

bool Monkey::eventFilter(QObject* watched, QEvent* event) {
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

const Monkey::Activity& Monkey::chooseActivity() {
    static constexpr Activity kActivities[] = {
        {"click", &Monkey::click, 40, 40},       {"control", &Monkey::useControl, 30, 160},
        {"drag", &Monkey::drag, 15, 10},         {"wheel", &Monkey::wheel, 10, 10},
        {"touch", &Monkey::touch, 15, 5},        {"key", &Monkey::anyKey, 30, 50},
        {"command", &Monkey::runCommand, 40, 8}, {"menu", &Monkey::useMenu, 35, 0},
        {"offer", &Monkey::takeOffer, 25, 0},    {"play", &Monkey::play, 60, 15},
        {"play on", &Monkey::playOn, 8, 0},      {"time", &Monkey::passTime, 30, 5},
        {"wait", &Monkey::wait, 10, 8},          {"resize", &Monkey::resize, 6, 4},
        {"read", &Monkey::readScreen, 10, 8},    {"away", &Monkey::goAway, 4, 2},
        {"give", &Monkey::giveBoard, 4, 1},      {"history", &Monkey::useHistory, 8, 10},
        {"backup", &Monkey::useBackup, 3, 0},    {"leave", &Monkey::leaveDialog, 0, 20},
        {"reopen", &Monkey::reopen, 2, 1},       {"settings", &Monkey::openSettings, 5, 0},
        {"rebind", &Monkey::rebind, 0, 15},      {"train", &Monkey::train, 6, 0},
        {"hold", &Monkey::holdButton, 15, 10},   {"race", &Monkey::race, 5, 0},
        {"sketch", &Monkey::sketch, 5, 0},       {"solve", &Monkey::solve, 5, 0},
        {"grid", &Monkey::changeGrid, 3, 0}};
    const auto weight = &top() == &w_->window ? &Activity::atBoard : &Activity::inDialog;
    int total = 0;
    for (const Activity& activity : kActivities) {
        total += activity.*weight;
    }
    const Activity* activity = kActivities;
    for (int draw = random_.below(total); draw >= activity->*weight; ++activity) {
        draw -= activity->*weight;
    }
    return *activity;
}

void Monkey::note(const QString& activity) {
    journal_ << QString("  %1 %2").arg(step_).arg(activity);
    if (journal_.size() > 30) {
        journal_.removeFirst();
    }
    setLastWords(QString("%1\nThe monkey: seed %2, step %3\n")
                     .arg(journal_.join('\n'), QString::number(seed_), QString::number(step_)));
}

QPoint Monkey::anyPlace(const QRect& area) {
    return area.topLeft() + QPoint{random_.below(std::max(1, area.width())),
                                   random_.below(std::max(1, area.height()))};
}

void Monkey::open(const Settings& settings) {
    Launch launch{.settings = settings, .resumes = !oneIn(4)};
    if (!launch.resumes) {
        launch.seed = random_.next();
        launch.game = anyOf(allGames()).key;
    }
    w_ = std::make_unique<test::TestWindow>(launch, home_.path());
}

void Monkey::reopen() {
    note("close");
    checkStore();
    const Settings settings = w_->window.settings();
    w_->window.close();
    w_.reset();
    ++seen_["reopened"];
    open(oneIn(3) ? anySettings() : settings);
}

Settings Monkey::anySettings() {
    const int longest = anyOf(std::array{6, 30, 150});
    const Grid grid{4 + random_.below(longest), 4 + random_.below(longest)};
    using namespace mines;
    // No board of the second size can be cleared without a guess.
    const BoardSize size = oneIn(6) ? BoardSize{{grid.width + 4, 2}, 5}
                                    : BoardSize{grid, 1 + random_.below(grid.tileCount() / 4)};
    return {kLevel(oneIn(4) ? Level::Medium : Level::Custom),
            kCustomSize(size),
            kMode(anyOf(kMode.values)),
            kFlagsNeighbours(oneIn(3)),
            kDimsFinished(oneIn(3)),
            kMarksTooManyFlags(oneIn(3)),
            kShowsNeighbours(oneIn(3)),
            blocks::kMode(anyOf(blocks::kMode.values)),
            candy::kMode(anyOf(candy::kMode.values)),
            kReducedMotion(oneIn(3)),
            kTheme(anyOf(kTheme.values)),
            kLanguage(anyOf(kLanguage.values))};
}

QWidget& Monkey::top() {
    QWidget* found = QApplication::activePopupWidget();
    found = found != nullptr ? found : QApplication::activeModalWidget();
    return found != nullptr ? *found : w_->window;
}

arcade::Session* Monkey::session() {
    auto* const arcade = dynamic_cast<arcade::ArcadePage*>(&page());
    return arcade == nullptr ? nullptr : &arcade->session();
}

void Monkey::settle() {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (QApplication::activePopupWidget() == nullptr && top().isVisible() &&
        QApplication::activeWindow() != &top()) {
        top().activateWindow();
        QCoreApplication::processEvents();
    }
}

QPoint Monkey::anyTarget() {
    QWidget* const widget = oneIn(2) ? anyShown<QWidget>(top()) : nullptr;
    return widget == nullptr ? anyPlace(top().rect())
                             : widget->mapTo(&top(), anyPlace(widget->rect()));
}

} // namespace surefoot::test

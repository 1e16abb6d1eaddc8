#include "page/record_names.h"
#include "records/autosaver.h"
#include "shell/launch.h"
#include "shell/records/entry_table.h"
#include "support/test_window.h"

#include <QSignalSpy>
#include <QtWidgets>

using namespace surefoot;
using test::TestWindow;

namespace {

const auto kTaps = numberSetting("toy/taps", 3, 3, 4);

/// Tap a few times, as fast as you can.
class ToyPage : public GamePage {
public:
    explicit ToyPage(const PageContext& context)
        : view_(&context.stage),
          clock_(context.now),
          autosaver_(context.history, clock_,
                     {[this] { return entry(records::Outcome::Playing); },
                      [this](bool whole) {
                          const int from = std::exchange(saved_, taps_);
                          return records::Recording{whole ? QByteArray::number(goal_)
                                                          : QByteArray(),
                                                    QByteArray(whole ? taps_ : taps_ - from, 't')};
                      }}) {
        view_.setFocusPolicy(Qt::StrongFocus);
        connect(&autosaver_, &records::Autosaver::receiptChanged, this, &Page::markChanged);
    }

    QWidget& view() override { return view_; }
    GameClock& clock() override { return clock_; }
    Readings readings() override {
        return {{{"star", "Taps left", goal_ - taps_}, {"clock", "Time"}}};
    }
    bool dealsOtherwise(const Settings& these, const Settings& those) const override {
        return these[kTaps] != those[kTaps];
    }
    std::optional<Settings> settingsFor(int level) const override {
        return settings().with(kTaps, 3 + level);
    }
    bool isInProgress() const override { return taps_ > 0 && taps_ < goal_; }
    bool comeBack() override { return false; }

    void newGame() override {
        if (autosaver_.isFollowing()) {
            autosaver_.end({entry(records::Outcome::Abandoned)});
        }
        autosaver_.turnTo();
        goal_ = settings()[kTaps];
        taps_ = 0;
        clock_.reset();
        markChanged();
    }

    void use(const records::StoredGame& game, Use /*use*/) override {
        autosaver_.resume(game, [&] {
            goal_ = game.recording.start.toInt();
            taps_ = static_cast<int>(game.recording.steps.size());
            clock_.finish(game.entry.time);
            clock_.startPaused();
        });
    }

    RecordsSpec recordsSpec() override {
        return {entry({}).category,
                [](const records::Category& each) { return each.level; },
                [](const records::Category& each) { return each.level.toInt(); },
                [](const records::Category&) { return RecordsSpec::Measure::Time; },
                {RecordNames::timeColumn()}};
    }

protected:
    void takeSettings() override {}

    Status gameStatus() override {
        const std::optional<records::Receipt>& receipt = autosaver_.receipt();
        return {.levels = {{"Three"}, {"Four"}},
                .level = goal_ - 3,
                .commands = {{"toy.tap", taps_ < goal_}},
                .notice = {{.title = receipt ? RecordNames::rankOf(receipt->entry, receipt->placing)
                                             : "Tap"}}};
    }

    void runOwn(const QString& /*command*/) override {
        if (taps_++ == 0) {
            clock_.start();
            autosaver_.begin(false);
        } else if (taps_ == goal_) {
            clock_.finish(clock_.read());
            autosaver_.end({entry(records::Outcome::Won)});
        }
    }

private:
    records::Entry entry(records::Outcome outcome) const {
        return {.category = {"toy", QString::number(goal_)},
                .outcome = outcome,
                .time = clock_.elapsed(),
                .merit = outcome == records::Outcome::Won ? std::optional(clock_.elapsed())
                                                          : std::nullopt,
                .moves = taps_};
    }

    int goal_ = 3;
    int taps_ = 0;
    int saved_ = 0;
    QWidget view_;
    GameClock clock_;
    records::Autosaver autosaver_;
};

Games withToy() {
    return allGames() << GameDescriptor{
               .key = "toy",
               .glyph = "star",
               .title = [] { return "&Toy"; },
               .makePage =
                   [](const PageContext& context) { return std::make_unique<ToyPage>(context); },
               .commands =
                   [] {
                       return QList<Command>{{"toy.tap",
                                              "Tap",
                                              {Qt::Key_T},
                                              Command::Kind::Action,
                                              Menu::Play,
                                              5,
                                              "star",
                                              "Tap"}};
                   }};
}

} // namespace

/// A fourth game needs a descriptor, and no change to the shell.
class ToyGameTest : public QObject {
    Q_OBJECT

private slots:
    void itPlaysIsResumedAndIsRanked() {
        const QTemporaryDir home;
        {
            TestWindow w({}, home.path(), withToy());
            QVERIFY(!w.child<QAction>("toy.tap").isVisible());
            w.key(Qt::Key_4, Qt::ControlModifier);
            for (const Milliseconds pause : {200, 900}) {
                for (int tap = 0; tap < 3; ++tap) {
                    w.now += pause;
                    w.key(Qt::Key_T);
                }
                QTRY_COMPARE(w.notice().words.title, pause == 200 ? "Your best!" : "Rank 2 of 2");
                w.key(Qt::Key_F2);
            }
            w.click(w.child<QToolButton>("toy.tap"));
        }
        TestWindow w(*parseLaunch({"--game", "toy"}, {}, withToy()), home.path(), withToy());
        QCOMPARE(w.child<QLCDNumber>("flagsLcd").intValue(), 2);
        QVERIFY(w.window.switcher().game().clock().isPaused());
        w.key(Qt::Key_B, Qt::ControlModifier);
        const QAbstractItemModel& best = *w.child<EntryTable>("bestTable").model();
        QTRY_COMPARE(best.rowCount(), 2);
        QCOMPARE(best.index(0, 1).data(), "0.400 s");
    }

    void itsLevelIsASetting() {
        TestWindow w({.game = "toy"}, {}, withToy());
        emit w.child<QComboBox>("levelBox").activated(1);
        QTRY_COMPARE(w.child<QLCDNumber>("flagsLcd").intValue(), 4);
        QCOMPARE(w.store.load()[kTaps], 4);
    }

    void manyChangesReachTheHeaderAsOneValue() {
        TestWindow w(test::Rows{".*.*.*."});
        const QSignalSpy statuses(&w.page(), &Page::statusChanged);
        w.model().play(mines::Action::Dig, {0, 0});
        w.model().play(mines::Action::Flag, {1, 0});
        w.model().markAssisted();
        QCOMPARE(statuses.size(), 0);
        QCoreApplication::sendPostedEvents(&w.page());
        QCOMPARE(statuses.size(), 1);
        QCOMPARE(w.child<QLCDNumber>("flagsLcd").intValue(), 2);
    }

    void onlyOneFileOfTheShellNamesAGameAndNoGameIncludesTheShell() {
        const QRegularExpression aGame("#include \"(mines|blocks|candy|arcade)/");
        QStringList faults;
        int read = 0;
        const QDir source(SUREFOOT_SOURCE_DIR "/src");
        for (QDirIterator files(source.path(), {"*.cpp", "*.h"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++read) {
            QFile file(files.next());
            QVERIFY(file.open(QFile::ReadOnly));
            const QString text = file.readAll();
            const QString name = source.relativeFilePath(file.fileName());
            const bool shared = name.startsWith("shell/") || name.startsWith("page/") ||
                                name.startsWith("widgets/");
            if ((shared && text.contains(aGame)) ||
                (!name.startsWith("shell/") && text.contains("#include \"shell/"))) {
                faults << name;
            }
        }
        QVERIFY(read > 100);
        QCOMPARE(faults, QStringList("shell/games.cpp"));
    }
};

QTEST_MAIN(ToyGameTest)
#include "toy_game_test.moc"

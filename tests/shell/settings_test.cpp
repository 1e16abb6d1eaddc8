#include "blocks/page/blocks_settings.h"
#include "candy/page/candy_settings.h"
#include "shell/dialogs/settings_dialog.h"
#include "shell/launch.h"
#include "shell/window_commands.h"
#include "support/test_window.h"
#include "widgets/toasts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>

using namespace surefoot;
using namespace surefoot::mines;
using test::TestWindow;

namespace {

Setting<QList<QKeySequence>> keysOf(const QString& id) {
    const QList<Command> all = WindowCommands::with(allGames());
    return keysSetting(
        *std::find_if(all.begin(), all.end(), [&](const Command& each) { return each.id == id; }));
}

/// What the fixture of version 1 holds.
Settings nothingDefault() {
    return {kLevel(Level::Custom),
            kCustomSize({{40, 25}, 180}),
            kTallBoards(TallBoards::Sideways),
            kMode(Mode::Classic),
            kClassicFirstClick(FirstClick::Safe),
            kGrade(Logic::Chain),
            kClickChords(false),
            kClickLiftsFlag(false),
            kQuestionMarks(true),
            kLessonsDone({"first-one", "chord"}),
            blocks::kMode(blocks::Mode::Ultra),
            blocks::kFirstLevel(9),
            blocks::kRepeatDelay(90),
            blocks::kRepeatInterval(0),
            blocks::kSoftDropFactor(40),
            candy::kMode(candy::Mode::Zen),
            candy::kDifficulty(candy::Difficulty::Hard),
            candy::kIntroduced(true),
            keysOf("all.mute")({}),
            keysOf("blocks.hold")({Qt::Key_Shift, Qt::Key_Semicolon, Qt::CTRL | Qt::Key_Comma}),
            kTheme("dark"),
            kTileSize(24),
            kReducedMotion(true),
            kVolume(35),
            kMuted(true),
            kLanguage("ko"),
            kWindowWidth(700),
            kWindowHeight(600),
            kMaximized(true)};
}

void type(TestWindow& w, const char* field, const QString& text) {
    w.child<QSpinBox>(field).selectAll();
    QTest::keyClicks(&w.child<QSpinBox>(field), text);
}

QPushButton& okButton(TestWindow& w) {
    return *w.child<QDialogButtonBox>("buttons").button(QDialogButtonBox::Ok);
}

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void readsVersion1() {
        const Settings read =
            SettingsStore(SUREFOOT_SOURCE_DIR "/tests/fixtures/settings-v1.ini").load();
        QCOMPARE(read.texts(), nothingDefault().texts());
        QVERIFY(gameSetupOf(read) == (GameSetup{{{40, 25}, 180}, Mode::Classic, FirstClick::Safe}));
        QVERIFY(read[kGrade] == Logic::Chain && read[kTallBoards] == TallBoards::Sideways);
        QVERIFY(!read[kClickChords] && read[kMuted] && read[blocks::kRepeatInterval] == 0);
        QCOMPARE(read[kLessonsDone], (QStringList{"first-one", "chord"}));
        QCOMPARE(read[kLanguage], "ko");
        QVERIFY(read[keysOf("all.mute")].isEmpty() && read[keysOf("blocks.hold")].size() == 3);
    }

    void aKeyThatThePlayerChoseWinsOverANewDefault() {
        TestWindow w({.settings = {keysOf("all.mute")({Qt::Key_F6})}});
        w.key(Qt::Key_F6);
        QVERIFY(w.window.settings()[kMuted] && w.window.switcher().door() == Door::Play);
    }

    void aFileThatCannotBeWrittenIsToldOfOnce() {
        TestWindow w;
        QVERIFY(QDir().mkpath(w.folder.filePath("settings.ini/in-the-way")));
        const QSignalSpy failures(&w.store, &SettingsStore::writingFailed);
        w.key(Qt::Key_M);
        w.key(Qt::Key_M);
        QCOMPARE(failures.size(), 1);
        QVERIFY(w.window.findChild<Toasts*>()->isVisible());
    }

    void remembersEverythingWithItsVersion() {
        const QTemporaryDir folder;
        SettingsStore(folder.filePath("a.ini")).save({}, nothingDefault());
        QVERIFY(QFile::copy(folder.filePath("a.ini"), folder.filePath("b.ini")));
        QVERIFY(SettingsStore(folder.filePath("b.ini")).load() == nothingDefault());
        QCOMPARE(QSettings(folder.filePath("b.ini"), QSettings::IniFormat).value("version").toInt(),
                 1);
    }

    void damagedValuesFallBackOneByOne() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("a.ini"));
        QVERIFY(file.open(QFile::WriteOnly));
        file.write(
            "\xff\xfe\x01[[\n[mines]\nlevel=insane\ncustomSize=5000x5/1\nmode=1,2\ntileSize=3\n"
            "clickChords=perhaps\nsideways=true\n[look]\ntheme=../x\nlanguage=tlh\n"
            "[sound]\nvolume=101\n[window]\nwidth=-5\nheight=99999999999\n");
        file.close();
        const Settings read = SettingsStore(file.fileName()).load();
        QVERIFY(gameSetupOf(read) == (GameSetup{{{12, 6}, 10}}));
        QVERIFY(read[kCustomSize] == kCustomSize.fallback && read[kTileSize] == 0 &&
                read[kClickChords]);
#ifdef Q_OS_WIN
        QCOMPARE(read[kTheme], "system");
#else
        QCOMPARE(read[kTheme], "meadow");
#endif
        QVERIFY(read[kLanguage].isEmpty() && read[kVolume] == 80);
        QVERIFY(read[kWindowWidth] == kWindowWidth.fallback &&
                read[kWindowHeight] == kWindowHeight.fallback);
    }

    void flagsHoldForOneRunOnly() {
        TestWindow w(*parseLaunch({"--size", "20×10/30", "--mode", "classic"}, {}, allGames()));
        QVERIFY(w.model().setup() == (GameSetup{{{20, 10}, 30}, Mode::Classic}));
        w.window.close();
        QVERIFY(w.store.load() == (Settings{kWindowWidth(760), kWindowHeight(600)}));
    }

    void theSizeIsStoredWithoutClosing() {
        TestWindow w;
        QCoreApplication::processEvents();
        w.window.resize(780, 570);
        QTRY_COMPARE(w.store.load(), (Settings{kWindowWidth(780), kWindowHeight(570)}));
    }

    void theDialogShowsDensityAndRangeAsOneTypes() {
        TestWindow w;
        w.key(Qt::Key_Comma, Qt::ControlModifier);
        type(w, "width", "2000");
        QVERIFY(!okButton(w).isEnabled());
        type(w, "width", "10");
        type(w, "height", "10");
        type(w, "mines", "25");
        const QLabel& note = w.child<QLabel>("sizeNote");
        QCOMPARE(note.text(), "Density 25.0%. From 0 to 91 mines fit.\nSides run from 1 to 1,000.");
        type(w, "mines", "92");
        QVERIFY(note.text().startsWith("Too many mines for a clear 3×3 start: at most 91 fit."));
        QVERIFY(!okButton(w).isEnabled());
        w.child<QComboBox>("mode").setCurrentIndex(1);
        w.child<QCheckBox>("merelySafe").click();
        QVERIFY(w.game().grid() == (Grid{6, 12}));
        w.click(okButton(w));
        QVERIFY(w.model().setup() == (GameSetup{{{10, 10}, 92}, Mode::Classic, FirstClick::Safe}));
        QVERIFY(gameSetupOf(w.store.load()) == w.model().setup());
    }

    void theDialogKeepsWhatItWasGiven() {
        SettingsDialog dialog(allGames(), nothingDefault());
        dialog.findChild<QCheckBox*>("muted")->click();
        QVERIFY(dialog.settings() == nothingDefault().with(kMuted, false));
    }

    void aPreviewIsUndoneByCancelAndLooksDoNotEndTheGame() {
        TestWindow w(test::Rows{".*..", "...."});
        w.click({0, 0});
        for (const bool accept : {false, true}) {
            w.child<QAction>("all.settings").trigger();
            w.child<QComboBox>("theme").setCurrentIndex(2);
            QCOMPARE(w.scene().theme().key, "dark");
            w.child<QDialog>("SettingsDialog").done(accept ? QDialog::Accepted : QDialog::Rejected);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QCOMPARE(w.scene().theme().key, accept ? "dark" : "meadow");
        }
        QCOMPARE(w.shown(), "1.../....");
    }

    void tallBoardsLieOnTheirSide() {
        TestWindow w;
        w.key(Qt::Key_Comma, Qt::ControlModifier);
        QTest::keyClick(&w.child<QComboBox>("tallBoards"), Qt::Key_End);
        w.click(okButton(w));
        QVERIFY(w.game().grid() == (Grid{12, 6}));
    }
};

QTEST_MAIN(SettingsTest)
#include "settings_test.moc"

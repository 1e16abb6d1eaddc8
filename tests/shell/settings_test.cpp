#include "shell/settings_dialog.h"
#include "shell/widgets/toast.h"
#include "support/test_window.h"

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

Settings nothingDefault() {
    return {.level = Level::Custom,
            .customSize = {{40, 25}, 180},
            .sideways = true,
            .mode = Mode::Classic,
            .classicFirstClick = FirstClick::Safe,
            .grade = Logic::Chain,
            .controls = {false, false, true},
            .lessonsDone = {"first-one", "chord"},
            .blocksMode = blocks::Mode::Ultra,
            .firstLevel = 9,
            .handling = {90, 0, 40},
            .candyMode = candy::Mode::Zen,
            .difficulty = candy::Difficulty::Hard,
            .candyIntroduced = true,
            .keys = {{"all.mute", {}},
                     {"blocks.hold", {Qt::Key_Shift, Qt::Key_Semicolon, Qt::CTRL | Qt::Key_Comma}}},
            .theme = "dark",
            .tileSize = 24,
            .reducedMotion = true,
            .volume = 35,
            .muted = true,
            .language = "ko",
            .windowSize = {700, 600},
            .maximized = true};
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
        QVERIFY(SettingsStore(SUREFOOT_SOURCE_DIR "/tests/fixtures/settings-v1.ini").load() ==
                nothingDefault());
    }

    void aFileThatCannotBeWrittenIsToldOfOnce() {
        TestWindow w;
        QVERIFY(QDir().mkpath(w.folder.filePath("settings.ini/in-the-way")));
        const QSignalSpy failures(&w.store, &SettingsStore::writingFailed);
        w.key(Qt::Key_M);
        w.key(Qt::Key_M);
        QCOMPARE(failures.size(), 1);
        QVERIFY(w.window.findChild<Toast*>()->isVisible());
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
        QVERIFY(SettingsStore(file.fileName()).load() == Settings{.sideways = true});
    }

    void flagsHoldForOneRunOnly() {
        TestWindow w(*parseLaunch({"--size", "20×10/30", "--mode", "classic"}, {}));
        QVERIFY(w.model().setup() == (GameSetup{{{20, 10}, 30}, Mode::Classic}));
        w.window.close();
        QVERIFY(w.store.load() == (Settings{.windowSize = {760, 600}}));
    }

    void theSizeIsStoredWithoutClosing() {
        TestWindow w;
        QCoreApplication::processEvents();
        w.window.resize(780, 570);
        QTRY_COMPARE(w.store.load().windowSize, QSize(780, 570));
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
        QVERIFY(w.store.load().gameSetup() == w.model().setup());
    }

    void theDialogKeepsWhatItWasGiven() {
        SettingsDialog dialog(nothingDefault());
        dialog.findChild<QCheckBox*>("muted")->click();
        QVERIFY(dialog.settings() == nothingDefault().with(&Settings::muted, false));
    }

    void aPreviewIsUndoneByCancelAndLooksDoNotEndTheGame() {
        TestWindow w(test::Rows{".*..", "...."});
        w.click({0, 0});
        for (const bool accept : {false, true}) {
            w.child<QAction>("settingsAction").trigger();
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
        w.child<QCheckBox>("sideways").click();
        w.click(okButton(w));
        QVERIFY(w.game().grid() == (Grid{12, 6}));
    }
};

QTEST_MAIN(SettingsTest)
#include "settings_test.moc"

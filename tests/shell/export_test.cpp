#include "mines/formats/any_file.h"
#include "support/test_window.h"

#include <QtWidgets>

using namespace surefoot;
using namespace surefoot::mines;
using test::TestWindow;

namespace {

/// Exports through the dialog, under a name with no suffix, and reads the file back.
Provenance exported(TestWindow& w) {
    w.card();
    w.child<QAction>("mines.export").trigger();
    auto* const dialog = w.window.findChild<QFileDialog*>();
    // A portal grants only the name that was asked for, so that must have its suffix.
    if (!dialog->selectedFiles().value(0).endsWith(".evf")) {
        return {};
    }
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(w.folder.filePath("game"));
    static_cast<QDialog*>(dialog)->accept();
    Provenance provenance;
    readAnyFile(w.folder.filePath("game.evf"), {}, &provenance);
    return provenance;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void aGameIsExportedAsWhatItWas_data() {
        QTest::addColumn<Mode>("mode");
        QTest::addColumn<bool>("assisted");
        QTest::addColumn<int>("number");
        QTest::newRow("classic") << Mode::Classic << false << 0;
        QTest::newRow("no guessing") << Mode::NoGuess << false << 5;
        QTest::newRow("forgiving") << Mode::Forgiving << false << 10;
        QTest::newRow("assisted") << Mode::NoGuess << true << 2;
    }

    void aGameIsExportedAsWhatItWas() {
        QFETCH(Mode, mode);
        QFETCH(bool, assisted);
        const QDateTime before = QDateTime::currentDateTime();
        TestWindow w({.settings = {kLevel(Level::Expert), kMode(mode), kPlayerName("김하늘")}});
        w.click({5, 5});
        QTRY_VERIFY(w.model().isInProgress());
        if (assisted) {
            w.key(Qt::Key_H);
            QTRY_VERIFY(w.model().isAssisted());
        }
        for (int tile = 0; !w.game().isOver(); ++tile) {
            if (!w.game().layout()->hasMine(tile)) {
                w.model().play(Action::Dig, w.game().grid().pointOf(tile));
            }
        }
        const Provenance told = exported(w);
        QTEST(static_cast<int>(told.mode), "number");
        QCOMPARE(told.player, "김하늘");
        QCOMPARE(told.program, "Surefoot");
        QVERIFY(told.started >= before && told.started <= QDateTime::currentDateTime());
    }

    void aReplayFromAFileKeepsItsOrigin() {
        TestWindow w;
        const Provenance given{ReplayMode::Density, QDateTime::fromSecsSinceEpoch(1'500'000'000),
                               "A", "Another program"};
        writeAnyFile(w.folder.filePath("in.evf"),
                     Replay{.layout = test::layoutOf({"S.*."}), .clicks = {{Action::Dig, {0, 0}}}},
                     given);
        w.page().openFile(w.folder.filePath("in.evf"));
        QTRY_VERIFY(w.model().isWatching());
        QVERIFY(exported(w) == given);
    }
};

QTEST_MAIN(ExportTest)
#include "export_test.moc"

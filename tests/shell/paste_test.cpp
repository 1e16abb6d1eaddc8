#include "support/test_window.h"

#include <QtWidgets>

using namespace surefoot;
using namespace surefoot::mines;
using test::TestWindow;

namespace {

void paste(TestWindow& w, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    w.key(Qt::Key_V, Qt::ControlModifier);
    QTRY_VERIFY(w.window.findChild<QDialog*>("ReadingDialog") != nullptr);
}

} // namespace

class PasteTest : public QObject {
    Q_OBJECT

private slots:
    void aFileFromTheSystemOpens() {
        test::TestWindow w;
        QFileOpenEvent event(QString(SUREFOOT_SOURCE_DIR "/tests/fixtures/position.txt"));
        QApplication::sendEvent(&w.window, &event);
        QTRY_COMPARE(w.model().kind(), mines::BoardKind::Analysis);
    }

    void theWindowAsksForAMissingCount() {
        TestWindow w;
        paste(w, "01##\n01F#\n01##");
        QCOMPARE(w.child<QPlainTextEdit>("preview").toPlainText(), "01..\n01F.\n01..");
        QTest::keyClicks(&w.child<QSpinBox>("mines"), "3");
        QTest::keyClick(&w.child<QSpinBox>("mines"), Qt::Key_Return);
        QTRY_COMPARE(w.shown(), "01../01F./01..");
        QCOMPARE(w.game().position().size().mines, 3);
    }

    void aReadingInDoubtIsShownToBeConfirmed_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("a dot") << "3x2/1\n.1*\n.11";
        QTest::newRow("both sections") << "mines: 1\n[real]\n01*\n011\n[view]\n01U\n011";
    }

    void aReadingInDoubtIsShownToBeConfirmed() {
        QFETCH(QString, text);
        TestWindow w;
        paste(w, text);
        QCOMPARE(w.game().grid(), sizeOf(Level::Easy)->grid);
        QTest::keyClick(&w.child<QComboBox>("readings"), Qt::Key_Down);
        QCOMPARE(w.child<QPlainTextEdit>("preview").toPlainText(), "..*\n...");
        w.child<QDialog>("ReadingDialog").accept();
        QCOMPARE(w.game().layout(), test::layoutOf({"..*", "..."}));
    }
};

QTEST_MAIN(PasteTest)
#include "paste_test.moc"

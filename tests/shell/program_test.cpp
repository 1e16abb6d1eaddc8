#include "support/process.h"

#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace surefoot;

class ProgramTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void initTestCase() {
        test::setFolder("XDG_CONFIG_HOME", home_.path());
        test::setFolder("XDG_DATA_HOME", home_.path());
        qputenv("QT_QPA_PLATFORM", "xcb");
        qunsetenv("DISPLAY");
    }

    void refusesWithoutNeedingADisplay_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("--colour") << 2 << "colour";
        QTest::newRow("--level insane") << 2 << "easy, medium";
        QTest::newRow("--game chess") << 2 << "chess";
        QTest::newRow("--lang tlh") << 2 << "en, ko";
        QTest::newRow("--seed x") << 2 << "--seed";
        QTest::newRow("--level easy --size 9x9/10") << 2 << "not both";
        QTest::newRow("--size 9x9/80") << 1 << "at most 72";
        QTest::newRow("--size 1001x1/0") << 1 << "1 to 1000";
        QTest::newRow("nowhere.txt") << 1 << "nowhere.txt: There is no such file";
        QTest::newRow("--lang ko nowhere.txt") << 1 << "파일이 없습니다";
    }

    void refusesWithoutNeedingADisplay() {
        QFETCH(int, status);
        QFETCH(QString, cause);
        const test::Outcome outcome = test::run("surefoot", QTest::currentDataTag());
        QCOMPARE(outcome.status, status);
        QVERIFY2(outcome.error.contains(cause), qPrintable(outcome.error));
    }

    void speaksTheSystemsLanguage() {
#ifdef Q_OS_WIN
        QSKIP("Windows takes no language from the environment");
#endif
        qputenv("LANGUAGE", "ko");
        const test::Outcome outcome = test::run("surefoot", "--help");
        qunsetenv("LANGUAGE");
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.out.contains("지뢰찾기"));
    }

    void writesOneKindOfDigitInEgypt() {
        const QByteArray before = qgetenv("LC_ALL");
        qputenv("LC_ALL", "ar_EG.UTF-8");
        const test::Outcome outcome = test::run("surefoot", "--size 9x9/80");
        qputenv("LC_ALL", before);
        QVERIFY2(outcome.error.contains("72"), qPrintable(outcome.error));
    }

    void runsOnX11AndRemembersItsSize() {
        if (QStandardPaths::findExecutable("xvfb-run").isEmpty() ||
            QStandardPaths::findExecutable("xdotool").isEmpty()) {
            QSKIP("xvfb-run and xdotool are not both installed");
        }
        const QString game = SUREFOOT_BIN_DIR "/surefoot";
        const QString script = R"("$0" & game=$!
            window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Surefoot$') || exit 1
            xdotool windowsize --sync $window 700 555 windowfocus --sync $window
            while kill -0 $game 2>/dev/null; do xdotool key space ctrl+q; sleep 0.3; done
            wait $game)";
        QCOMPARE(QProcess::execute("xvfb-run", {"-a", "-s", "-screen 0 1280x900x24 -noreset",
                                                "bash", "-c", script, game}),
                 0);
        const QSettings stored(home_.filePath("surefoot/surefoot.ini"), QSettings::IniFormat);
        QCOMPARE(stored.value("window/height").toInt(), 555);
    }
};

QTEST_GUILESS_MAIN(ProgramTest)
#include "program_test.moc"

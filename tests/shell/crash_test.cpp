#include "core/random.h"
#include "records/schema.h"
#include "support/process.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

using namespace surefoot;

namespace {

/// The real program on the test's X server. It is killed without warning when this goes.
class RunningGame {
public:
    explicit RunningGame(const QStringList& arguments = {}) {
        process_.start(SUREFOOT_BIN_DIR "/surefoot", arguments);
        QProcess search;
        search.start("xdotool", {"search", "--sync", "--all", "--onlyvisible", "--pid",
                                 QString::number(process_.processId()), "--name", "^Surefoot$"});
        search.waitForFinished(60'000);
        window_ = search.readAllStandardOutput().trimmed();
    }

    ~RunningGame() {
        process_.kill();
        process_.waitForFinished();
    }

    void press(const QString& keys) const {
        QProcess::execute("xdotool",
                          QStringList{"windowfocus", "--sync", window_, "sleep", "0.2", "key"} +
                              keys.split(' '));
    }

    /// False unless it then ends by itself.
    bool endsAfter(int signal) {
        return QProcess::execute(
                   "sh", {"-c", QString("kill -%1 %2").arg(signal).arg(process_.processId())}) ==
                   0 &&
               ends();
    }

    bool ends() {
        return process_.waitForFinished(20'000) && process_.exitStatus() == QProcess::NormalExit;
    }

    bool hasSaid(const QString& text) {
        process_.waitForFinished(10);
        said_ += QString::fromUtf8(process_.readAllStandardError());
        return said_.contains(text);
    }

private:
    QProcess process_;
    QString window_;
    QString said_;
};

/// Such as "1 playing 2, 2 won 3", with the tiles opened.
QString summary() {
    QStringList games;
    for (const QJsonObject& game : test::cli("history --json").objects()) {
        games << QString("%1 %2 %3")
                     .arg(game["id"].toInt())
                     .arg(game["outcome"].toString())
                     .arg(game["opened"].toInt());
    }
    return games.join(", ");
}

int storedTime() {
    return test::cli("history --json").objects().value(0).value("time_ms").toInt();
}

} // namespace

class CrashTest : public QObject {
    Q_OBJECT

    QProcess server_;
    std::optional<QTemporaryDir> home_;

    QString board() const { return home_->filePath("board.txt"); }
    QString database() const { return home_->filePath("surefoot/history.sqlite"); }

    /// The moves of the one game that the history file alone holds.
    int movesInFile() const {
        return records::Database(database(), records::migrations(),
                                 records::Database::Access::Frozen)
            .value("SELECT moves FROM games")
            .toInt();
    }

    void startServer() {
        server_.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1280x900x24", "-noreset"});
        QVERIFY(server_.waitForReadyRead(60'000));
        qputenv("DISPLAY", ':' + server_.readLine().trimmed());
    }

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("Xvfb").isEmpty() ||
            QStandardPaths::findExecutable("xdotool").isEmpty()) {
            QSKIP("Xvfb and xdotool are not both installed");
        }
        startServer();
        qputenv("QT_QPA_PLATFORM", "xcb");
    }

    void cleanupTestCase() {
        server_.terminate();
        server_.waitForFinished();
    }

    void init() {
        home_.emplace();
        qputenv("XDG_CONFIG_HOME", home_->path().toUtf8());
        qputenv("XDG_DATA_HOME", home_->path().toUtf8());
        QFile file(board());
        QVERIFY(file.open(QFile::WriteOnly));
        file.write("5x1/2 start 0,0\n.*.*.\n");
    }

    void withNoDatabaseTheHistoryIsEmpty() {
        const test::Outcome outcome = test::cli("history");
        QVERIFY(outcome.status == 0 && outcome.out.isEmpty() && !QFile::exists(database()));
    }

    void aKilledGameComesBackAndIsWon() {
        {
            const RunningGame game({board()});
            game.press("space Right Right space");
            QTRY_COMPARE(summary(), "1 playing 2");
            QTRY_VERIFY(storedTime() > 1000); // With no move to prompt it.
        }
        const int before = storedTime();
        const RunningGame game;
        game.press("Right Right space");
        QTRY_COMPARE(summary(), "1 won 3");
        QVERIFY(storedTime() > before);
    }

    void killsAtAnyMomentLeaveASoundStore() {
        Random random(3);
        for (int round = 0; round < 6; ++round) {
            RunningGame game({"--level", "expert"});
            game.press(QString("space F2 ").repeated(1 + random.below(8)) + "space");
            QTest::qSleep(random.below(60));
            QVERIFY(!game.hasSaid("surefoot:"));
        }
        QCOMPARE(test::cli("history").status, 0);
        QVERIFY(summary().contains("abandoned"));
    }

    void aSignalOrALogoutKeepsTheLastMove_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("signal");
#ifdef Q_OS_UNIX
        QTest::newRow("SIGTERM") << "--level expert"
                                 << "f" << SIGTERM;
        QTest::newRow("SIGINT") << "--game blocks"
                                << "space" << SIGINT;
        QTest::newRow("SIGHUP") << "--game blocks"
                                << "space ctrl+comma" << SIGHUP;
#endif
        QTest::newRow("the display goes") << "--game blocks"
                                          << "space" << 0;
    }

    void aSignalOrALogoutKeepsTheLastMove() {
        QFETCH(QString, arguments);
        QFETCH(QString, keys);
        QFETCH(int, signal);
        RunningGame game(arguments.split(' '));
        game.press("space");
        QTRY_VERIFY(summary().startsWith("1 playing"));
        game.press(keys);
        QTest::qSleep(60); // For the key to arrive, and mostly not for the next save.
        if (signal == 0) {
            cleanupTestCase();
            startServer();
        }
        QVERIFY(signal == 0 ? game.ends() : game.endsAfter(signal));
        QCOMPARE(movesInFile(), 2);
    }

    void aLockedHistoryLetsTheGameQuitAndNamesWhatIsLost() {
        records::Database other(database(), records::migrations());
        other.run("BEGIN IMMEDIATE");
        RunningGame game({board()});
        game.press("space");
        QTRY_VERIFY_WITH_TIMEOUT(game.hasSaid("Games cannot be saved"), 20'000);
        QTest::qSleep(2000); // With five seconds for each of its saves, it would not end in time.
        game.press("ctrl+q");
        QVERIFY(game.ends());
        QVERIFY(game.hasSaid("This game was not saved: ") && game.hasSaid("mines 5x1/2 playing"));
    }

    void twoWindowsKeepTheirOwnGames() {
        const RunningGame first({board()});
        first.press("space");
        QTRY_COMPARE(summary(), "1 playing 1");
        const RunningGame second;
        second.press("space");
        QTRY_VERIFY(summary().startsWith("1 playing 1, 2 "));
        first.press("Right space");
        QTRY_VERIFY(summary().startsWith("1 lost 1, 2 "));
    }

    void aDamagedStoreIsSetAsideAndNamed() {
        QVERIFY(QDir().mkpath(QFileInfo(database()).path()) && QFile::copy(board(), database()));
        const test::Outcome outcome = test::cli("history");
        QVERIFY(outcome.status == 1 && outcome.error.contains(database()));
        RunningGame game;
        QTRY_VERIFY(game.hasSaid(home_->filePath("surefoot/history-damaged-")));
        game.press("space");
        QTRY_VERIFY(summary().startsWith("1 "));
    }
};

QTEST_GUILESS_MAIN(CrashTest)
#include "crash_test.moc"

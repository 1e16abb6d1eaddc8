#include "records/schema.h"
#include "support/process.h"
#include "support/test_store.h"

#include <QDir>
#include <QTemporaryDir>

using namespace surefoot;
using namespace surefoot::test;

class HistoryTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> home_;

    QString path() const { return home_->filePath("surefoot/history.sqlite"); }

    /// Runs the program under a limit of the shell's.
    static Outcome limited(const QString& limit, const QString& arguments) {
        QProcess shell;
        shell.start("sh", {"-c", "ulimit " + limit + " && exec \"$0\" " + arguments,
                           SUREFOOT_BIN_DIR "/surefoot-cli"});
        const bool ended = shell.waitForFinished() && shell.exitStatus() == QProcess::NormalExit;
        return {ended ? shell.exitCode() : -1, {}, QString::fromUtf8(shell.readAllStandardError())};
    }

private slots:
    void init() {
        QDir::setCurrent(QDir::rootPath());
        home_.emplace();
        QDir::setCurrent(home_->path());
        test::setFolder("XDG_DATA_HOME", home_->path());
    }

    void aBackupIsImportedElsewhereOnce() {
        QCOMPARE(cli("backup --json b.sqlite").out, "{\"games\":0}\n");
        QVERIFY(!QFile::exists(path()));
        QCOMPARE(cli("import --json -", fixture("history-v1.sqlite")).out,
                 "{\"duplicates\":0,\"failed\":0,\"imported\":7}\n");
        const QString listed = cli("history --json").out;
        QCOMPARE(cli("backup b.sqlite").out, "Games backed up: 7.\n");
        test::setFolder("XDG_DATA_HOME", home_->filePath("elsewhere"));
        const Outcome twice = cli("import b.sqlite b.sqlite");
        QCOMPARE(twice.status, 0);
        QCOMPARE(twice.out, "Games added: 7. Already in the history: 7.\n");
        QCOMPARE(cli("history --json").out, listed);
    }

    void insightsCoverTheGamesOfAnEarlierVersion() {
        QCOMPARE(cli("insights --json").out, "");
        QVERIFY(!QFile::exists(path()) && cli("insights").out.contains("too few games"));
        cli("import -", fixture("history-v1.sqlite"));
        const QList<QJsonObject> lines = cli("insights --json").objects();
        QVERIFY(!lines.isEmpty());
        QCOMPARE(lines.first().keys().join(' '), "count errors family lost_ms median_ms pattern");
        QVERIFY(std::ranges::is_sorted(lines, std::greater(), [](const QJsonObject& line) {
            return line["lost_ms"].toInt();
        }));
    }

    void eachFileThatFailsIsNamedAndTheRestIsKept() {
        QVERIFY(QDir().mkpath("folder/deep"));
        overwrite("folder/deep/any name", fixture("history-v1.sqlite"));
        overwrite("folder/notes.txt", "Passed over.");
        overwrite("folder/empty.sqlite", {});
        overwrite("text", "Not a history.");
        records::Database("newer", records::migrations() + records::Migrations{{"SELECT 1"}})
            .run("SELECT 1");
        const Outcome outcome = cli("import --json missing text newer folder");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.out, "{\"duplicates\":0,\"failed\":4,\"imported\":7}\n");
        for (const char* name : {": missing: ", ": text is", ": newer is", "empty.sqlite is"}) {
            QVERIFY2(outcome.error.contains(name), qPrintable(outcome.error));
        }
        QCOMPARE(cli("import").status, 2);
        QCOMPARE(cli("backup no/such/folder").status, 1);
    }

    void aLimitOnFileSizeGivesAMessage() {
#ifdef Q_OS_UNIX
        TestStore(path()).fill(100);
        overwrite("b.sqlite", "An older backup.");
        const Outcome outcome = limited("-f 16", "backup b.sqlite");
        QVERIFY2(outcome.status == 1 && outcome.error.startsWith("surefoot-cli: "),
                 qPrintable(outcome.error));
        QCOMPARE(contentsOf("b.sqlite"), "An older backup.");
        QCOMPARE(limited("-f 1", "generate --size 99x99/9 >board.txt").status, 1);
#else
        QSKIP("It needs a limit on the size of files");
#endif
    }

    void aLimitOnMemoryGivesAMessage() {
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
        // Just above what the program needs to start.
        int kibibytes = 20'000;
        while (kibibytes < 500'000 &&
               limited("-v " + QString::number(kibibytes), "generate --size 9x9/9").status != 0) {
            kibibytes += 2'000;
        }
        for (const char* threads : {"1", "2"}) {
            const Outcome outcome =
                limited("-v " + QString::number(kibibytes + 1'000),
                        QString("generate --size 1000x1000/200000 --count 2 --threads ") + threads);
            QCOMPARE(outcome.error, "surefoot-cli: There is not enough memory.\n");
            QCOMPARE(outcome.status, 1);
        }
#else
        QSKIP("It needs a limit on memory, under which sanitizers cannot run");
#endif
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "history_test.moc"

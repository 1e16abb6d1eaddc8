#include "records/async_history.h"
#include "records/backup.h"
#include "records/history_file.h"
#include "records/schema.h"
#include "support/test_store.h"

#include <QDir>
#include <QRegularExpression>

#include <filesystem>
#include <thread>

using namespace surefoot;
using namespace surefoot::records;
using namespace surefoot::test;
using records::Outcome; // Not that of a process.

class HistoryFileTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> home_;

    QString path(const QString& name = "history.sqlite") const { return home_->filePath(name); }
    QStringList files(const QString& pattern = "*") const {
        return QDir(home_->path()).entryList({pattern}, QDir::Files);
    }

    /// What a copy of the one file holds.
    StoredGames gamesInCopy() const {
        const ScratchHistory copy;
        copyFile(path(), copy.path());
        return TestStore(copy.path()).games();
    }

    static QByteArray historyOf(int games, int first) {
        const ScratchHistory made;
        TestStore(made.path()).fill(games, first);
        return contentsOf(made.path());
    }

    /// The journal that a kill would leave at the end of this commit.
    QByteArray journalOf(const std::function<void(Database&)>& change) const {
        Database database(path(), migrations());
        database.transact([&] {
            change(database);
            std::filesystem::create_hard_link(QFileInfo(path() + "-journal").filesystemFilePath(),
                                              QFileInfo(path("kept")).filesystemFilePath());
        });
        return contentsOf(path("kept"));
    }

private slots:
    void init() { home_.emplace(); }

    void theFileAloneHoldsEverythingAfterEachSave_data() {
        QTest::addColumn<QString>("past");
        for (const char* past : {"new", "released", "released and open elsewhere"}) {
            QTest::newRow(past) << past;
        }
    }

    void theFileAloneHoldsEverythingAfterEachSave() {
        QFETCH(QString, past);
        std::optional<Database> other;
        if (past != "new") {
            overwrite(path(), fixture("history-v1-logged.sqlite"));
        }
        if (past.endsWith("elsewhere")) {
            other.emplace(path(), migrations());
        }
        TestStore store(path());
        const qsizetype before = store.all().size();
        for (int game = 1; game <= 20; ++game) {
            store.add({.category = kExpert, .outcome = Outcome::Lost, .startedAt = game});
        }
        QCOMPARE(gamesInCopy().size(), before + 20);
        QCOMPARE(QFileInfo(path() + "-wal").size(), 0);
        QVERIFY(other || files() == QStringList("history.sqlite"));
        QVERIFY(store.troubles.isEmpty());
    }

    void aCommitThatIsCutShortAtAnyPageIsUndone() {
        TestStore(path()).fill(30);
        TestStore(path()).add(ended(Outcome::Won, 1));
        const StoredGames games = TestStore(path()).games();
        const QByteArray before = contentsOf(path());
        const QByteArray journal = journalOf([](Database& database) {
            database.run("UPDATE games SET time_ms = 0");
            writeRecording(database, 3, {"other", QByteArray(9000, 'x')}, 0);
        });
        const QByteArray after = contentsOf(path());
        for (qsizetype written = 0; written <= after.size(); written += 4096) {
            overwrite(path(), after.first(written) + before.mid(written));
            overwrite(path() + "-journal", journal);
            QCOMPARE(TestStore(path()).games(), games);
            QCOMPARE(files("history*"), QStringList("history.sqlite"));
        }
    }

    void aJournalIsNeverRolledBackOntoAnotherFile_data() {
        QTest::addColumn<QString>("other");
        for (const char* other : {"unrelated", "released", "older", "backup", "played elsewhere"}) {
            QTest::newRow(other) << other;
        }
    }

    void aJournalIsNeverRolledBackOntoAnotherFile() {
        QFETCH(QString, other);
        TestStore running(path());
        running.add(ended(Outcome::Won, 1));
        QByteArray bytes = contentsOf(path());
        running.fill(1, 1);
        running.fill(1, 2);
        if (other == "unrelated" || other == "released") {
            bytes = other == "released" ? fixture("history-v3.sqlite") : historyOf(300, 100);
        } else if (other != "older") {
            other == "backup" ? void(backUp(path(), path("other")))
                              : copyFile(path(), path("other"));
            TestStore(path("other")).add(ended(Outcome::Lost, 9));
            bytes = contentsOf(path("other"));
        }
        const QByteArray journal = journalOf([](Database& database) {
            writeRecording(database, writeEntry(database, ended(Outcome::Won, 7)), {"a", "b"}, 0);
        });
        overwrite(path(), bytes);
        overwrite(path() + "-journal", journal);
        QVERIFY(!running.all().isEmpty() && running.troubles.isEmpty());
        QCOMPARE(contentsOf(path()), bytes);
        QVERIFY(!QFile::exists(path() + "-journal"));
    }

    void aReleasedHistoryOpensWithItsLogAndIsCopiedFirst() {
        overwrite(path(), fixture("history-v1-logged.sqlite"));
        overwrite(path() + "-wal", fixture("history-v1-logged.sqlite-wal"));
        TestStore store(path());
        QCOMPARE(store.all().size(), 5);
        QVERIFY(!store.store.takeUnfinished("blocks")->recording.steps.isEmpty());
        QCOMPARE(gamesInCopy(), store.games());
        QCOMPARE(files("*before-log*").size(), 1);
        QCOMPARE(contentsOf(path(files("*before-log*").first())),
                 fixture("history-v1-logged.sqlite"));
        QVERIFY(store.troubles.isEmpty());
    }

    void aReleasedLogIsNotAppliedToAnotherFile() {
        for (const int games : {1, 5, 300}) {
            const QByteArray bytes = historyOf(games, 1);
            overwrite(path(), bytes);
            overwrite(path() + "-wal", fixture("history-v1-logged.sqlite-wal"));
            QCOMPARE(TestStore(path()).all().size(), games);
            QCOMPARE(contentsOf(path()), bytes);
        }
    }

    void aFileThatIsReplacedDuringAGameKeepsItsGames_data() {
        QTest::addColumn<QString>("way");
        for (const char* way : {"overwritten", "renamed", "slowly", "older copy"}) {
            QTest::newRow(way) << way;
        }
    }

    void aFileThatIsReplacedDuringAGameKeepsItsGames() {
        QFETCH(QString, way);
        TestStore store(path());
        const SaveHandle handle = newSaveHandle();
        store.store.save(handle, {ended(Outcome::Playing, 1), {"start", "a"}});
        const QByteArray bytes = way == "older copy" ? contentsOf(path()) : historyOf(300, 1);
        store.store.save(handle, {ended(Outcome::Playing, 2), {{}, "b"}});
        overwrite(path("other"), bytes);
        StoredGames expected = TestStore(path("other")).games();
        std::jthread copying;
        if (way == "renamed") {
            QVERIFY(QFile::remove(path()) && QFile::rename(path("other"), path()));
        } else if (way == "slowly") {
            overwrite(path(), bytes.first(20'000));
            copying = std::jthread([&] {
                QThread::msleep(30);
                QFile file(path());
                std::ignore = file.open(QFile::Append) && file.write(bytes.mid(20'000)) > 0;
            });
        } else {
            overwrite(path(), bytes);
        }
        store.store.save(handle, {ended(Outcome::Playing, 3), {{}, "c"}});
        expected[0] = {ended(Outcome::Playing, 3), {"start", "abc"}};
        QCOMPARE(store.games(), expected);
        QCOMPARE(store.all().size(), expected.size());
        QVERIFY(store.troubles.isEmpty());
    }

    void aPathMayBeginWithTwoSlashes() {
#ifdef Q_OS_UNIX
        TestStore(path()).fill(3);
        TestStore store('/' + path());
        QVERIFY(store.add(ended(Outcome::Won, 1)) && store.troubles.isEmpty());
        QCOMPARE(gamesInCopy().size(), 4);
#else
        QSKIP("Here that names a server");
#endif
    }

    void aFileWithoutItsVersionOpensAndGetsItBackWithTheNextSave() {
        TestStore(path()).fill(3);
        Database(path(), migrations()).run("PRAGMA user_version = 0");
        const QByteArray bytes = contentsOf(path());
        TestStore store(path());
        QCOMPARE(store.all().size(), 3);
        QCOMPARE(contentsOf(path()), bytes);
        QVERIFY(store.add(ended(Outcome::Won, 1)) && store.troubles.isEmpty());
        QCOMPARE(Database(path(), migrations()).value("PRAGMA user_version"), migrations().size());
    }

    void aFailedStatementIsNotDamage() {
        TestStore store(path());
        store.fill(3);
        QVERIFY(!store.store.use([](Database& database) { database.run("SELECT nonsense"); }));
        QCOMPARE(store.troubles.first().kind, Trouble::Kind::CannotSave);
        QCOMPARE(files(), QStringList("history.sqlite"));
    }

    void aLockedHistoryIsReadAndWrittenOnceItIsFree_data() {
        QTest::addColumn<QString>("lock");
        QTest::newRow("against writers") << "BEGIN IMMEDIATE";
        QTest::newRow("against all") << "BEGIN EXCLUSIVE";
    }

    void aLockedHistoryIsReadAndWrittenOnceItIsFree() {
        QFETCH(QString, lock);
        TestStore(path()).fill(3);
        std::optional<Database> other(std::in_place, path(), migrations());
        other->run(lock);
        AsyncHistory asyncHistory(path());
        const auto play = [](HistoryStore& store) {
            for (int game = 0; game < 15; ++game) {
                store.save(newSaveHandle(),
                           {{.outcome = Outcome::Lost, .startedAt = 10 + game}, {"a"}});
            }
            qint64 games = 0;
            store.use([&](Database& database) { games = gameCount(database); });
            return games;
        };
        QCOMPARE(asyncHistory.promise(play).get(), 3);
        other.reset();
        QTRY_COMPARE(TestStore(path()).all().size(), 18);
    }

    void whatStaysUnsavedIsNamedAtTheEnd() {
        overwrite(path("file"), "It stands where the folder should be.");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("not saved: .* mines expert won"));
        TestStore(path("file/history.sqlite")).add(ended(Outcome::Won, 1));
    }
};

QTEST_GUILESS_MAIN(HistoryFileTest)
#include "history_file_test.moc"

#include "records/backup.h"
#include "records/dailies.h"
#include "records/history.h"
#include "records/importer.h"
#include "records/salvage.h"
#include "records/schema.h"
#include "records/set_aside.h"

#include "core/random.h"
#include "support/test_store.h"

#include <QDir>

using namespace surefoot;
using namespace surefoot::records;
using namespace surefoot::test;
using records::Outcome; // Not that of a process.

namespace {

QString countsOf(const Imported& done) {
    return QString("%1 new, %2 known, %3 failed")
        .arg(done.imported)
        .arg(done.duplicates)
        .arg(done.failed);
}

Entry gameAt(qint64 startedAt, Outcome outcome, Milliseconds time = 1) {
    Entry entry = ended(outcome, time);
    entry.startedAt = startedAt;
    return entry;
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> home_;

    QString path() const { return home_->filePath("history.sqlite"); }
    QString other() const { return home_->filePath("other.sqlite"); }

    /// Where the root page of a table or an index begins.
    qsizetype rootOf(const QString& name) const {
        Database database(path(), migrations());
        return (database.value("SELECT rootpage FROM sqlite_master WHERE name = ?", {name})
                    .toInt() -
                1) *
               4096;
    }

private slots:
    void init() { home_.emplace(); }

    void everythingIsMergedOnceAndTheSourceIsUnchanged() {
        TestStore ours(path());
        ours.fill(4, 1'000);
        ours.store.use([](Database& database) {
            database.run("INSERT INTO dailies VALUES ('2026-12-25', 1), ('2026-12-24', 0)");
            database.run("INSERT INTO achievements VALUES ('first-win', 1, 1898192068015), "
                         "('wins-10', 4, NULL), ('bbbv-10000', 2, NULL)");
        });
        overwrite(other(), fixture("history-v1.sqlite"));
        StoredGames expected = ours.games();
        expected.insert(TestStore(other()).games());
        overwrite(other(), fixture("history-v1.sqlite")); // That store has migrated it.

        QCOMPARE(countsOf(importPaths(ours.store, {other()})), "7 new, 0 known, 0 failed");
        const QList<Entry> once = ours.all();
        QCOMPARE(countsOf(importPaths(ours.store, {other(), path()})), "0 new, 18 known, 0 failed");
        QCOMPARE(ours.all(), once);
        QCOMPARE(ours.games(), expected);
        QCOMPARE(once[6].practiceOf, once[5].id);
        QCOMPARE(contentsOf(other()), fixture("history-v1.sqlite"));
        Database database(path(), migrations());
        QCOMPARE(readDailies(database), (Dailies{{{2026, 12, 24}, false}, {{2026, 12, 25}, true}}));
        const QHash<QString, Progress> progress = readProgress(database);
        QCOMPARE(progress["first-win"].earnedAt, 1798192068015);
        QCOMPARE(progress["wins-10"].count, 4);
        QCOMPARE(progress["bbbv-10000"].count, 30);
    }

    void aSourceIsReadWithItsLog() {
        overwrite(other(), fixture("history-v1-logged.sqlite"));
        overwrite(other() + "-wal", fixture("history-v1-logged.sqlite-wal"));
        TestStore ours(path());
        QCOMPARE(countsOf(importPaths(ours.store, {other()})), "5 new, 0 known, 0 failed");
        QCOMPARE(contentsOf(other()), fixture("history-v1-logged.sqlite"));
        QCOMPARE(QDir(home_->path()).entryList({"other*"}).size(), 2);
    }

    void theFurtherStateOfAGameWins() {
        TestStore ours(path());
        TestStore theirs(other());
        const SaveHandle inPlay = newSaveHandle();
        ours.add(gameAt(1, Outcome::Playing));
        theirs.add(gameAt(1, Outcome::Won, 5));
        ours.add(gameAt(2, Outcome::Won, 5));
        theirs.add(gameAt(2, Outcome::Playing));
        ours.add(gameAt(3, Outcome::Lost));
        theirs.add(gameAt(3, Outcome::Won));
        ours.store.save(inPlay, {gameAt(4, Outcome::Playing), {"start", "s"}});
        theirs.add(gameAt(4, Outcome::Won));
        ours.add(gameAt(5, Outcome::Won));
        theirs.store.save(newSaveHandle(), {gameAt(5, Outcome::Won), {"another board", "steps"}});
        QCOMPARE(countsOf(importPaths(ours.store, {other()})), "4 new, 1 known, 0 failed");
        QCOMPARE(countsOf(importPaths(ours.store, {other()})), "0 new, 5 known, 0 failed");
        QString games;
        for (const Entry& entry : ours.all()) {
            games += QString::number(entry.startedAt) + "PWL"[static_cast<int>(entry.outcome)];
        }
        QCOMPARE(games, "1W2W3L4P5W3W4W5W");
    }

    void importedGamesTakeTheirPlaceInTime() {
        TestStore ours(path());
        ours.add(gameAt(1, Outcome::Won));
        ours.add(gameAt(3, Outcome::Won));
        TestStore(other()).add(gameAt(2, Outcome::Lost));
        importPaths(ours.store, {other()});
        Database database(path(), migrations());
        QCOMPARE(pageOf(database, {"mines"}, 0, 3)[1].outcome, Outcome::Lost);
        const Statistics statistics = statisticsOf(database, kExpert, false);
        QCOMPARE(std::pair(statistics.streak, statistics.longestStreak), std::pair(1LL, 1LL));
    }

    void aRescueKeepsEveryGameWhosePagesAreThere_data() {
        QTest::addColumn<QString>("page");
        for (const char* page : {"games_in_play", "games", "starts", "steps", "header"}) {
            QTest::newRow(page) << page;
        }
    }

    void aRescueKeepsEveryGameWhosePagesAreThere() {
        QFETCH(QString, page);
        overwrite(path(), fixture("history-v1.sqlite"));
        TestStore store(path());
        store.fill(300);
        store.store.remove({20, 21, 22});
        const StoredGames games = store.games();
        const QList<Entry> entries = store.all();
        QByteArray bytes = contentsOf(path());
        bytes[page == "header" ? 0 : rootOf(page)] = 0;
        overwrite(path(), bytes);

        QVERIFY(store.store.takeUnfinished({}));
        QCOMPARE(store.games(), games);
        QCOMPARE(store.all(), entries);
        QCOMPARE(store.troubles.size(), 1);
        const Trouble& told = store.troubles.first();
        QCOMPARE(countsOf({told.rescued, told.lost}), "304 new, 0 known, 0 failed");
        QCOMPARE(contentsOf(told.detail), bytes);
        QVERIFY(filesToRescue(path()).isEmpty());
        Database database(path(), migrations());
        QCOMPARE(readDailies(database).size(), 1);
        QCOMPARE(readProgress(database).size(), 6);
    }

    void aPageThatIsGoneCostsOnlyWhatItHeldAndABackupRestoresThat() {
        TestStore whole(other());
        whole.fill(120);
        const StoredGames games = whole.games();
        const QByteArray bytes = contentsOf(other());
        const QString harmed = home_->filePath("harmed.sqlite");
        qint64 lost = 0;
        qint64 withoutReplay = 0;
        for (qsizetype page = 0; page < bytes.size(); page += 4096) {
            overwrite(harmed, QByteArray(bytes).replace(page, 4096, QByteArray(4096, '\xa5')));
            QFile::remove(path());
            TestStore ours(path());
            const Imported done = importPaths(ours.store, {harmed});
            QCOMPARE(done.imported + done.failed, 120);
            QCOMPARE(done.failures.isEmpty(), done.failed == 0);
            QVERIFY(done.imported >= 50);
            lost += done.failed;
            withoutReplay += done.withoutReplay;
            // The last page of a long replay has nothing by which to tell that it is whole.
            if (done.failed + done.withoutReplay > 0) {
                importPaths(ours.store, {other()});
                QCOMPARE(ours.games(), games);
            }
        }
        QCOMPARE(lost, 120);
        QVERIFY(withoutReplay >= 240); // Once for its start, and once for its steps.
    }

    void anyDamageLeavesASoundRescue() {
        overwrite(path(), fixture("history-v1.sqlite"));
        TestStore(path()).fill(20);
        const QByteArray bytes = contentsOf(path());
        Random random(5);
        const auto anyPlace = [&] { return random.below(static_cast<int>(bytes.size())); };
        qint64 rescued = 0;
        for (int round = 0; round < 100; ++round) {
            QByteArray harmed = bytes;
            for (int harm = 1 << random.below(11); harm > 0; --harm) {
                const int place = anyPlace();
                harmed[random.below(2) == 0 ? place : place / 4096 * 4096 + place % 40] =
                    static_cast<char>(random.below(256));
            }
            overwrite(other(), harmed.first(round % 4 == 0 ? anyPlace() : bytes.size()));
            const ScratchHistory rebuilt;
            Database database(rebuilt.path(), migrations());
            QVERIFY(salvage(other(), database) >= 0);
            checkSoundness(database);
            rescued += gameCount(database);
        }
        QVERIFY2(rescued > 27 * 50, QByteArray::number(rescued));
    }

    void aBackupOfALiveHistoryIsOneWholeFile() {
        TestStore ours(path());
        ours.fill(20);
        const SaveHandle handle = newSaveHandle();
        ours.store.save(handle, {ended(Outcome::Playing, 1), {"start", "a"}});
        overwrite(other(), "An older backup.");
        QCOMPARE(backUp(path(), other()), 21);
        QCOMPARE(TestStore(other()).games(), ours.games());
        QVERIFY_THROWS_EXCEPTION(InputError, backUp(path(), home_->filePath("./history.sqlite")));
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"

#include "records/csv.h"
#include "records/dailies.h"
#include "records/games.h"
#include "records/history_store.h"
#include "records/schema.h"

#include "core/random.h"
#include "support/test_store.h"

#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#include <thread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace surefoot;
using namespace surefoot::records;
using namespace surefoot::test;
using records::Outcome; // Not that of a process.

class HistoryStoreTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> home_;

    // Awkward on purpose: SQLite is given the path as a URI.
#ifdef Q_OS_WIN
    QString path() const {
        return home_->filePath("새 folder #1%41/history.sqlite");
    }
#else
    QString path() const {
        return home_->filePath("새 folder #1?%41/history.sqlite");
    }
#endif

private slots:
    void init() {
        home_.emplace();
    }

    void aGameGrowsByAppendingAndKeepsItsId() {
        {
            TestStore first(path());
            const SaveHandle handle = newSaveHandle();
            first.store.save(handle, {ended(Outcome::Playing, 1), {"start", "a"}});
            first.store.save(handle, {ended(Outcome::Playing, 2), {{}, "bc"}});
            first.store.save(handle, {ended(Outcome::Playing, 3), {{}, {}}});
        }
        QVERIFY(QFile::exists(path()));
        TestStore second(path());
        const StoredGame game = second.store.takeUnfinished({}).value();
        QCOMPARE(game.recording, (records::Recording{"start", "abc"}));
        QCOMPARE(game.entry.time, 3);
        second.store.save(game.handle, {ended(Outcome::Playing, 4), {"start", "a"}});
        QVERIFY(second.store.save(game.handle, {ended(Outcome::Won, 5), {{}, "z"}}));
        QCOMPARE(second.all().size(), 1);
        QCOMPARE(second.store.load(game.entry.id)->recording.steps, "az");
        QVERIFY(!second.store.takeUnfinished({}) && second.troubles.isEmpty());
    }

    void everyFieldComesBackAndTextStaysText() {
        const Entry entry{1,
                          {"mines", "x'); DROP TABLE games;--", "=1+1", "a,\"b"},
                          Outcome::Won,
                          Standing::FirstTry,
                          false,
                          7,
                          {2026, 2, 28},
                          86'400'000,
                          9,
                          10,
                          11,
                          12,
                          13,
                          14,
                          15,
                          16,
                          17,
                          18,
                          true};
        TestStore store(path());
        store.add(entry);
        QCOMPARE(store.all(), QList{entry});
        const QString csv = home_->filePath("out.csv");
        store.store.use([&](Database& database) { exportCsv(database, {"mines"}, csv); });
        QCOMPARE(
            contentsOf(csv).split('\n').at(1),
            "1,mines,\"x'); DROP TABLE games;--\",'=1+1,\"a,\"\"b\",won,first-try,0,7,2026-02-28,"
            "1970-01-02T00:00:00Z,9,10,11,12,13,14,15,16,17,18,1,,,,,,,,,,,,,,0\r");
    }

    void twoWindowsNeverShareAGameInProgress() {
        TestStore one(path());
        TestStore two(path());
        SaveHandle handle = newSaveHandle();
        one.store.save(handle, {ended(Outcome::Playing, 1), {"start", "a"}});
        QTest::qSleep(20); // A lock's age must not count against it.
        QVERIFY(!two.store.takeUnfinished({}));
        QVERIFY(!two.store.load(1)->handle && !two.store.load(1)->isOurs &&
                one.store.load(1)->isOurs);
        QVERIFY(!two.store.remove({1}));
        handle.reset();
        QVERIFY(!two.store.takeUnfinished("blocks"));
        QCOMPARE(two.store.takeUnfinished("mines")->entry.id, 1);
        QVERIFY(two.store.remove({1}) && one.all().isEmpty());
        QCOMPARE(one.add(ended(Outcome::Lost, 1))->entry.id, 2);
    }

    void writersThatStartTogetherLoseNothing() {
        std::atomic<qsizetype> troubles = 0;
        {
            std::vector<std::jthread> writers;
            writers.reserve(4);
            for (int writer = 0; writer < 4; ++writer) {
                writers.emplace_back([&] {
                    TestStore store(path());
                    for (int game = 0; game < 40; ++game) {
                        store.add(ended(Outcome::Won, game));
                    }
                    troubles += store.troubles.size();
                });
            }
        }
        QCOMPARE(troubles, 0);
        QCOMPARE(TestStore(path()).all().size(), 160);
    }

    void aDamagedFileIsSetAsideWhole_data() {
        QTest::addColumn<QString>("harm");
        for (const char* harm : {"garbage", "header", "truncated", "pages", "table"}) {
            QTest::newRow(harm) << harm;
        }
    }

    void aDamagedFileIsSetAsideWhole() {
        QFETCH(QString, harm);
        TestStore(path()).add(ended(Outcome::Won, 1));
        if (harm == "table") {
            Database(path(), migrations()).run("DROP TABLE steps");
        }
        QByteArray bytes = contentsOf(path());
        if (harm == "garbage") {
            bytes = "This was never a database.";
        } else if (harm == "truncated") {
            bytes.truncate(5000);
        } else if (harm != "table") {
            const qsizetype from = harm == "header" ? 0 : 4096;
            bytes.replace(from, 20'000, QByteArray(20'000, '\xa5'));
        }
        overwrite(path(), bytes);

        TestStore store(path());
        QVERIFY(store.add(ended(Outcome::Won, 2)));
        QCOMPARE(store.all().size(), harm == "table" ? 2 : 1);
        QCOMPARE(store.troubles.size(), 1);
        QCOMPARE(store.troubles.first().kind, Trouble::Kind::SetAside);
        // A sound header may have been stamped before the damage showed.
        const qsizetype from = harm == "pages" || harm == "table" ? 100 : 0;
        QCOMPARE(contentsOf(store.troubles.first().detail).mid(from), bytes.mid(from));
    }

    void aGameInProgressOutlivesItsFile() {
        TestStore store(path());
        const SaveHandle handle = newSaveHandle();
        store.add(ended(Outcome::Won, 1));
        store.store.save(handle, {ended(Outcome::Playing, 1), {"start", "a"}});
#ifdef Q_OS_WIN
        QFileInfo(path()).dir().removeRecursively(); // The lock stays, since it is open.
#else
        QVERIFY(QFileInfo(path()).dir().removeRecursively());
#endif
        QVERIFY(!QFile::exists(path()));
        store.store.save(handle, {ended(Outcome::Lost, 2), {{}, "b"}});
        QCOMPARE(TestStore(path()).store.load(1)->recording, (records::Recording{"start", "ab"}));
    }

    void aNewerFileIsLeftUntouched() {
        Database(path(), migrations() + Migrations{{"CREATE TABLE future (x)"}}).run("SELECT 1");
        const QByteArray bytes = contentsOf(path());
        {
            TestStore store(path());
            QVERIFY(!store.add(ended(Outcome::Won, 1)) && !store.add(ended(Outcome::Won, 2)));
            QCOMPARE(store.troubles.size(), 1);
            QVERIFY(store.troubles.first().detail.contains("newer version"));
        }
        QCOMPARE(contentsOf(path()), bytes);
        QCOMPARE(QFileInfo(path()).dir().entryList(QDir::Files), QStringList("history.sqlite"));
    }

    void aMigrationKeepsTheGamesAndAFailedOneChangesNothing() {
        TestStore(path()).add(ended(Outcome::Won, 1));
        const QString step = "ALTER TABLE games ADD COLUMN note TEXT DEFAULT 'none'";
        QVERIFY_THROWS_EXCEPTION(StoreError,
                                 Database(path(), migrations() + Migrations{{step, "NONSENSE"}}));
        QCOMPARE(TestStore(path()).all().size(), 1);
        Database upgraded(path(), migrations() + Migrations{{step}});
        QCOMPARE(upgraded.value("SELECT time_ms || note FROM games"), "1none");
        QCOMPARE(upgraded.value("PRAGMA user_version"), migrations().size() + 1);
    }

    void whatCouldNotBeWrittenIsWrittenLater() {
        overwrite(QFileInfo(path()).path(), "A file stands where the folder should be.");
        TestStore store(path());
        QVERIFY(!store.add(ended(Outcome::Won, 1)) && !store.add(ended(Outcome::Won, 2)));
        QVERIFY(QFile::remove(QFileInfo(path()).path()));
        QCOMPARE(store.add(ended(Outcome::Won, 3))->placing, (Placing{3, 3}));
        QCOMPARE(store.troubles.size(), 1);
    }

    void aFullDiskIsNotTakenForDamage() {
#ifdef Q_OS_UNIX
        TestStore store(path());
        store.add(ended(Outcome::Won, 1));
        const SaveHandle handle = newSaveHandle();
        {
            rlimit limit{};
            getrlimit(RLIMIT_FSIZE, &limit);
            const auto restore = qScopeGuard([limit] { setrlimit(RLIMIT_FSIZE, &limit); });
            std::signal(SIGXFSZ, SIG_IGN);
            limit.rlim_cur = 300'000;
            setrlimit(RLIMIT_FSIZE, &limit);
            store.store.save(handle, {ended(Outcome::Playing, 1), { "start", "a" }});
            store.store.save(handle, {ended(Outcome::Playing, 2),
                                      { {},
                                        QByteArray(400'000, 'b') }});
            store.store.save(handle, {ended(Outcome::Playing, 3), { {}, "c" }});
        }
        QCOMPARE(store.troubles.size(), 1);
        QCOMPARE(store.troubles.first().kind, Trouble::Kind::CannotSave);
        store.store.save(handle, {ended(Outcome::Lost, 4), { {}, "d" }});
        QCOMPARE(store.store.load(2)->recording.steps, 'a' + QByteArray(400'000, 'b') + "cd");
#else
        QSKIP("It needs a limit on the size of files");
#endif
    }

    void anAchievementIsEarnedOnce() {
        TestStore store(path());
        using Tally = ProgressUpdate::Tally;
        QString earned;
        for (const ProgressUpdate& progress : QList<ProgressUpdate>{{"a", 2},
                                                                    {"a", 0, Tally::Reset},
                                                                    {"a", 2, Tally::Best},
                                                                    {"a", 1, Tally::Best},
                                                                    {"b", 9},
                                                                    {"a"},
                                                                    {"a", 0, Tally::Reset},
                                                                    {"a", 5}}) {
            const Update update{ended(Outcome::Won, 1),
                                {"start", {}},
                                [&](Database&, const Entry&) { return QList{progress}; },
                                {{.key = "a", .goal = 3}}};
            earned += QString::number(store.store.save(newSaveHandle(), update)->earned.size());
        }
        QCOMPARE(earned, "00000100");
    }

    void statisticsAndPagesAgreeWithAPlainCount() {
        TestStore store(path());
        Random random(4);
        std::vector<qint64> times;
        QString streaks;
        for (int game = 0; game < 300; ++game) {
            const auto outcome =
                random.below(2) == 0 ? static_cast<Outcome>(random.below(4)) : Outcome::Won;
            Entry entry = ended(outcome, random.below(50));
            entry.startedAt = QDate(2026, 1, 5).addDays(game / 10).startOfDay().toMSecsSinceEpoch();
            entry.standing = static_cast<Standing>(random.below(2) * random.below(3));
            entry.assisted = random.below(6) == 0;
            entry.category.mode = random.below(5) == 0 ? "classic" : kExpert.mode;
            const std::optional<Receipt> receipt = store.add(entry);
            if (entry.category != kExpert || entry.outcome == Outcome::Playing) {
                continue;
            }
            if (entry.standing == Standing::FirstTry) {
                streaks += entry.outcome == Outcome::Won ? 'w' : ' ';
            }
            QCOMPARE(receipt->placing.has_value(), entry.isFair() && entry.merit);
            if (receipt->placing) {
                times.push_back(entry.time);
                const auto noSlower = [&](qint64 time) { return time <= entry.time; };
                QCOMPARE(*receipt->placing,
                         (Placing{std::count_if(times.begin(), times.end(), noSlower),
                                  std::ssize(times)}));
            }
        }
        std::sort(times.begin(), times.end());
        Database database(path(), migrations());
        const Statistics statistics = statisticsOf(database, kExpert, false);
        QCOMPARE(statistics.merits, times);
        QCOMPARE(statistics.played, streaks.size());
        QCOMPARE(statistics.won, streaks.count('w'));
        QCOMPARE(statistics.streak, streaks.split(' ').last().size());
        QVERIFY(streaks.contains(QString(statistics.longestStreak, 'w')) &&
                !streaks.contains(QString(statistics.longestStreak + 1, 'w')));
        QCOMPARE(statistics.weeks.size(), 5);
        QCOMPARE(statistics.weeks.back().monday, QDate(2026, 2, 2));
        QCOMPARE(bestEntries(database, kExpert, false, 10).last().time, times[9]);

        const Selection lost{.game = "mines", .outcome = Outcome::Lost, .order = Order::Time};
        QList<Entry> expected = store.all();
        expected.removeIf([](const Entry& entry) { return entry.outcome != Outcome::Lost; });
        std::sort(expected.begin(), expected.end(), [](const Entry& a, const Entry& b) {
            return std::pair(a.time, a.id) > std::pair(b.time, b.id);
        });
        QCOMPARE(countOf(database, lost), expected.size());
        QCOMPARE(pageOf(database, lost, 3, 4), expected.mid(3, 4));
    }
};

QTEST_GUILESS_MAIN(HistoryStoreTest)
#include "history_store_test.moc"

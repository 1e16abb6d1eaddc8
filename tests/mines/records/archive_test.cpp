#include "mines/formats/community/evf.h"
#include "mines/records/entries.h"
#include "mines/records/recording.h"
#include "mines/records/replay_import.h"
#include "mines/records/stored_figures.h"
#include "records/csv.h"
#include "records/history.h"
#include "records/importer.h"
#include "support/boards.h"
#include "support/players.h"
#include "support/process.h"
#include "support/sample_files.h"
#include "support/test_store.h"

#include <QDir>
#include <QJsonArray>
#include <QSignalSpy>

using namespace surefoot;
using namespace surefoot::mines;
using records::Entry;

class ArchiveTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> home_;
    Random random_{1};

    QString path(const QString& name) const { return home_->filePath(name); }

    QByteArray anyEvf(const QString& player, const test::Habits& habits = {}) {
        return writeEvfFile(test::playWith(habits, {{9, 9}, 10}, random_),
                            {.player = player, .program = "Other"});
    }

    static QString countsOf(const records::Imported& done) {
        return QString("%1 %2 %3").arg(done.imported).arg(done.duplicates).arg(done.failed);
    }

private slots:
    void init() {
        home_.emplace();
        QDir(home_->path()).mkpath("in/deep");
        test::setFolder("XDG_DATA_HOME", home_->path());
    }

    void theFiguresAreThoseOfTheCommunitysLibrary() {
        const QString shared = SUREFOOT_SOURCE_DIR "/../shared/formats/";
        const QStringList rows =
            QString(test::contentsOf(shared + "metrics.tsv")).split('\n', Qt::SkipEmptyParts);
        if (rows.isEmpty()) {
            QSKIP("The real files are not in ../shared/formats.");
        }
        for (const QString& row : rows.mid(1)) {
            QStringList ours{row.section('\t', 0, 0)};
            const QJsonObject facts =
                test::cli("inspect --json " + shared + "files/" + ours.first()).objects().first();
            for (const QString& field : rows.first().split('\t').mid(1)) {
                ours << QString::number(facts[field].toInt(-1));
            }
            QCOMPARE(ours.join('\t'), row);
        }
    }

    void oneGameInEveryFormatIsImportedOnce() {
        const std::vector files =
            test::sampleFiles(test::randomRecording(random_, {{8, 8}, 10}, false, 20));
        test::TestStore store(path("history.sqlite"));
        for (const test::SampleFile& file : files) {
            test::overwrite(path("in/" + file.name), file.bytes);
        }
        QCOMPARE(countsOf(importPaths(store.store, {path("in")}, replayFormats(), 2)),
                 QString("1 %1 0").arg(files.size() - 1));
    }

    void aGameThatWasPlayedHereIsNotImportedButAnotherTryOfItsBoardIs() {
        Replay replay = test::playWith({}, {{9, 9}, 10}, random_);
        test::TestStore store(path("history.sqlite"));
        Entry own = entryOf(replay.played(), {}, replay.time, 0);
        own.outcome = records::Outcome::Won;
        own.bbbv = bbbv(replay.layout);
        store.store.save(records::newSaveHandle(), {own, encode({.replay = replay})});
        test::overwrite(path("in/own.evf"), writeEvfFile(replay, {.player = "Me"}));
        replay.time = ++replay.clicks.back().time;
        test::overwrite(path("in/again.evf"), writeEvf(replay));
        QCOMPARE(countsOf(importPaths(store.store, {path("in")}, replayFormats())), "1 1 0");
    }

    void badFilesAreNamedAndStopNothing() {
        test::overwrite(path("in/a.evf"), anyEvf("A").chopped(9));
        test::overwrite(path("in/deep/b.EVF"), anyEvf("B"));
        test::overwrite(path("in/no suffix"), anyEvf("B"));
        test::overwrite(path("in/notes.txt"), "My best games");
        test::overwrite(
            path("in/set.evfs"),
            test::evfsOf({anyEvf("B"), "\4 broken", anyEvf("B"), anyEvf("B")}).chopped(40));
        const test::Outcome outcome = test::cli(
            QString("import --json %1/in %1/in/notes.txt %1/gone.avf").arg(home_->path()));
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.out, "{\"duplicates\":0,\"failed\":5,\"imported\":4}\n");
        for (const char* name :
             {"a.evf", "set.evfs (game 2)", "set.evfs,", "notes.txt", "gone.avf"}) {
            QVERIFY2(outcome.error.contains(name), name);
        }
        QVERIFY(test::cli("inspect " + path("in/set.evfs")).error.contains("set of replays"));
        QCOMPARE(test::cli("import --json -", test::evfsOf({anyEvf("C"), anyEvf("C")}))
                     .objects()
                     .first()["imported"],
                 2);
    }

    void importsKeepWhoPlayedAndStayApartFromTheRankedGames() {
        const QString name = "=1+1, \"x\"; <b>'%1";
        const Provenance told{ReplayMode::NoGuess,
                              QDateTime::fromMSecsSinceEpoch(1'600'000'000'000), name, "Other"};
        const Replay replay = test::playWith({}, {{30, 16}, 99}, random_);
        test::overwrite(path("in/a.evf"), writeEvfFile(replay, told));
        test::overwrite(path("in/b.evf"), anyEvf("B"));
        test::cli("import " + path("in"));
        const QJsonObject line = test::cli("history --json").objects().last();
        QVERIFY(line["player"] == name && line["standing"] == "imported" &&
                line["ranked"] == false && line["zini"].toInt() > 50);
        test::TestStore store(path("surefoot/history.sqlite"));
        const Entry entry = store.all().first();
        QCOMPARE(provenanceOfImport(entry), told);
        store.store.use([&](records::Database& database) {
            QCOMPARE(statisticsOf(database, test::kExpert, false).played, 0);
            QCOMPARE(statisticsOf(database, entry.category, false).merits,
                     std::vector<qint64>{replay.time});
        });
        const auto stepsIn = [](const QString& flags) {
            int steps = 0;
            for (const QJsonObject& idea : test::cli("insights --json " + flags).objects()) {
                steps += idea["count"].toInt();
            }
            return steps;
        };
        QVERIFY(stepsIn("--player B") > 0 && stepsIn("") > 100 + stepsIn("--player B") &&
                stepsIn("--player C") == 0);
    }

    void anImportThatIsGivenUpKeepsWhatItHasAndCanBeFinished() {
        QByteArrayList games;
        while (games.size() < 450) {
            games << anyEvf("A");
        }
        test::overwrite(path("set"), test::evfsOf(games));
        test::TestStore store(path("history.sqlite"));
        QVERIFY(records::Importer({path("set")}, replayFormats(), 1).step(store.store));
        const qsizetype kept = store.all().size();
        QVERIFY(kept > 0 && kept < 450);
        QCOMPARE(countsOf(importPaths(store.store, {path("set")}, replayFormats())),
                 QString("%1 %2 0").arg(450 - kept).arg(kept));
    }

    void earlierGamesGetTheirFiguresInTheBackground() {
        test::overwrite(path("history.sqlite"), test::fixture("history-v1.sqlite"));
        const QList<Entry> before = test::TestStore(path("history.sqlite")).all();
        records::AsyncHistory history(path("history.sqlite"));
        HistoryMeasurer measurer(history);
        QSignalSpy measured(&history, &records::AsyncHistory::measured);
        measurer.measureAll();
        QVERIFY(measured.wait(60'000));
        const QList<Entry> after = test::TestStore(path("history.sqlite")).all();
        QCOMPARE(after.size(), before.size());
        for (qsizetype place = 0; place < after.size(); ++place) {
            const Entry& entry = after[place];
            QVERIFY(entry.merit == before[place].merit && entry.solved == before[place].solved &&
                    entry.practiceOf == before[place].practiceOf);
            const bool counts =
                entry.category.game == kGameKey && entry.outcome != records::Outcome::Playing;
            QCOMPARE(entry.fewestClicks && entry.fewestClicks <= entry.zini && entry.luck, counts);
            QCOMPARE(!entry.cause.isEmpty(), counts && entry.outcome == records::Outcome::Lost);
        }
    }

    void aLossHasItsCause() {
        const auto causeOf = [](const test::Rows& rows, const std::vector<Move>& clicks) {
            Entry entry;
            measureQuickly(entry, {.layout = test::layoutOf(rows), .clicks = clicks});
            return entry.cause;
        };
        const auto dig = [](int x) { return Move{Action::Dig, {x, 0}}; };
        QCOMPARE(causeOf({"..*..*."}, {dig(2)}), "first-dig");
        QCOMPARE(causeOf({"..*..*."}, {dig(0), dig(2)}), "certain-mine");
        QCOMPARE(causeOf({"..*..*."}, {dig(0), dig(5)}), "forced-guess");
        QCOMPARE(causeOf({"..*...*."}, {dig(0), dig(3), dig(6)}), "needless-guess");
        QCOMPARE(
            causeOf({"..*..*."}, {dig(0), dig(3), {Action::Flag, {4, 0}}, {Action::Chord, {3, 0}}}),
            "wrong-flag");
    }

    void theHistorySortsAndFiltersByAnyFigureAndKnowsMastery() {
        test::TestStore store(path("history.sqlite"));
        store.store.change([](records::Database& database) {
            for (int game = 1; game <= 250; ++game) {
                Entry entry = test::ended(game % 2 == 0 || (game > 120 && game <= 140)
                                              ? records::Outcome::Won
                                              : records::Outcome::Lost,
                                          1000 - game);
                entry.startedAt = game;
                entry.bbbv = 100 + game % 3;
                entry.zini = game % 10 == 0 ? std::nullopt : std::optional<qint64>(game * 7 % 250);
                writeEntry(database, entry);
            }
        });
        store.store.use([&](records::Database& database) {
            QCOMPARE(statisticsOf(database, test::kExpert, false).mastery, 60);
            QList<qint64> best;
            for (const Entry& entry : bestForEachBbbv(database, test::kExpert, false)) {
                best << entry.startedAt;
            }
            QCOMPARE(best, (QList<qint64>{246, 250, 248}));
            const auto zini = [](const Entry& entry) { return figuresOf(entry)[Figure::Zini]; };
            records::Selection selection{.game = kGameKey,
                                         .order = records::Order::Figure,
                                         .descending = false,
                                         .orderFigure = zini};
            const QList<Entry> all = pageOf(database, settled(database, selection), 0, 250);
            QVERIFY(std::ranges::is_sorted(all.first(225), {}, &Entry::zini) &&
                    all.first().zini == 1 && !all[225].zini);
            selection.rangeFigure = zini;
            selection.least = 11;
            selection.most = 21;
            QCOMPARE(countOf(database, selection = settled(database, selection)), 10);
            exportCsv(database, selection, path("games.csv"));
        });
        QCOMPARE(test::contentsOf(path("games.csv")).count('\n'), 11);
        QCOMPARE(records::movingAverageOf({2, 4, 9, 1}, 2), (std::vector<double>{2, 3, 6.5, 5}));
    }

    void theCommandGivesTheFewestClicksOfEachLayout() {
        const QList<QJsonObject> lines =
            test::cli("clicks --json -", "3x3/1\n...\n.*.\n...\n\n2x1/0\n..\n").objects();
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[0].keys().join(' '), "elapsed_ms exact fewest_clicks moves");
        QVERIFY(lines[0]["fewest_clicks"] == 5 && lines[0]["moves"].toArray().size() == 5 &&
                lines[1]["fewest_clicks"] == 1);
        QCOMPARE(test::cli("clicks --json -", anyEvf("A")).objects().first()["exact"], true);
        QVERIFY(test::cli("clicks -", "3x1/1\n1..\n").error.contains("position"));
        QVERIFY(test::cli("clicks -", "2x1/1\n.*\n2x1/1\n.x\n").error.contains("line 4"));
    }
};

QTEST_GUILESS_MAIN(ArchiveTest)
#include "archive_test.moc"

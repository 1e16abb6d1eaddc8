#include "mines/records/daily_rules.h"
#include "mines/records/entries.h"
#include "mines/records/mines_achievements.h"
#include "mines/records/recording.h"
#include "mines/records/stored_notes.h"
#include "records/attempts.h"
#include "records/dailies.h"
#include "records/games.h"
#include "records/schema.h"
#include "support/boards.h"
#include "support/input_errors.h"
#include "support/process.h"
#include "support/recordings.h"
#include "support/test_store.h"

#include "mines/records/puzzle_log.h"
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace surefoot;
using namespace surefoot::mines;
using records::Entry;
using records::Outcome;

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void onlyADaysFirstTryIsRankedEvenIfItIsDeleted() {
        const QTemporaryDir folder;
        test::TestStore store(folder.filePath("history.sqlite"));
        const auto play = [&](int day, Outcome outcome) {
            Entry entry = test::ended(outcome, 1000);
            entry.day = QDate(2026, 12, 20).addDays(day);
            return store.store
                .save(records::newSaveHandle(),
                      {.entry = entry, .recording = {"start", "steps"}, .amend = applyDailyRules})
                .value();
        };
        store.store.remove({play(10, Outcome::Lost).entry.id});
        const records::Receipt second = play(10, Outcome::Won);
        QVERIFY(!second.placing && second.entry.standing == records::Standing::KnownBoard);
        for (const int day : {1, 2, 3, 4, 11, 12}) {
            QVERIFY(play(day, Outcome::Won).placing);
        }
        play(13, Outcome::Lost);
        records::Dailies dailies;
        store.store.use([&](records::Database& database) { dailies = readDailies(database); });
        QCOMPARE(records::dailyStreak(dailies, {2027, 1, 1}), 3);
        QCOMPARE(records::dailyStreak(dailies, {2027, 1, 2}), 3);
        QCOMPARE(records::dailyStreak(dailies, {2027, 1, 3}), 0);
        QCOMPARE(records::longestDailyStreak(dailies), 4);
    }

    void aGameComesBackWholeHoweverItWasCutIntoSaves() {
        Random random(12);
        for (int round = 0; round < 400; ++round) {
            SavedGame game{.replay = test::randomReplay(random)};
            const Replay& replay = game.replay;
            game.deal = {.origin = static_cast<Origin>(random.below(3)),
                         .grade = kGradeKeys[random.below(5)].value};
            if (random.below(2) == 0) {
                game.deal.setup = {replay.layout.size(), static_cast<Mode>(random.below(4)),
                                   static_cast<FirstClick>(random.below(2)),
                                   kGradeKeys[random.below(5)].value};
                if (random.below(2) == 0) {
                    game.deal.setup->order = {random.below(20),
                                              ideaNumbered(random.below(kIdeaCount))};
                }
            }
            records::Recording recording{encode(game).start};
            StepEncoder encoder;
            const int cuts = 1 + random.below(5);
            for (int cut = 1; cut <= cuts; ++cut) {
                const auto part = [&](const auto& all) {
                    return std::vector(all.begin(), all.begin() + std::ssize(all) * cut / cuts);
                };
                recording.steps += encoder.news(part(replay.clicks), part(replay.trail));
            }
            QCOMPARE(decode({.time = replay.time}, recording), game);
        }
    }

    void aRedrawThatContradictsTheBoardIsRefused() {
        SavedGame game{.replay = {test::layoutOf({"..*..."})}};
        for (const std::vector<int>& redrawn : {std::vector{2, 4}, {5}, {0, 2}}) {
            game.replay.clicks = {{Action::Dig, {0, 0}}, {Action::Dig, {3, 0}, 5, redrawn}};
            QVERIFY(test::errorOf([&] { decode({}, encode(game)); }).contains("damaged"));
        }
    }

    void everyVersionStillOpens_data() {
        QTest::addColumn<QString>("phases");
        QTest::addColumn<int>("attempts");
        QTest::newRow("history-v1.sqlite") << "WLWPP" << 0;
        QTest::newRow("history-v2.sqlite") << "LP" << 3;
        QTest::newRow("history-v3.sqlite") << "WPP" << 0;
    }

    void everyVersionStillOpens() {
        const QTemporaryDir home;
        const QString path = home.filePath("history.sqlite");
        test::overwrite(path, test::fixture(QTest::currentDataTag()));
        records::Database database(path, records::migrations());
        checkSoundness(database);
        QString phases;
        for (const Entry& entry : entriesWhere(database, "WHERE game = 'mines' ORDER BY id", {})) {
            const SavedGame saved = decode(entry, readRecording(database, entry.id));
            const Game game = saved.replay.played();
            QCOMPARE(game.openedCount(), entry.opened);
            QCOMPARE(std::ssize(saved.replay.clicks), entry.moves);
            QVERIFY(entry.category.player() ||
                    categoryOf(saved.deal, game.position().size()) == entry.category);
            phases += "RPWL"[static_cast<int>(game.phase())];
        }
        QTEST(phases, "phases");
        QTEST(static_cast<int>(records::readAttempts(database).size()), "attempts");

        // Games are studied once, and the notes that are stored are those that were made.
        QList<GameToStudy> made = readForStudy(database, gamesToStudy(database));
        makeNotes(made);
        writeNotes(database, made);
        const QList<GameToStudy> stored = readForStudy(database, gamesToStudy(database));
        QCOMPARE(
            stored.size(),
            entriesWhere(database, "WHERE game = 'mines' AND outcome <> 'playing'", {}).size());
        for (qsizetype place = 0; place < stored.size(); ++place) {
            QVERIFY(stored[place].notes == made[place].notes &&
                    stored[place].recording.start.isEmpty());
        }
    }

    void trainingIsImportedOnce() {
        const QTemporaryDir home;
        test::overwrite(home.filePath("other.sqlite"), test::fixture("history-v2.sqlite"));
        test::setFolder("XDG_DATA_HOME", home.path());
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(test::cli("import " + home.filePath("other.sqlite")).status, 0);
            records::Database database(home.filePath("surefoot/history.sqlite"),
                                       records::migrations());
            QCOMPARE(records::readAttempts(database).size(), 3);
        }
    }

    void everyAchievementCanBeEarnedAndNoneOnAKnownBoard() {
        const Entry win{.category = {kGameKey, "expert", "classic"},
                        .outcome = Outcome::Won,
                        .time = 9000,
                        .moves = 400,
                        .solved = 500,
                        .mines = 1,
                        .bbbv = 500};
        QList<Entry> entries(8, win);
        entries[5].category.level = "hex:intermediate";
        entries[6].category.level = "torus:intermediate";
        entries[7].category.level = "knight:intermediate";
        entries[1].category.level = "intermediate";
        entries[2].category.level = "beginner-8x8";
        entries[3].bbbv = 1;
        entries[4] = {.outcome = Outcome::Lost, .width = 3, .height = 3, .mines = 2, .opened = 6};
        QSet<QString> done;
        for (Entry entry : entries) {
            const Highlights highlights{Logic::MineCount, 7, 3};
            for (const records::ProgressUpdate& update : progressOf(entry, highlights, 1)) {
                done << update.key;
            }
            entry.standing = records::Standing::KnownBoard;
            for (const records::ProgressUpdate& update : progressOf(entry, highlights, 0)) {
                QCOMPARE(update.amount, 0);
            }
        }
        const QTemporaryDir home;
        records::AsyncHistory history(home.filePath("history.sqlite"));
        QSignalSpy earned(&history, &records::AsyncHistory::earned);
        PuzzleLog log(history);
        QStringList puzzles{"fresh-5"};
        for (int place = 0; place < 120; ++place) {
            puzzles << QString("%1-%2").arg(place / 12 + 1).arg(place % 12 + 1)
                    << QString("daily-2027-01-0%1").arg(place % 7 + 1);
        }
        puzzles.removeDuplicates();
        for (const QString& puzzle : puzzles) {
            log.noteSolved(puzzle, 0, 0);
        }
        QTRY_COMPARE(earned.size(), 7);
        for (const QVariantList& arguments : earned) {
            done << arguments.first().value<records::Achievement>().key;
        }
        QSet<QString> keys;
        for (const records::Achievement& achievement : achievements()) {
            keys << achievement.key;
            QVERIFY(QFile::exists(SUREFOOT_SOURCE_DIR "/resources/icons/" + achievement.glyph +
                                  ".svg"));
        }
        QCOMPARE(done, keys);
        QVERIFY(keys.size() >= 18);
    }
};

QTEST_GUILESS_MAIN(RecordingTest)
#include "recording_test.moc"

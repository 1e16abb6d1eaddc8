// Keeps every worker busy, and interrupts it. This is what ./dev threads runs under TSan.

#include "core/parallel.h"
#include "mines/model/coach.h"
#include "mines/model/review_session.h"
#include "mines/records/mines_autosaver.h"
#include "mines/solver/generator.h"
#include "records/games.h"

#include <QTemporaryDir>
#include <QTest>

using namespace surefoot;
using namespace surefoot::mines;

namespace {

/// All of a window that has threads behind it.
struct Table {
    explicit Table(const QString& path) : asyncHistory(path) {
        QObject::connect(
            &asyncHistory, &records::AsyncHistory::troubled,
            [](const records::Trouble& trouble) { QFAIL(qPrintable(trouble.detail)); });
    }

    void deal(Random& random) {
        const BoardSize size = *sizeOf(random.below(3) == 0 ? Level::Expert : Level::Beginner);
        model.newGame({size, static_cast<Mode>(random.below(3))}, Random(random.next()));
    }

    void dig(Random& random) {
        const Game& game = model.game();
        const int count = game.grid().tileCount();
        const bool mine = random.below(12) == 0;
        int tile = random.below(count);
        for (int tried = 0; game.layout() && tried < count; ++tried, tile = (tile + 1) % count) {
            if (!game.position().isOpen(tile) && game.layout()->hasMine(tile) == mine) {
                break;
            }
        }
        model.play(Action::Dig, game.grid().pointOf(tile));
    }

    void act(Random& random) {
        now += random.below(700);
        const int draw = random.below(40);
        if (draw == 0 || (model.isFinished() && draw < 8)) {
            deal(random);
        } else if (model.isFinished() && draw < 24) {
            draw < 16 ? review.open() : review.watch();
        } else if (draw < 6) {
            coach.advanceHint();
        } else if (draw < 9) {
            coach.setShowingOdds(!coach.isShowingOdds());
        } else if (draw == 9) {
            model.undo();
        } else if (draw == 10 && model.game().layout()) {
            model.loadLayout(*model.game().layout());
        } else if (draw == 11) {
            asyncHistory.ask(
                [](records::Database& database) { return entriesWhere(database, "", {}); }, &model,
                [this](const QList<records::Entry>& entries) { history = entries; });
        } else {
            model.clock().setHeld(Hold::Player, false);
            dig(random);
            autosaver.autosaver().touch();
        }
    }

    Milliseconds now = 0;
    QList<records::Entry> history;
    records::AsyncHistory asyncHistory;
    MinesModel model{[this] { return now; }};
    MinesAutosaver autosaver{model, asyncHistory};
    Coach coach{model};
    ReviewSession review{model, [this] { return now; }};
};

} // namespace

class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void gamesArePlayedAndClosedWhileTheirWorkersRun() {
        const QTemporaryDir home;
        const QDeadlineTimer end(qEnvironmentVariableIntValue("SUREFOOT_THREADS_SECONDS") * 1000LL);
        Random random(1);
        int rounds = 0;
        qsizetype stored = 0;
        for (; rounds < 6 || !end.hasExpired(); ++rounds) {
            Table table(home.filePath("history.sqlite"));
            const std::optional<records::StoredGame> left =
                table.asyncHistory.takeUnfinished().get();
            left ? table.autosaver.resume(*left) : table.deal(random);
            for (int step = 0; step < 200; ++step) {
                table.act(random);
                if (random.below(2) == 0) {
                    QTest::qWait(random.below(3));
                }
            }
            stored = std::max(stored, table.history.size());
        }
        QVERIFY(stored > 0);
        qInfo() << rounds << "rounds," << stored << "games stored";
    }

    void onlyTheLastJobAnswers() {
        for (int round = 0; round < 50; ++round) {
            Worker worker;
            QList<int> answers;
            for (int job = 0; job < 10; ++job) {
                worker.run([given = QList{job}](const std::stop_token&) { return given; },
                           [&answers](const QList<int>& answer) { answers << answer; });
            }
            if (round % 2 == 0) { // The others end with their jobs under way.
                QVERIFY(QTest::qWaitFor([&] { return !answers.isEmpty(); }));
                QCOMPARE(answers, QList{9});
            }
        }
    }

    void boardsComeInOrderUntilTheReaderThrows() {
        const auto make = [](std::int64_t index, const std::stop_token& stop) {
            return generate({*sizeOf(Level::Intermediate), {4, 4}}, Random(1, index), stop);
        };
        std::int64_t taken = 0;
        const auto take = [&](const std::optional<Board>& board) {
            QCOMPARE(board->layout, make(taken, {})->layout);
            if (++taken == 60) {
                throw std::range_error("enough");
            }
        };
        QVERIFY_THROWS_EXCEPTION(std::range_error, produceInOrder(1000, 4, make, take));
    }
};

QTEST_MAIN(ThreadsTest)
#include "threads_test.moc"

#include "bench.h"
#include "mines/page/mines_records_spec.h"
#include "mines/page/mines_settings.h"
#include "mines/records/recording.h"
#include "records/backup.h"
#include "records/games.h"
#include "records/importer.h"
#include "records/schema.h"
#include "shell/records/records_view.h"
#include "widgets/palettes.h"

#include <QApplication>

namespace surefoot::bench {

using namespace records;

// All in one category, which is the worst case for the statistics.
void fillHistory(const QString& path, int games) {
    Random random(1);
    const mines::BoardSize size{{30, 16}, 99};
    const Recording recording = mines::encode(
        {.deal = {mines::GameSetup{size}},
         .replay = {.layout = randomLayout(size, {9, 9}, mines::FirstClick::Opening, random),
                    .clicks = {{mines::Action::Dig, {9, 9}}},
                    .trail = std::vector<mines::PointerSample>(500)}});
    Database database(path, migrations());
    database.transact([&] {
        for (int game = games - 1; game >= 0; --game) {
            const bool won = game > 0 && random.below(4) > 0;
            Entry entry{.category = {"mines", "expert", "no-guess", "opening"},
                        .outcome =
                            game == 0 ? Outcome::Playing : (won ? Outcome::Won : Outcome::Lost),
                        .startedAt = 1'800'000'000'000 - qint64{game} * 2'000'000,
                        .time = 60'000 + random.below(90'000),
                        .moves = 200 + random.below(99),
                        .solved = 120 + random.below(99)};
            entry.merit = won ? std::optional<qint64>(entry.time) : std::nullopt;
            writeRecording(database, writeEntry(database, entry), recording, 0);
        }
    });
}

void saving() {
    const QString path = historyPath() + ".journal";
    const QString logged = historyPath() + ".logged";
    fillHistory(path, 10'000);
    QFile::copy(path, logged);
    const Entry entry{.category = {"mines", "expert", "no-guess", "opening"}};
    const QByteArray news(100, 's');

    HistoryStore store(path, [](const Trouble& trouble) { note(trouble.detail); });
    const SaveHandle handle = newSaveHandle();
    store.save(handle, {entry, {"start", {}}});
    // The baseline keeps its connection, and does not wait for the disk.
    Database log(logged, migrations());
    log.run("PRAGMA journal_mode = WAL");
    log.run("PRAGMA synchronous = NORMAL");
    Entry row = entry;
    Recording recording{"start", {}};
    std::vector<double> ours;
    std::vector<double> theirs;
    for (int save = 0; save < 500; ++save) {
        ours.push_back(millisecondsOf([&] { store.save(handle, {entry, {{}, news}}); }));
        theirs.push_back(millisecondsOf([&] {
            log.run("BEGIN IMMEDIATE");
            row.id = writeEntry(log, row);
            recording.steps += news;
            writeRecording(log, row.id, recording, save * news.size());
            log.run("COMMIT");
        }));
    }
    for (const auto& [share, name] : {std::pair{0.5, "median"}, {0.99, "99th percentile"}}) {
        report(QString("A save, %1").arg(name), percentile(ours, share), "the time between saves",
               400, "ms", 0.1);
        note(QString("With a write-ahead log: %1 ms, a ratio of %2")
                 .arg(percentile(theirs, share), 0, 'f', 3)
                 .arg(percentile(ours, share) / percentile(theirs, share), 0, 'f', 1));
    }

    const QString backup = historyPath() + ".backup";
    const auto time = [](const char* name, const std::function<void()>& work) {
        note(QString("%1 10,000 games: %2 ms").arg(name).arg(millisecondsOf(work), 0, 'f', 0));
    };
    HistoryStore other(historyPath() + ".other",
                       [](const Trouble& trouble) { note(trouble.detail); });
    time("Backing up", [&] { backUp(path, backup); });
    time("Importing", [&] { importPaths(other, {backup}); });
    time("Importing again", [&] { importPaths(other, {backup}); });
    if (QFile file(path); file.open(QFile::ReadWrite)) {
        file.write("?");
    }
    time("Rescuing", [&] { store.use(gameCount); });
}

void statistics() {
    const QString path = historyPath() + ".large";
    fillHistory(path, 100'000);

    useTheme(Theme::load(Theme::keys().first()));
    for (const auto& [tab, name] : {std::pair{RecordsView::Tab::Statistics, "Statistics"},
                                    {RecordsView::Tab::Best, "Best games"},
                                    {RecordsView::Tab::History, "History"}}) {
        std::vector<double> times;
        for (int round = 0; round < 9; ++round) {
            AsyncHistory asyncHistory(path);
            std::optional<RecordsView> dialog;
            times.push_back(millisecondsOf([&, tab = tab] {
                dialog.emplace(asyncHistory,
                               mines::recordsSpecOf({"mines", "expert", "no-guess", "opening"},
                                                    mines::countersIn({})),
                               true, QDate::currentDate(), nullptr);
                dialog->turnTo(tab);
                dialog->resize(880, 590);
                dialog->show();
                // The dialog asks twice, and answers come in order.
                for (int question = 0; question < 2; ++question) {
                    QEventLoop loop;
                    asyncHistory.run([](HistoryStore&) { return 0; }, &loop,
                                     [&](int) { loop.quit(); });
                    loop.exec();
                }
                dialog->repaint();
                QCursor::pos(); // A round trip, which waits for the server.
            }));
        }
        report(QString("%1 of 100,000 games painted, median").arg(name), percentile(times, 0.5),
               "the limit", 200, "ms", 1);
    }
}

} // namespace surefoot::bench

#include "bench.h"
#include "mines/records/recording.h"
#include "records/games.h"
#include "records/schema.h"
#include "shell/mines/mines_ledger.h"
#include "shell/records/records_dialog.h"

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

void statistics() {
    const QString path = historyPath() + ".large";
    fillHistory(path, 100'000);

    for (const auto& [tab, name] : {std::pair{RecordsDialog::Tab::Statistics, "Statistics"},
                                    {RecordsDialog::Tab::Best, "Best games"},
                                    {RecordsDialog::Tab::History, "History"}}) {
        std::vector<double> times;
        for (int round = 0; round < 9; ++round) {
            Archive archive(path);
            std::optional<RecordsDialog> dialog;
            times.push_back(millisecondsOf([&, tab = tab] {
                dialog.emplace(archive, minesLedger({"mines", "expert", "no-guess", "opening"}),
                               tab, QDate::currentDate(), nullptr);
                dialog->show();
                // The dialog asks twice, and answers come in order.
                for (int question = 0; question < 2; ++question) {
                    QEventLoop loop;
                    archive.run([](Vault&) { return 0; }, &loop, [&](int) { loop.quit(); });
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

#include "mines/formats/campaign.h"

#include "mines/formats/puzzle_text.h"

#include <QMap>
#include <QResource>

namespace surefoot::mines {

const QList<CampaignPuzzle>& campaign() {
    static const QList<CampaignPuzzle> kAll = [] {
        QList<CampaignPuzzle> all;
        const QString text = QResource(":/puzzles/campaign.txt").uncompressedData();
        for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
            all.append({line.section(' ', 0, 0), line.section('-', 0, 0).toInt(),
                        puzzleOf(line.section(' ', 1).trimmed()).value()});
        }
        return all;
    }();
    return kAll;
}

QSet<QString> openPuzzles(const QSet<QString>& solved) {
    constexpr int kOpenAtOnce = 3;
    QSet<QString> open;
    QMap<int, int> done{{0, kPuzzlesInChapter}};
    QMap<int, int> offered;
    for (const CampaignPuzzle& each : campaign()) {
        if (solved.contains(each.id)) {
            ++done[each.chapter];
            open << each.id;
        } else if (2 * done[each.chapter - 1] >= kPuzzlesInChapter &&
                   ++offered[each.chapter] <= kOpenAtOnce) {
            open << each.id;
        }
    }
    return open;
}

} // namespace surefoot::mines

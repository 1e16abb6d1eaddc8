#include "shell/mines/mines_ledger.h"

#include "mines/records/entries.h"
#include "mines/records/feats.h"
#include "mines/rules/keys.h"
#include "runtime/key_text.h"
#include "runtime/languages.h"
#include "shell/names.h"
#include "shell/records/record_names.h"

namespace surefoot {
namespace {

using records::Category;
using records::Entry;
using records::Order;

class MinesLedger {
    Q_DECLARE_TR_FUNCTIONS(surefoot::MinesLedger)

public:
    static QString nameOf(const Category& category) {
        if (category == mines::dailyCategory()) {
            return Names::ofDaily();
        }
        const auto level = valueOf(mines::kLevelKeys, category.level);
        const auto mode = valueOf(mines::kModeKeys, category.mode);
        QStringList parts{level ? Names::of(*level)
                                : keptInOrder(QString(category.level).replace('x', u'×')),
                          mode ? Names::of(*mode) : Names::ofOpenedBoard()};
        if (valueOf(mines::kFirstClickKeys, category.rule) == mines::FirstClick::Safe) {
            parts << tr("Merely safe start");
        }
        return parts.join(" · ");
    }

    static qint64 placeOf(const Category& category) {
        const auto level = valueOf(mines::kLevelKeys, category.level);
        const auto mode = valueOf(mines::kModeKeys, category.mode);
        return static_cast<int>(level.value_or(mines::Level::Custom)) * 4 +
               (mode ? static_cast<int>(*mode) : 3);
    }

    static QList<Column> figures() {
        // A game in progress has no 3BV yet.
        const auto ended = [](auto text) {
            return [text](const Entry& entry) {
                return entry.outcome == records::Outcome::Playing ? QString()
                                                                  : text(mines::measuresOf(entry));
            };
        };
        return {
            RecordNames::timeColumn(),
            {tr("3BV"), Order::Solved, ended(Names::ofBbbv)},
            {tr("3BV/s"), Order::Pace, ended([](mines::Measures measures) {
                 return RecordNames::figure(measures.bbbvPerSecond(), 2);
             })},
            RecordNames::countColumn(tr("Clicks"), Order::Moves, &Entry::moves),
            {tr("Efficiency"), Order::Efficiency, ended([](mines::Measures measures) {
                 return RecordNames::percent(measures.efficiency());
             })},
        };
    }
};

} // namespace

Ledger minesLedger(const Category& current) {
    return {current,
            MinesLedger::nameOf,
            MinesLedger::placeOf,
            [](const Category&) { return Ledger::Measure::Time; },
            MinesLedger::figures(),
            mines::achievements(),
            mines::dailyCategory()};
}

} // namespace surefoot

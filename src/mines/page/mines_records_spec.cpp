#include "mines/page/mines_records_spec.h"

#include "mines/page/mines_names.h"
#include "mines/records/entries.h"
#include "mines/records/mines_achievements.h"
#include "mines/rules/keys.h"
#include "page/record_names.h"
#include "runtime/key_text.h"
#include "runtime/languages.h"

namespace surefoot::mines {
namespace {

using records::Category;
using records::Entry;
using records::Order;

class MinesRecordsSpec {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::MinesRecordsSpec)

public:
    static QString nameOf(const Category& category) {
        if (category == dailyCategory()) {
            return MinesNames::ofDaily();
        }
        const auto level = valueOf(kLevelKeys, category.level);
        const auto mode = valueOf(kModeKeys, category.mode);
        QStringList parts{level ? MinesNames::of(*level)
                                : keptInOrder(QString(category.level).replace('x', u'×')),
                          mode ? MinesNames::of(*mode) : MinesNames::ofOpenedBoard()};
        if (valueOf(kFirstClickKeys, category.rule) == FirstClick::Safe) {
            parts << tr("Merely safe start");
        }
        if (const QString order = category.rule.section('+', 1); !order.isEmpty()) {
            parts << MinesNames::ofOrder(order);
        }
        return parts.join(" · ");
    }

    static qint64 placeOf(const Category& category) {
        const auto level = valueOf(kLevelKeys, category.level);
        const auto mode = valueOf(kModeKeys, category.mode);
        return surefoot::placeOf(kLevelKeys, level.value_or(Level::Custom)) *
                   (std::ssize(kModeKeys) + 1) +
               (mode ? surefoot::placeOf(kModeKeys, *mode) : std::ssize(kModeKeys));
    }

    static QList<Column> figures() {
        // A game in progress has no 3BV yet.
        const auto ended = [](auto text) {
            return [text](const Entry& entry) {
                return entry.outcome == records::Outcome::Playing ? QString()
                                                                  : text(measuresOf(entry));
            };
        };
        return {
            RecordNames::timeColumn(),
            {tr("3BV"), Order::Solved, ended(MinesNames::ofBbbv), true, true},
            {tr("3BV/s"), Order::Pace, ended([](Measures measures) {
                 return RecordNames::figure(measures.bbbvPerSecond(), 2);
             }),
             true, true},
            RecordNames::countColumn(tr("Clicks"), Order::Moves, &Entry::moves),
            {tr("Efficiency"), Order::Efficiency,
             ended([](Measures measures) { return RecordNames::percent(measures.efficiency()); }),
             true, true},
        };
    }
};

} // namespace

RecordsSpec recordsSpecOf(const Category& current) {
    return {current,
            MinesRecordsSpec::nameOf,
            MinesRecordsSpec::placeOf,
            [](const Category&) { return RecordsSpec::Measure::Time; },
            MinesRecordsSpec::figures(),
            achievements(),
            dailyCategory(),
            true,
            true,
            true};
}

} // namespace surefoot::mines

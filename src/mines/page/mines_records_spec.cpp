#include "mines/page/mines_records_spec.h"

#include "mines/formats/explanations.h"
#include "mines/formats/figure_names.h"
#include "mines/page/mines_names.h"
#include "mines/records/entries.h"
#include "mines/records/mines_achievements.h"
#include "mines/records/stored_figures.h"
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
    static GridKind gridOf(const Category& category) {
        return valueOf(kGridKeys, category.level.section(':', 0, 0)).value_or(GridKind::Square);
    }

    static QString nameOf(const Category& category) {
        if (category == dailyCategory()) {
            return MinesNames::ofDaily();
        }
        const QString size = category.level.section(':', -1);
        const auto level = valueOf(kLevelKeys, size);
        const auto mode = valueOf(kModeKeys, category.mode);
        QStringList parts{level ? MinesNames::of(*level)
                                : keptInOrder(QString(size).replace('x', u'×')),
                          mode ? MinesNames::of(*mode) : MinesNames::ofOpenedBoard()};
        if (gridOf(category) != GridKind::Square) {
            parts.prepend(MinesNames::of(gridOf(category)));
        }
        if (const std::optional<QString> player = category.player()) {
            if (category.mode.startsWith(kOtherModePrefix)) {
                parts.last() = tr("Mode %1").arg(category.mode.section('-', 1));
            }
            return MinesNames::ofPlayer(*player) + " · " + parts.join(" · ");
        }
        const QStringList rules = category.rule.split('+');
        if (valueOf(kFirstClickKeys, rules.first()) == FirstClick::Safe) {
            //: The first dig was safe, but had no clear 3×3.
            parts << tr("Merely safe start");
        }
        for (const QString& order : rules.mid(1)) {
            const QString range = order.mid(qstrlen(kBbbvPrefix));
            parts << (order.startsWith(kBbbvPrefix)
                          ? MinesNames::of(BoardOrder::Range{range.section('-', 0, 0).toInt(),
                                                             range.section('-', 1).toInt()})
                          : MinesNames::ofOrder(order));
        }
        return parts.join(" · ");
    }

    static qint64 placeOf(const Category& category) {
        const auto level = valueOf(kLevelKeys, category.level.section(':', -1));
        const auto mode = valueOf(kModeKeys, category.mode);
        return (surefoot::placeOf(kGridKeys, gridOf(category)) * std::ssize(kLevelKeys) +
                surefoot::placeOf(kLevelKeys, level.value_or(Level::Custom))) *
                   (std::ssize(kModeKeys) + 1) +
               (mode ? surefoot::placeOf(kModeKeys, *mode) : std::ssize(kModeKeys));
    }

    static Column columnOf(Figure figure) {
        // The store itself can sort by these.
        static const QMap<Figure, Order> kOrders{{Figure::Bbbv, Order::Solved},
                                                 {Figure::BbbvPerSecond, Order::Pace},
                                                 {Figure::Efficiency, Order::Efficiency}};
        if (figure == Figure::Time || figure == Figure::Clicks) {
            return figure == Figure::Time ? RecordNames::timeColumn()
                                          : RecordNames::countColumn(FigureNames::of(figure),
                                                                     Order::Moves, &Entry::moves);
        }
        // A game in progress has no 3BV yet.
        return {.title = FigureNames::of(figure),
                .order = kOrders.value(figure, Order::Figure),
                .text =
                    [figure](const Entry& entry) {
                        return entry.outcome == records::Outcome::Playing
                                   ? QString()
                                   : FigureNames::textOf(figure, figuresOf(entry));
                    },
                .isSpeedFigure = true,
                .value =
                    [figure](const Entry& entry) {
                        return entry.outcome == records::Outcome::Playing
                                   ? std::nullopt
                                   : figuresOf(entry)[figure];
                    }};
    }

    static QString nameOf(LossCause cause) {
        switch (cause) {
        case LossCause::FirstDig:
            return tr("First dig");
        case LossCause::ForcedGuess:
            return Explain::judgement(Judgement::ForcedGuess);
        case LossCause::NeedlessGuess:
            return Explain::judgement(Judgement::NeedlessGuess);
        case LossCause::WrongFlag:
            return tr("Wrong flag");
        case LossCause::Slip:
            return tr("Slip of the hand");
        case LossCause::CertainMine:
            break;
        }
        return Explain::judgement(Judgement::CertainMine);
    }
};

} // namespace

RecordsSpec recordsSpecOf(const Category& current, const QList<Figure>& counters) {
    RecordsSpec spec{.current = current,
                     .nameOf = qOverload<const Category&>(MinesRecordsSpec::nameOf),
                     .placeOf = MinesRecordsSpec::placeOf,
                     .measureOf = [](const Category&) { return RecordsSpec::Measure::Time; },
                     .achievements = achievements(),
                     .daily = dailyCategory(),
                     .hasFlags = true,
                     .canReview = true,
                     .canExport = true,
                     .canRace = true,
                     .hasBbbv = true};
    for (const auto& [figure, key] : kFigureKeys) {
        // The pace of a won game is its time.
        const bool isColumn = figure == Figure::Time || figure == Figure::Clicks ||
                              (counters.contains(figure) && figure != Figure::Pace);
        (isColumn ? spec.figures : spec.moreFigures) << MinesRecordsSpec::columnOf(figure);
    }
    for (const auto& [cause, key] : kLossCauseKeys) {
        spec.causes.append({keyText(kLossCauseKeys, cause), MinesRecordsSpec::nameOf(cause)});
    }
    return spec;
}

} // namespace surefoot::mines

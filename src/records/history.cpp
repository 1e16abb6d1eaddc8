#include "records/history.h"

#include "records/games.h"
#include "runtime/key_text.h"

#include <cmath>

namespace surefoot::records {
namespace {

struct Condition {
    QString text;
    QVariantList values;
};

// A pass over the table beats the index, which is in another order and lacks most columns.
Condition conditionOf(const Selection& selection) {
    Condition condition{"NOT INDEXED WHERE game = ? AND +id <= ?",
                        {selection.game, selection.newestId}};
    const auto require = [&](const QString& text, const QVariantList& values) {
        condition.text += " AND " + text;
        condition.values += values;
    };
    if (selection.category) {
        require(kInCategory, valuesOf(*selection.category));
    }
    if (selection.outcome) {
        require("outcome = ?", {keyText(kOutcomeKeys, *selection.outcome)});
    }
    if (selection.standing) {
        require("standing = ?", {keyText(kStandingKeys, *selection.standing)});
    }
    if (selection.withoutFlags) {
        require("NOT flagged", {});
    }
    return condition;
}

QString orderingOf(const Selection& selection) {
    // A division by zero gives NULL, which goes last.
    static const QMap<Order, QString> kTerms{
        {Order::Date, "started_at %1, id %1"},
        {Order::Level, "width * height %1, mines %1, level %1, mode %1, rule %1, id %1"},
        {Order::Outcome, "outcome %1, id %1"},
        {Order::Time, "time_ms %1, id %1"},
        {Order::Figure, "id %1"},
        {Order::Score, "score %1, id %1"},
        {Order::Moves, "moves %1, id %1"},
        {Order::Solved, "solved %1, id %1"},
        {Order::Pace, "1.0 * solved / time_ms %1 NULLS LAST, id %1"},
        {Order::Efficiency, "1.0 * solved / moves %1 NULLS LAST, id %1"},
        {Order::ScorePerMove, "1.0 * score / moves %1 NULLS LAST, id %1"},
    };
    return " ORDER BY " + kTerms[selection.order].arg(selection.descending ? "DESC" : "ASC");
}

} // namespace

Selection settled(Database& database, Selection selection) {
    selection.newestId = database.value("SELECT max(id) FROM games").toLongLong();
    selection.ids.reset();
    const bool sorts = selection.order == Order::Figure;
    if (!sorts && !selection.rangeFigure) {
        return selection;
    }
    // The sort key, and then the id. Those with no figure go last, either way.
    std::vector<std::pair<double, qint64>> games;
    forEachSelected(database, selection, [&](const Entry& entry) {
        if (selection.rangeFigure) {
            const std::optional<double> value = selection.rangeFigure(entry);
            if (!value || value < selection.least || value > selection.most) {
                return;
            }
        }
        const std::optional<double> key = sorts ? selection.orderFigure(entry) : 0;
        games.emplace_back(key ? (selection.descending ? -*key : *key) : HUGE_VAL, entry.id);
    });
    std::ranges::stable_sort(games, {}, &std::pair<double, qint64>::first);
    selection.ids.emplace();
    for (const auto& [key, id] : games) {
        selection.ids->append(id);
    }
    return selection;
}

qint64 countOf(Database& database, const Selection& selection) {
    if (selection.ids) {
        return selection.ids->size();
    }
    const Condition condition = conditionOf(selection);
    return database.value("SELECT count(*) FROM games " + condition.text, condition.values)
        .toLongLong();
}

QList<Entry> pageOf(Database& database, const Selection& selection, qint64 first, int most) {
    if (selection.ids) {
        QList<Entry> entries;
        for (const qint64 id : selection.ids->mid(first, most)) {
            entries += entriesWhere(database, "WHERE id = ?", {id});
        }
        return entries;
    }
    Condition condition = conditionOf(selection);
    const QString ordering = orderingOf(selection);
    // Only ids go through the sort of the whole history.
    return entriesWhere(database,
                        "WHERE id IN (SELECT id FROM games " + condition.text + ordering +
                            " LIMIT ? OFFSET ?)" + ordering,
                        condition.values << most << first);
}

void forEachSelected(Database& database, const Selection& selection,
                     const std::function<void(const Entry&)>& visit) {
    if (selection.ids) {
        for (const qint64 id : *selection.ids) {
            forEachEntry(database, "WHERE id = ?", {id}, visit);
        }
        return;
    }
    const Condition condition = conditionOf(selection);
    forEachEntry(database, condition.text + orderingOf(selection), condition.values, visit);
}

} // namespace surefoot::records

#pragma once

#include "records/database.h"
#include "records/entry.h"

#include <limits>

namespace surefoot::records {

enum class Order {
    Date,
    Level,
    Outcome,
    Time,
    Score,
    Moves,
    Solved,
    Pace,
    Efficiency,
    ScorePerMove
};

/// Which games of the history to show, and in what order.
struct Selection {
    QString game;
    std::optional<Category> category;
    std::optional<Outcome> outcome;
    std::optional<Standing> standing;
    bool withoutFlags = false;
    Order order = Order::Date;
    bool descending = true;
    /// Keeps pages in step with each other while another window adds games.
    qint64 newestId = std::numeric_limits<qint64>::max();
};

qint64 newestIdIn(Database& database);
qint64 countOf(Database& database, const Selection& selection);
QList<Entry> pageOf(Database& database, const Selection& selection, qint64 first, int most);
void forEachSelected(Database& database, const Selection& selection,
                     const std::function<void(const Entry&)>& visit);

} // namespace surefoot::records

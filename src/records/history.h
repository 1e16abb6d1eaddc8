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
    ScorePerMove,
    /// By the selection's own figure.
    Figure
};

/// Empty for a game that has none. It is called on the store's thread.
using FigureOf = std::function<std::optional<double>(const Entry&)>;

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
    FigureOf orderFigure;
    /// Keeps only the games that have this figure, from `least` to `most`.
    FigureOf rangeFigure;
    double least = 0;
    double most = 0;
    /// All its games in order, once it is settled, if a figure is needed to tell them.
    std::optional<QList<qint64>> ids;
};

/// Fixes which games it holds, as the functions below need.
Selection settled(Database& database, Selection selection);
qint64 countOf(Database& database, const Selection& selection);
QList<Entry> pageOf(Database& database, const Selection& selection, qint64 first, int most);
void forEachSelected(Database& database, const Selection& selection,
                     const std::function<void(const Entry&)>& visit);

} // namespace surefoot::records

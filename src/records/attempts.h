#pragma once

#include "records/database.h"

namespace surefoot::records {

/// The first version of the history that has notes on games, and attempts.
constexpr int kVersionWithTraining = 2;

/// One try at an exercise. Each kind of exercise gives its own meaning to `item` and `value`.
struct Attempt {
    QString kind;
    /// In milliseconds since 1970. With the kind and the item, it tells one attempt from another.
    qint64 at = 0;
    QString item;
    bool solved = false;
    qint64 time = 0;
    qint64 value = 0;

    bool operator==(const Attempt&) const = default;
};

/// Oldest first.
QList<Attempt> readAttempts(Database& database);
/// Adds it, or replaces an earlier state of it.
void writeAttempt(Database& database, const Attempt& attempt);

} // namespace surefoot::records

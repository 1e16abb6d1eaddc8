#pragma once

#include "page/records_spec.h"
#include "records/history_store.h"
#include "widgets/notice.h"

#include <QCoreApplication>

namespace surefoot {

/// What the records' own terms are called in the player's language.
class RecordNames {
    Q_DECLARE_TR_FUNCTIONS(surefoot::RecordNames)

public:
    static QString of(records::Outcome outcome);
    static QString of(records::Standing standing);
    /// Its rank among the player's own, or why it has none.
    static QString rankOf(const records::Entry& entry, std::optional<records::Placing> placing);

    /// Turns a result into a celebration if the game beat all the player's earlier ones.
    static void celebrateBest(const std::optional<records::Receipt>& receipt, NoticeWords& words);

    /// In seconds or points.
    static double valueOf(RecordsSpec::Measure measure, qint64 merit);
    static QString of(RecordsSpec::Measure measure, qint64 merit);
    static QString ofScore(qint64 score);
    /// As a heading.
    static QString scoreHeading();
    /// A dash where there is no figure.
    static QString figure(std::optional<double> value, int decimals);
    static QString percent(std::optional<double> value);

    static Column dateColumn();
    static Column resultColumn();
    static Column timeColumn();
    static Column scoreColumn();
    static Column countColumn(const QString& title, records::Order order,
                              qint64 records::Entry::*field);
};

} // namespace surefoot

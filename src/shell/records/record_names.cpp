#include "shell/records/record_names.h"

#include "shell/names.h"

#include <QDateTime>
#include <QLocale>

namespace surefoot {

using records::Entry;

QString RecordNames::of(records::Outcome outcome) {
    const QString names[] = {tr("Unfinished"), tr("Won"), tr("Lost"), tr("Abandoned"),
                             tr("Finished")};
    return names[static_cast<int>(outcome)];
}

QString RecordNames::of(records::Standing standing) {
    const QString names[] = {tr("First try"), tr("Known board"), tr("Practice")};
    return names[static_cast<int>(standing)];
}

QString RecordNames::rankOf(const Entry& entry, std::optional<records::Placing> placing) {
    if (entry.standing != records::Standing::FirstTry) {
        return of(entry.standing);
    }
    if (!placing) {
        return entry.assisted ? tr("Assisted") : QString();
    }
    return placing->rank == 1 ? tr("Your best!")
                              : tr("Rank %L1 of %L2").arg(placing->rank).arg(placing->among);
}

double RecordNames::valueOf(Ledger::Measure measure, qint64 merit) {
    constexpr double kScales[] = {1000, -1, -1000};
    return static_cast<double>(merit) / kScales[static_cast<int>(measure)] + 0.0;
}

QString RecordNames::of(Ledger::Measure measure, qint64 merit) {
    if (measure == Ledger::Measure::Time) {
        return Names::ofTime(merit);
    }
    return figure(valueOf(measure, merit), measure == Ledger::Measure::Score ? 0 : 2);
}

QString RecordNames::figure(std::optional<double> value, int decimals) {
    return value ? QLocale().toString(*value, 'f', decimals) : "–";
}

QString RecordNames::percent(std::optional<double> value) {
    return value ? tr("%1%").arg(figure(value, 0)) : figure(value, 0);
}

Column RecordNames::dateColumn() {
    const auto text = [](const Entry& entry) {
        return QLocale().toString(QDateTime::fromMSecsSinceEpoch(entry.startedAt),
                                  QLocale::ShortFormat);
    };
    return {tr("Date"), records::Order::Date, text, false};
}

Column RecordNames::resultColumn() {
    const auto text = [](const Entry& entry) {
        const QString aside = rankOf(entry, std::nullopt);
        return of(entry.outcome) + (aside.isEmpty() ? aside : " · " + aside);
    };
    return {tr("Result"), records::Order::Outcome, text, false};
}

QString RecordNames::ofScore(qint64 score) {
    return tr("Score %L1").arg(score);
}

QString RecordNames::ofScores() {
    return tr("Score");
}

Column RecordNames::scoreColumn() {
    return countColumn(ofScores(), records::Order::Score, &Entry::score);
}

Column RecordNames::countColumn(const QString& title, records::Order order, qint64 Entry::*field) {
    return {title, order, [field](const Entry& entry) { return QLocale().toString(entry.*field); }};
}

Column RecordNames::timeColumn() {
    return {tr("Time"), records::Order::Time,
            [](const Entry& entry) { return Names::ofTime(entry.time); }};
}

} // namespace surefoot

#include "page/record_names.h"

#include "page/names.h"

#include <QDateTime>
#include <QLocale>

namespace surefoot {

using records::Entry;

QString RecordNames::of(records::Outcome outcome) {
    switch (outcome) {
    case records::Outcome::Playing:
        return tr("Unfinished");
    case records::Outcome::Won:
        return tr("Won");
    case records::Outcome::Lost:
        return tr("Lost");
    case records::Outcome::Abandoned:
        return tr("Abandoned");
    case records::Outcome::Finished:
        break;
    }
    return tr("Finished");
}

QString RecordNames::of(records::Standing standing) {
    switch (standing) {
    case records::Standing::KnownBoard:
        return tr("Known board");
    case records::Standing::Practice:
        return tr("Practice");
    case records::Standing::Imported:
        return tr("Imported");
    case records::Standing::FirstTry:
        break;
    }
    return tr("First try");
}

void RecordNames::celebrateBest(const std::optional<records::Receipt>& receipt,
                                NoticeWords& words) {
    if (receipt && receipt->isPersonalBest()) {
        words.tone = Notice::Tone::Best;
        words.glyph = "crown";
        words.title = tr("A new personal best!");
    }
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

double RecordNames::valueOf(RecordsSpec::Measure measure, qint64 merit) {
    const double scale = measure == RecordsSpec::Measure::Score ? 1 : 1000;
    return static_cast<double>(measure == RecordsSpec::Measure::Time ? merit : -merit) / scale;
}

QString RecordNames::of(RecordsSpec::Measure measure, qint64 merit) {
    if (measure == RecordsSpec::Measure::Time) {
        return Names::ofTime(merit);
    }
    return figure(valueOf(measure, merit), measure == RecordsSpec::Measure::Score ? 0 : 2);
}

QString RecordNames::figure(std::optional<double> value, int decimals) {
    return value ? QLocale().toString(*value, 'f', decimals) : "–";
}

QString RecordNames::percent(std::optional<double> value) {
    return value ? tr("%1%").arg(figure(value, 0)) : figure(value, 0);
}

Column RecordNames::dateColumn() {
    const auto text = [](const Entry& entry) {
        return entry.startedAt == 0
                   ? figure(std::nullopt, 0)
                   : QLocale().toString(QDateTime::fromMSecsSinceEpoch(entry.startedAt),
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

QString RecordNames::scoreHeading() {
    return tr("Score");
}

Column RecordNames::scoreColumn() {
    return countColumn(scoreHeading(), records::Order::Score, &Entry::score);
}

Column RecordNames::countColumn(const QString& title, records::Order order, qint64 Entry::*field) {
    return {.title = title,
            .order = order,
            .text = [field](const Entry& entry) { return QLocale().toString(entry.*field); },
            .value = [field](const Entry& entry) { return std::optional<double>(entry.*field); }};
}

Column RecordNames::timeColumn() {
    return {.title = tr("Time"),
            .order = records::Order::Time,
            .text = [](const Entry& entry) { return Names::ofTime(entry.time); },
            .value =
                [](const Entry& entry) {
                    return std::optional(static_cast<double>(entry.time) / 1000);
                }};
}

} // namespace surefoot

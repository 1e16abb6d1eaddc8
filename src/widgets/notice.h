#pragma once

#include <QList>
#include <QStringList>

#include <functional>
#include <optional>

namespace surefoot {

/// A value with its name, both in the player's language.
struct NamedFigure {
    QString name;
    QString value;

    bool operator==(const NamedFigure&) const = default;
};

/// The words of a notice, in the order in which they are read.
struct NoticeWords {
    /// A quiet one lies on the backdrop, and the others on a card.
    enum class Tone { Quiet, Good, Bad, Best };

    Tone tone = Tone::Quiet;
    QString glyph;
    QString title;
    /// The one figure that matters most.
    QString headline;
    QString facts;
    QString detail;
    /// The detail is one of several pages. Short ones are then not centred, so that all begin
    /// alike.
    bool isPaged = false;
    /// In percent.
    std::optional<int> progress;
    QList<NamedFigure> figures;
    /// Names, each with a percentage that is drawn as a bar.
    QList<std::pair<QString, int>> bars;

    bool operator==(const NoticeWords&) const = default;

    /// Those that are not empty, as plain sentences.
    QStringList parts() const {
        QStringList named;
        for (const auto& [name, percent] : bars) {
            named << name + ": " + QString::number(percent) + '%';
        }
        for (const NamedFigure& figure : figures) {
            named << figure.name + ": " + figure.value;
        }
        QStringList all{title, headline, facts, detail, named.join("; ")};
        all.removeAll(QString());
        return all;
    }
};

/// What the panel beside the board says, and offers.
struct Notice {
    using Tone = NoticeWords::Tone;

    struct Offer {
        QString text;
        std::function<void()> accept;
    };

    /// A line under the words that leads somewhere.
    struct Link {
        QString glyph;
        NamedFigure words;
        std::function<void()> follow;
    };

    NoticeWords words;
    QList<Link> links;
    /// They join the other figures only for a player who has asked for them.
    QList<NamedFigure> speedFigures;
    /// They change all the time, and are not read out.
    bool areSpeedFiguresLive = false;
    /// For a screen reader: what the board shows, where the words only point at it.
    QString spoken;
    /// For a screen reader, in place of the detail, if that needs the drawing to be understood.
    QString spokenDetail;
    /// The first is the one that most players want.
    QList<Offer> offers;
    /// Goes to the page before, in a notice that has pages. Without an action it is disabled.
    std::optional<Offer> back;
    /// What Esc does, if anything.
    std::function<void()> dismiss;

    bool isQuiet() const { return words.tone == Tone::Quiet; }
};

} // namespace surefoot

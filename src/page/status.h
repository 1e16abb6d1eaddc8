#pragma once

#include "widgets/buttons.h"
#include "widgets/level_box.h"
#include "widgets/notice.h"
#include "widgets/streak_card.h"

#include <QSet>

#include <array>

namespace surefoot {

/// What one of the two displays shows.
struct Reading {
    QString glyph;
    QString name;
    qint64 value = 0;
    bool isRunningOut = false;
};

using Readings = std::array<Reading, 2>;

/// All that the window shows of a page, around the page's own view.
struct Status {
    struct Badge {
        QString text, glyph, tip;
        /// The list that a click on it opens.
        QString command;

        bool operator==(const Badge&) const = default;
    };

    /// Without them the view has all the room: there is no header and no panel.
    bool hasControls = true;
    QList<LevelBox::Entry> levels;
    /// -1 for none, and then the placeholder shows.
    int level = -1;
    QString placeholder;
    Badge badge;
    Readings readings;
    FaceButton::Face face = FaceButton::Face::Smile;
    /// The commands that the page answers, and whether it can just now. The rest are put away.
    QHash<QString, bool> commands;
    QSet<QString> ticked;
    Notice notice;
    std::optional<Streak> streak;
    /// The loop that plays, if any.
    QString music;
    /// The board is covered.
    bool isPaused = false;
    /// It is covered because it was brought back.
    bool awaitsPlayer = false;
    /// The size of view that holds the board tightly, if it has one.
    QSize wrappedSize;
};

} // namespace surefoot

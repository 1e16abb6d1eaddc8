#pragma once

#include <QColor>
#include <QStringList>

namespace surefoot {

/// The colours and art of one folder under resources/themes.
struct Theme {
    /// The default comes first.
    static const QStringList& keys();
    static Theme load(const QString& key);

    /// The theme's own SVG, or else the common one; empty if there is neither.
    QString spritePath(const QString& sprite) const;

    QString key;
    /// Frames are square and look raised or sunken, where other themes round them.
    bool bevelled = false;
    QColor backdrop, backdropText, frame;
    /// The dark ground of Blocks, and of the panels beside a game.
    QColor well;
    /// Flat stand-ins for tiles that are too small for art.
    QColor closed, open, flag;
    QColor edge, hover, cursor, cursorOutline;
    QColor header, headerText, control, lcd;
    QColor panel, panelText, accent, accentText, win, loss;
    QList<QColor> numbers, mineBackdrops, turf, confetti;
};

/// `share` of the way from one colour to another.
QColor blend(const QColor& from, const QColor& to, double share);
QColor withOpacity(QColor colour, double opacity);

} // namespace surefoot

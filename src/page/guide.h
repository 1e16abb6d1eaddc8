#pragma once

#include "core/grid.h"
#include "presentation/key_map.h"
#include "presentation/theme.h"

#include <QPixmap>

#include <functional>

namespace surefoot {

/// A game's page of the guide.
struct Guide {
    struct Step {
        QPixmap picture;
        QString text;
    };

    QList<Step> steps;
    /// A table of controls. Its first row and its first column are headings.
    QList<QStringList> controls;
};

/// The first key of each of these commands.
QString keyNames(const KeyMap& keys, const QStringList& commands);

/// A framed picture for a guide. `rows` has a symbol for each tile, and slashes between its rows.
class GuidePicture {
public:
    GuidePicture(const QString& rows, const Theme& theme, double pixelRatio);

    /// A tile's side, in device pixels.
    int side() const { return side_; }
    /// Has `paintTile` draw each tile, in device pixels from the first one's corner.
    QPixmap paint(const std::function<void(QPainter&, QChar, Point)>& paintTile) const;

private:
    QStringList rows_;
    QColor frame_;
    double pixelRatio_;
    int side_;
};

} // namespace surefoot

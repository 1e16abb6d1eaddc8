#pragma once

#include "mines/rules/position.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace surefoot::mines {

/// What is kept of a screenshot, for the player to check its reading by.
struct SourcePicture {
    /// Just the board, as a JPEG.
    QByteArray jpeg;
    /// For each tile, a number that it shares with those that look the same.
    std::vector<int> looks;
    std::vector<int> doubtful;

    bool operator==(const SourcePicture&) const = default;
};

struct PictureFile {
    Position position;
    SourcePicture source;
};

/// By its first two bytes: PNG or JPEG.
bool looksLikePicture(const QByteArray& bytes);

/// Throws InputError, which is MinesNeeded if there is a board but no `mines`.
PictureFile readPictureFile(const QByteArray& bytes, const QString& name, std::optional<int> mines);

/// Names the doubtful tiles. Empty if there are none.
QString doubtsOf(const SourcePicture& source, Grid grid);

/// One line of text, and back. Empty for a text that is none, or is of another grid.
QString textOf(const SourcePicture& source);
std::optional<SourcePicture> sourcePictureOf(const QString& text, Grid grid);

} // namespace surefoot::mines

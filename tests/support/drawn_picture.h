#pragma once

#include "core/random.h"
#include "mines/rules/position.h"

#include <QImage>

namespace surefoot::test {

/// A game of this size, some way in, with some of its mines flagged.
mines::Position positionInPlay(mines::BoardSize size, Random& random);

/// A screenshot of the position, in a window on a desktop, in a skin that is made up at random.
QImage drawPicture(const mines::Position& position, int tile, Random& random);

QByteArray bytesOf(const QImage& image, const char* format = "PNG", int quality = 90);

} // namespace surefoot::test

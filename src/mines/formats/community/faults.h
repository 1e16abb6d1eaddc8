#pragma once

#include "core/grid.h"

#include <QCoreApplication>

namespace surefoot::mines {

/// The causes for which the community's files are refused, in the player's language.
class Fault {
    Q_DECLARE_TR_FUNCTIONS(surefoot::mines::Fault)

public:
    static QString endsEarly();
    static QString missing(const QString& text);
    static QString invalid(const QString& text);
    static QString notThisFormat(const QString& format);
    static QString unknownVersion(const QString& format, int version);
    static QString unknownEvent(int code);
    static QString misplacedMine(Point tile);
    static QString otherRules();
    static QString tooLong();
    static QString noMoves();
    static QString tooLarge(const QString& format, Grid grid, int longestSide);
};

} // namespace surefoot::mines

#include "mines/formats/community/faults.h"

#include "mines/formats/size_text.h"

namespace surefoot::mines {

QString Fault::endsEarly() {
    return tr("The data ends too early.");
}

QString Fault::missing(const QString& text) {
    return tr("“%1” is missing.").arg(text);
}

QString Fault::invalid(const QString& text) {
    return tr("The value “%1” is not valid here.").arg(text.left(60));
}

QString Fault::notThisFormat(const QString& format) {
    return tr("This is not in the %1 format, or it is damaged or cut short.").arg(format);
}

QString Fault::unknownVersion(const QString& format, int version) {
    return tr("Version %1 of the %2 format is unknown.").arg(version).arg(format);
}

QString Fault::unknownEvent(int code) {
    return tr("The event code %1 is unknown.").arg(code);
}

QString Fault::misplacedMine(Point tile) {
    return tr("The mine at %1 is off the board, or listed twice.").arg(pointText(tile));
}

QString Fault::otherRules() {
    return tr("The game was played by rules that Surefoot does not have.");
}

QString Fault::tooLong() {
    return tr("The game is too long for a replay file.");
}

QString Fault::noMoves() {
    return tr("There are no moves to put in a replay. Use .mbf or .txt for a board.");
}

QString Fault::tooLarge(const QString& format, Grid grid, int longestSide) {
    return tr("The %1 format holds sides up to %2, and this board is %3×%4. Use .txt for it.")
        .arg(format)
        .arg(longestSide)
        .arg(grid.width)
        .arg(grid.height);
}

} // namespace surefoot::mines

#include "mines/formats/provenance.h"

#include <QRegularExpression>

namespace surefoot::mines {

QString plainName(const QString& name) {
    constexpr qsizetype kLongest = 80;
    static const QRegularExpression kControls(R"([\p{Cc}\x{202a}-\x{202e}\x{2066}-\x{2069}])");
    // By way of UTF-8, which drops half a character that the cut may leave.
    const QString cut = QString::fromUtf8(name.trimmed().left(kLongest).toUtf8());
    return QString(cut).replace(kControls, " ").simplified();
}

} // namespace surefoot::mines

#include "mines/formats/community/dates.h"

#include <QRegularExpression>

namespace surefoot::mines {

QDateTime dateIn(const QString& text) {
    static const QRegularExpression kArbiter(R"(\d\d?\.\d\d?\.\d{4}\.\d\d?:\d\d?:\d\d?)");
    const QRegularExpressionMatch match = kArbiter.match(text);
    return match.hasMatch() ? QDateTime::fromString(match.captured(), "d.M.yyyy.H:m:s")
                            : QDateTime::fromString(text, Qt::ISODate);
}

} // namespace surefoot::mines

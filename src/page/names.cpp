#include "page/names.h"

#include <QLocale>
#include <QRegularExpression>

namespace surefoot {

QString Names::ofTime(Milliseconds time) {
    return tr("%1 s").arg(QLocale().toString(static_cast<double>(time) / 1000, 'f', 3));
}

QString Names::ofReplay() {
    return tr("Replay");
}

QString Names::ofSecondsPlayed() {
    return tr("Seconds played");
}

QString Names::withoutMnemonic(QString text) {
    static const QRegularExpression kMarks(R"(\(&.\)|&|…)");
    return text.remove(kMarks);
}

QString Names::joined(QStringList parts) {
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

} // namespace surefoot

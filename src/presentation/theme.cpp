#include "presentation/theme.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace surefoot {

const QStringList& Theme::keys() {
    static const QStringList kKeys{"meadow", "classic", "dark", "high-contrast"};
    return kKeys;
}

Theme Theme::load(const QString& key) {
    QFile file(":/themes/" + key + "/theme.json");
    const QJsonObject json = file.open(QFile::ReadOnly)
                                 ? QJsonDocument::fromJson(file.readAll()).object()
                                 : QJsonObject();
    const auto colour = [&](const char* name) { return QColor(json[name].toString()); };
    const auto colours = [&](const char* name) {
        QList<QColor> list;
        for (const QJsonValue value : json[name].toArray()) {
            list << QColor(value.toString());
        }
        return list;
    };
    return {.key = key,
            .bevelled = json["bevelled"].toBool(),
            .backdrop = colour("backdrop"),
            .backdropText = colour("backdropText"),
            .frame = colour("frame"),
            .well = colour("well"),
            .closed = colour("closed"),
            .open = colour("open"),
            .flag = colour("flag"),
            .edge = colour("edge"),
            .hover = colour("hover"),
            .cursor = colour("cursor"),
            .cursorOutline = colour("cursorOutline"),
            .header = colour("header"),
            .headerText = colour("headerText"),
            .control = colour("control"),
            .lcd = colour("lcd"),
            .panel = colour("panel"),
            .panelText = colour("panelText"),
            .accent = colour("accent"),
            .accentText = colour("accentText"),
            .win = colour("win"),
            .loss = colour("loss"),
            .numbers = colours("numbers"),
            .mineBackdrops = colours("mineBackdrops"),
            .turf = colours("turf"),
            .confetti = colours("confetti")};
}

QString Theme::spritePath(const QString& sprite) const {
    for (const QString& folder : {key, QString("common")}) {
        if (QString path = ":/themes/" + folder + '/' + sprite + ".svg"; QFile::exists(path)) {
            return path;
        }
    }
    return {};
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor withOpacity(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

} // namespace surefoot

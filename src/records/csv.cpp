#include "records/csv.h"

#include "records/games.h"

#include <QDateTime>
#include <QDir>
#include <QSaveFile>

namespace surefoot::records {

QString csvCell(QString text) {
    if (!text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front())) {
        text.prepend('\'');
    }
    const bool plain = std::none_of(text.cbegin(), text.cend(), [](QChar each) {
        return QStringView(u"\",;\t\r\n").contains(each);
    });
    return plain ? text : '"' + text.replace('"', "\"\"") + '"';
}

void exportCsv(Database& database, const Selection& selection, const QString& path) {
    QSaveFile file(path);
    if (file.open(QFile::WriteOnly)) {
        const auto writeRow = [&](const QStringList& cells) {
            file.write(cells.join(',').toUtf8() + "\r\n");
        };
        writeRow(entryColumns());
        const qsizetype startColumn = entryColumns().indexOf("started_at");
        forEachSelected(database, selection, [&](const Entry& entry) {
            QStringList cells;
            for (const QVariant& value : valuesOf(entry)) {
                cells << (value.typeId() == QMetaType::QString ? csvCell(value.toString())
                                                               : value.toString());
            }
            cells[startColumn] = entry.startedAt == 0 ? QString()
                                                      : QDateTime::fromMSecsSinceEpoch(0)
                                                            .toUTC()
                                                            .addMSecs(entry.startedAt)
                                                            .toString(Qt::ISODate);
            writeRow(cells);
        });
    }
    if (!file.isOpen() || !file.commit()) {
        throw InputError(QDir::toNativeSeparators(path) + ": " + file.errorString());
    }
}

} // namespace surefoot::records

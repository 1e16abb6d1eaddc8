#include "records/reports.h"

namespace surefoot::records {

QString Reports::ofBackup(qint64 games) {
    return tr("Games backed up: %L1.").arg(games);
}

QString Reports::ofImport(const Imported& imported) {
    return (QStringList{tr("Games added: %L1.").arg(imported.imported)} +
            lossesOf(imported.withoutReplay, 0) +
            QStringList{tr("Already in the history: %L1.").arg(imported.duplicates)} +
            lossesOf(0, imported.failed))
        .join(' ');
}

QString Reports::titleOf(const Trouble& trouble) {
    if (trouble.kind == Trouble::Kind::SetAside) {
        return tr("The history was damaged");
    }
    return trouble.kind == Trouble::Kind::CannotSave ? tr("Games cannot be saved")
                                                     : tr("The last game cannot be resumed");
}

QString Reports::detailOf(const Trouble& trouble) {
    if (trouble.kind != Trouble::Kind::SetAside) {
        return trouble.detail;
    }
    return (QStringList{tr("Games rescued: %L1.").arg(trouble.rescued.imported)} +
            lossesOf(trouble.rescued.withoutReplay, trouble.lost) +
            QStringList{tr("The old file is kept as %1").arg(trouble.detail)})
        .join(' ');
}

QStringList Reports::lossesOf(qint64 withoutReplay, qint64 lost) {
    QStringList losses;
    if (withoutReplay > 0) {
        losses << tr("Of those, without a replay: %L1.").arg(withoutReplay);
    }
    if (lost > 0) {
        losses << tr("Left out: %L1.").arg(lost);
    }
    return losses;
}

} // namespace surefoot::records

#pragma once

#include "records/history_store.h"
#include "records/import.h"

namespace surefoot::records {

/// What the window and the command line both say about the history file.
class Reports {
    Q_DECLARE_TR_FUNCTIONS(surefoot::records::Reports)

public:
    static QString ofBackup(qint64 games);
    static QString ofImport(const Imported& imported);
    static QString titleOf(const Trouble& trouble);
    static QString detailOf(const Trouble& trouble);

private:
    static QStringList lossesOf(qint64 withoutReplay, qint64 lost);
};

} // namespace surefoot::records

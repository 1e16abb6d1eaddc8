#pragma once

#include "shell/game_page.h"
#include "shell/records/history_tab.h"

#include <QDialog>

#include <memory>

namespace surefoot {

class EntryTable;

/// Best games, statistics, history, achievements and the daily calendar of one kind of game.
/// A tab asks the store only when it is shown.
class RecordsDialog : public QDialog {
    Q_OBJECT

public:
    enum class Tab { Best, Statistics, History, Achievements, Daily };

    RecordsDialog(records::Archive& archive, Ledger ledger, Tab tab, QDate today, QWidget* parent);
    ~RecordsDialog() override;

signals:
    void gameChosen(qint64 id, surefoot::Use use);
    void dayChosen(QDate day);

private:
    void connectButtons();
    void showCategories(QList<records::Category> categories);
    void load();
    void loadBest();
    void loadRanking(EntryTable& table, const records::Category& category, bool withoutFlags);
    void loadStatistics();
    void loadAchievements();
    void loadDailies();
    /// Null on a tab that has none.
    EntryTable* shownTable() const;
    QList<records::Entry> chosen() const;
    void enableButtons();
    void remove(const QList<records::Entry>& entries);
    void askToRemove(const QList<qint64>& ids);
    void refuseToRemove();

    std::unique_ptr<Ui::RecordsDialog> ui_;
    records::Archive& archive_;
    Ledger ledger_;
    QDate today_;
    QList<records::Category> categories_;
    std::unique_ptr<HistoryTab> history_;
};

} // namespace surefoot

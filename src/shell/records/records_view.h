#pragma once

#include "page/game_page.h"
#include "shell/records/history_tab.h"
#include "widgets/sheet.h"

#include <QTimer>
#include <QWidget>

#include <memory>

class QComboBox;

namespace surefoot {

class EntryTable;
class ProgressTab;

/// Best games, statistics, history, achievements and the daily calendar of one kind of game.
/// A tab asks the store only when it is shown.
class RecordsView : public Sheet {
    Q_OBJECT

public:
    enum class Tab { Best, Statistics, Progress, History, Achievements, Daily };

    RecordsView(records::AsyncHistory& history, RecordsSpec spec, bool withSpeedFigures,
                QDate today, QWidget* parent);
    ~RecordsView() override;

    Tab tab() const;
    /// A game without that tab opens on its best games.
    void turnTo(Tab tab);

signals:
    void gameChosen(qint64 id, surefoot::Use use);
    void dayChosen(QDate day);
    void speedFiguresWanted(bool wanted);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    QMap<Tab, QWidget*> tabPages() const;
    void focusLead();
    void connectButtons();
    void connectFilters();
    QList<QComboBox*> categoryBoxes() const;
    void showCategories(QList<records::Category> categories);
    void load();
    /// Shows new figures, and leaves the lists where they are.
    void refresh();
    void loadBest();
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

    std::unique_ptr<Ui::RecordsView> ui_;
    records::AsyncHistory& history_;
    RecordsSpec spec_;
    QDate today_;
    QList<records::Category> categories_;
    std::unique_ptr<HistoryTab> historyTab_;
    ProgressTab* progressTab_ = nullptr;
    /// Keeps the figures that come in from being shown more often than can be read.
    QTimer refresher_;
    int refreshDelay_ = 0;
};

} // namespace surefoot

#include "shell/records/records_dialog.h"

#include "records/dailies.h"
#include "shell/prompts.h"
#include "shell/records/record_names.h"
#include "shell/records/statistics_display.h"
#include "ui_records_dialog.h"

#include <QShortcut>

namespace surefoot {

using records::Category;
using records::Database;
using records::Entry;

RecordsDialog::RecordsDialog(records::Archive& archive, Ledger ledger, Tab tab, QDate today,
                             QWidget* parent)
    : QDialog(parent),
      ui_(std::make_unique<Ui::RecordsDialog>()),
      archive_(archive),
      ledger_(std::move(ledger)),
      today_(today) {
    ui_->setupUi(this);
    history_ = std::make_unique<HistoryTab>(*ui_, archive, ledger_);
    for (QLabel* note : {ui_->bestNote, ui_->statisticsNote, ui_->dailyNote, ui_->historyCount}) {
        note->setForegroundRole(QPalette::PlaceholderText);
    }
    const Column day{RecordNames::dateColumn().title, records::Order::Date, [](const Entry& entry) {
                         return QLocale().toString(entry.day, QLocale::ShortFormat);
                     }};
    ui_->dailyTable->setColumns(ledger_.figures.mid(0, 3) << day, true);
    ui_->calendar->setMaximumDate(today);
    ui_->calendar->setSelectedDate(today);
    ui_->playDay->setLeading(true);
    if (!ledger_.daily) {
        // Not merely hidden: the arrow keys and the wheel reach a hidden tab.
        ui_->tabs->removeTab(static_cast<int>(Tab::Daily));
        for (QCheckBox* box : findChildren<QCheckBox*>()) {
            box->hide();
        }
    }
    ui_->tabs->setCurrentIndex(static_cast<int>(tab));
    connectButtons();
    enableButtons();

    const auto focusList = [this] {
        QWidget* lead = ui_->playDay;
        if (ui_->tabs->currentIndex() != static_cast<int>(Tab::Daily)) {
            lead = ui_->tabs->currentWidget()->findChild<QAbstractItemView*>(
                {}, Qt::FindDirectChildrenOnly);
        }
        if (lead != nullptr && !ui_->tabs->tabBar()->hasFocus()) {
            lead->setFocus();
        }
    };
    focusList();
    connect(ui_->tabs, &QTabWidget::currentChanged, this, focusList);
    connect(ui_->tabs, &QTabWidget::currentChanged, this, &RecordsDialog::load);
    // The best games and the statistics are two views of one choice.
    for (const auto& [box, twin] : {std::pair{ui_->bestCategory, ui_->statisticsCategory},
                                    {ui_->statisticsCategory, ui_->bestCategory}}) {
        connect(box, &QComboBox::activated, twin, &QComboBox::setCurrentIndex);
        connect(box, &QComboBox::activated, this, &RecordsDialog::load);
    }
    for (const auto& [box, twin] : {std::pair{ui_->bestWithoutFlags, ui_->statisticsWithoutFlags},
                                    {ui_->statisticsWithoutFlags, ui_->bestWithoutFlags}}) {
        connect(box, &QCheckBox::clicked, twin, &QCheckBox::setChecked);
        connect(box, &QCheckBox::clicked, this, &RecordsDialog::load);
    }
    archive.ask(
        [game = ledger_.current.game](Database& database) { return categoriesOf(database, game); },
        this, [this](const QList<Category>& categories) { showCategories(categories); });
}

RecordsDialog::~RecordsDialog() = default;

void RecordsDialog::connectButtons() {
    const auto choose = [this](Use use) {
        if (const QList<Entry> entries = chosen(); entries.size() == 1) {
            const bool unfinished = entries.first().outcome == records::Outcome::Playing;
            emit gameChosen(entries.first().id, unfinished ? Use::Continue : use);
        }
    };
    for (const auto& [button, use] : {std::pair{ui_->watch, Use::Watch},
                                      {ui_->review, Use::Review},
                                      {ui_->retry, Use::Retry},
                                      {ui_->exportGame, Use::Export}}) {
        connect(button, &QPushButton::clicked, this, [choose, use = use] { choose(use); });
    }
    connect(ui_->remove, &QPushButton::clicked, this, [this] {
        const auto ask = [this](const QList<Entry>& entries) { remove(entries); };
        ui_->historyTab->isVisible() ? history_->withChosen(ask) : ask(chosen());
    });
    connect(new QShortcut(QKeySequence::Delete, this), &QShortcut::activated, ui_->remove,
            &QPushButton::click);
    ui_->watch->setDefault(true);
    for (const EntryTable* table : findChildren<EntryTable*>()) {
        connect(table, &EntryTable::chosenChanged, this, &RecordsDialog::enableButtons);
        connect(table, &EntryTable::doubleClicked, this, [choose] { choose(Use::Watch); });
    }

    const auto nameTheDay = [this] {
        ui_->playDay->setText(ui_->calendar->selectedDate() == today_
                                  ? tr("Play today’s board")
                                  : tr("Play this day’s board"));
    };
    const auto playDay = [this] { emit dayChosen(ui_->calendar->selectedDate()); };
    nameTheDay();
    connect(ui_->calendar, &QCalendarWidget::selectionChanged, this, nameTheDay);
    connect(ui_->playDay, &QPushButton::clicked, this, playDay);
}

void RecordsDialog::showCategories(QList<Category> categories) {
    if (!categories.contains(ledger_.current)) {
        categories << ledger_.current;
    }
    std::stable_sort(categories.begin(), categories.end(), [this](const auto& a, const auto& b) {
        return ledger_.placeOf(a) < ledger_.placeOf(b);
    });
    categories_ = categories;
    history_->setCategories(categories);
    for (QComboBox* box : {ui_->bestCategory, ui_->statisticsCategory}) {
        for (const Category& category : categories) {
            box->addItem(ledger_.nameOf(category));
        }
        box->setCurrentIndex(static_cast<int>(categories.indexOf(ledger_.current)));
    }
    load();
}

void RecordsDialog::load() {
    enableButtons();
    if (categories_.isEmpty()) {
        return;
    }
    switch (static_cast<Tab>(ui_->tabs->currentIndex())) {
    case Tab::Best:
        return loadBest();
    case Tab::Statistics:
        return loadStatistics();
    case Tab::History:
        return history_->load();
    case Tab::Achievements:
        return loadAchievements();
    case Tab::Daily:
        return loadDailies();
    }
}

void RecordsDialog::loadBest() {
    // In the order of Ledger::Measure.
    constexpr std::array kOrders{records::Order::Time, records::Order::Score,
                                 records::Order::ScorePerMove};
    const Category category = categories_[ui_->bestCategory->currentIndex()];
    QList<Column> columns = ledger_.figures + QList{RecordNames::dateColumn()};
    columns.last().isFigure = true;
    std::stable_partition(columns.begin(), columns.end(), [&](const Column& column) {
        return column.order == kOrders[static_cast<int>(ledger_.measureOf(category))];
    });
    ui_->bestTable->setColumns(columns, true);
    loadRanking(*ui_->bestTable, category, ui_->bestWithoutFlags->isChecked());
}

void RecordsDialog::loadRanking(EntryTable& table, const Category& category, bool withoutFlags) {
    archive_.ask(
        [=](Database& database) { return bestEntries(database, category, withoutFlags, 100); },
        this, [&table](const QList<Entry>& entries) { table.setRows(entries.size(), entries); });
}

void RecordsDialog::loadStatistics() {
    const Category category = categories_[ui_->statisticsCategory->currentIndex()];
    archive_.ask(
        [category, withoutFlags = ui_->statisticsWithoutFlags->isChecked()](Database& database) {
            return statisticsOf(database, category, withoutFlags);
        },
        this,
        [this, category](const records::Statistics& statistics) {
            const StatisticsDisplay display(statistics, ledger_.measureOf(category));
            ui_->statisticsNote->setVisible(ledger_.measureOf(category) == Ledger::Measure::Time);
            ui_->figures->setFigures(display.figures());
            ui_->trend->setContent(display.trend());
            ui_->histogram->setContent(display.histogram());
        });
}

void RecordsDialog::loadAchievements() {
    archive_.ask(
        records::readProgress, this, [this](const QHash<QString, records::Progress>& progress) {
            const QList<records::Achievement>& all = ledger_.achievements;
            const auto earned = std::count_if(all.begin(), all.end(), [&](const auto& achievement) {
                return progress.value(achievement.key).earnedAt != 0;
            });
            ui_->achievementCount->setText(tr("Earned: %L1 of %L2").arg(earned).arg(all.size()));
            ui_->achievements->setAchievements(all, progress);
        });
}

void RecordsDialog::loadDailies() {
    loadRanking(*ui_->dailyTable, *ledger_.daily, false);
    archive_.ask(records::readDailies, this, [this](const records::Dailies& dailies) {
        const QLocale locale;
        ui_->calendar->setDailies(dailies);
        ui_->dailyFigures->setFigures(
            {{tr("Days in a row"), locale.toString(records::dailyStreak(dailies, today_))},
             {tr("Most days in a row"), locale.toString(records::longestDailyStreak(dailies))},
             {tr("Days cleared"), locale.toString(dailies.keys(true).size())}});
    });
}

EntryTable* RecordsDialog::shownTable() const {
    return ui_->tabs->currentWidget()->findChild<EntryTable*>();
}

QList<Entry> RecordsDialog::chosen() const {
    const EntryTable* const table = shownTable();
    return table == nullptr ? QList<Entry>() : table->selectedEntries();
}

void RecordsDialog::enableButtons() {
    const QList<Entry> entries = chosen();
    const bool one = entries.size() == 1;
    const bool unfinished = one && entries.first().outcome == records::Outcome::Playing;
    const bool hasTable = shownTable() != nullptr;
    // Anything else would show an unfinished game's mines.
    for (QPushButton* button :
         {ui_->review, ui_->retry, ui_->exportGame, ui_->watch, ui_->remove}) {
        button->setEnabled(one && !unfinished);
        button->setVisible(hasTable &&
                           (ledger_.daily || (button != ui_->review && button != ui_->exportGame)));
    }
    ui_->watch->setEnabled(one);
    ui_->watch->setText(unfinished ? tr("C&ontinue") : tr("&Watch"));
    ui_->remove->setEnabled(!entries.isEmpty());
}

void RecordsDialog::remove(const QList<Entry>& entries) {
    QList<qint64> ids;
    for (const Entry& entry : entries) {
        ids << entry.id;
    }
    archive_.run([ids](records::Vault& vault) { return vault.idle(ids); }, this,
                 [this](const QList<qint64>& idle) {
                     idle.isEmpty() ? refuseToRemove() : askToRemove(idle);
                 });
}

void RecordsDialog::askToRemove(const QList<qint64>& ids) {
    const QString question =
        tr("Delete %Ln game(s)? This cannot be undone.", nullptr, static_cast<int>(ids.size()));
    confirm(*this, windowTitle(), question, tr("Delete"), [this, ids] {
        archive_.run([ids](records::Vault& vault) { return vault.remove(ids); }, this,
                     [this](bool all) {
                         if (EntryTable* const table = shownTable()) {
                             table->keepPlace();
                         }
                         load();
                         if (!all) {
                             refuseToRemove();
                         }
                     });
    });
}

void RecordsDialog::refuseToRemove() {
    warn(*this, windowTitle(),
         tr("A game cannot be deleted while it is being played, or while "
            "the history cannot be written."));
}

} // namespace surefoot

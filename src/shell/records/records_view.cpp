#include "shell/records/records_view.h"

#include "page/record_names.h"
#include "records/dailies.h"
#include "records/games.h"
#include "shell/records/progress_tab.h"
#include "shell/records/statistics_display.h"
#include "ui_records_view.h"
#include "widgets/dialogs.h"
#include "widgets/prompts.h"
#include "widgets/shapes.h"
#include "widgets/wrap_layout.h"

#include <QKeyEvent>
#include <QShortcut>

namespace surefoot {

using records::Category;
using records::Database;
using records::Entry;

constexpr int kMostRanked = 100;

RecordsView::RecordsView(records::AsyncHistory& history, RecordsSpec spec, bool withSpeedFigures,
                         QDate today, QWidget* parent)
    : Sheet(parent),
      ui_(std::make_unique<Ui::RecordsView>()),
      history_(history),
      spec_(std::move(spec)),
      today_(today) {
    ui_->setupUi(this);
    const auto isSpeedFigure = [](const Column& column) { return column.isSpeedFigure; };
    ui_->speedFigures->setVisible(
        std::any_of(spec_.figures.begin(), spec_.figures.end(), isSpeedFigure));
    ui_->speedFigures->setChecked(withSpeedFigures);
    connect(ui_->speedFigures, &QCheckBox::clicked, this, &RecordsView::speedFiguresWanted);
    if (!withSpeedFigures) {
        QList<Column> hidden = spec_.figures;
        hidden.removeIf(std::not_fn(isSpeedFigure));
        spec_.moreFigures = hidden + spec_.moreFigures;
        spec_.figures.removeIf(isSpeedFigure);
    }
    historyTab_ = std::make_unique<HistoryTab>(*ui_, history, spec_);
    progressTab_ = new ProgressTab(history, spec_);
    ui_->tabs->insertTab(ui_->tabs->indexOf(ui_->historyTab), progressTab_, tr("&Progress"));
    ui_->bestByBbbv->setVisible(spec_.hasBbbv);
    for (QLabel* note : {ui_->bestNote, ui_->statisticsNote, ui_->dailyNote, ui_->historyCount}) {
        note->setForegroundRole(QPalette::PlaceholderText);
    }
    const Column day{RecordNames::dateColumn().title, records::Order::Date, [](const Entry& entry) {
                         return QLocale().toString(entry.day, QLocale::ShortFormat);
                     }};
    ui_->dailyTable->setColumns(spec_.figures.mid(0, 3) << day, true);
    ui_->calendar->setMaximumDate(today);
    ui_->calendar->setSelectedDate(today);
    ui_->playDay->setLeading(true);
    if (!spec_.daily) {
        // Not merely hidden: the arrow keys and the wheel reach a hidden tab.
        ui_->tabs->removeTab(ui_->tabs->indexOf(ui_->dailyTab));
    }
    for (QCheckBox* box :
         {ui_->bestWithoutFlags, ui_->statisticsWithoutFlags, ui_->historyWithoutFlags}) {
        box->setVisible(spec_.hasFlags);
    }
    for (QBoxLayout* const row :
         {ui_->bestFilters, ui_->statisticsFilters, ui_->historyFilters, ui_->buttonLayout}) {
        letWrap(*row);
    }
    ui_->statisticsLayout->setStretchFactor(ui_->plotLayout, 1);
    ui_->dailyLayout->setStretchFactor(ui_->dailyColumns, 1);
    for (int tab = 0; tab < ui_->tabs->count(); ++tab) {
        scrollWithin(*ui_->tabs->widget(tab));
    }
    const QList<QWidget*> lastStops{spec_.daily ? static_cast<QWidget*>(ui_->dailyTable)
                                                : ui_->achievements,
                                    ui_->watch,
                                    ui_->review,
                                    ui_->retry,
                                    ui_->race,
                                    ui_->exportGame,
                                    ui_->remove,
                                    ui_->speedFigures};
    for (qsizetype stop = 1; stop < lastStops.size(); ++stop) {
        setTabOrder(lastStops[stop - 1], lastStops[stop]);
    }
    connectButtons();
    enableButtons();
    connect(ui_->tabs, &QTabWidget::currentChanged, this, &RecordsView::focusLead);
    connect(ui_->tabs, &QTabWidget::currentChanged, this, &RecordsView::load);
    connectFilters();
    refresher_.setSingleShot(true);
    connect(&refresher_, &QTimer::timeout, this, &RecordsView::refresh);
    connect(&history, &records::AsyncHistory::measured, this, [this] {
        if (!refresher_.isActive()) {
            refresher_.start(std::exchange(refreshDelay_, 3000));
        }
    });
    history.ask(
        [game = spec_.current.game](Database& database) { return categoriesOf(database, game); },
        this, [this](const QList<Category>& categories) { showCategories(categories); });
}

RecordsView::~RecordsView() = default;

QList<QComboBox*> RecordsView::categoryBoxes() const {
    return {ui_->bestCategory, ui_->statisticsCategory, &progressTab_->categoryBox()};
}

// The best games, the statistics and the progress are three views of one choice.
void RecordsView::connectFilters() {
    for (const QComboBox* const box : categoryBoxes()) {
        for (const QComboBox* const twin : categoryBoxes()) {
            connect(box, &QComboBox::activated, twin, &QComboBox::setCurrentIndex);
        }
        connect(box, &QComboBox::activated, this, &RecordsView::load);
    }
    const QList boxes{ui_->bestWithoutFlags, ui_->statisticsWithoutFlags,
                      &progressTab_->withoutFlagsBox()};
    for (const QCheckBox* const box : boxes) {
        for (const QCheckBox* const twin : boxes) {
            connect(box, &QCheckBox::clicked, twin, &QCheckBox::setChecked);
        }
        connect(box, &QCheckBox::clicked, this, &RecordsView::load);
    }
    connect(ui_->bestByBbbv, &QCheckBox::clicked, this, &RecordsView::load);
}

QMap<RecordsView::Tab, QWidget*> RecordsView::tabPages() const {
    return {{Tab::Best, ui_->bestTab},
            {Tab::Statistics, ui_->statisticsTab},
            {Tab::Progress, progressTab_},
            {Tab::History, ui_->historyTab},
            {Tab::Achievements, ui_->achievementsTab},
            {Tab::Daily, ui_->dailyTab}};
}

RecordsView::Tab RecordsView::tab() const {
    return tabPages().key(ui_->tabs->currentWidget());
}

void RecordsView::turnTo(Tab tab) {
    ui_->tabs->setCurrentIndex(std::max(0, ui_->tabs->indexOf(tabPages()[tab])));
    focusLead();
}

void RecordsView::focusLead() {
    QWidget* lead = ui_->playDay;
    if (tab() != Tab::Daily) {
        lead = tab() == Tab::Achievements ? static_cast<QWidget*>(ui_->achievements) : shownTable();
    }
    if (!ui_->tabs->tabBar()->hasFocus()) {
        (lead != nullptr ? lead : ui_->tabs->currentWidget()->findChild<QComboBox*>())->setFocus();
    }
}

// Passes the focus on by hand: as a focus proxy, the lead would trap Tab in a loop.
void RecordsView::focusInEvent(QFocusEvent* /*event*/) {
    focusLead();
}

void RecordsView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QWidget::keyPressEvent(event);
    } else if (auto* const button = qobject_cast<QPushButton*>(focusWidget())) {
        button->click();
    } else {
        (tab() == Tab::Daily ? ui_->playDay : ui_->watch)->click();
    }
}

void RecordsView::resizeEvent(QResizeEvent* event) {
    Sheet::resizeEvent(event);
    const bool narrow = width() < scaled(*this, 620);
    for (QBoxLayout* const pair : {ui_->plotLayout, ui_->dailyColumns}) {
        pair->setDirection(narrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    }
    progressTab_->setNarrow(narrow);
}

void RecordsView::connectButtons() {
    const auto choose = [this](Use use) {
        if (const QList<Entry> entries = chosen(); entries.size() == 1) {
            const bool unfinished = entries.first().outcome == records::Outcome::Playing;
            emit gameChosen(entries.first().id, unfinished ? Use::Continue : use);
        }
    };
    for (const auto& [button, use] : {std::pair{ui_->watch, Use::Watch},
                                      {ui_->review, Use::Review},
                                      {ui_->retry, Use::Retry},
                                      {ui_->race, Use::Race},
                                      {ui_->exportGame, Use::Export}}) {
        connect(button, &QPushButton::clicked, this, [choose, use = use] { choose(use); });
    }
    connect(ui_->remove, &QPushButton::clicked, this, [this] {
        const auto ask = [this](const QList<Entry>& entries) { remove(entries); };
        ui_->historyTab->isVisible() ? historyTab_->withChosen(ask) : ask(chosen());
    });
    connect(new QShortcut(QKeySequence::Delete, this), &QShortcut::activated, ui_->remove,
            &QPushButton::click);
    for (const EntryTable* table : findChildren<EntryTable*>()) {
        connect(table, &EntryTable::chosenChanged, this, &RecordsView::enableButtons);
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

void RecordsView::showCategories(QList<Category> categories) {
    // Someone who has only imported games wants to see those.
    Category shown = spec_.current;
    if (!categories.isEmpty() && std::ranges::all_of(categories, [](const Category& each) {
            return each.player().has_value();
        })) {
        const auto alike =
            std::ranges::find(std::as_const(categories), shown.level, &Category::level);
        shown = alike != categories.cend() ? *alike : categories.constFirst();
    }
    if (!categories.contains(spec_.current)) {
        categories << spec_.current;
    }
    std::stable_sort(categories.begin(), categories.end(), [this](const auto& a, const auto& b) {
        return std::pair(a.player(), spec_.placeOf(a)) < std::pair(b.player(), spec_.placeOf(b));
    });
    categories_ = categories;
    historyTab_->setCategories(categories);
    for (QComboBox* box : categoryBoxes()) {
        for (const Category& category : categories) {
            box->addItem(spec_.nameOf(category));
        }
        box->setCurrentIndex(static_cast<int>(categories.indexOf(shown)));
    }
    load();
}

void RecordsView::load() {
    enableButtons();
    if (categories_.isEmpty()) {
        return;
    }
    const bool isImported = categories_[ui_->bestCategory->currentIndex()].player().has_value();
    ui_->bestNote->setText(
        isImported ? tr("These replays were imported, and are ranked only among themselves.")
                   : tr("Only unassisted first tries on a new board count."));
    ui_->statisticsNote->setText(
        isImported ? ui_->bestNote->text()
                   : tr("Of first tries on a new board. An abandoned game counts as not won."));
    if (spec_.countsEveryTry &&
        spec_.countsEveryTry(categories_[ui_->bestCategory->currentIndex()])) {
        ui_->bestNote->setText(tr("Every try counts. Only unassisted wins are ranked."));
        ui_->statisticsNote->setText(ui_->bestNote->text());
    }
    switch (tab()) {
    case Tab::Best:
        return loadBest();
    case Tab::Statistics:
        return loadStatistics();
    case Tab::Progress:
        return progressTab_->load(categories_[ui_->bestCategory->currentIndex()]);
    case Tab::History:
        return historyTab_->load();
    case Tab::Achievements:
        return loadAchievements();
    case Tab::Daily:
        return loadDailies();
    }
}

void RecordsView::refresh() {
    if (tab() == Tab::Progress) {
        load();
    } else if (EntryTable* const table = shownTable()) {
        history_.ask(
            [ids = table->loadedIds()](Database& database) {
                QList<Entry> entries;
                for (const qint64 id : ids) {
                    entries += entriesWhere(database, "WHERE id = ?", {id});
                }
                return entries;
            },
            this, [table](const QList<Entry>& entries) { table->renew(entries); });
    }
}

void RecordsView::loadBest() {
    using Measure = RecordsSpec::Measure;
    const QMap<Measure, records::Order> orders{
        {Measure::Time, records::Order::Time},
        {Measure::Score, records::Order::Score},
        {Measure::ScorePerMove, records::Order::ScorePerMove}};
    const Category category = categories_[ui_->bestCategory->currentIndex()];
    QList<Column> columns = spec_.figures + QList{RecordNames::dateColumn()};
    columns.last().isFigure = true;
    std::stable_partition(columns.begin(), columns.end(), [&](const Column& column) {
        return column.order == orders[spec_.measureOf(category)];
    });
    const bool byBbbv = ui_->bestByBbbv->isChecked();
    if (byBbbv) {
        const QList<Column> all = spec_.measuredFigures();
        const auto isBbbv = [](const Column& column) {
            return column.order == records::Order::Solved;
        };
        columns.removeIf(isBbbv);
        columns.prepend(*std::ranges::find_if(all, isBbbv));
    }
    ui_->bestTable->setColumns(columns, true, !byBbbv);
    history_.ask(
        [category, byBbbv, withoutFlags = ui_->bestWithoutFlags->isChecked()](Database& database) {
            return byBbbv ? bestForEachBbbv(database, category, withoutFlags)
                          : bestEntries(database, category, withoutFlags, kMostRanked);
        },
        this,
        [this](const QList<Entry>& entries) { ui_->bestTable->setRows(entries.size(), entries); });
}

void RecordsView::loadStatistics() {
    const Category category = categories_[ui_->statisticsCategory->currentIndex()];
    history_.ask([category, withoutFlags = ui_->statisticsWithoutFlags->isChecked()](
                     Database& database) { return statisticsOf(database, category, withoutFlags); },
                 this,
                 [this, category](const records::Statistics& statistics) {
                     const StatisticsDisplay display(statistics, spec_.measureOf(category));
                     ui_->statisticsNote->setVisible(spec_.measureOf(category) ==
                                                     RecordsSpec::Measure::Time);
                     ui_->figures->setFigures(display.figures());
                     ui_->trend->setContent(display.trend());
                     ui_->histogram->setContent(display.histogram());
                 });
}

void RecordsView::loadAchievements() {
    history_.ask(
        records::readProgress, this, [this](const QHash<QString, records::Progress>& progress) {
            const QList<records::Achievement>& all = spec_.achievements;
            const auto earned = std::count_if(all.begin(), all.end(), [&](const auto& achievement) {
                return progress.value(achievement.key).earnedAt != 0;
            });
            ui_->achievementCount->setText(tr("Earned: %L1 of %L2").arg(earned).arg(all.size()));
            ui_->achievements->setAchievements(all, progress);
        });
}

void RecordsView::loadDailies() {
    history_.ask(
        [daily = *spec_.daily](Database& database) {
            return bestEntries(database, daily, false, kMostRanked);
        },
        this,
        [this](const QList<Entry>& entries) { ui_->dailyTable->setRows(entries.size(), entries); });
    history_.ask(records::daysWon, this,
                 [this](const QList<QDate>& days) { ui_->calendar->setDaysWon(days); });
    history_.ask(records::readDailies, this, [this](const records::Dailies& dailies) {
        const QLocale locale;
        ui_->calendar->setDailies(dailies);
        ui_->dailyFigures->setFigures(
            {{tr("Days in a row"), locale.toString(records::dailyStreak(dailies, today_))},
             {tr("Most days in a row"), locale.toString(records::longestDailyStreak(dailies))},
             {tr("Days cleared"), locale.toString(dailies.keys(true).size())}});
    });
}

EntryTable* RecordsView::shownTable() const {
    return ui_->tabs->currentWidget()->findChild<EntryTable*>();
}

QList<Entry> RecordsView::chosen() const {
    const EntryTable* const table = shownTable();
    return table == nullptr ? QList<Entry>() : table->selectedEntries();
}

void RecordsView::enableButtons() {
    const QList<Entry> entries = chosen();
    const bool one = entries.size() == 1;
    const bool unfinished = one && entries.first().outcome == records::Outcome::Playing;
    const bool hasTable = shownTable() != nullptr;
    // Anything else would show an unfinished game's mines.
    for (QPushButton* button :
         {ui_->review, ui_->retry, ui_->race, ui_->exportGame, ui_->watch, ui_->remove}) {
        button->setEnabled(one && !unfinished);
        button->setVisible(hasTable && (spec_.canReview || button != ui_->review) &&
                           (spec_.canExport || button != ui_->exportGame) &&
                           (spec_.canRace || button != ui_->race));
    }
    ui_->watch->setEnabled(one);
    ui_->race->setEnabled(ui_->retry->isEnabled() && entries.first().opened > 0);
    ui_->watch->setText(unfinished ? tr("C&ontinue") : tr("&Watch"));
    ui_->remove->setEnabled(!entries.isEmpty());
}

void RecordsView::remove(const QList<Entry>& entries) {
    QList<qint64> ids;
    for (const Entry& entry : entries) {
        ids << entry.id;
    }
    history_.run([ids](records::HistoryStore& store) { return store.idle(ids); }, this,
                 [this](const QList<qint64>& idle) {
                     idle.isEmpty() ? refuseToRemove() : askToRemove(idle);
                 });
}

void RecordsView::askToRemove(const QList<qint64>& ids) {
    const QString question =
        tr("Delete %Ln game(s)? This cannot be undone.", nullptr, static_cast<int>(ids.size()));
    confirm(*this, windowTitle(), question, tr("Delete"), [this, ids] {
        history_.run([ids](records::HistoryStore& store) { return store.remove(ids); }, this,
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

void RecordsView::refuseToRemove() {
    warn(*this, windowTitle(),
         tr("A game cannot be deleted while it is being played, or while "
            "the history cannot be written."));
}

} // namespace surefoot

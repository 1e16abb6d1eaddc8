#include "shell/records/history_tab.h"

#include "page/record_names.h"
#include "records/csv.h"
#include "ui_records_view.h"
#include "widgets/prompts.h"

#include <QDoubleValidator>

#include <cmath>

namespace surefoot {

using records::Database;
using records::Entry;

HistoryTab::HistoryTab(Ui::RecordsView& ui, records::AsyncHistory& history, const RecordsSpec& spec)
    : ui_(ui),
      history_(history),
      spec_(spec),
      figures_(spec.measuredFigures()),
      selection_{spec.current.game} {
    ui.historyFigure->addItem(tr("Any figure"));
    for (const Column& figure : std::as_const(figures_)) {
        ui.historyFigure->addItem(figure.title);
    }
    showColumns();
    connect(ui.historyFigure, &QComboBox::currentIndexChanged, this, [this] {
        showColumns();
        load();
    });
    for (QLineEdit* const bound : {ui.historyLeast, ui.historyMost}) {
        bound->setValidator(new QDoubleValidator(bound));
        connect(bound, &QLineEdit::textChanged, this, &HistoryTab::load);
    }
    ui.historyCategory->addItem(tr("All boards"));
    ui.historyOutcome->addItem(tr("Any result"));
    for (const auto& [outcome, key] : records::kOutcomeKeys) {
        ui.historyOutcome->addItem(RecordNames::of(outcome));
    }
    ui.historyStanding->addItem(tr("Any try"));
    for (const auto& [standing, key] : records::kStandingKeys) {
        ui.historyStanding->addItem(RecordNames::of(standing));
    }

    for (const QComboBox* box : {ui.historyCategory, ui.historyOutcome, ui.historyStanding}) {
        connect(box, &QComboBox::currentIndexChanged, this, &HistoryTab::load);
    }
    connect(ui.historyWithoutFlags, &QCheckBox::toggled, this, &HistoryTab::load);
    connect(ui.historyTable, &EntryTable::orderWanted, this,
            [this](const Column& column, bool descending) {
                selection_.order = column.order;
                selection_.orderFigure = column.value;
                selection_.descending = descending;
                load();
            });
    connect(ui.historyTable, &EntryTable::pageWanted, this, [this](int page) {
        history_.ask(
            [selection = selection_, page](Database& database) {
                return pageOf(database, selection, qint64{page} * EntryTable::kPageSize,
                              EntryTable::kPageSize);
            },
            this,
            [this, page, load = loads_](const QList<Entry>& entries) {
                if (load == loads_) {
                    ui_.historyTable->addPage(page, entries);
                }
            });
    });
    connect(ui.csv, &QPushButton::clicked, this, [this] {
        chooseFileToWrite(*ui_.csv->window(), tr("Export the history"), "surefoot-history",
                          {tr("Spreadsheet (%1)").arg("*.csv")},
                          [tab = QPointer(this)](const QString& path) {
                              if (tab) { // The tabs are made anew when an import ends.
                                  tab->exportTo(path);
                              }
                          });
    });
}

void HistoryTab::showColumns() {
    const Column board{tr("Board"), records::Order::Level,
                       [this](const Entry& entry) { return spec_.nameOf(entry.category); }, false};
    QList columns =
        QList{RecordNames::dateColumn(), board, RecordNames::resultColumn()} + spec_.figures;
    const int chosen = ui_.historyFigure->currentIndex() - 1;
    const int sorted = chosen < 0 ? 0 : 3;
    if (chosen >= 0) {
        columns.removeIf(
            [&](const Column& column) { return column.title == figures_[chosen].title; });
        columns.insert(sorted, figures_[chosen]);
    }
    ui_.historyTable->setColumns(columns, false);
    ui_.historyTable->showOrder(sorted, true);
    selection_.order = columns[sorted].order;
    selection_.orderFigure = columns[sorted].value;
    selection_.descending = true;
    for (QLineEdit* const bound : {ui_.historyLeast, ui_.historyMost}) {
        const QSignalBlocker quiet(bound);
        bound->clear();
        bound->setFixedWidth(
            bound->fontMetrics().horizontalAdvance(bound->placeholderText() + "0000"));
        bound->setVisible(chosen >= 0);
    }
}

void HistoryTab::takeRange() {
    const auto boundIn = [](const QLineEdit& edit) {
        bool isNumber = false;
        const double value = QLocale().toDouble(edit.text(), &isNumber);
        return isNumber ? std::optional(value) : std::nullopt;
    };
    const std::optional<double> least = boundIn(*ui_.historyLeast);
    const std::optional<double> most = boundIn(*ui_.historyMost);
    selection_.rangeFigure =
        least || most ? figures_.value(ui_.historyFigure->currentIndex() - 1).value : nullptr;
    selection_.least = least.value_or(-HUGE_VAL);
    selection_.most = most.value_or(HUGE_VAL);
}

void HistoryTab::setCategories(const QList<records::Category>& categories) {
    categories_ = categories;
    for (const records::Category& category : categories) {
        ui_.historyCategory->addItem(spec_.nameOf(category));
    }
}

void HistoryTab::load() {
    // The first item of each box stands for all.
    const auto chosen = []<typename List>(const QComboBox* box, const List& list) {
        return box->currentIndex() > 0 ? std::optional(list[box->currentIndex() - 1])
                                       : std::nullopt;
    };
    const auto outcome = chosen(ui_.historyOutcome, records::kOutcomeKeys);
    const auto standing = chosen(ui_.historyStanding, records::kStandingKeys);
    selection_.category = chosen(ui_.historyCategory, categories_);
    selection_.outcome = outcome ? std::optional(outcome->value) : std::nullopt;
    selection_.standing = standing ? std::optional(standing->value) : std::nullopt;
    selection_.withoutFlags = ui_.historyWithoutFlags->isChecked();
    takeRange();
    using Answer = std::tuple<records::Selection, qint64, QList<Entry>>;
    history_.ask(
        [wanted = selection_](Database& database) {
            const records::Selection selection = settled(database, wanted);
            return Answer(selection, countOf(database, selection),
                          pageOf(database, selection, 0, EntryTable::kPageSize));
        },
        this,
        [this, load = ++loads_](const Answer& answer) {
            if (const auto& [selection, count, page] = answer; load == loads_) {
                selection_.newestId = selection.newestId;
                selection_.ids = selection.ids;
                ui_.historyTable->setRows(count, page);
                ui_.historyCount->setText(tr("%Ln game(s)", nullptr, static_cast<int>(count)));
                ui_.csv->setEnabled(count > 0);
            }
        });
}

void HistoryTab::withChosen(std::function<void(const QList<Entry>&)> done) {
    QList<std::pair<int, int>> ranges;
    int count = 0;
    for (const QItemSelectionRange& range : ui_.historyTable->selectionModel()->selection()) {
        ranges.append({range.top(), range.height()});
        count += range.height();
    }
    if (const QList<Entry> loaded = ui_.historyTable->selectedEntries(); loaded.size() == count) {
        done(loaded);
        return;
    }
    history_.ask(
        [selection = selection_, ranges](Database& database) {
            QList<Entry> entries;
            for (const auto& [first, height] : ranges) {
                entries += pageOf(database, selection, first, height);
            }
            return entries;
        },
        this, std::move(done));
}

void HistoryTab::exportTo(const QString& path) {
    history_.run(
        [selection = selection_, path](records::HistoryStore& store) {
            try {
                const bool read =
                    store.use([&](Database& database) { exportCsv(database, selection, path); });
                return read ? QString() : tr("The history cannot be read.");
            } catch (const InputError& error) {
                return error.message();
            }
        },
        this,
        [this](const QString& failure) {
            if (!failure.isEmpty()) {
                warn(*ui_.csv->window(), tr("Cannot export"), failure);
            }
        });
}

} // namespace surefoot

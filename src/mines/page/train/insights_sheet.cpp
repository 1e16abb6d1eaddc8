#include "mines/page/train/insights_sheet.h"

#include "mines/formats/idea_names.h"
#include "mines/formats/insight_text.h"
#include "ui_insights_sheet.h"
#include "widgets/shapes.h"

namespace surefoot::mines {

InsightsSheet::InsightsSheet(QWidget* parent)
    : Sheet(parent), ui_(std::make_unique<Ui::InsightsSheet>()) {
    ui_->setupUi(this);
    ui_->drill->setLeading(true);
    connect(ui_->back, &QPushButton::clicked, this, &InsightsSheet::left);
    connect(ui_->drill, &QPushButton::clicked, this, [this] {
        emit drillChosen(insights_.weakness ? std::optional(insights_.weakness->line.idea)
                                            : std::nullopt);
    });
    connect(ui_->table, &QTableWidget::cellActivated, this,
            [this](int row) { emit drillChosen(insights_.lines[row].idea); });
}

InsightsSheet::~InsightsSheet() = default;

void InsightsSheet::showStudy(const HistoryStudy& study) {
    ui_->retranslateUi(this);
    insights_ = study.insights().value_or(Insights());
    Milliseconds lost = 0;
    for (const Insights::Line& line : insights_.lines) {
        lost += line.lost;
    }
    ui_->figures->setFigures(
        {{tr("Games studied"), QLocale().toString(insights_.games)},
         {tr("An easy step"), InsightText::seconds(insights_.easyTime)},
         //: The time that is lost in an average game. Not a defeat.
         {tr("Time lost per game"),
          InsightText::seconds(insights_.easyTime
                                   ? std::optional(lost / std::max(1, insights_.games))
                                   : std::nullopt)}});
    ui_->advice->setText(study.insights()
                             ? InsightText::advice(insights_)
                             : tr("Looking through your games: %1%").arg(study.percentDone()));
    ui_->drill->setText(insights_.weakness
                            ? tr("Practise “%1”").arg(IdeaNames::of(insights_.weakness->line.idea))
                            : tr("Mixed drills"));
    ui_->drill->setAccessibleDescription(ui_->advice->text());
    showLines();
}

void InsightsSheet::showLines() {
    QTableWidget& table = *ui_->table;
    table.setRowCount(static_cast<int>(insights_.lines.size()));
    const auto alignmentOf = [](int column) {
        return Qt::AlignVCenter | (column == 0 ? Qt::AlignLeading : Qt::AlignTrailing);
    };
    for (int row = 0; row < table.rowCount(); ++row) {
        const Insights::Line& line = insights_.lines[row];
        const QStringList texts{
            IdeaNames::of(line.idea),          QLocale().toString(line.count),
            InsightText::seconds(line.median), InsightText::ratio(line.median, insights_.easyTime),
            InsightText::seconds(line.lost),   QLocale().toString(line.errors),
            InsightText::trend(line.trend)};
        for (int column = 0; column < texts.size(); ++column) {
            auto* const cell = new QTableWidgetItem(texts[column]);
            cell->setTextAlignment(alignmentOf(column));
            table.setItem(row, column, cell);
        }
    }
    for (int column = 0; column < table.columnCount(); ++column) {
        table.horizontalHeaderItem(column)->setTextAlignment(alignmentOf(column));
    }
    fitColumns();
}

// Shares out the spare width. A table that is too wide scrolls.
void InsightsSheet::fitColumns() {
    QTableWidget& table = *ui_->table;
    table.verticalHeader()->setDefaultSectionSize(scaled(*this, 28));
    table.resizeColumnsToContents();
    const int room =
        table.width() - 2 * table.frameWidth() - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    const int spare = std::max(0, room - table.horizontalHeader()->length());
    for (int column = 0; column < table.columnCount(); ++column) {
        table.setColumnWidth(column, table.columnWidth(column) + spare / table.columnCount());
    }
}

void InsightsSheet::resizeEvent(QResizeEvent* event) {
    Sheet::resizeEvent(event);
    ui_->advice->setFont(emphasised(font(), 1.1));
    ui_->figures->setVisible(height() > scaled(*this, 400));
    layout()->activate();
    fitColumns();
}

void InsightsSheet::focusInEvent(QFocusEvent* /*event*/) {
    ui_->drill->setFocus();
}

} // namespace surefoot::mines

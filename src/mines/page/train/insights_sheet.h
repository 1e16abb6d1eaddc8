#pragma once

#include "mines/records/history_study.h"
#include "widgets/sheet.h"

namespace Ui {
class InsightsSheet;
}

namespace surefoot::mines {

/// The insights as a table, ending in advice and a button for the drill that it names.
class InsightsSheet : public Sheet {
    Q_OBJECT

public:
    explicit InsightsSheet(QWidget* parent = nullptr);
    ~InsightsSheet() override;

    void showStudy(const HistoryStudy& study);

signals:
    /// Empty for mixed drills.
    void drillChosen(std::optional<surefoot::mines::Idea> idea);
    void left();

protected:
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showLines();
    void fitColumns();

    std::unique_ptr<Ui::InsightsSheet> ui_;
    Insights insights_;
};

} // namespace surefoot::mines

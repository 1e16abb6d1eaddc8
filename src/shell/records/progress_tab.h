#pragma once

#include "page/records_spec.h"
#include "records/async_history.h"

#include <QWidget>

namespace Ui {
class ProgressTab;
}

class QCheckBox;
class QComboBox;

namespace surefoot {

/// How one category's games have gone: any figure game by game, time against 3BV, and the losses.
class ProgressTab : public QWidget {
    Q_OBJECT

public:
    /// Only so many of the latest are shown.
    static constexpr int kMostGames = 10'000;

    ProgressTab(records::AsyncHistory& history, const RecordsSpec& spec);
    ~ProgressTab() override;

    QComboBox& categoryBox();
    QCheckBox& withoutFlagsBox();
    void load(const records::Category& category);
    void setNarrow(bool narrow);

private:
    void plotByGame();
    void plotByBbbv();
    void showLosses();

    std::unique_ptr<Ui::ProgressTab> ui_;
    records::AsyncHistory& history_;
    const RecordsSpec& spec_;
    QList<Column> figures_;
    bool isTimed_ = true;
    /// Oldest first.
    QList<records::Entry> games_;
};

} // namespace surefoot

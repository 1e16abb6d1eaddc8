#pragma once

#include "mines/page/train/activity.h"
#include "mines/page/train/insights_sheet.h"
#include "mines/page/train/train_home.h"

#include <QStackedWidget>

namespace surefoot::mines {

/// All that is behind the Train door. The settings say which part is open, so it comes back after
/// a restart, and another page can send the player here.
class TrainPage : public Page {
    Q_OBJECT

public:
    explicit TrainPage(const PageContext& context);

    QWidget& view() override { return stack_; }
    Status status() override;
    Readings readings() override { return activity_ ? activity_->readings() : Readings(); }
    void run(const QString& command) override;
    void goHome() override { goTo(TrainPlace::Home); }
    void choose(const QString& command, int place) override;
    void setShown(bool shown) override;
    void setHeld(Hold reason, bool held) override;

    TrainBoard& board() { return board_; }
    const TrainingLog& log() const { return log_; }

protected:
    void takeSettings() override;
    void refreshView() override;

private:
    void goTo(TrainPlace place);
    /// Opens what the settings name, if it is not open.
    void follow();
    std::unique_ptr<Activity> activityFor(TrainPlace place);
    void showSheets();

    QStackedWidget stack_;
    TrainBoard board_;
    TrainHome home_;
    InsightsSheet insights_;
    TrainingLog log_;
    HistoryStudy study_;
    Training training_;
    bool shown_ = false;
    std::optional<TrainPlace> place_;
    /// Null on a sheet.
    std::unique_ptr<Activity> activity_;
};

} // namespace surefoot::mines

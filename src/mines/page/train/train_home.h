#pragma once

#include "mines/page/mines_settings.h"
#include "mines/records/training_log.h"
#include "widgets/sheet.h"

class QGridLayout;

namespace surefoot {
class CardButton;
}

namespace surefoot::mines {

/// The first page behind the Train door: a card for each way to train, with how far the player is.
class TrainHome : public Sheet {
    Q_OBJECT

public:
    explicit TrainHome(QWidget* parent = nullptr);

    /// Home stands for the guided game.
    static QString nameOf(TrainPlace place);

    void showProgress(const Settings& settings, const TrainingLog& log, const HistoryStudy& study);

signals:
    void guidedGameChosen();
    void placeChosen(surefoot::mines::TrainPlace place);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    static QString adviceIn(const HistoryStudy& study);

    QGridLayout* grid_;
    /// By where they lead. That of the guided game stands under Home.
    QMap<TrainPlace, CardButton*> cards_;
    TrainPlace lastChosen_ = TrainPlace::Home;
};

} // namespace surefoot::mines

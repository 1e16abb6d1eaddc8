#pragma once

#include "mines/model/review_session.h"

#include <QWidget>

#include <memory>

namespace Ui {
class ReviewBar;
}

namespace surefoot {

/// The controls of a replay, with its moves as judged and a count of each kind. It shows while a
/// review is open.
class ReviewBar : public QWidget {
    Q_OBJECT

public:
    explicit ReviewBar(QWidget* parent = nullptr);
    ~ReviewBar() override;

    void follow(mines::MinesModel& model, mines::ReviewSession& review);
    void togglePlaying();

signals:
    void openChanged(bool open);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void build();
    void refresh();
    void fill();
    void changeSpeed(int steps, bool wraps);
    void goToGuess(int way);

    /// Made for the first review.
    std::unique_ptr<Ui::ReviewBar> ui_;
    mines::MinesModel* model_ = nullptr;
    mines::ReviewSession* review_ = nullptr;
    std::size_t movesShown_ = 0;
};

} // namespace surefoot
